"""Running a mode's networks and looking ahead, as `fast.network` and `fast.search` do."""

import math

from bot.ai.fast._general.features import move_features, seat_features, table_features
from bot.ai.fast._general.layers import (
    CRITIC_WIDTH,
    MOVE_IN,
    MOVE_OUT,
    MOVE_TO_TOP,
    POLICY_WIDTH,
    SEAT_IN,
    SEAT_OUT,
    TABLE_IN,
    TABLE_OUT,
    TABLE_TO_TOP,
    TOP_WIDTH,
)
from bot.ai.fast._general.moves import MAX_MOVES, advance
from bot.ai.fast._general.plan import MEMO_SIZE
from bot.ai.fast._general.state import HAND, SEATS, STAKE, STATE_SIZE, TABLE, WINNER, apply, copy
from bot.ai.fast._playouts import FINISH, POINTS, RESULT, SILENT
from bot.ai.fast.jit import Doubles, Floats, Ints, Weights, kernel
from bot.ai.fast.network import INTS_SIZE as _NETWORK_INTS
from bot.ai.fast.network import MOVE_LIST, SEAT_LIST, _output, add_inputs, clear, dense

MOVE_UNITS, TABLE_UNITS = POLICY_WIDTH + TOP_WIDTH, CRITIC_WIDTH + TOP_WIDTH
SEAT_AT, MOVE_AT, TABLE_AT = 0, POLICY_WIDTH, POLICY_WIDTH + MOVE_UNITS
TABLE_LIST = SEAT_LIST  # with four seats it runs on into the move's list
# `ints` must start as zeros, for the memo's sake.
CHILD = _NETWORK_INTS
REPLIES = CHILD + STATE_SIZE
MEMO = REPLIES + 3 * MAX_MOVES
INTS_SIZE = MEMO + MEMO_SIZE


@kernel("f8(W, I, I, F)")
def look(weights: Weights, state: Ints, ints: Ints, floats: Floats) -> float:
    """The seat to move's prospects, from -1 to 1."""
    seat_features(state, ints[SEAT_LIST:], ints[MEMO:])
    clear(floats, SEAT_AT, POLICY_WIDTH)
    add_inputs(weights, SEAT_IN, POLICY_WIDTH, SEAT_LIST, SEAT_AT, ints, floats)
    return math.tanh(_output(weights[SEAT_OUT:], 1, floats[SEAT_AT:], POLICY_WIDTH))


@kernel("f8(W, I, i8, i8, I, F)")
def score(
    weights: Weights, state: Ints, cards: int, shape: int, ints: Ints, floats: Floats
) -> float:
    """After `look`: how good a move is beside the others."""
    move_features(state, cards, shape, ints[MOVE_LIST:], ints[MEMO:])
    for i in range(POLICY_WIDTH):
        floats[MOVE_AT + i] = floats[SEAT_AT + i]
    add_inputs(weights, MOVE_IN, POLICY_WIDTH, MOVE_LIST, MOVE_AT, ints, floats)
    dense(weights, MOVE_TO_TOP, MOVE_AT, POLICY_WIDTH, TOP_WIDTH, ints, floats)
    return _output(weights[MOVE_OUT:], 1, floats[MOVE_AT + POLICY_WIDTH :], TOP_WIDTH)


@kernel("UniTuple(f8, 2)(W, I, I, F)")
def judge(weights: Weights, state: Ints, ints: Ints, floats: Floats) -> tuple[float, float]:
    """The landlord's expected result, and the same raised by the bombs to come."""
    if state[WINNER]:
        return float(state[WINNER]), float(state[WINNER])
    table_features(state, ints[TABLE_LIST:], ints[MEMO:])
    clear(floats, TABLE_AT, CRITIC_WIDTH)
    add_inputs(weights, TABLE_IN, CRITIC_WIDTH, TABLE_LIST, TABLE_AT, ints, floats)
    dense(weights, TABLE_TO_TOP, TABLE_AT, CRITIC_WIDTH, TOP_WIDTH, ints, floats)
    top = floats[TABLE_AT + CRITIC_WIDTH :]
    result = math.tanh(_output(weights[TABLE_OUT:], 2, top, TOP_WIDTH))
    return result, result + _output(weights[TABLE_OUT + 1 :], 2, top, TOP_WIDTH)


@kernel("f8(I, I)")
def rise(before: Ints, after: Ints) -> float:
    """The root of the bombs' factors since `before`: in full, a few deals outweigh the rest."""
    return math.sqrt(after[STAKE] / before[STAKE])


@kernel("void(W, i8[:, ::1], i8[:, ::1], i8, I, F, f8[:, :, ::1])")
def try_moves(
    weights: Weights,
    worlds: Ints,
    tried: Ints,
    depth: int,
    ints: Ints,
    floats: Floats,
    outcomes: Doubles,
) -> None:
    """Fill outcomes[world, move] as `_playouts.play_on` does, from `depth` decisions on.

    A move of negative cards is no move, and leaves the world to be judged as it is.
    """
    child, moves, memo = ints[CHILD:], ints[REPLIES:], ints[MEMO:]
    for row in range(len(worlds)):
        for k in range(len(tried)):
            copy(worlds[row], child)
            cards, shape = tried[k, 0], tried[k, 1]
            for step in range(depth + 1):
                if cards >= 0:
                    apply(child, cards, shape)
                n = advance(child, moves, memo)
                if n == 0 or step == depth:
                    break
                look(weights, child, ints, floats)
                best = -math.inf
                for i in range(n):
                    found = score(weights, child, moves[3 * i], moves[3 * i + 1], ints, floats)
                    if i == 0 or found > best:
                        best, cards, shape = found, moves[3 * i], moves[3 * i + 1]
            result, points = judge(weights, child, ints, floats)
            outcomes[row, k, RESULT] = result
            outcomes[row, k, POINTS] = points * rise(worlds[row], child)
            silent = True
            for seat in range(child[SEATS]):
                if (seat == 0) == (child[WINNER] < 0):
                    silent &= child[HAND + seat] == worlds[row, HAND + seat]
            outcomes[row, k, FINISH] = child[TABLE] if child[WINNER] else 0
            outcomes[row, k, SILENT] = silent
