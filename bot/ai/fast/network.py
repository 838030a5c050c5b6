"""Running the networks, one position at a time and without BLAS.

Inputs are sparse and so are rectified activations, so every layer is a sum of a few rows.
Each kernel works in a pair of scratch arrays, `ints` and `floats`, and leaves its inputs and
activations there for training.
"""

import math

import numpy as np

from bot.ai.fast.features import LIST_SIZE, move_features, seat_features, table_features
from bot.ai.fast.jit import LANES, Floats, Ints, Weights, kernel, sum_rows
from bot.ai.fast.layers import (
    CRITIC_OUT,
    CRITIC_TO_TOP,
    CRITIC_TOP,
    CRITIC_WIDTH,
    JOINT_TO_MOVE,
    JOINT_WIDTH,
    MOVE_IN,
    MOVE_OUT,
    MOVE_WIDTH,
    SEAT_IN,
    SEAT_OUT,
    SEAT_TO_JOINT,
    SEAT_WIDTH,
    TABLE_IN,
    TABLE_TO_CRITIC,
    TABLE_WIDTH,
)
from bot.ai.fast.state import WINNER

# What a point is worth beside a win. A sure winner risks 3% of the game to double the stake.
POINTS_WORTH = 0.06

SEAT_UNITS = SEAT_WIDTH + JOINT_WIDTH
MOVE_UNITS = JOINT_WIDTH + MOVE_WIDTH
TABLE_UNITS = TABLE_WIDTH + CRITIC_WIDTH + CRITIC_TOP

SEAT_LIST, MOVE_LIST, TABLE_LIST, _ROWS = range(0, 4 * LIST_SIZE, LIST_SIZE)
SEAT_AT, MOVE_AT, TABLE_AT = 0, SEAT_UNITS, SEAT_UNITS + MOVE_UNITS
_SCALES = TABLE_AT + TABLE_UNITS
INTS_SIZE, FLOATS_SIZE = _ROWS + TABLE_WIDTH + 1, _SCALES + TABLE_WIDTH + 1


@kernel("void(W, i8, i8, i8, i8, I, F)")
def add_inputs(
    weights: Weights, layer: int, width: int, listed: int, at: int, ints: Ints, floats: Floats
) -> None:
    rows, scales, n = ints[_ROWS:], floats[_SCALES:], ints[listed]
    features = ints[listed + 2 :]
    for i in range(n):
        rows[i], scales[i] = features[i] * width, 1
    for lane in range(0, width, LANES):
        sum_rows(weights, layer + lane, rows, scales, n, floats, at + lane)


@kernel("void(F, i8, i8)")
def clear(floats: Floats, at: int, width: int) -> None:
    units = floats[at:]
    for i in range(width):
        units[i] = 0


@kernel("void(W, i8, i8, i8, i8, I, F)")
def dense(
    weights: Weights, layer: int, at: int, height: int, width: int, ints: Ints, floats: Floats
) -> None:
    """Rectify the `height` units at `at`, and write the next layer's right after them."""
    rows, scales, units = ints[_ROWS:], floats[_SCALES:], floats[at:]
    n = np.uint64(0)
    for i in range(height):
        unit = units[i]
        rows[n], scales[n] = i * width, unit
        n += np.uint64(unit > 0)
    rows[n], scales[n] = height * width, 1
    clear(floats, at + height, width)
    for lane in range(0, width, LANES):
        sum_rows(weights, layer + lane, rows, scales, int(n) + 1, floats, at + height + lane)


@kernel("f8(W, i8, F, i8)")
def _output(weights: Weights, stride: int, units: Floats, height: int) -> float:
    total = np.float32(0)
    for i in range(height + 1):
        weight = np.uint32(weights[np.uint64(i * stride)] << 16).view(np.float32)
        total += weight * (max(units[i], np.float32(0)) if i < height else np.float32(1))
    return float(total)


