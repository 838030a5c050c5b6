"""Every mode, one to a file."""

import copyreg

from bot.rules.mode import Mode
from bot.rules.modes.happy import HAPPY

__all__ = ["HAPPY", "MODES", "mode_named"]

MODES = {mode.name: mode for mode in (HAPPY,)}


def mode_named(name: str) -> Mode:
    return MODES[name]


# Modes are compared by identity, so a copy of a view, as a drawing process gets, keeps its mode.
copyreg.pickle(Mode, lambda mode: (mode_named, (mode.name,)))
