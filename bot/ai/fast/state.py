"""The play of one deal, as a flat array. Seats count from the landlord, who is 0."""

import numpy as np

from bot.ai.fast.cards import BOMB, DECK, PAIR, SINGLE, bombs_in, lowest, size
from bot.ai.fast.jit import Ints, kernel, uniform
from bot.ai.fast.moves import MAX_MOVES, generate

# One entry a seat. LED and LAST are shapes. PASSED has a bit for each kind that the seat let an
# opponent's play of go by, and SPARED_* is 15 less the lowest rank of such a single or pair.
HAND, PLAYED, LED, LAST, PASSED, SPARED_SINGLE, SPARED_PAIR = range(0, 21, 3)
# BOTTOM holds the bottom cards that the landlord must still have. WINNER is +1 once the landlord
# has won and -1 once he has lost.
TURN, TABLE, OWNER, BOTTOM, BOMBS, WINNER = range(21, 27)
STATE_SIZE = 27


@kernel("void(I, I)")
def copy(source: Ints, target: Ints) -> None:
    for i in range(STATE_SIZE):
        target[i] = source[i]


@kernel("i8(i8, i8, I)")
def draw(cards: int, count: int, rng: Ints) -> int:
    """`count` of the cards, at random."""
    drawn = 0
    left = size(cards)
    for rank in range(15):
        for _ in range(cards >> 4 * rank & 15):
            if uniform(rng) * left < count:
                drawn += 1 << 4 * rank
                count -= 1
            left -= 1
    return drawn


@kernel("void(I, I)")
def deal(state: Ints, rng: Ints) -> None:
    for i in range(STATE_SIZE):
        state[i] = 0
    state[HAND] = draw(DECK, 20, rng)
    state[HAND + 1] = draw(DECK - state[HAND], 17, rng)
    state[HAND + 2] = DECK - state[HAND] - state[HAND + 1]
    state[BOTTOM] = draw(state[HAND], 3, rng)


@kernel("void(I, i8, i8)")
def apply(state: Ints, cards: int, shape: int) -> None:
    seat, table = state[TURN], state[TABLE]
    state[TURN] = (seat + 1) % 3
    state[LAST + seat] = shape
    if shape == 0:
        if seat == 0 or state[OWNER] == 0:
            state[PASSED + seat] |= 1 << (table >> 8)
            if table >> 8 <= PAIR:
                spared = (SPARED_SINGLE if table >> 8 == SINGLE else SPARED_PAIR) + seat
                state[spared] = max(state[spared], 15 - (table & 15))
        if state[TURN] == state[OWNER]:
            state[TABLE] = 0
        return
    if table == 0:
        state[LED + seat] = shape
    state[HAND + seat] -= cards
    state[PLAYED + seat] += cards
    state[TABLE], state[OWNER] = shape, seat
    state[BOMBS] += shape >> 8 >= BOMB
    if seat == 0 and state[BOTTOM]:
        for rank in range(15):
            field = 15 << 4 * rank
            state[BOTTOM] -= min(state[BOTTOM] & field, cards & field)
    if state[HAND + seat] == 0:
        state[WINNER] = 1 if seat == 0 else -1


@kernel("i8(I, I)")
def choices(state: Ints, moves: Ints) -> int:
    """The moves worth weighing. Going out is the only one, unless a bomb could come first."""
    hand = state[HAND + state[TURN]]
    n = generate(hand, state[TABLE], True, moves)
    for i in range(n):
        if moves[2 * i] == hand and (
            bombs_in(hand) == 0 or (moves[2 * i + 1] >> 8 >= BOMB and lowest(hand, 4) == hand)
        ):
            moves[0], moves[1] = hand, moves[2 * i + 1]
            return 1
    return n


@kernel("i8(I, I)")
def advance(state: Ints, moves: Ints) -> int:
    """Make forced moves. Return the number of choices that follow, or 0 at the end."""
    while state[WINNER] == 0:
        n = choices(state, moves)
        if n > 1:
            return n
        apply(state, moves[0], moves[1])
    return 0


@kernel("i8(i8, I)", allocates=True)
def random_playouts(games: int, rng: Ints) -> int:
    """Deal and play whole games of uniformly random legal moves; count the landlord's wins."""
    state, moves = np.empty(STATE_SIZE, np.int64), np.empty(2 * MAX_MOVES, np.int64)
    wins = 0
    for _ in range(games):
        deal(state, rng)
        while state[WINNER] == 0:
            n = generate(state[HAND + state[TURN]], state[TABLE], False, moves)
            i = int(uniform(rng) * n)
            apply(state, moves[2 * i], moves[2 * i + 1])
        wins += state[WINNER] > 0
    return wins