@kernel("Tuple((f8, i8))(W, I, I, F)")
def look(weights: Weights, state: Ints, ints: Ints, floats: Floats) -> tuple[float, int]:
    """The seat to move's prospects from -1 to 1, and a number to hand on to `score`."""
    plays = seat_features(state, ints[SEAT_LIST:])
    clear(floats, SEAT_AT, SEAT_WIDTH)
    add_inputs(weights, SEAT_IN, SEAT_WIDTH, SEAT_LIST, SEAT_AT, ints, floats)
    dense(weights, SEAT_TO_JOINT, SEAT_AT, SEAT_WIDTH, JOINT_WIDTH, ints, floats)
    return math.tanh(_output(weights[SEAT_OUT:], 1, floats[SEAT_AT:], SEAT_WIDTH)), plays


@kernel("f8(W, I, i8, i8, i8, I, F)")
def score(
    weights: Weights, state: Ints, cards: int, shape: int, plays: int, ints: Ints, floats: Floats
) -> float:
    """After `look`: how good a move is beside the others, in units of `spread`."""
    move_features(state, cards, shape, plays, ints[MOVE_LIST:])
    for i in range(JOINT_WIDTH):
        floats[MOVE_AT + i] = floats[SEAT_AT + SEAT_WIDTH + i]
    add_inputs(weights, MOVE_IN, JOINT_WIDTH, MOVE_LIST, MOVE_AT, ints, floats)
    dense(weights, JOINT_TO_MOVE, MOVE_AT, JOINT_WIDTH, MOVE_WIDTH, ints, floats)
    return _output(weights[MOVE_OUT:], 1, floats[MOVE_AT + JOINT_WIDTH :], MOVE_WIDTH)


@kernel("f8(f8)")
def spread(prospects: float) -> float:
    """How much moves matter: scores are scaled by it, so that decided games are played well too."""
    return 0.15 + 0.85 * math.sqrt(1 - prospects * prospects)


@kernel("i8(W, I, I, i8, F, I, F)")
def best_move(
    weights: Weights, state: Ints, moves: Ints, n: int, scores: Floats, ints: Ints, floats: Floats
) -> int:
    """Score `n` moves, and return the index of the best."""
    _, plays = look(weights, state, ints, floats)
    best = 0
    for i in range(n):
        scores[i] = score(weights, state, moves[2 * i], moves[2 * i + 1], plays, ints, floats)
        if scores[i] > scores[best]:
            best = i
    return best


@kernel("UniTuple(f8, 2)(W, I, I, F)")
def judge(weights: Weights, state: Ints, ints: Ints, floats: Floats) -> tuple[float, float]:
    """The landlord's expected result (1 a win, -1 a loss), and the same doubled by each bomb to
    come. The critic knows only positions that `advance` has reached."""
    if state[WINNER]:
        return float(state[WINNER]), float(state[WINNER])
    table_features(state, ints[TABLE_LIST:])
    clear(floats, TABLE_AT, TABLE_WIDTH)
    add_inputs(weights, TABLE_IN, TABLE_WIDTH, TABLE_LIST, TABLE_AT, ints, floats)
    dense(weights, TABLE_TO_CRITIC, TABLE_AT, TABLE_WIDTH, CRITIC_WIDTH, ints, floats)
    dense(weights, CRITIC_TO_TOP, TABLE_AT + TABLE_WIDTH, CRITIC_WIDTH, CRITIC_TOP, ints, floats)
    top = floats[TABLE_AT + TABLE_WIDTH + CRITIC_WIDTH :]
    result = math.tanh(_output(weights[CRITIC_OUT:], 2, top, CRITIC_TOP))
    return result, result + _output(weights[CRITIC_OUT + 1 :], 2, top, CRITIC_TOP)


@kernel("f8(i8, f8, f8)")
def worth(seat: int, result: float, points: float) -> float:
    """What the computer players maximise."""
    value = result + POINTS_WORTH * (points - result)
    return -value if seat else value
