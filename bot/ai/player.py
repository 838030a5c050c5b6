"""Every decision of a computer player. Light to import, and never waits for the compiler."""

import logging
import threading
from dataclasses import replace
from typing import TYPE_CHECKING

from bot.ai import sensible
from bot.ai.level import Level
from bot.rules.actions import Action, Verb
from bot.rules.cards import holds
from bot.rules.game import Phase
from bot.rules.mode import Mode
from bot.rules.view import View

if TYPE_CHECKING:
    from bot.ai._brains import Brains
    from bot.ai._searcher import Searcher
    from bot.ai.brain import Brain

log = logging.getLogger(__name__)

_DECLINES = frozenset({Verb.NO_CALL, Verb.NO_ROB, Verb.NO_DOUBLE, Verb.PASS})
_warming = threading.Lock()
_brain: "Brain | None" = None
_brains: "Brains" = {}


def shared_brain() -> "Brain":
    """The learned player of `HAPPY`. Blocks until those of all modes are ready, or raises."""
    global _brain
    with _warming:
        if _brain is None:
            from bot.ai.weights import load, load_modes

            learned, others = load(), load_modes()
            from bot.ai._brains import by_mode
            from bot.ai.brain import Brain

            happy = Brain(learned)
            _brains.update(by_mode(happy, others))
            _brain = happy
        return _brain


def brain_for(mode: Mode, *, bidding: bool = False) -> "Searcher | None":
    """None until the warm-up ends, and for a mode that has no weights."""
    return _brains.get((mode.name, bidding)) if is_warm() else None


def warm_up() -> None:
    """Blocks while the kernels compile. Until then, or if that fails, every level plays as easy."""
    try:
        shared_brain()
    except Exception:
        log.exception("The computer players could not start, and will all play as easy")


def is_warm() -> bool:
    return _brain is not None


def weights_problem() -> str | None:
    """Why the shipped weights do not load, if they do not. Compiles nothing."""
    from bot.ai.weights import BadWeights, load, load_modes

    try:
        load()
        load_modes()
    except BadWeights as error:
        return str(error)
    return None


def _think(
    view: View, seat: int, brain: "Searcher | None", level: Level, seed: int, share: float
) -> Action:
    if view.phase is not Phase.PLAY:
        return Action(seat, brain.bid(view, level, seed, share) if brain else sensible.bid(view))
    if (
        Verb.REVEAL in view.allowed
        and level is Level.EXPERT
        and brain
        and brain.reveals(view, seed)
    ):
        return Action(seat, Verb.REVEAL, seen=len(view.cards))
    ranks = brain.play(view, level, seed, share) if brain else sensible.play(view)
    return Action(seat, Verb.PLAY if ranks else Verb.PASS, ranks)


def _is_legal(view: View, action: Action) -> bool:
    if action.verb is not Verb.PLAY:
        return action.verb in view.allowed
    over = view.to_beat.play if view.to_beat else None
    return holds(view.hand, action.cards) and view.plays.read(action.ranks, over) is not None


def decide(
    view: View, level: Level, seed: int, *, may_reveal: bool = False, share: float = 1
) -> Action:
    """A legal action for a seat that the game is waiting for. Any thread may call this.

    After a reveal the game still waits for that seat. `share` is how much of its effort a search
    may spend, from 0 to 1.
    """
    if (seat := view.seat) is None or not view.allowed - {Verb.REVEAL}:
        raise ValueError("This seat has nothing to decide")
    if not may_reveal:
        view = replace(view, allowed=view.allowed - {Verb.REVEAL})
    learned = brain_for(view.mode, bidding=view.phase is not Phase.PLAY)
    for brain in (learned, None) if learned and level != Level.EASY else (None,):
        try:
            action = _think(view, seat, brain, Level(level), seed, share)
            if _is_legal(view, action):
                return action
            log.error("A computer player chose an illegal action")
        except Exception:
            log.exception("A computer player failed")
    for verb in view.allowed & _DECLINES:
        return Action(seat, verb)
    return Action(seat, Verb.PLAY, view.hand[0])
