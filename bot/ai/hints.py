"""Plays in the order that a careful player thinks of them. Rules of thumb: no network, no numba."""

from collections import Counter, defaultdict
from functools import lru_cache
from heapq import nsmallest
from typing import NamedTuple

from bot.ai._run_outs import run_outs
from bot.rules.cards import HEIGHT
from bot.rules.plays import AnyKind, Kind, Play
from bot.rules.view import View

# Hands are packed four bits a rank, since one turn may weigh hundreds of them.
_ONE = {rank: 1 << 4 * height for rank, height in HEIGHT.items()}
_RANKS = sum(_ONE.values())
_CHAINABLE = _RANKS % _ONE["2"]
_JOKERS = _ONE["B"] + _ONE["R"]
_CHAINS = ((1, 5), (2, 3), (3, 2))  # cards of a rank, fewest ranks
_FOURS = (Kind.FOUR_TWO, Kind.FOUR_TWO_PAIRS)
_BOMB_WORTH = _WILD_WORTH = 2  # in turns
_KICKER_CHOICES = 2  # of one main part, ahead of the plays that break something up

GOES_OUT, FITS, SPLITS_A_SET, BOMBS, BREAKS_UP = range(5)


def _pack(ranks: str) -> int:
    return sum(map(_ONE.__getitem__, ranks))


def _at_least(cards: int, count: int) -> int:
    return (cards + (8 - count) * _RANKS) >> 3 & _RANKS


def _bombs(cards: int, decks: int = 1) -> int:
    return _at_least(cards, 4).bit_count() + (cards & 15 * _JOKERS == decks * _JOKERS)


@lru_cache(maxsize=8192)
def _burden(cards: int, carriers: int) -> int:
    """Turns to go out, less a reward for each bomb that is kept whole."""
    trios = (_at_least(cards, 3) - _at_least(cards, 4)).bit_count()
    small = (_at_least(cards, 1) - _at_least(cards, 3)).bit_count()
    small -= 2 * (cards & _JOKERS == _JOKERS)
    best = trios + max(0, small - trios - carriers) - _BOMB_WORTH * _bombs(cards)
    for width, shortest in _CHAINS:
        lows, run, length = _at_least(cards, width) & _CHAINABLE, width, 1
        while lows := lows & lows >> 4:
            run, length = run << 4 | width, length + 1
            left = lows if length >= shortest else 0
            while left:
                rest = cards - run * (left & -left)
                best = min(best, 1 + _burden(rest, carriers + length * (width == 3)))
                left &= left - 1
    return best


@lru_cache(maxsize=8192)
def _long_burden(cards: int, carriers: int) -> int:
    """The same for two decks. Such hands have too many chains, so it tries only the longest."""
    trios = _at_least(cards, 3) - _at_least(cards, 4)
    pairs = _at_least(cards, 2) - _at_least(cards, 3)
    singles = _at_least(cards, 1) - _at_least(cards, 2)
    best = singles.bit_count() + max(trios.bit_count(), pairs.bit_count() - carriers)
    best -= _BOMB_WORTH * _bombs(cards, 2)
    for (width, shortest), exact in zip(_CHAINS, (singles, pairs, trios), strict=True):
        left = (_at_least(cards, width) - _at_least(cards, 4)) & _CHAINABLE
        while left:
            run = left & ~(15 * left + (left & -left))
            left -= run
            ends = run & exact
            run &= -(ends & -ends) & (1 << ends.bit_length()) - 1
            if (length := run.bit_count()) >= shortest:
                rest = _long_burden(cards - run * width, carriers + length * (width == 3))
                best = min(best, 1 + rest)
    return best


class Weighed(NamedTuple):
    play: Play
    waste: int  # turns lost beside the best way to split the hand; 0 for a play that fits it
    tier: int

    @property
    def is_sensible(self) -> bool:
        return self.tier <= BOMBS


