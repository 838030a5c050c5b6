"""In a brisk run the play that sheds the most cards comes first, for people and computers."""

from contextlib import nullcontext
from functools import lru_cache
from unittest.mock import patch

from cogs.interactions.controls import MOST_OPTIONS
from cogs.screens import moves


@lru_cache(maxsize=64)
def _longest_first(plays, hand, over):
    return sorted(plays.legal(hand, over), key=lambda play: -len(play.ranks))[:MOST_OPTIONS]


def longest_first(view):
    return list(_longest_first(view.plays, view.hand, view.to_beat and view.to_beat.play))


def short_games(brisk):
    if not brisk:
        return nullcontext()
    return patch.multiple(moves, ordered_plays=longest_first, likely_moves=longest_first)
