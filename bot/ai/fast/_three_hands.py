"""Exact search of three open hands, with the shortcuts and the order of moves of `_endgame`.

Seats count from the landlord. In a game of two, the third has no cards and only passes.
"""

import numpy as np

from bot.ai.fast._endgame import MOVES_ROOM, SHAPE_BITS, cost, runs_out, take_cheapest
from bot.ai.fast.cards import above, at_least, low_rank, lowest, size
from bot.ai.fast.jit import Ints, kernel
from bot.ai.fast.moves import generate

# A turn is all of a position but the hands. SPARE is how many cards a peasant may keep and yet
# win, and STEPS how many more moves may be listed: once it is negative, answers mean nothing.
SEAT, TABLE, PASSES, SPARE, STEPS = range(5)
KNOWN_SIZE = 1 << 14
WON, UNSOLVED, LOST = 1, 0, -1
_FIRST = -1000  # a cost


@kernel("i8(i8, i8)")
def mixed(key: int, more: int) -> int:
    """Positions are known by 64 such bits alone: two in one search agree once in 10^11."""
    key = (key + more) * 0x2545F4914F6CDD1D
    key = (key ^ key >> 32 & 0xFFFFFFFF) * 0x5851F42D4C957F2D
    return key ^ key >> 29 & 0x7FFFFFFFF


@kernel("i8(i8, i8)")
def _either(one: int, other: int) -> int:
    """Of each rank, as many as the hand that has more."""
    most = 0
    for count in range(1, 5):
        most += at_least(one, count) | at_least(other, count)
    return most


@kernel("b1(i8, i8, i8, i8, i8, i8, I, I, I)")
def _side_wins(
    mine: int,
    following: int,
    last: int,
    seat: int,
    table: int,
    passes: int,
    known: Ints,
    moves: Ints,
    turn: Ints,
) -> bool:
    rivals = _either(following, last) if seat == 0 else last if seat == 1 else following
    if table == 0 and runs_out(mine, rivals):
        return True
    key = mixed(mixed(mixed(mixed(table << 3 | seat << 1, passes), mine), following), last)
    at = key >> 1 & KNOWN_SIZE - 1
    if known[at] >> 1 == key >> 1:
        return bool(known[at] & 1)

    count = generate(mine, table, False, moves)
    turn[STEPS] -= count
    for i in range(count):
        if moves[2 * i] and size(mine - moves[2 * i]) <= (turn[SPARE] if seat else 0):
            return True
    over_partner = table != 0 and seat + passes == 2
    for i in range(count if count > 1 else 0):
        shape = moves[2 * i + 1]
        price = _FIRST if over_partner and shape == 0 else cost(mine - moves[2 * i], rivals, shape)
        moves[2 * i + 1] |= price << SHAPE_BITS
    won = False
    while count and not won:
        count -= 1
        cards, shape = take_cheapest(moves, count)
        passed, deeper = 0 if shape else 1 - passes, moves[2 * count :]
        top, after = shape or table * passed, (seat + 1) % 3
        found = _side_wins(following, last, mine - cards, after, top, passed, known, deeper, turn)
        won = found == (seat == 1)
        if turn[STEPS] < 0:
            return False
    known[at] = key & ~1 | won
    return won


@kernel("i8(I, I, i8, i8, I, I)")
def _result(hands: Ints, turn: Ints, cards: int, shape: int, known: Ints, moves: Ints) -> int:
    """For the side that makes this move."""
    seat, passed = turn[SEAT], 0 if shape else 1 - turn[PASSES]
    rest, after, top = hands[seat] - cards, (seat + 1) % 3, shape or turn[TABLE] * passed
    if size(rest) <= (turn[SPARE] if seat else 0):
        return WON
    following, last = hands[after], hands[(seat + 2) % 3]
    found = _side_wins(following, last, rest, after, top, passed, known, moves, turn)
    return UNSOLVED if turn[STEPS] < 0 else WON if found == (seat == 1) else LOST


@kernel("void(i8[:, ::1], I, i8[:, ::1], i8[:, ::1])", allocates=True)
def solve_each(deals: Ints, turn: Ints, tried: Ints, results: Ints) -> None:
    """Fill in results[deal, move]. Each of them gets all of the turn's steps."""
    known, moves = np.zeros(KNOWN_SIZE, np.int64), np.empty(MOVES_ROOM, np.int64)
    steps = turn[STEPS]
    for row in range(len(deals)):
        for k in range(len(tried)):
            turn[STEPS] = steps
            results[row, k] = _result(deals[row], turn, tried[k, 0], tried[k, 1], known, moves)


@kernel("void(i8[:, ::1], I, i8[:, ::1], I)", allocates=True)
def solve_all(deals: Ints, turn: Ints, tried: Ints, worst: Ints) -> None:
    """Fill in each move's worst result, up to the first move that is not known to lose a deal."""
    known, moves = np.zeros(KNOWN_SIZE, np.int64), np.empty(MOVES_ROOM, np.int64)
    order = np.arange(len(deals))
    for k in range(len(tried)):
        for i in range(len(order)):
            row = order[i]
            worst[k] = _result(deals[row], turn, tried[k, 0], tried[k, 1], known, moves)
            if worst[k] != WON:
                # A deal that one move loses is the first to ask about the next.
                for j in range(i, 0, -1):
                    order[j] = order[j - 1]
                order[0] = row
                break
        if worst[k] != LOST:
            return


@kernel("i8(i8, i8, I)")
def list_hands(pool: int, count: int, hands: Ints) -> int:
    """Write each way to take `count` cards, and say how many there are: 0 if they do not fit."""
    taken = lowest(pool, count)
    for n in range(len(hands)):
        hands[n] = taken
        free = at_least(pool - taken, 1) & above(low_rank(taken)) if taken else 0
        if free == 0:
            return n + 1
        step = free & -free
        below = taken & step - 1
        taken += step - below + lowest(pool, size(below) - 1)
    return 0
