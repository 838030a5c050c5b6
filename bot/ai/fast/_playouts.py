"""Looking ahead in known deals: try a move, let the policy play on, and ask the critic."""

import math

import numpy as np

from bot.ai.fast.jit import Doubles, Floats, Ints, Weights, kernel, uniform
from bot.ai.fast.moves import MAX_MOVES
from bot.ai.fast.network import FLOATS_SIZE, INTS_SIZE, best_move, judge
from bot.ai.fast.state import BOMBS, HAND, STATE_SIZE, TABLE, TURN, WINNER, advance, apply, copy

# RESULT and POINTS are the landlord's, as from `judge`. FINISH is the shape that won, or 0 if play
# stopped short of the end, and SILENT whether the losers played no card on the way.
RESULT, POINTS, FINISH, SILENT = range(4)
COLUMNS = 4
TO_THE_END = 200
# A search that expects exactly the policy's moves finds traps that only the policy falls into.
_OWN_TEMPERATURE, _OTHERS_TEMPERATURE = 0.02, 0.05


@kernel("i8(I, I, i8, F, f8, i8, I)")
def _loose_choice(
    state: Ints, moves: Ints, n: int, scores: Floats, temperature: float, luck: int, rng: Ints
) -> int:
    """The same luck gives a seat the same whims after each move tried, so that they cancel."""
    best, top = 0, -math.inf
    for i in range(n):
        rng[0] = luck + 31 * moves[2 * i] + 1_000_003 * state[TURN] + 104_729 * state[TABLE]
        score = scores[i] - temperature * math.log(-math.log(uniform(rng) + 1e-30))
        if score > top:
            best, top = i, score
    return best


@kernel("void(W, i8[:, ::1], i8[:, ::1], I, i8, f8[:, :, ::1])", allocates=True)
def play_on(
    play: Weights, worlds: Ints, tried: Ints, depths: Ints, luck: int, outcomes: Doubles
) -> None:
    """Fill outcomes[world, move]. The result is the mean after each of `depths` decisions, and
    the other columns are from the last of them. With no `luck`, only the best moves are made."""
    ints, floats = np.empty(INTS_SIZE, np.int64), np.empty(FLOATS_SIZE, np.float32)
    moves, scores = np.empty(2 * MAX_MOVES, np.int64), np.empty(MAX_MOVES, np.float32)
    child, rng = np.empty(STATE_SIZE, np.int64), np.empty(1, np.int64)
    for row in range(len(worlds)):
        world = worlds[row]
        for k in range(len(tried)):
            copy(world, child)
            apply(child, tried[k, 0], tried[k, 1])
            n, decisions, total, points = advance(child, moves), 0, 0.0, 0.0
            for depth in depths:
                while n and decisions < depth:
                    best = best_move(play, child, moves, n, scores, ints, floats)
                    if luck:
                        heat = (
                            _OWN_TEMPERATURE if child[TURN] == world[TURN] else _OTHERS_TEMPERATURE
                        )
                        best = _loose_choice(child, moves, n, scores, heat, luck + 7919 * row, rng)
                    apply(child, moves[2 * best], moves[2 * best + 1])
                    n, decisions = advance(child, moves), decisions + 1
                result, points = judge(play, child, ints, floats)
                total += result
            silent = True
            for seat in range(3):
                if (seat == 0) == (child[WINNER] < 0):
                    silent &= child[HAND + seat] == world[HAND + seat]
            outcomes[row, k, RESULT] = total / len(depths)
            outcomes[row, k, POINTS] = points * (1 << child[BOMBS] - world[BOMBS])
            outcomes[row, k, FINISH] = child[TABLE] if child[WINNER] else 0
            outcomes[row, k, SILENT] = silent
