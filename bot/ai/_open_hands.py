"""A seat's view as the exact searches take it. They know one plain deck and up to three seats."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from bot.ai.fast import _three_hands as search
from bot.ai.fast.cards import size
from bot.ai.fast.jit import Ints
from bot.ai.position import pack, pack_cards, shape_of
from bot.rules.cards import ranks_of
from bot.rules.plays import PLAIN_PLAYS, Play
from bot.rules.view import View


def is_solvable(view: View) -> bool:
    return view.plays is PLAIN_PLAYS and len(view.seats) <= 3


def place_of(view: View, seat: int | None) -> int:
    """Counted from the landlord."""
    assert seat is not None and view.landlord is not None
    return (seat - view.landlord) % len(view.seats)


class Seen(NamedTuple):
    """By place: the cards known to be there, and how many more it holds from the pool."""

    known: list[int]
    hidden: list[int]
    pool: int

    @classmethod
    def of(cls, view: View) -> "Seen":
        known, hidden = [0] * 3, [0] * 3
        for number, seat in enumerate(view.seats):
            ranks = ranks_of(seat.cards or ())
            if seat.cards is None and number == view.landlord:
                played = "".join(m.play.ranks for m in view.moves if m.play and m.seat == number)
                ranks = "".join((Counter(ranks_of(view.bottom or ())) - Counter(played)).elements())
            place = place_of(view, number)
            known[place], hidden[place] = pack(ranks), seat.cards_left - len(ranks)
        return cls(known, hidden, pack(view.unseen()) + pack_cards(view.cards) - sum(known))

    def deals(self, most: int) -> Ints:
        """The three hands for each way that the pool can lie. None at all if there are more."""
        places = [place for place, count in enumerate(self.hidden) if count]
        if not places:
            return np.array([self.known])
        if len(places) > 1 and size(self.pool) != sum(self.hidden):
            return np.empty((0, 3), np.int64)  # an engine line may leave cards out of its hand
        hands = np.empty(most, np.int64)
        hands = hands[: search.list_hands(self.pool, self.hidden[places[0]], hands)]
        deals = np.tile(self.known, (len(hands), 1))
        deals[:, places[0]] += hands
        if len(places) > 1:
            deals[:, places[1]] += self.pool - hands
        return deals


def rows_of(plays: Sequence[Play | None]) -> Ints:
    return np.array([(pack(play.ranks) if play else 0, shape_of(play)) for play in plays])


def _turn(view: View, steps: int) -> Ints:
    place, over = place_of(view, view.seat), view.to_beat
    passes = over is not None and place_of(view, over.seat) == (place + 1) % 3
    return np.array([place, shape_of(over and over.play), passes, view.head_start, steps])


def solve_each(view: View, deals: Ints, moves: Ints, steps: int) -> Ints:
    """By deal and move: 1 if it wins with best play all round, -1 if it loses, 0 if unsolved."""
    results = np.empty((len(deals), len(moves)), np.int64)
    search.solve_each(deals[:, :3].copy(), _turn(view, steps), moves[:, :2].copy(), results)
    return results


def solve_all(view: View, deals: Ints, moves: Ints, steps: int) -> Ints:
    """Each move's worst such result. The moves after one that loses no deal stay unsolved."""
    worst = np.zeros(len(moves), np.int64)
    search.solve_all(deals, _turn(view, steps), moves, worst)
    return worst
