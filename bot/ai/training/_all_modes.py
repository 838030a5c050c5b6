"""Training several modes, one after another, for one file of weights."""

from collections.abc import Sequence
from math import ceil
from pathlib import Path

from bot.ai._general_position import fits_the_kernels
from bot.ai.training import run
from bot.ai.training._general_run import train_mode
from bot.ai.weights import SHIPPED, Learned, ModeLearned, load, load_modes
from bot.rules.mode import Mode
from bot.rules.modes import HAPPY, MODES

# The steps of `HAPPY` to one of another mode, and of one that needs its networks only to bid.
_STEPS_TO_ONE, _STEPS_TO_ONE_FOR_BIDS = 5.5, 11


class Untrainable(Exception):
    pass


def train(
    modes: Sequence[Mode], seed: int, steps: int, folder: Path, start: Path | None = None
) -> tuple[Learned, dict[str, ModeLearned]]:
    """The modes that are left out keep their shipped weights, or those of `start`."""
    for mode in modes:
        if not fits_the_kernels(mode):
            raise Untrainable(f"{mode.name} has too many seats, decks or wild cards to learn.")
    left = {mode.name: mode for mode in modes}
    if start and [*left] != [HAPPY.name]:
        raise Untrainable("Only happy can be trained further: give --mode happy.")
    others = {} if left == MODES else load_modes(start or SHIPPED)
    if left.pop(HAPPY.name, None):
        happy = run.train(seed, steps, folder / "checkpoint.npz", load(start) if start else None)
    else:
        happy = load()
    for name, mode in left.items():
        fewer = ceil(steps / (_STEPS_TO_ONE_FOR_BIDS if mode.plays_like(HAPPY) else _STEPS_TO_ONE))
        others[name] = train_mode(mode, seed, fewer, folder / f"checkpoint-{name}.npz")
    return happy, others
