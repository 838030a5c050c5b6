"""Looking back at a finished game: who was winning when, and which moves cost the most."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from bot.ai._coach import Reason, reason
from bot.ai._threats import is_opponent
from bot.ai.player import brain_for, shared_brain
from bot.rules.game import Game, Phase
from bot.rules.plays import Play
from bot.rules.record import replay_actions
from bot.rules.view import View, view

if TYPE_CHECKING:
    from bot.ai._searcher import Searcher

MOST_MISTAKES = 3
CLEAR_GAIN = 0.07
_GLANCE_DEALS, _STUDY_DEALS, _MOST_STUDIED = 32, 256, 6


@dataclass(frozen=True, slots=True)
class Mistake:
    """Judged by what the seat could see at the time, not with hindsight."""

    index: int  # into game.moves
    seat: int
    better: Play | None  # None is a pass
    gain: float  # in the chance that the seat's side wins, from 0 to 1
    certain: bool = False  # whether a win is left after `better`, however the unseen cards lie
    reason: Reason | None = None
    sure: bool = False  # whether that win needs no guess either


@dataclass(frozen=True, slots=True)
class Review:
    chances: tuple[float, ...]  # the landlord's, all hands open: before move 0, then after each
    mistakes: tuple[Mistake, ...]  # in the order played


def _positions(game: Game) -> list[Game]:
    """The game before each move, and at its end."""
    steps = replay_actions(game.deal, map(str, game.actions)).steps
    return list(steps[-1 - len(game.moves) :])


def review(game: Game) -> Review:
    """Blocks for about a second, or until the warm-up ends: call it in a thread.

    The same game always gets the same review.
    """
    if game.phase is not Phase.OVER:
        raise ValueError("Only a finished game can be reviewed")
    shared_brain()
    if not (brain := brain_for(game.mode)):
        raise ValueError(f"There are no weights for the mode {game.mode.name}")
    positions = _positions(game)
    chances = [brain.chance(view(position, all_open=True)) for position in positions[:-1]]
    chances.append(float(game.moves[-1].seat == game.landlord))
    views = [view(position, position.turn) for position in positions[:-1]]
    worst = sorted(_mistakes(brain, game, views), key=lambda each: (not each.sure, -each.gain))
    return Review(tuple(chances), tuple(sorted(worst[:MOST_MISTAKES], key=lambda each: each.index)))


def _mistakes(brain: "Searcher", game: Game, views: list[View]) -> Iterator[Mistake]:
    def mistake(i: int, ranks: str, gain: float, certain: bool) -> Mistake:
        table, (seat, played, _) = views[i].to_beat, game.moves[i]
        better = game.plays.read(ranks, table.play if table else None) if ranks else None
        sure = certain and brain.has_sure_line(views[i])
        return Mistake(i, seat, better, gain, certain, reason(views[i], played, better), sure)

    glances = {}
    for i, (seen, move) in enumerate(zip(views, game.moves, strict=True)):
        lost = is_opponent(seen, game.moves[-1].seat)
        if missed := brain.risked(seen, move.play, lost, _STUDY_DEALS, i):
            yield mistake(i, *missed, certain=True)
        elif brain.certain(seen, ()) is None:
            glances[i] = brain.compare(seen, move.play, _GLANCE_DEALS, i)[1]
    for i in sorted(glances, key=lambda i: -glances[i])[:_MOST_STUDIED]:
        if glances[i] < CLEAR_GAIN / 2:
            break
        # Fresh deals, since the luck that made a move a suspect would also inflate its cost.
        ranks, gain = brain.compare(views[i], game.moves[i].play, _STUDY_DEALS, -1 - i)
        if gain >= CLEAR_GAIN:
            yield mistake(i, ranks, gain, certain=False)
