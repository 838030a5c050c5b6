"""Deals of the cards that a bidder cannot see, each priced by the critic."""

import numpy as np

from bot.ai.fast.cards import CHAINABLE, DECK, JOKERS, at_least, bombs_in, low_rank, size
from bot.ai.fast.jit import Doubles, Floats, Ints, Weights, kernel, popcount
from bot.ai.fast.moves import MAX_MOVES
from bot.ai.fast.network import FLOATS_SIZE, INTS_SIZE, judge
from bot.ai.fast.plan import outlook
from bot.ai.fast.state import BOMBS, BOTTOM, HAND, STATE_SIZE, advance, draw

STRENGTH_TERMS = 18


@kernel("void(i8, I)")
def strength_features(hand: int, out: Ints) -> None:
    """STRENGTH_TERMS features; 0 stands for every absent rank."""
    for rank in range(15):
        count = hand >> 4 * rank & 15
        out[rank] = min(4 * rank, 39 + rank) + count if count else 0
    plays, losers, _, _ = outlook(hand, DECK - hand, 0, 17)
    out[15], out[16] = 55 + max(0, min(plays - 2, 7)), 63 + min(losers, 7)
    out[17] = 71 + min(bombs_in(hand), 2)


@kernel("i8(i8)")
def _bonus(bottom: int) -> int:
    """The bottom cards' factor, without suits."""
    if bottom & JOKERS == JOKERS:
        return 4
    if at_least(bottom, 3) or bottom & CHAINABLE == 0x111 << 4 * low_rank(bottom):
        return 3
    return 2 if bottom & JOKERS or popcount(at_least(bottom, 1)) == 2 else 1


@kernel("void(F, I, f8[::1])", allocates=True)
def _weigh(strength: Floats, hands: Ints, strengths: Doubles) -> None:
    terms = np.empty(STRENGTH_TERMS, np.int64)
    for i in range(len(hands)):
        strength_features(hands[i], terms)
        strengths[i] = 0
        for term in terms:
            strengths[i] += strength[term]


@kernel("void(W, I, i8, I, i8[:, ::1], f8[:, ::1], f8[:, ::1], I)", allocates=True)
def _deal_and_judge(
    weights: Weights,
    known: Ints,
    landlord: int,
    rng: Ints,
    hands: Ints,
    results: Doubles,
    points: Doubles,
    bonuses: Ints,
) -> None:
    ints, floats = np.empty(INTS_SIZE, np.int64), np.empty(FLOATS_SIZE, np.float32)
    state, moves = np.empty(STATE_SIZE, np.int64), np.empty(2 * MAX_MOVES, np.int64)
    for row in range(len(hands)):
        left = DECK - known[0] - known[1] - known[2] - known[3]
        for seat in range(3):
            drawn = draw(left, 17 - size(known[seat]), rng)
            hands[row, seat] = known[seat] + drawn
            left -= drawn
        bonuses[row] = _bonus(left + known[3])
        for seat in range(3):
            results[row, seat] = points[row, seat] = 0
            if landlord >= 0 and seat != landlord:
                continue
            for i in range(STATE_SIZE):
                state[i] = hands[row, (seat + i) % 3] if i < HAND + 3 else 0
            state[BOTTOM] = left + known[3]
            state[HAND] += state[BOTTOM]
            advance(state, moves)
            results[row, seat], scored = judge(weights, state, ints, floats)
            points[row, seat] = scored * (1 << state[BOMBS])


def imagine(
    weights: Weights,
    strength: Floats,
    known: Ints,
    landlord: int,
    rng: Ints,
    hands: Ints,
    strengths: Doubles,
    prices: Doubles,
) -> None:
    """Fill a row for each deal: the hands of 17, their strengths, and what each seat would win
    from one peasant as landlord. Only `landlord` is priced, unless that is -1.

    `known` has the cards known to be in each hand of 17, and in the bottom.
    """
    bonuses = np.empty(len(hands), np.int64)
    _deal_and_judge(weights, known, landlord, rng, hands, np.empty_like(prices), prices, bonuses)
    _weigh(strength, hands.ravel(), strengths.ravel())
    prices *= bonuses[:, None]
