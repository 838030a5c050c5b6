"""Every mode, one to a file. A deal or a view names its mode, and so stays plain data."""

from bot.rules.modes.happy import HAPPY as HAPPY

MODES = {mode.name: mode for mode in (HAPPY,)}
