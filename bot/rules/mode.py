"""A mode is one way to play: all that the rest of the rules leave open."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from bot.rules.actions import Action, Phase
from bot.rules.cards import Card, Cards
from bot.rules.factors import Bonus
from bot.rules.plays import Kind, Play

Draw = Callable[[int], int]  # a number below this bound, from the deal's seed
# The phase after a bid, and its seat: who speaks next or, in DOUBLE, who is landlord.
Next = tuple[Phase, int | None]


@dataclass(frozen=True, kw_only=True)
class Dealer:
    """Published proofs rest on all that it does, so any change makes a new version."""

    name: str
    version: int
    shuffle: Callable[[Cards, Draw], list[Card]]
    tasks: tuple[Kind, ...]  # a deal draws its task by place in this list


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Mode:
    name: str
    seats: tuple[int, ...]
    deck: Cards
    deal_steps: tuple[int, ...]  # how many cards a seat holds after each step of the deal
    bottom_size: int
    dealer: Dealer
    bidding: Callable[[Sequence[Action], Sequence[Action], int], Next]  # bids, reveals, seats
    read_play: Callable[[str, Play | None], Play | None]
    legal_plays: Callable[[str, Play | None], list[Play]]
    tasks: Mapping[Kind, int]
    reveal_factor: Callable[[int], int]
    bid_factor: Callable[[Action], int]
    bomb_factor: Callable[[Play], int]
    bottom_bonus: Callable[[Cards], Bonus | None]

    @property
    def hand_size(self) -> int:
        return self.deal_steps[-1]

    def seat_after(self, seat: int) -> int:
        return (seat + 1) % len(self.seats)
