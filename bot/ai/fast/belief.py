"""Guessing how the unseen cards are split between the other two seats.

The chance that the next seat holds c of a rank's u hidden cards is proportional to C(u, c) times
odds from a small network, given that its hand has the right size. Odds of 1 are a fair shuffle.
"""

import math

import numpy as np

from bot.ai.fast.cards import size
from bot.ai.fast.features import seat_features
from bot.ai.fast.jit import Doubles, Floats, Ints, Weights, kernel, uniform
from bot.ai.fast.layers import (
    BELIEF_IN,
    BELIEF_OUT,
    BELIEF_TO_TOP,
    BELIEF_TOP,
    BELIEF_UNITS,
    BELIEF_WIDTH,
)
from bot.ai.fast.network import SEAT_LIST, add_inputs, clear, dense
from bot.ai.fast.state import BOTTOM, HAND, TURN

ODDS_AT = BELIEF_WIDTH + BELIEF_TOP
# A guess is a table with a row a rank: the weight of each count from 0 to 4, then, for each number
# of cards from 0 to 20, the total weight of the ways to take them from this rank and higher ones.
WAYS = 5
GUESS_SHAPE = (16, WAYS + 21)
_CHOOSE = np.array([[math.comb(n, k) for k in range(5)] for n in range(5)])


@kernel("UniTuple(i8, 3)(I)")
def hidden(state: Ints) -> tuple[int, int, int]:
    """The cards that may be in either other hand, those surely in the next seat's, and how many
    more that seat has."""
    seat = state[TURN]
    following, last = state[HAND + (seat + 1) % 3], state[HAND + (seat + 2) % 3]
    sure = state[BOTTOM] if seat == 2 else 0
    return following + last - (state[BOTTOM] if seat else 0), sure, size(following) - size(sure)


@kernel("void(W, I, f8, f8[:, ::1], I, F)")
def guess(
    weights: Weights, state: Ints, trust: float, table: Doubles, ints: Ints, floats: Floats
) -> None:
    seat_features(state, ints[SEAT_LIST:])
    clear(floats, 0, BELIEF_WIDTH)
    add_inputs(weights, BELIEF_IN, BELIEF_WIDTH, SEAT_LIST, 0, ints, floats)
    dense(weights, BELIEF_TO_TOP, 0, BELIEF_WIDTH, BELIEF_TOP, ints, floats)
    dense(weights, BELIEF_OUT, BELIEF_WIDTH, BELIEF_TOP, BELIEF_UNITS, ints, floats)
    cards, _, wanted = hidden(state)
    for n in range(wanted + 1):
        table[15, WAYS + n] = n == 0
    for rank in range(14, -1, -1):
        held = cards >> 4 * rank & 15
        for count in range(5):
            odds = floats[ODDS_AT + 4 * rank + count - 1] if 0 < count <= held else 0.0
            table[rank, count] = _CHOOSE[held, count] * math.exp(trust * max(-20, min(20, odds)))
        for n in range(wanted + 1):
            ways = 0.0
            for count in range(min(held, n) + 1):
                ways += table[rank, count] * table[rank + 1, WAYS + n - count]
            table[rank, WAYS + n] = ways


@kernel("void(I, f8[:, ::1], I)")
def redeal(state: Ints, table: Doubles, rng: Ints) -> None:
    """Replace the other two hands with a draw from the guess."""
    cards, hand, wanted = hidden(state)
    for rank in range(15):
        left = uniform(rng) * table[rank, WAYS + wanted]
        drawn = 0
        for count in range(min(cards >> 4 * rank & 15, wanted) + 1):
            ways = table[rank, count] * table[rank + 1, WAYS + wanted - count]
            if ways > 0 and left >= 0:
                drawn = count
                left -= ways
        hand += drawn << 4 * rank
        wanted -= drawn
    following, last = HAND + (state[TURN] + 1) % 3, HAND + (state[TURN] + 2) % 3
    state[last] += state[following] - hand
    state[following] = hand