class _Hand:
    """The viewer's cards, with the wild ones counted apart."""

    def __init__(self, view: View) -> None:
        self._wild, self._decks = view.wild, view.plays.decks
        self._wilds = view.hand.count(view.wild) if view.wild else 0
        self._cards = _pack(view.hand.replace(view.wild, ""))
        self._to_go = len(view.cards) - (0 if view.seat == view.landlord else view.head_start)
        self._leading = view.to_beat is None
        self._burden = _burden if self._decks == 1 else _long_burden

    def _after(self, play: Play) -> tuple[int, int]:
        """The natural cards that a play leaves, and the wild cards that it takes."""
        cards = _pack(play.ranks)
        if not self._wilds:
            return self._cards - cards, 0
        spare = self._cards + 8 * _RANKS - cards
        rest = spare & 7 * (spare >> 3 & _RANKS)
        return rest, (rest + cards - self._cards) % 15

    def _at_a_glance(self, play: Play) -> tuple[int, int, int]:
        rest, wilds = self._after(play)
        return wilds, _at_least(rest, 1).bit_count(), -rest

    def weigh_all(self, plays: list[Play]) -> tuple[list[Weighed], list[Play]]:
        """Also the plays not worth weighing: wild cards and two decks give thousands of kickers."""
        if not self._wilds and self._decks == 1:
            return list(map(self._weigh, plays)), []
        groups = defaultdict[tuple[AnyKind, str, int], list[Play]](list)
        for play in plays:
            groups[play.kind, play.main, len(play.ranks)].append(play)
        kept = dict.fromkeys(
            play
            for group in groups.values()
            for play in nsmallest(_KICKER_CHOICES, group, self._at_a_glance)
        )
        return list(map(self._weigh, kept)), [play for play in plays if play not in kept]

    def _weigh(self, play: Play) -> Weighed:
        if len(play.ranks) >= self._to_go:
            return Weighed(play, 0, GOES_OUT)
        hand, burden, (rest, wilds) = self._cards, self._burden, self._after(play)
        if play.is_bomb:
            scraps = self._decks > 1 and rest // _ONE[play.main[0]] & 15
            if scraps or wilds == 3:
                return Weighed(play, _BOMB_WORTH + wilds, BREAKS_UP)
            # The weakest first: a soft bomb before a natural one, and a short one before a long.
            strength = len(play.ranks) - 4 if self._decks > 1 else 0
            return Weighed(play, (wilds or 3) if self._wilds else strength, BOMBS)
        waste = max(0, 1 + burden(rest, 0) - burden(hand, 0) + _WILD_WORTH * wilds)
        kickers = {rank for rank in play.ranks if rank not in play.main}
        spends_the_best = kickers & set("2BR" + self._wild) and burden(rest, 0) > 1
        breaks_a_bomb = _bombs(rest, self._decks) < _bombs(hand, self._decks)
        if breaks_a_bomb or play.kind in _FOURS or spends_the_best:
            return Weighed(play, waste + 1, BREAKS_UP)
        if waste == 0:
            return Weighed(play, 0, FITS)
        # To follow, part of a pair or trio will do, where that costs no chain.
        if not self._leading and not wilds and play.kind in (Kind.SINGLE, Kind.PAIR, Kind.TRIO):
            without_the_set = hand & ~(15 * _ONE[play.main])
            if burden(without_the_set, 0) <= burden(hand, 0):
                return Weighed(play, waste, SPLITS_A_SET)
        return Weighed(play, waste, BREAKS_UP)


def _in_order(view: View) -> tuple[list[Weighed], list[Play]]:
    def cheapness(each: Weighed) -> tuple[object, ...]:
        play = each.play
        kickers = sorted((HEIGHT[r] for r in play.ranks if r not in play.main), reverse=True)
        return each.tier, each.waste, HEIGHT[play.main[0]], -len(play.ranks), kickers

    weighed, others = _Hand(view).weigh_all(view.legal_plays())
    ordered = sorted(weighed, key=cheapness)
    # So that the choices of kickers for one airplane cannot fill a menu.
    met: Counter[tuple[AnyKind, str]] = Counter()
    ahead, behind = list[Weighed](), list[Weighed]()
    for each in ordered:
        main = each.play.kind, each.play.main
        met[main] += 1
        (ahead if met[main] <= (_KICKER_CHOICES if each.is_sensible else 1) else behind).append(
            each
        )
    return ahead + behind, others


def weighed_plays(view: View) -> list[Weighed]:
    """Every legal play, the most sensible first."""
    weighed, others = _in_order(view)
    return weighed + [Weighed(play, _BOMB_WORTH, BREAKS_UP) for play in others]


def ordered_plays(view: View) -> list[Play]:
    weighed, others = _in_order(view)
    return [each.play for each in weighed] + others


def hints(view: View) -> list[Play]:
    """A play that begins a run that nobody can stop, then the sensible ones or else any."""
    (weighed, _), sure = _in_order(view), run_outs(view)
    shown: dict[tuple[AnyKind, str], Play] = {}
    if first := max(sure, key=sure.__getitem__, default=None):
        shown[first.kind, first.main] = first
    for each in [each for each in weighed if each.is_sensible] or weighed:
        shown.setdefault((each.play.kind, each.play.main), each.play)
    return list(shown.values())
