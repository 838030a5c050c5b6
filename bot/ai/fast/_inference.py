"""How well a split of the unseen cards explains the play so far. A split is the next seat's hand.

The guesser proposes splits. Each is then weighed by the chance that players who think like the
policy, loosely, would have made the moves that were made with those cards.
"""

import math

import numpy as np

from bot.ai.fast.belief import GUESS_SHAPE, guess, hidden, redeal
from bot.ai.fast.jit import Doubles, Floats, Ints, Weights, kernel, uniform
from bot.ai.fast.moves import MAX_MOVES
from bot.ai.fast.network import FLOATS_SIZE, INTS_SIZE, best_move
from bot.ai.fast.state import HAND, PLAYED, STATE_SIZE, TURN, choices, copy

# Between what fits the expert level's moves best and what fits the easy level's.
_TEMPERATURE = 0.045
_SLIPS = 0.1  # the chance of any move at all
_TRUST = 0.75  # 0 would leave the guesser's word as it is
_LOG_FACTORIAL = np.array([math.lgamma(n + 1) for n in range(5)])


def with_hands(state: Ints, hands: Ints) -> Ints:
    """A state for each split."""
    worlds = np.tile(state, (len(hands), 1))
    following, last = HAND + (state[TURN] + 1) % 3, HAND + (state[TURN] + 2) % 3
    worlds[:, last] += state[following] - hands
    worlds[:, following] = hands
    return worlds


@kernel("void(W, I, i8, I, I, f8[::1])", allocates=True)
def guess_hands(
    belief: Weights, state: Ints, bottom: int, rng: Ints, hands: Ints, odds: Doubles
) -> None:
    """Draw splits, each with the log of how much likelier a fair deal makes it than the guesser."""
    ints, floats = np.empty(INTS_SIZE, np.int64), np.empty(FLOATS_SIZE, np.float32)
    table, world = np.empty(GUESS_SHAPE), state.copy()
    guess(belief, world, 1.0, table, ints, floats)
    following, last, sure = (state[TURN] + 1) % 3, (state[TURN] + 2) % 3, hidden(state)[1]
    for row in range(len(hands)):
        redeal(world, table, rng)
        hands[row], guessed, odds[row] = world[HAND + following], 1.0, 0
        for rank in range(15):
            guessed *= table[rank, hands[row] - sure >> 4 * rank & 15]
            for seat in (following, last):
                dealt = world[HAND + seat] + world[PLAYED + seat] - (0 if seat else bottom)
                odds[row] -= _LOG_FACTORIAL[dealt >> 4 * rank & 7]
        odds[row] -= math.log(guessed)


@kernel("f8(W, I, i8, i8, I, F, I, F)")
def _chance_of(
    play: Weights,
    state: Ints,
    cards: int,
    shape: int,
    moves: Ints,
    scores: Floats,
    ints: Ints,
    floats: Floats,
) -> float:
    n = made = choices(state, moves)
    for i in range(n):
        if moves[2 * i] == cards:
            made = i
    if made == n:
        moves[2 * n], moves[2 * n + 1] = cards, shape
        n += 1
    if n == 1:
        return 1.0
    best, total = scores[best_move(play, state, moves, n, scores, ints, floats)], 0.0
    for i in range(n):
        total += math.exp((scores[i] - best) / _TEMPERATURE)
    return (1 - _SLIPS) * math.exp((scores[made] - best) / _TEMPERATURE) / total + _SLIPS / n


@kernel("void(W, I, i8[:, ::1], I, f8[::1], I, f8[::1])", allocates=True)
def weigh(
    play: Weights, state: Ints, past: Ints, hands: Ints, odds: Doubles, rng: Ints, weights: Doubles
) -> None:
    """Multiply the splits' weights by their odds, and by how well they explain `past`.

    Each row of that is a state with the split of `state`, then the cards and shape of a move.
    """
    ints, floats = np.empty(INTS_SIZE, np.int64), np.empty(FLOATS_SIZE, np.float32)
    moves, scores = np.empty(2 * MAX_MOVES, np.int64), np.empty(MAX_MOVES, np.float32)
    then, drawn = np.empty(STATE_SIZE, np.int64), 0.0
    following, last = HAND + (state[TURN] + 1) % 3, HAND + (state[TURN] + 2) % 3
    for weight in weights:
        drawn += weight
    for step in range(len(past)):
        cards, shape, total = past[step, STATE_SIZE], past[step, STATE_SIZE + 1], 0.0
        for row in range(len(hands)):
            if weights[row] > 0:
                copy(past[step], then)
                then[following] += hands[row] - state[following]
                then[last] -= hands[row] - state[following]
                chance = _chance_of(play, then, cards, shape, moves, scores, ints, floats)
                weights[row] *= (chance * math.exp((odds[row] - odds[0]) / len(past))) ** _TRUST
                total += weights[row]
        # To save time, a light split is dropped, or carries the weight of those that were.
        for row in range(len(hands)):
            weights[row] *= drawn / total
            if weights[row] < 1:
                weights[row] = uniform(rng) < weights[row]
