"""What each bid is worth in any mode, over imagined deals that the mode's critic prices.

Others are taken to bid by their habits: for each turn and grade of hand, a chance of each option.
"""

import math

import numpy as np

from bot.ai._auction_tree import Said, Tree
from bot.ai._general_position import begun
from bot.ai._prizes import with_endings
from bot.ai.fast._general.network import INTS_SIZE, try_moves
from bot.ai.fast._general.state import SEATS
from bot.ai.fast._playouts import COLUMNS, POINTS, RESULT
from bot.ai.fast.jit import Doubles, Floats, Ints, Weights
from bot.ai.fast.network import FLOATS_SIZE
from bot.ai.weights import ModeLearned
from bot.rules.plays import Kind

_WHIMS = 0.08  # the chance that a player bids at random
# The edge that a landlord wants for each doubling of the stake. With none, 51% would bid 3.
_CAUTION = 0.12
_NO_MOVE = np.full((1, 3), -1)


def general_scratch() -> tuple[Ints, Floats]:
    return np.zeros(INTS_SIZE, np.int64), np.empty(FLOATS_SIZE, np.float32)


def judged(weights: Weights, states: Ints) -> Doubles:
    """The landlord's result and points in each state."""
    found = np.empty((len(states), 1, COLUMNS))
    try_moves(weights, states, _NO_MOVE, 0, *general_scratch(), found)
    return found[:, 0]


def strength_terms(hands: Ints) -> Ints:
    """For each rank of each hand, the entry of `ModeLearned.strength` that its count picks."""
    ranks = np.arange(15)
    terms: Ints = 9 * ranks + (hands[..., None] >> 4 * ranks & 15)
    return terms


class Habits:
    """How the holders of each row of hands would bid."""

    def __init__(self, learned: ModeLearned, tree: Tree, hands: Ints) -> None:
        self._learned, self._tree = learned, tree
        strengths = learned.strength[strength_terms(hands.T)].sum(axis=-1)
        self.grades = np.searchsorted(learned.grades, strengths)

    def _chance(self, said: Said, option: int) -> Doubles:
        turn = self._tree.turns[said]
        habit = self._learned.habits[turn.number, :, option]
        chance: Doubles = ((1 - _WHIMS) * habit + _WHIMS / len(turn.options))[
            self.grades[turn.seat]
        ]
        return chance

    def likelihood(self, said: Said) -> Doubles:
        chance = np.ones(self.grades.shape[1])
        for i, verb in enumerate(said):
            chance *= self._chance(said[:i], self._tree.turns[said[:i]].options.index(verb))
        return chance


class Auction(Habits):
    def __init__(
        self, learned: ModeLearned, tree: Tree, deals: Ints, wilds: Ints, task: Kind | None = None
    ) -> None:
        self._deals, self._wilds, self._task = deals, wilds, task
        self._seats = int(deals[0, SEATS])
        self._prices: dict[tuple[int, int], Doubles] = {}
        super().__init__(learned, tree, deals[:, : self._seats])

    def winnings(self, seat: int, landlord: int, head_start: int) -> Doubles:
        if (key := (landlord, head_start)) not in self._prices:
            states = begun(self._deals, landlord, self._wilds, head_start)
            found, hands = judged(self._learned.play, states), states[:, : self._seats]
            self._prices[key] = with_endings(self._task, hands, found[:, RESULT], found[:, POINTS])
        return self._prices[key] * (self._seats - 1 if seat == landlord else -1)

    def _worth(self, said: Said, seat: int) -> Doubles:
        worth = np.zeros(len(self._deals))
        if turn := self._tree.turns.get(said):
            for option, verb in enumerate(turn.options):
                worth += self._chance(said, option) * self._worth((*said, verb), seat)
            return worth
        landlord, stake, head_start = self._tree.ends[said]
        if landlord is None:
            return worth
        caution = _CAUTION * math.log2(stake) * (self._seats - 1) * (seat == landlord)
        return stake * (self.winnings(seat, landlord, head_start) - caution)

    def worths(self, said: Said) -> Doubles:
        """By the next speaker's option and by deal, weighted by how well the deal fits the bids."""
        turn = self._tree.turns[said]
        worths = [self._worth((*said, verb), turn.seat) for verb in turn.options]
        return np.array(worths) * self.likelihood(said)
