"""What a seat's opponents could play, for all that the seat can see."""

from collections import Counter

from bot.rules.actions import AS
from bot.rules.cards import ranks_of
from bot.rules.plays import Kind, Play
from bot.rules.view import View

_BEATEN_ONLY_BY_BOMBS = Play("R", Kind.SINGLE, "R")


def without(hand: str, written: str) -> str:
    """What is left after some cards, or the ranks of an action."""
    return "".join((Counter(hand) - Counter(written.partition(AS)[0])).elements())


def is_opponent(view: View, seat: int) -> bool:
    return (seat == view.landlord) != (view.seat == view.landlord)


class Threats:
    def __init__(self, view: View) -> None:
        others = [(n, seat) for n, seat in enumerate(view.seats) if n != view.seat]
        unseen = without(view.unseen(), "".join(ranks_of(seat.cards or ()) for _, seat in others))
        self._plays, self._hands = view.plays, dict[str, int]()
        for number, seat in others:
            if is_opponent(view, number):
                cards = ranks_of(seat.cards or ()) or unseen
                self._hands[cards] = max(seat.cards_left, self._hands.get(cards, 0))
        self._bombs = self.answers(_BEATEN_ONLY_BY_BOMBS)
        self._stands: dict[tuple[str, int, int], bool] = {}

    def answers(self, play: Play) -> list[Play]:
        return [
            answer
            for cards, held in self._hands.items()
            for answer in self._plays.legal(cards, play)
            if len(answer.ranks) <= held
        ]

    def stands(self, play: Play) -> bool:
        if (key := (play.kind, len(play.ranks), play.height)) not in self._stands:
            self._stands[key] = not (any(b.beats(play) for b in self._bombs) or self.answers(play))
        return self._stands[key]
