"""Exact search of two open hands. Cards and shapes are packed as in `cards`."""

from bot.ai.fast._endgame_key import key_of
from bot.ai.fast.cards import at_least, bombs_in, higher, shape_size, size
from bot.ai.fast.jit import Ints, kernel, popcount
from bot.ai.fast.moves import MAX_MOVES, generate
from bot.ai.fast.plan import outlook

# An entry of `known` is a key, with the result as one more bit. A bucket is two entries: the
# position with the most cards that has come its way, and the latest.
BUCKET = 6
# Each of 40 cards may be played alone and then passed.
MOVES_ROOM = 2 * MAX_MOVES * 80
SHAPE_BITS = 12
SHAPE = (1 << SHAPE_BITS) - 1


@kernel("b1(i8, i8)")
def may_beat(cards: int, shape: int) -> bool:
    """Never wrongly false."""
    return bombs_in(cards) > 0 or (higher(cards, shape) != 0 and shape_size(shape) <= size(cards))


@kernel("b1(i8, i8)")
def runs_out(mine: int, theirs: int) -> bool:
    """Whether the leader has at most one set that can be beaten, once trios carry the others."""
    beatable = beatable_trios = trios = 0
    for width in range(1, 4):
        sets, best = at_least(mine, width) - at_least(mine, width + 1), at_least(theirs, width)
        while best & best - 1:
            best &= best - 1
        below = popcount(sets & best - 1) if best else 0
        beatable += below
        if width == 3:
            trios, beatable_trios = popcount(sets), below
    return bombs_in(theirs) == 0 and beatable_trios <= 1 and beatable - trios <= 1


@kernel("i8(i8, i8, i8)")
def cost(rest: int, theirs: int, shape: int) -> int:
    """Lower for a move that is likelier to win. It only orders the search."""
    losers = outlook(rest, theirs, 0, size(theirs))[1]
    left = 24 * losers + 16 * size(rest) - 30 * bombs_in(rest)
    if shape == 0:
        return left + 100
    return left + (shape & 15) - 16 * (not may_beat(theirs, shape))


@kernel("UniTuple(i8, 2)(I, i8)")
def take_cheapest(moves: Ints, last: int) -> tuple[int, int]:
    """Remove one of the moves up to `last`, each of which has its cost above its shape."""
    best = 0
    for i in range(1, last + 1):
        if moves[2 * i + 1] < moves[2 * best + 1]:
            best = i
    cards, shape = moves[2 * best], moves[2 * best + 1] & SHAPE
    moves[2 * best], moves[2 * best + 1] = moves[2 * last], moves[2 * last + 1]
    return cards, shape


@kernel("b1(i8, i8, i8, I, I, I)")
def wins(mine: int, theirs: int, table: int, known: Ints, moves: Ints, stop: Ints) -> bool:
    """Whether the side to move wins. Once `stop[0]` is set, the answer means nothing."""
    if table == 0 and runs_out(mine, theirs):
        return True
    first, second, third = key_of(mine, theirs, table)
    mixed = first * 0x2545F4914F6CDD1D + second * 0x369DEA0F31A53F85 + third
    mixed = (mixed ^ mixed >> 32) * 0x5851F42D4C957F2D
    at = BUCKET * (mixed >> 32 & len(known) // BUCKET - 1)
    for entry in (at, at + 3):
        if known[entry] == first and known[entry + 1] == second and known[entry + 2] >> 1 == third:
            return bool(known[entry + 2] & 1)

    count = generate(mine, table, False, moves)
    for i in range(count):
        if moves[2 * i] == mine:
            return True
    for i in range(count):
        moves[2 * i + 1] |= cost(mine - moves[2 * i], theirs, moves[2 * i + 1]) << SHAPE_BITS
    won = False
    while count and not won:
        count -= 1
        cards, shape = take_cheapest(moves, count)
        if shape == 0 or may_beat(theirs, shape):
            won = not wins(theirs, mine - cards, shape, known, moves[2 * count :], stop)
        else:
            # A literal 0 would be a type of its own, and break numba's cache of a recursion.
            won = wins(mine - cards, theirs, shape - shape, known, moves[2 * count :], stop)
        if stop[0]:
            return False

    if size(mine) + size(theirs) < size(known[at]) + size(known[at + 1]):
        at += 3
    known[at], known[at + 1], known[at + 2] = first, second, third << 1 | won
    return won
