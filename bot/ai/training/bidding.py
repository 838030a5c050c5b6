"""Learning what makes a hand strong, and how strong each bid needs it, from the critic's prices."""

import numpy as np

from bot.ai.auction import NODES, Deals, speaker
from bot.ai.fast.jit import Floats, Ints, Weights
from bot.ai.fast.layers import STRENGTH_FEATURES
from bot.ai.fast.pricing import STRENGTH_TERMS, strength_features
from bot.ai.weights import Learned

_ROUNDS = 30


def _fit_strength(deals: Deals) -> Floats:
    """Least squares on the landlord's winnings, the rare huge ones clipped."""
    inputs = np.zeros((len(deals.hands), STRENGTH_FEATURES))
    terms = np.empty(STRENGTH_TERMS, np.int64)
    for row, hand in zip(inputs, deals.hands[:, 0], strict=True):
        strength_features(hand, terms)
        np.add.at(row, terms, 1)
    ridge = inputs.T @ inputs + np.eye(STRENGTH_FEATURES)
    targets = np.clip(deals.prices[:, 0], -3, 3) / 2
    return np.linalg.solve(ridge, inputs.T @ targets).astype(np.float32)


def learn_bidding(play: Weights, belief: Weights, count: int, rng: Ints) -> Learned:
    """Each threshold moves by turns toward the best answer to all the others."""
    thresholds = np.zeros(len(NODES), np.float32)
    learned = Learned(play, belief, np.zeros(STRENGTH_FEATURES, np.float32), thresholds)
    learned = learned._replace(strength=_fit_strength(Deals.imagined(learned, [0] * 4, count, rng)))
    deals = Deals.imagined(learned, [0] * 4, count, rng)
    strongest_first = np.argsort(-deals.strengths, axis=0, kind="stable")
    for _ in range(_ROUNDS):
        for node, bids in enumerate(NODES):
            order = strongest_first[:, speaker(bids)]
            weakest = order[np.argmax(np.cumsum(deals.gain(bids)[order]))]
            thresholds[node] += 0.25 * (deals.strengths[weakest, speaker(bids)] - thresholds[node])
    return learned
