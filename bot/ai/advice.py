"""What to suggest to a person: plays in the order in which the strongest player ranks them."""

from bot.ai import player
from bot.ai.hints import hints
from bot.rules.actions import AS
from bot.rules.plays import AnyKind, Play
from bot.rules.view import View


def likely_moves(view: View) -> list[Play | None]:
    """One for each main part, with its best kickers. By rules of thumb until the player is warm.

    A certain win comes first, even if it is a pass, which is None. It asks the policy and makes
    only short searches, so it is quick enough for the event loop.
    """
    legal = {play.ranks: play for play in view.legal_plays()}
    if not legal or not (brain := player.brain_for(view.mode)):
        return [*hints(view)]
    ranked = [written for written in brain.ranked(view) if written]
    certain = brain.certain(view, ranked)
    likely: dict[tuple[AnyKind, str], Play] = {}
    for written in [certain or "", *ranked]:
        if play := legal.get(written.rpartition(AS)[2]):
            likely.setdefault((play.kind, play.main), play)
    # The policy weighs only the moves worth weighing, and may be left with none but a pass.
    return [*[None] * (certain == ""), *(likely.values() or hints(view))]


def likely_plays(view: View) -> list[Play]:
    """The same without the pass."""
    return [play for play in likely_moves(view) if play]
