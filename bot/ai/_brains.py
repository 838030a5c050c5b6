"""Which learned player plays and bids in each mode. Importing this compiles all the kernels."""

from collections.abc import Mapping

from bot.ai._general_brain import GeneralBrain
from bot.ai._searcher import Searcher
from bot.ai.brain import Brain
from bot.ai.weights import ModeLearned
from bot.rules.modes import HAPPY, MODES

# A mode's name, and whether the brain is for the bidding rather than the play of the cards.
Brains = dict[tuple[str, bool], Searcher]


def by_mode(happy: Brain, others: Mapping[str, ModeLearned]) -> Brains:
    """`happy` has the larger networks, so it plays wherever the cards are played as in its mode."""
    brains: Brains = {(HAPPY.name, True): happy}
    for name, learned in others.items():
        brains[name, True] = brains[name, False] = GeneralBrain(learned, happy.effort)
    alike = [name for name, mode in MODES.items() if mode.plays_like(HAPPY)]
    happy.bidders = {name: brains[name, True] for name in alike if name in others}
    return brains | {(name, False): happy for name in alike}
