"""Moves for seats that play themselves: computer players, and people on auto-play."""

import logging
import random
from collections.abc import Awaitable, Callable

from bot.ai.level import Level
from bot.rules.actions import Action, Refusal
from bot.rules.game import Game, Phase, act, timeout_action
from bot.rules.view import View, view

log = logging.getLogger(__name__)

Think = Callable[[View, Level, int], Awaitable[Action]]

AUTO_PLAY_LEVEL = Level.NORMAL


def pause_s(dice: random.Random) -> float:
    """Long enough to read the last move. It does not depend on the hand, so it tells nothing."""
    return dice.uniform(1.2, 2.2)


def forced_pass_s(dice: random.Random) -> float:
    """Like a quick pass by choice, so that the others cannot tell that there was none."""
    return dice.uniform(2, 5)


async def choose(think: Think, game: Game, seat: int, level: Level | None, seed: int) -> Action:
    """A legal action, whatever happens. `level` is None for a person on auto-play."""
    fallback = timeout_action(game, seat)
    if level is None and game.phase is not Phase.PLAY:
        return fallback
    try:
        action = await think(view(game, seat), level or AUTO_PLAY_LEVEL, seed)
        if action.seat == seat and not isinstance(act(game, action), Refusal):
            return action
        log.error("A computer player chose an illegal action")
    except Exception:
        log.exception("A computer player failed")
    return fallback
