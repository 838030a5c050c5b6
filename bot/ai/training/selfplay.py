"""Games of the policy against itself, turned into errors for both networks.

At each decision the critic judges the position after each of a few moves, all against the same
hidden hands, and the policy learns the differences. The critic learns from λ-returns.
"""

import math
from typing import NamedTuple

import numpy as np

from bot.ai.fast import network
from bot.ai.fast.features import LIST_SIZE
from bot.ai.fast.jit import Doubles, Floats, Ints, Weights, kernel, uniform
from bot.ai.fast.moves import MAX_MOVES
from bot.ai.fast.state import BOMBS, STATE_SIZE, TURN, advance, apply, copy, deal

TRIED = 4  # moves judged at each decision
_LONGEST_GAME = 162

# Columns of the notes kept on each tried move.
_SCORE, _RESULT, _POINTS, _STAKE, _CHANCE = range(5)
# Columns of the notes kept on each decision.
_SEAT, _PROSPECTS, _OWN_RESULT, _OWN_POINTS, _COUNT, _TAKEN, _FIRST_ROW = range(7)


class Samples(NamedTuple):
    """A row for each run of a network: its inputs, its activations and its outputs' errors."""

    inputs: Ints
    units: Floats
    errors: Floats

    @classmethod
    def empty(cls, rows: int, units: int, outputs: int) -> "Samples":
        return cls(
            np.zeros((rows, LIST_SIZE), np.int64),
            np.zeros((rows, units), np.float32),
            np.zeros((rows, outputs), np.float32),
        )

    def first(self, rows: int) -> "Samples":
        return Samples(self.inputs[:rows], self.units[:rows], self.errors[:rows])


class Batch(NamedTuple):
    seats: Samples
    moves: Samples
    tables: Samples
    decision_of_move: Ints
    games: int


SAMPLES = "Tuple((i8[:, ::1], f4[:, ::1], f4[:, ::1]))"
Arrays = tuple[Ints, Floats, Floats]


@kernel(f"void({SAMPLES}, i8, I, F)")
def keep(samples: Arrays, row: int, inputs: Ints, units: Floats) -> None:
    for i in range(inputs[0] + 2):
        samples[0][row, i] = inputs[i]
    kept = samples[1][row]
    for i in range(len(kept)):
        kept[i] = units[i]


@kernel("i8(F, i8, f8, I, I)")
def _shortlist(scores: Floats, n: int, temperature: float, tried: Ints, rng: Ints) -> int:
    """The best move, then others drawn without replacement. Spoils `scores`."""
    for k in range(min(n, TRIED)):
        tried[k] = 0
        for i in range(n):
            if k == 1:
                scores[i] -= temperature * math.log(-math.log(uniform(rng) + 1e-30))
            if scores[i] > scores[tried[k]]:
                tried[k] = i
        scores[tried[k]] = -np.inf
    return min(n, TRIED)


@kernel("i8(f4[:, ::1], i8, f8, f8, I)")
def _pick(notes: Floats, count: int, temperature: float, slips: float, rng: Ints) -> int:
    total = 0.0
    for k in range(count):
        notes[k, _CHANCE] = math.exp((notes[k, _SCORE] - notes[0, _SCORE]) / temperature)
        total += notes[k, _CHANCE]
    for k in range(count):
        notes[k, _CHANCE] /= total
    left = uniform(rng)
    for k in range(count):
        left -= (1 - slips) * notes[k, _CHANCE] + slips / count
        if left < 0:
            return k
    return 0


@kernel("void(f4[:, ::1], i8, i8, f8, f8, f8, f4[:, ::1])")
def _move_errors(
    notes: Floats, count: int, seat: int, scale: float, focus: float, floor: float, errors: Floats
) -> None:
    """Weighted least squares up to a constant: only the order of the likely moves matters."""
    total = mean = mass = 0.0
    for k in range(count):
        total += math.exp((notes[k, _SCORE] - notes[0, _SCORE]) / focus)
    for stage in range(2):
        for k in range(count):
            weight = math.exp((notes[k, _SCORE] - notes[0, _SCORE]) / focus) / total + floor
            miss = notes[k, _SCORE] - scale * network.worth(
                seat, notes[k, _RESULT], notes[k, _POINTS]
            )
            if stage == 0:
                mean += weight * miss
                mass += weight
            else:
                errors[k, 0] = weight * (miss - mean / mass)


@kernel(f"void(f4[:, ::1], f4[:, :, ::1], i8, i8, f8[::1], {SAMPLES}, {SAMPLES}, {SAMPLES})")
def _look_back(
    decisions: Floats,
    tries: Floats,
    length: int,
    first: int,
    knobs: Doubles,
    seats: Arrays,
    moves: Arrays,
    tables: Arrays,
) -> None:
    """Write the errors of a finished game, from its last decision to its first."""
    _, slips, _, trace, focus, floor, trust = knobs
    result = points = 0.0
    for t in range(length - 1, -1, -1):
        noted, notes = decisions[t], tries[t]
        seat, count, taken = int(noted[_SEAT]), int(noted[_COUNT]), int(noted[_TAKEN])
        surprise = extra = 0.0
        if t < length - 1:
            surprise = result - notes[taken, _RESULT]
            extra = points * notes[taken, _STAKE] - notes[taken, _POINTS]
        chance = notes[taken, _CHANCE]
        carried = trace * min(1.0, chance / ((1 - slips) * chance + slips / count))
        result, points = carried * surprise, carried * extra
        scale = 1 / network.spread(noted[_PROSPECTS])
        errors = moves[2][int(noted[_FIRST_ROW]) :]
        _move_errors(notes, count, seat, scale, focus, floor, errors)
        for k in range(count):
            result += notes[k, _CHANCE] * notes[k, _RESULT]
            points += notes[k, _CHANCE] * notes[k, _POINTS]
            # A policy gradient on what the critic missed keeps its bias from sticking.
            luck = (k == taken) - (1 - slips) * notes[k, _CHANCE] - slips / count
            errors[k, 0] -= trust * luck * scale * network.worth(seat, surprise, extra)
        seats[2][first + t, 0] = 0.1 * (noted[_PROSPECTS] - (-result if seat else result))
        tables[2][first + t, 0] = noted[_OWN_RESULT] - result
        bonus_miss = noted[_OWN_POINTS] - noted[_OWN_RESULT] - (points - result)
        tables[2][first + t, 1] = 0.1 * max(-4.0, min(4.0, bonus_miss))


