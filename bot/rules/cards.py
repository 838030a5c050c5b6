"""Cards and ranks. A string of ranks, such as "33344456", stands for cards of any suit."""

from collections.abc import Iterable
from typing import NamedTuple

RANKS = "3456789TJQKA2BR"
CHAIN_RANKS = RANKS[:12]
JOKERS = "BR"
SUITS = "shdc"
HEIGHT = {rank: height for height, rank in enumerate(RANKS)}


class Card(NamedTuple):
    rank: str
    suit: str  # empty for a joker

    def __str__(self) -> str:
        return self.rank + self.suit


Cards = tuple[Card, ...]

DECK: Cards = (
    *(Card(rank, suit) for rank in RANKS[:13] for suit in SUITS),
    *(Card(joker, "") for joker in JOKERS),
)
_PLACE = {card: place for place, card in enumerate(DECK)}
_BY_NAME = {str(card): card for card in DECK}


def read_cards(text: str) -> Cards:
    """Read cards as a record writes them: "9h Ts R"."""
    try:
        return tuple(_BY_NAME[name] for name in text.split())
    except KeyError as error:
        raise ValueError(f"{error.args[0][:20]!r} is not a card") from None


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def sort_cards(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, key=_PLACE.__getitem__))


def sort_ranks(ranks: Iterable[str]) -> str:
    return "".join(sorted(ranks, key=HEIGHT.__getitem__))


def ranks_of(cards: Iterable[Card]) -> str:
    return sort_ranks([card.rank for card in cards])


def holds(hand: str, ranks: str) -> bool:
    return all(hand.count(rank) >= ranks.count(rank) for rank in set(ranks))


def take(hand: Cards, ranks: str) -> tuple[Cards, Cards]:
    """Split a hand that holds `ranks` into those cards, ascending, and the rest.

    The earliest cards of a rank go first. Were it the lowest suits, a lone club on the table
    would tell everyone that its player held no other card of that rank.
    """
    wanted = list(ranks)
    taken, rest = [], []
    for card in hand:
        if card.rank in wanted:
            wanted.remove(card.rank)
            taken.append(card)
        else:
            rest.append(card)
    return sort_cards(taken), tuple(rest)
