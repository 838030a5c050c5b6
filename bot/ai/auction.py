"""What a call, a rob or a double is worth. Seats here count from the first speaker.

The worth is averaged over imagined deals. The critic prices each for each landlord, and players
are taken to bid when their hand's strength passes a threshold learned in self-play.
"""

from typing import NamedTuple

import numpy as np

from bot.ai._prizes import with_endings
from bot.ai.fast.cards import DECK
from bot.ai.fast.jit import Doubles, Floats, Ints
from bot.ai.fast.pricing import _deal_and_judge, _weigh
from bot.ai.weights import Learned
from bot.rules.plays import Kind

# Each history of bids at which someone must speak: y is a call or a rob, n a refusal.
NODES = ("", "n", "nn", "y", "yn", "yy", "ny", "nyy", "yny", "yyn", "yyy")
_SOFTNESS = 0.08  # of a threshold
_WHIMS = 0.04  # the chance that a player bids against their hand


def speaker(bids: str) -> int:
    return len(bids) if len(bids) < 3 else bids.index("y")


class Deals(NamedTuple):
    hands: Ints
    strengths: Doubles
    prices: Doubles  # what each seat would win from one peasant as landlord
    thresholds: Floats
    revealer: int | None = None  # the landlord if nobody calls

    @classmethod
    def imagined(
        cls,
        learned: Learned,
        known: list[int],
        count: int,
        rng: Ints,
        landlord: int = -1,
        task: Kind | None = None,
    ) -> "Deals":
        hands, bonuses = np.empty((count, 3), np.int64), np.empty(count, np.int64)
        strengths, results, prices = np.empty((3, count, 3))
        shown = np.array(known, np.int64)
        _deal_and_judge(learned.play, shown, landlord, rng, hands, results, prices, bonuses)
        _weigh(learned.strength, hands.ravel(), strengths.ravel())
        for seat in range(3) if landlord < 0 else [landlord]:
            held = np.roll(hands, -seat, axis=1)
            held[:, 0] += DECK - hands.sum(axis=1)
            priced = with_endings(task, held, results[:, seat], prices[:, seat])
            prices[:, seat] = bonuses * priced
        return cls(hands, strengths, prices, learned.thresholds)

    def _eagerness(self, bids: str) -> Doubles:
        margin = self.strengths[:, speaker(bids)] - self.thresholds[NODES.index(bids)]
        chance: Doubles = 0.5 + (0.5 - _WHIMS) * np.tanh(margin / (2 * _SOFTNESS))
        return chance

    def likelihood(self, bids: str) -> Doubles:
        chance = np.ones(len(self.prices))
        for i, bid in enumerate(bids):
            eager = self._eagerness(bids[:i])
            chance *= eager if bid == "y" else 1 - eager
        return chance

    def winnings(self, seat: int, landlord: int) -> Doubles:
        return self.prices[:, landlord] * (2 if seat == landlord else -1)

    def _worth(self, bids: str, seat: int) -> Doubles:
        if bids in NODES:
            eager = self._eagerness(bids)
            return eager * self._worth(bids + "y", seat) + (1 - eager) * self._worth(
                bids + "n", seat
            )
        if "y" in bids:
            stake = 1 << bids.count("y") - 1
            return stake * self.winnings(seat, speaker(bids[: bids.rindex("y")]))
        if self.revealer is None:
            return np.zeros(len(self.prices))
        return self.winnings(seat, self.revealer)

    def gain(self, bids: str) -> Doubles:
        """What the next speaker gains by bidding, weighted by how well each deal fits the bids."""
        seat = speaker(bids)
        return self.likelihood(bids) * (
            self._worth(bids + "y", seat) - self._worth(bids + "n", seat)
        )
