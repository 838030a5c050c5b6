"""The easy player: rules of thumb, with no memory of the cards played."""

from bot.ai.hints import BOMBS, FITS, GOES_OUT, SPLITS_A_SET, Weighed, weighed_plays
from bot.rules.actions import Verb
from bot.rules.cards import HEIGHT, RANKS
from bot.rules.game import Phase
from bot.rules.plays import Play
from bot.rules.view import View

_HONOURS = {"R": 4, "B": 3, "2": 2, "A": 1}
_BOMB_HONOURS = 5
# The least strength for each bid. An average hand of 17 has 6.5.
_BIDS = {
    Phase.CALL: (8, Verb.CALL, Verb.NO_CALL),
    Phase.ROB: (11, Verb.ROB, Verb.NO_ROB),
    Phase.DOUBLE: (15, Verb.DOUBLE, Verb.NO_DOUBLE),
}
_DANGER = 4  # an opponent with this few cards must be stopped at any price


def bid(view: View) -> Verb:
    hand = view.hand
    strength = sum(_HONOURS.get(rank, 0) for rank in hand)
    strength += _BOMB_HONOURS * sum(hand.count(rank) == 4 for rank in RANKS)
    least, yes, no = _BIDS[view.phase]
    return yes if strength >= least else no


def _is_opponent(view: View, seat: int) -> bool:
    return (seat == view.landlord) != (view.seat == view.landlord)


def _lead(view: View, options: list[Weighed], threat: int) -> Play:
    fitting = [each.play for each in options if each.tier == FITS] or [options[0].play]
    if view.turn is not None:
        following = view.mode.seat_after(view.turn)
        if not _is_opponent(view, following) and view.seats[following].cards_left == 1:
            return next(each.play for each in options if each.play.ranks == view.hand[0])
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
    threat = min(
        view.seats[seat].cards_left for seat in view.mode.seats if _is_opponent(view, seat)
    )
    if view.to_beat is None:
        return _lead(view, options, threat)
    if not _is_opponent(view, view.to_beat.seat):
        cheap = best.tier == FITS and len(best.play.ranks) <= 2 and best.play.height < HEIGHT["K"]
        return best.play if cheap and view.seats[view.to_beat.seat].cards_left > 2 else None
    if threat == 1 and len(best.play.ranks) == 1:
        singles = [each.play for each in options if each.tier <= SPLITS_A_SET]
        return max(singles or [best.play], key=lambda play: play.height)
    nearly_out = best.tier == BOMBS and len(view.hand) - len(best.play.ranks) <= _DANGER
    return best.play if best.tier <= SPLITS_A_SET or threat <= _DANGER or nearly_out else None


def play(view: View) -> str:
    """The ranks to play, or "" to pass."""
    chosen = _choose(view)
    return chosen.ranks if chosen else ""
