"""Why one move is better than another, from facts of the position that the seat could see."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from bot.ai._threats import Threats, is_opponent, without
from bot.ai.hints import weighed_plays
from bot.rules.cards import HEIGHT, ranks_of
from bot.rules.plays import Kind, Play
from bot.rules.view import View

_NEARLY_OUT = 2  # cards
_CHAINS = (Kind.STRAIGHT, Kind.PAIR_CHAIN, Kind.TRIO_CHAIN)


class Why(StrEnum):
    """What is true of the better move, and not of the one that was made."""

    GOES_OUT = "goes-out"
    PARTNER_GOES_OUT = "partner-goes-out"
    RUNS_OUT = "runs-out"  # nobody can beat it, and the rest is one play
    BLOCKS = "blocks"
    FEEDS_PARTNER = "feeds-partner"
    PARTNER_LEADS = "partner-leads"
    KEEPS_BOMB = "keeps-bomb"
    KEEPS_LEAD = "keeps-lead"
    NEEDS_A_BOMB = "needs-a-bomb"
    CONTESTS = "contests"
    COVERS = "covers"  # the partner's play, before an opponent can
    KEEPS_CHAIN = "keeps-chain"
    FEWER_TURNS = "fewer-turns"
    KEEPS_HIGH = "keeps-high"
    SHEDS_LOW = "sheds-low"
    HARDER_TO_BEAT = "harder-to-beat"
    SHEDS_MORE = "sheds-more"
    KEEPS_CARD = "keeps-card"
    WINS_MORE = "wins-more"  # no plain fact tells the two apart


class Reason(NamedTuple):
    why: Why
    seat: int | None = None  # whom it is about
    rank: str = ""
    kind: Kind | None = None
    cards: int = 0


def reason(view: View, played: Play | None, better: Play | None) -> Reason:
    """The most telling fact."""
    threats = Threats(view)
    for facts in (_about_the_end, _about_the_lead, _about_the_hand):
        for found in facts(view, played, better, threats):
            return found
    return Reason(Why.WINS_MORE)


def _rest(view: View, play: Play | None) -> str:
    return without(view.hand, view.write(play)) if play else view.hand


def _about_the_end(
    view: View, played: Play | None, better: Play | None, threats: Threats
) -> Iterator[Reason]:
    assert view.seat is not None
    over, following = view.to_beat, view.mode.seat_after(view.seat)
    if better and len(better.ranks) >= view.to_go(view.seat):
        yield Reason(Why.GOES_OUT)
    leaves_the_lead = not better and over and over.seat == following
    if leaves_the_lead and not is_opponent(view, following) and view.to_go(following) == 1:
        yield Reason(Why.PARTNER_GOES_OUT, following)

    def runs_out(play: Play | None) -> bool:
        return bool(play and threats.stands(play) and view.plays.readings(_rest(view, play)))

    if runs_out(better) and not runs_out(played):
        yield Reason(Why.RUNS_OUT)

    def ways_out(play: Play | None, left: int) -> int:
        top = play or (over and over.play)
        return sum(len(each.ranks) >= left for each in threats.answers(top)) if top else 0

    for seat in view.mode.seats:
        left = view.to_go(seat)
        near = is_opponent(view, seat) and left <= _NEARLY_OUT and not (over and over.seat == seat)
        if near and ways_out(better, left) < ways_out(played, left):
            yield Reason(Why.BLOCKS, seat, cards=view.seats[seat].cards_left)
    left = view.to_go(following)
    if better and not is_opponent(view, following) and len(better.ranks) == left <= _NEARLY_OUT:
        top = played or (over and over.play)
        held = ranks_of(view.seats[following].cards or ()) or view.unseen()
        can_follow = any(len(each.ranks) == left for each in view.plays.legal(held, better))
        if top and can_follow and (len(top.ranks) != left or top.height > better.height):
            yield Reason(Why.FEEDS_PARTNER, following, cards=left)


def _about_the_lead(
    view: View, played: Play | None, better: Play | None, threats: Threats
) -> Iterator[Reason]:
    over = view.to_beat
    if not better and over and not is_opponent(view, over.seat):
        yield Reason(Why.PARTNER_LEADS, over.seat)
    if not (better and better.is_bomb) and _bombs(view, better) > _bombs(view, played):
        yield Reason(Why.KEEPS_BOMB)
    if better and threats.stands(better) and not (played and threats.stands(played)):
        yield Reason(Why.KEEPS_LEAD)

    def needs_a_bomb(play: Play | None) -> bool:
        return play is not None and all(each.is_bomb for each in threats.answers(play))

    if needs_a_bomb(better) and not needs_a_bomb(played):
        yield Reason(Why.NEEDS_A_BOMB)
    if not played and over:
        yield Reason(Why.CONTESTS if is_opponent(view, over.seat) else Why.COVERS, over.seat)


def _bombs(view: View, play: Play | None) -> int:
    return sum(each.is_bomb for each in view.plays.legal(_rest(view, play)))


def _about_the_hand(
    view: View, played: Play | None, better: Play | None, threats: Threats
) -> Iterator[Reason]:
    def kinds(play: Play | None) -> set[str]:
        """That it is, or that it leaves in the hand."""
        return {each.kind for each in (*view.plays.legal(_rest(view, play)), play) if each}

    kept = kinds(better) - kinds(played)
    for kind in _CHAINS:
        if kind in kept and not (played and played.kind.startswith("airplane")):
            yield Reason(Why.KEEPS_CHAIN, kind=kind)
    waste = {each.play: each.waste for each in weighed_plays(view) if not each.play.is_bomb}
    if played and not view.wild and waste.get(played, 0) > (waste.get(better, 99) if better else 0):
        yield Reason(Why.FEWER_TURNS)
    spent, instead = (play.ranks if play else "" for play in (played, better))
    rest = _rest(view, better)
    if (
        spent
        and spent[-1] in rest
        and HEIGHT[spent[-1]] > max(map(HEIGHT.__getitem__, instead + "Q"))
    ):
        yield Reason(Why.KEEPS_HIGH, rank=spent[-1])
    if better and played and better.beats(played):
        yield Reason(Why.HARDER_TO_BEAT)
    if (
        instead
        and instead[0] not in rest
        and HEIGHT[instead[0]] < min(map(HEIGHT.__getitem__, spent + "J"))
    ):
        yield Reason(Why.SHEDS_LOW, rank=instead[0])
    if len(instead) > len(spent):
        yield Reason(Why.SHEDS_MORE, cards=len(instead) - len(spent))
    if saved := without(rest, _rest(view, played)):
        yield Reason(Why.KEEPS_CARD, rank=saved[-1])
