"""Winning with plays that nobody can beat, and then any last one. For any mode, without numba."""

from bot.ai._threats import Threats, without
from bot.rules.plays import Play
from bot.rules.view import View

_MOST_PLAYS = 1500  # to list, since a hint is made on the event loop


def run_outs(view: View) -> dict[Play, int]:
    """Each play that begins such a line, with the most that bombs and the task make of it."""
    if not (opening := view.legal_plays()):
        return {}
    mode, plays, threats = view.mode, view.plays, Threats(view)
    spare = 0 if view.seat == view.landlord else view.head_start
    best, listed = dict[str, int](), len(opening)

    def stake(hand: str, play: Play) -> int:
        nonlocal listed
        if len(hand) - len(play.ranks) <= spare:
            task = mode.tasks[view.task] if view.task and play.plain_kind is view.task else 1
            return mode.bomb_factor(play) * task
        if not threats.stands(play):
            return 0
        rest = without(hand, plays.write(play, hand))
        if rest not in best and listed < _MOST_PLAYS:
            following = _longest_first(plays.legal(rest))
            listed += len(following)
            best[rest] = max(stake(rest, each) for each in following)
        return mode.bomb_factor(play) * best.get(rest, 0)

    stakes = {play: stake(view.hand, play) for play in _longest_first(opening)}
    return {play: found for play, found in stakes.items() if found}


def _longest_first(plays: list[Play]) -> list[Play]:
    return sorted(plays, key=lambda play: -len(play.ranks))
