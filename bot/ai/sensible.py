"""The easy player: rules of thumb, with no memory of the cards played."""

import random
from collections import Counter
from functools import cache
from statistics import fmean, pstdev

from bot.ai._threats import is_opponent
from bot.ai.hints import BOMBS, FITS, GOES_OUT, SPLITS_A_SET, Weighed, weighed_plays
from bot.rules.actions import Verb
from bot.rules.cards import HEIGHT, ranks_of
from bot.rules.game import DECLINES
from bot.rules.mode import Mode
from bot.rules.modes import HAPPY
from bot.rules.plays import Play
from bot.rules.view import View

_HONOURS = {"R": 4, "B": 3, "2": 2, "A": 1}
_BOMB_HONOURS, _WILD_HONOURS = 5, 3
# The least strength for each bid, the boldest first. An average hand of 17 has 6.5.
_BIDS = {
    Verb.SUPER_DOUBLE: 19,
    Verb.DOUBLE: 15,
    Verb.BID_3: 12,
    Verb.ROB: 11,
    Verb.BID_2: 10,
    Verb.BID_1: 8,
    Verb.CALL: 8,
}
_DANGER = 4  # an opponent with this few cards must be stopped at any price


def _honours(hand: str) -> int:
    bombs = sum(count - 3 for count in Counter(hand).values() if count > 3)
    return sum(_HONOURS.get(rank, 0) for rank in hand) + _BOMB_HONOURS * bombs


@cache
def _usual_honours(mode: Mode) -> tuple[float, float]:
    """Their mean and deviation in the hands that this mode deals."""
    below = random.Random(0).randrange
    decks = (mode.dealer.shuffle(mode.deck, below) for _ in range(200))
    honours = [_honours(ranks_of(deck[: mode.hand_size])) for deck in decks]
    return fmean(honours), pstdev(honours)


def _strength(view: View) -> int:
    """The honours of a hand that would be as rare in `HAPPY`."""
    (mean, deviation), (usual, scale) = _usual_honours(view.mode), _usual_honours(HAPPY)
    strength = usual + (_honours(view.hand) - mean) * scale / deviation
    if view.wild:
        strength += _WILD_HONOURS * (view.hand.count(view.wild) - 1)
    # A head start is given by the landlord, as a seat that robs means to be.
    strength += view.head_start * (-1 if view.landlord in (None, view.seat) else 1)
    return round(strength)


def bid(view: View) -> Verb:
    strength = _strength(view)
    bids = (verb for verb, least in _BIDS.items() if verb in view.allowed and strength >= least)
    return next(bids, DECLINES[view.phase])


def _lead(view: View, options: list[Weighed], threat: int) -> Play:
    fitting = [each.play for each in options if each.tier == FITS] or [options[0].play]
    if view.turn is not None:
        following = view.mode.seat_after(view.turn)
        if not is_opponent(view, following) and view.to_go(following) == 1:
            lowest = (view.hand.replace(view.wild, "") or view.hand)[0]
            return next(each.play for each in options if each.play.ranks == lowest)
    if threat > 2:
        return fitting[0]
    safe = [play for play in fitting if len(play.ranks) != threat]
    return safe[0] if safe else max(fitting, key=lambda play: play.height)


def _choose(view: View) -> Play | None:
    options = weighed_plays(view)
    if not options:
        return None
    best = options[0]
    if best.tier == GOES_OUT:
        return best.play
    threat = min(view.to_go(seat) for seat in view.mode.seats if is_opponent(view, seat))
    if view.to_beat is None:
        return _lead(view, options, threat)
    if not is_opponent(view, view.to_beat.seat):
        cheap = best.tier == FITS and len(best.play.ranks) <= 2 and best.play.height < HEIGHT["K"]
        return best.play if cheap and view.seats[view.to_beat.seat].cards_left > 2 else None
    if threat == 1 and len(best.play.ranks) == 1:
        singles = [each.play for each in options if each.tier <= SPLITS_A_SET]
        return max(singles or [best.play], key=lambda play: play.height)
    nearly_out = best.tier == BOMBS and len(view.hand) - len(best.play.ranks) <= _DANGER
    return best.play if best.tier <= SPLITS_A_SET or threat <= _DANGER or nearly_out else None


def play(view: View) -> str:
    """The ranks of an action, or "" to pass."""
    chosen = _choose(view)
    return view.write(chosen) if chosen else ""
