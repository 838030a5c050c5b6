"""The deals that a search imagines, and the random numbers that draw them."""

from typing import NamedTuple

import numpy as np

from bot.ai.fast.jit import Doubles, Ints, uniform
from bot.rules.view import View


class Imagined(NamedTuple):
    """Deals that fit what a seat has seen."""

    worlds: Ints  # a state for each
    draws: Ints  # rows of `worlds` in random order, each as often as it is likely

    @classmethod
    def drawn(cls, worlds: Ints, weights: Doubles, count: int, rng: Ints) -> "Imagined":
        dice, ends = np.random.default_rng(luck_of(rng)), np.cumsum(weights)
        draws = np.searchsorted(ends, (np.arange(count) + dice.random()) / count * ends[-1])
        return cls(worlds, dice.permutation(draws.clip(max=len(worlds) - 1)))


def stream(seed: int) -> Ints:
    return np.array([seed % 2**63], np.int64)


def luck_of(rng: Ints) -> int:
    return 1 + int(uniform(rng) * 2**53)


def in_bidding_order(view: View, hands: Ints) -> Ints:
    """From a column a seat, the landlord's first."""
    assert view.landlord is not None
    return np.roll(hands, view.landlord - view.bids[0].seat, axis=1).copy()


def relative_fit(chances: Doubles) -> Doubles:
    """Softened, since people bid less by rule than computer players do."""
    soft = np.sqrt(chances)
    fit: Doubles = soft / soft.mean()
    return fit
