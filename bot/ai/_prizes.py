"""What a game pays beyond its bombs: the task, the spring and doubles, up to the table's cap."""

import numpy as np
from numpy.typing import NDArray

from bot.ai.fast._playouts import FINISH, POINTS, SILENT
from bot.ai.fast.cards import BIG_JOKER, BOMB, CHAINABLE, JOKERS, RANKS, ROCKET, SHORTEST, WIDTH
from bot.ai.fast.jit import Doubles, Ints
from bot.ai.position import _KIND_NUMBER
from bot.rules.actions import Verb
from bot.rules.factors import TASKS
from bot.rules.plays import Kind
from bot.rules.view import View

# The chance that a winner who was dealt a play of this kind goes out with one, and the rise of a
# spring's chance with that of winning. `python -m tests.bench.endings` measures both.
_FINISHES = {
    Kind.SINGLE: 0.54,
    Kind.PAIR: 0.27,
    Kind.TRIO_SINGLE: 0.15,
    Kind.TRIO_PAIR: 0.08,
    Kind.STRAIGHT: 0.13,
    Kind.PAIR_CHAIN: 0.05,
    Kind.TRIO_CHAIN: 0.02,
    Kind.BOMB: 0.14,
    Kind.ROCKET: 0.06,
}
_SPRING, _SPRING_POWER = 0.1, 20
# A super double needs this share of all that could be won or lost to be on the winning side.
_SURE = 0.9


def spring_is_open(view: View, for_landlord: bool) -> bool:
    players = [move.seat for move in view.moves if move.play]
    by_landlord = players.count(view.landlord) if view.landlord is not None else 0
    return by_landlord == (len(players) if for_landlord else 1)


def room_to_rise(view: View) -> float:
    """The factor beyond which the table's cap holds the viewer's stake."""
    if view.cap is None:
        return np.inf
    stake = view.base * view.multiplier.total
    for number, seat in enumerate(view.seats):
        if seat.doubled and number in (view.seat, view.landlord):
            stake *= 4 if seat.super_doubled else 2
    return max(1.0, view.cap / stake)


def coins_of(view: View, outcomes: Doubles) -> Doubles:
    """The landlord's winnings in playouts, where the stake as it stands is 1."""
    points, shape = outcomes[..., POINTS], outcomes[..., FINISH].astype(np.int64)
    springs = np.where(points > 0, spring_is_open(view, True), spring_is_open(view, False))
    coins = points * (1 + springs * outcomes[..., SILENT] * (shape != 0))
    if view.task:
        kind = np.where((shape >> 8 == BOMB) & (shape & 15 == BIG_JOKER), ROCKET, shape >> 8)
        done = np.where(shape, kind == _KIND_NUMBER[view.task], _FINISHES[view.task])
        coins *= 1 + (view.mode.tasks[view.task] - 1) * done
    capped: Doubles = coins.clip(-room_to_rise(view), room_to_rise(view))
    return capped


def with_bombs_priced(worths: Doubles, bombs: NDArray[np.bool_]) -> Doubles:
    """One worth by deal and move, from a worth for the win and one for coins.

    A bomb is ahead of the best other move by what it adds to the coins. The other moves leave the
    stake as it is, and wins tell them apart with less noise.
    """
    wins, coins = worths[..., 0], worths[..., 1]
    plain = np.argmax(np.where(bombs, -np.inf, wins.mean(axis=0)))
    gain = (coins - coins[:, plain, None]) / max(1, np.abs(coins[:, plain]).mean())
    return np.where(bombs, wins[:, plain, None] + gain, wins)


def holds_kind(hands: Ints, kind: Kind) -> Doubles:
    if kind is Kind.ROCKET:
        return np.array(hands & JOKERS == JOKERS, float)
    number = _KIND_NUMBER[kind]
    tops = (hands + (8 - WIDTH[number]) * RANKS) >> 3 & RANKS
    for _ in range(SHORTEST[number] - 1):
        tops &= tops << 4 & CHAINABLE
    return np.array(tops != 0, float)


def with_endings(task: Kind | None, hands: Ints, results: Doubles, points: Doubles) -> Doubles:
    """The critic's `points` for deals about to be played, with the task and springs added.

    `hands` has a column a seat, the landlord's first.
    """
    extra = np.zeros(len(points))
    for sign, side in ((1, hands[:, :1]), (-1, hands[:, 1:])):
        chance = (1 + sign * results) / 2
        factor = 1 + _SPRING * chance**_SPRING_POWER
        if task:
            held = holds_kind(side.ravel(), task).reshape(side.shape).mean(axis=1)
            factor *= 1 + (TASKS[task] - 1) * _FINISHES[task] * held
        extra += sign * chance * (factor - 1)
    priced: Doubles = points + np.maximum(1, np.abs(points)) * extra
    return priced


def doubling(view: View, winnings: Doubles) -> Verb:
    """`winnings` are the viewer's in imagined deals."""
    won, lost = winnings[winnings > 0].sum(), -winnings[winnings < 0].sum()
    if Verb.SUPER_DOUBLE in view.allowed and won > _SURE * (won + lost):
        return Verb.SUPER_DOUBLE
    return Verb.DOUBLE if won > lost else Verb.NO_DOUBLE
