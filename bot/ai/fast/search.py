"""Looking ahead: deal the hidden cards, try a move, let the policy play on, and ask the critic."""

import numpy as np

from bot.ai.fast.belief import GUESS_SHAPE, guess, redeal
from bot.ai.fast.jit import Doubles, Ints, Weights, kernel
from bot.ai.fast.moves import MAX_MOVES
from bot.ai.fast.network import FLOATS_SIZE, INTS_SIZE, best_move, judge
from bot.ai.fast.state import BOMBS, STATE_SIZE, advance, apply, copy


@kernel("void(W, W, I, b1, i8[:, ::1], i8, I, f8[:, :, ::1])", allocates=True)
def try_moves(
    play: Weights,
    belief: Weights,
    state: Ints,
    open_hands: bool,
    tried: Ints,
    depth: int,
    rng: Ints,
    outcomes: Doubles,
) -> None:
    """Fill outcomes[deal, move] with the landlord's result and points, `depth` decisions on."""
    ints, floats = np.empty(INTS_SIZE, np.int64), np.empty(FLOATS_SIZE, np.float32)
    world, child = np.empty(STATE_SIZE, np.int64), np.empty(STATE_SIZE, np.int64)
    moves, scores = np.empty(2 * MAX_MOVES, np.int64), np.empty(MAX_MOVES, np.float32)
    table = np.empty(GUESS_SHAPE)
    copy(state, world)
    guess(belief, world, 1.0, table, ints, floats)
    for row in range(len(outcomes)):
        if not open_hands:
            redeal(world, table, rng)
        for k in range(len(tried)):
            copy(world, child)
            apply(child, tried[k, 0], tried[k, 1])
            n = advance(child, moves)
            for _ in range(depth):
                if n == 0:
                    break
                best = best_move(play, child, moves, n, scores, ints, floats)
                apply(child, moves[2 * best], moves[2 * best + 1])
                n = advance(child, moves)
            result, points = judge(play, child, ints, floats)
            outcomes[row, k, 0] = result
            outcomes[row, k, 1] = points * (1 << child[BOMBS] - state[BOMBS])
