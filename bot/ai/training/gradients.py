"""Backpropagation, from the activations that self-play kept."""

import numpy as np

from bot.ai.fast.jit import Floats, Ints, Weights, kernel
from bot.ai.fast.layers import (
    CRITIC_WIDTH,
    JOINT_WIDTH,
    SEAT_WIDTH,
    SHAPES,
    TABLE_WIDTH,
    WEIGHT_COUNT,
)
from bot.ai.training.selfplay import Batch

Shapes = tuple[tuple[int, int], ...]


def as_layers(flat: Floats, shapes: Shapes = SHAPES) -> list[Floats]:
    """Views of a flat array, one a layer."""
    ends = np.cumsum([rows * columns for rows, columns in shapes])[:-1]
    return [part.reshape(shape) for part, shape in zip(np.split(flat, ends), shapes, strict=True)]


@kernel("void(i8[:, ::1], f4[:, ::1], f4[:, ::1])")
def into_inputs(inputs: Ints, errors: Floats, gradient: Floats) -> None:
    for row in range(len(errors)):
        error = errors[row]
        for i in range(inputs[row, 0]):
            target = gradient[inputs[row, 2 + i]]
            for j in range(len(error)):
                target[j] += error[j]


@kernel("void(I, f4[:, ::1], f4[:, ::1])")
def _into_rows(rows: Ints, errors: Floats, totals: Floats) -> None:
    for i in range(len(rows)):
        for j in range(errors.shape[1]):
            totals[rows[i], j] += errors[i, j]


def through(layer: Floats, gradient: Floats, units: Floats, errors: Floats) -> Floats:
    """Fill a dense layer's gradient, and return the errors of the rectified `units` below it."""
    np.matmul(units.T, errors, out=gradient[:-1])
    gradient[-1] = np.ones(len(errors), np.float32) @ errors
    below: Floats = errors * layer[:-1].T if errors.shape[1] == 1 else errors @ layer[:-1].T
    below *= units > 0
    return below


def gradient_of(weights: Floats, batch: Batch) -> Floats:
    flat = np.zeros(WEIGHT_COUNT, np.float32)
    w, g = as_layers(weights), as_layers(flat)
    seats, moves, tables = batch.seats, batch.moves, batch.tables
    for samples in (seats, moves, tables):
        np.maximum(samples.units, 0, out=samples.units)

    errors = through(w[5], g[5], moves.units[:, JOINT_WIDTH:], moves.errors)
    errors = through(w[4], g[4], moves.units[:, :JOINT_WIDTH], errors)
    into_inputs(moves.inputs, errors, g[3])
    joint = np.zeros((len(seats.units), JOINT_WIDTH), np.float32)
    _into_rows(batch.decision_of_move, errors, joint)
    errors = through(w[1], g[1], seats.units[:, :SEAT_WIDTH], joint)
    errors += through(w[2], g[2], seats.units[:, :SEAT_WIDTH], seats.errors)
    into_inputs(seats.inputs, errors, g[0])

    first, second, top = np.split(tables.units, [TABLE_WIDTH, TABLE_WIDTH + CRITIC_WIDTH], axis=1)
    errors = through(w[9], g[9], top, tables.errors)
    errors = through(w[8], g[8], second, errors)
    errors = through(w[7], g[7], first, errors)
    into_inputs(tables.inputs, errors, g[6])
    flat /= len(seats.units)
    return flat


def rounded(weights: Floats) -> Weights:
    """As the kernels read them."""
    return ((weights.view(np.uint32) + 0x8000) >> 16).astype(np.uint16)
