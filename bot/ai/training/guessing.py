"""Teaching the guesser, by maximum likelihood, the hidden hands of the policy's own games."""

import numpy as np

from bot.ai.fast.belief import GUESS_SHAPE, ODDS_AT, WAYS, guess, hidden
from bot.ai.fast.jit import Doubles, Floats, Ints, Weights, kernel, uniform
from bot.ai.fast.layers import BELIEF_COUNT, BELIEF_SHAPES, BELIEF_UNITS, BELIEF_WIDTH
from bot.ai.fast.moves import MAX_MOVES
from bot.ai.fast.network import FLOATS_SIZE, INTS_SIZE, SEAT_LIST, best_move
from bot.ai.fast.state import HAND, STATE_SIZE, TURN, advance, apply, deal
from bot.ai.training.gradients import as_layers, into_inputs, through
from bot.ai.training.selfplay import SAMPLES, Arrays, Samples, keep

# Other players are not this policy, so the games have some of their moves made less well.
_SLOPPINESS = 0.1


@kernel("void(I, f8[:, ::1], F)", allocates=True)
def _errors(state: Ints, table: Doubles, errors: Floats) -> None:
    """The chance of each count of each rank, less 1 for the true count."""
    cards, sure, wanted = hidden(state)
    truth = state[HAND + (state[TURN] + 1) % 3] - sure
    needs = np.zeros((16, 21))  # the chance that so many cards are left for this rank and higher
    needs[0, wanted] = 1
    for rank in range(15):
        for count in range(5):
            chance = 0.0
            for n in range(count, wanted + 1):
                if needs[rank, n] > 0 and count <= cards >> 4 * rank & 15:
                    ways = table[rank, count] * table[rank + 1, WAYS + n - count]
                    share = needs[rank, n] * ways / table[rank, WAYS + n]
                    needs[rank + 1, n - count] += share
                    chance += share
            if count:
                errors[4 * rank + count - 1] = chance - (truth >> 4 * rank & 15 == count)


@kernel(f"void(W, W, I, {SAMPLES})", allocates=True)
def _watch(play: Weights, belief: Weights, rng: Ints, samples: Arrays) -> None:
    ints, floats = np.empty(INTS_SIZE, np.int64), np.empty(FLOATS_SIZE, np.float32)
    state, moves = np.empty(STATE_SIZE, np.int64), np.empty(2 * MAX_MOVES, np.int64)
    scores, table = np.empty(MAX_MOVES, np.float32), np.empty(GUESS_SHAPE)
    n = 0
    for row in range(len(samples[0])):
        while n == 0:
            deal(state, rng)
            n = advance(state, moves)
        guess(belief, state, 1.0, table, ints, floats)
        keep(samples, row, ints[SEAT_LIST:], floats)
        _errors(state, table, samples[2][row])
        best = best_move(play, state, moves, n, scores, ints, floats)
        for i in range(n):
            scores[i] += _SLOPPINESS * uniform(rng)
        for i in range(n):
            if scores[i] > scores[best]:
                best = i
        apply(state, moves[2 * best], moves[2 * best + 1])
        n = advance(state, moves)


def belief_gradient(
    play: Weights, belief: Weights, exact: Floats, decisions: int, rng: Ints
) -> Floats:
    """`exact` is `belief` before rounding."""
    samples = Samples.empty(decisions, ODDS_AT, BELIEF_UNITS)
    _watch(play, belief, rng, (*samples,))
    flat = np.zeros(BELIEF_COUNT, np.float32)
    w, g = as_layers(exact, BELIEF_SHAPES), as_layers(flat, BELIEF_SHAPES)
    units = np.maximum(samples.units, 0)
    errors = through(w[2], g[2], units[:, BELIEF_WIDTH:], samples.errors)
    errors = through(w[1], g[1], units[:, :BELIEF_WIDTH], errors)
    into_inputs(samples.inputs, errors, g[0])
    flat /= decisions
    return flat
