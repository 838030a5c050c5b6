"""Looking ahead: deal the hidden cards, try a move, let the policy play on, and ask the critic."""

import numpy as np

from bot.ai.fast._inference import guess_hands, with_hands
from bot.ai.fast._playouts import COLUMNS, play_on
from bot.ai.fast.jit import Doubles, Ints, Weights


def try_moves(
    play: Weights,
    belief: Weights,
    state: Ints,
    open_hands: bool,
    tried: Ints,
    depth: int,
    rng: Ints,
    outcomes: Doubles,
) -> None:
    """Fill outcomes[deal, move] with the landlord's result and points, `depth` decisions on."""
    worlds = np.tile(state, (len(outcomes), 1))
    if not open_hands:
        hands = np.empty(len(worlds), np.int64)
        guess_hands(belief, state, 0, rng, hands, np.empty(len(worlds)))
        worlds = with_hands(state, hands)
    found = np.empty((len(worlds), len(tried), COLUMNS))
    play_on(play, worlds, tried, np.array([depth]), 0, found)
    outcomes[..., :2] = found[..., :2]