@kernel(f"UniTuple(i8, 3)(W, i8, f8[::1], I, {SAMPLES}, {SAMPLES}, {SAMPLES}, I)", allocates=True)
def _play(
    weights: Weights,
    wanted: int,
    knobs: Doubles,
    rng: Ints,
    seats: Arrays,
    moves: Arrays,
    tables: Arrays,
    decision_of_move: Ints,
) -> tuple[int, int, int]:
    ints, floats = np.empty(network.INTS_SIZE, np.int64), np.empty(network.FLOATS_SIZE, np.float32)
    state, child = np.empty(STATE_SIZE, np.int64), np.empty(STATE_SIZE, np.int64)
    options, replies = np.empty(2 * MAX_MOVES, np.int64), np.empty(2 * MAX_MOVES, np.int64)
    scores, tried = np.empty(MAX_MOVES, np.float32), np.empty(TRIED, np.int64)
    decisions = np.empty((_LONGEST_GAME, 7), np.float32)
    tries = np.empty((_LONGEST_GAME, TRIED, 5), np.float32)
    row = move_row = games = 0
    while row < wanted:
        deal(state, rng)
        first = row
        n = advance(state, options)
        if n == 0:  # the landlord's 20 cards are one play, and `judge` would list no inputs
            continue
        result, points = network.judge(weights, state, ints, floats)
        keep(tables, row, ints[network.TABLE_LIST :], floats[network.TABLE_AT :])
        while n:
            noted, notes = decisions[row - first], tries[row - first]
            prospects, plays = network.look(weights, state, ints, floats)
            keep(seats, row, ints[network.SEAT_LIST :], floats[network.SEAT_AT :])
            for i in range(n):
                cards, shape = options[2 * i], options[2 * i + 1]
                scores[i] = network.score(weights, state, cards, shape, plays, ints, floats)
            count = _shortlist(scores, n, knobs[2], tried, rng)
            noted[_SEAT], noted[_PROSPECTS], noted[_COUNT] = state[TURN], prospects, count
            noted[_OWN_RESULT], noted[_OWN_POINTS], noted[_FIRST_ROW] = result, points, move_row
            for k in range(count):
                cards, shape = options[2 * tried[k]], options[2 * tried[k] + 1]
                notes[k, _SCORE] = network.score(weights, state, cards, shape, plays, ints, floats)
                keep(moves, move_row, ints[network.MOVE_LIST :], floats[network.MOVE_AT :])
                decision_of_move[move_row] = row
                move_row += 1
            noted[_TAKEN] = taken = _pick(notes, count, knobs[0], knobs[1], rng)
            row += 1
            for k in range(count):
                copy(state, child)
                apply(child, options[2 * tried[k]], options[2 * tried[k] + 1])
                advance(child, replies)
                won, scored = network.judge(weights, child, ints, floats)
                stake = 1 << child[BOMBS] - state[BOMBS]
                notes[k, _RESULT], notes[k, _POINTS], notes[k, _STAKE] = won, scored * stake, stake
                if k == taken:
                    result, points = won, scored
                    keep(tables, row, ints[network.TABLE_LIST :], floats[network.TABLE_AT :])
            apply(state, options[2 * tried[taken]], options[2 * tried[taken] + 1])
            n = advance(state, options)
        _look_back(decisions, tries, row - first, first, knobs, seats, moves, tables)
        games += 1
    return row, move_row, games


class Knobs(NamedTuple):
    temperature: float  # of the move that is played
    slips: float  # the chance of playing any tried move instead
    curiosity: float  # temperature of the moves that are tried
    trace: float  # λ
    focus: float  # temperature of the weight that a tried move has in the policy's loss
    floor: float  # and its least weight
    trust: float  # weight of the game's real course against the critic's word


class SelfPlay:
    def __init__(self, most_decisions: int) -> None:
        rows = most_decisions + _LONGEST_GAME + 1
        self._seats = Samples.empty(rows, network.SEAT_UNITS, 1)
        self._moves = Samples.empty(rows * TRIED, network.MOVE_UNITS, 1)
        self._tables = Samples.empty(rows, network.TABLE_UNITS, 2)
        self._decision_of_move = np.zeros(rows * TRIED, np.int64)

    def batch(self, weights: Weights, decisions: int, knobs: Knobs, rng: Ints) -> Batch:
        """Whole games with at least so many decisions. The next batch overwrites this one."""
        seats, moves, tables = self._seats, self._moves, self._tables
        rows, move_rows, games = _play(
            weights,
            decisions,
            np.array(knobs),
            rng,
            (*seats,),
            (*moves,),
            (*tables,),
            self._decision_of_move,
        )
        return Batch(
            seats.first(rows),
            moves.first(move_rows),
            tables.first(rows),
            self._decision_of_move[:move_rows],
            games,
        )
