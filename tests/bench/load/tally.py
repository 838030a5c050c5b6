"""What the tables did over one stretch of time."""

import math
from collections import Counter
from dataclasses import dataclass, field

PLACES = 4  # three panels, then the table's message


@dataclass(slots=True)
class Move:
    at: float
    before: int  # the number of the table's newest picture when the move was made
    waiting: set = field(default_factory=lambda: set(range(PLACES)))
    lag_s: float = 0.0  # of the slowest message so far, less what the server added to its upload
    secret: bool = False  # it changes no picture
    skipped: bool = False  # a message went straight to a later picture

    def reached(self, place, picture, change):
        self.waiting.remove(place)
        self.lag_s = max(self.lag_s, change.at - change.upload_delay - self.at)
        self.skipped |= picture > self.before + 1


@dataclass
class Tally:
    moves: list = field(default_factory=list)
    answers_s: list = field(default_factory=list)
    events: Counter = field(default_factory=Counter)
    game_lengths: list = field(default_factory=list)


def percentile(values, share):
    """By nearest rank, so that it is a value that was seen."""
    return sorted(values)[math.ceil(share * len(values)) - 1] if values else None
