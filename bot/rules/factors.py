"""What a reveal, the bottom cards and a task multiply the stake by."""

from enum import StrEnum
from functools import lru_cache

from bot.rules.cards import CHAIN_RANKS, JOKERS, Cards, ranks_of
from bot.rules.plays import Kind

TASKS = {
    Kind.SINGLE: 2,
    Kind.PAIR: 2,
    Kind.TRIO_SINGLE: 3,
    Kind.TRIO_PAIR: 3,
    Kind.STRAIGHT: 3,
    Kind.PAIR_CHAIN: 3,
    Kind.TRIO_CHAIN: 3,
    Kind.BOMB: 4,
    Kind.ROCKET: 5,
}


class Bonus(StrEnum):
    """What makes the bottom cards special."""

    BOTH_JOKERS = "both-jokers"
    TRIO = "trio"
    ROW = "row"
    ONE_SUIT = "one-suit"
    JOKER = "joker"
    PAIR = "pair"


BONUS_FACTORS = {
    Bonus.BOTH_JOKERS: 4,
    Bonus.TRIO: 3,
    Bonus.ROW: 3,
    Bonus.ONE_SUIT: 3,
    Bonus.JOKER: 2,
    Bonus.PAIR: 2,
}


def reveal_factor(seen: int) -> int:
    if seen == 0:
        return 5
    if seen < 10:
        return 4
    return 3 if seen < 17 else 2


@lru_cache(maxsize=256)
def bottom_bonus(bottom: Cards) -> Bonus | None:
    ranks = ranks_of(bottom)
    jokers = sum(rank in JOKERS for rank in ranks)
    highest_first = {
        Bonus.BOTH_JOKERS: jokers == 2,
        Bonus.TRIO: len(set(ranks)) == 1,
        Bonus.ROW: ranks in CHAIN_RANKS,
        Bonus.ONE_SUIT: len({card.suit for card in bottom}) == 1,
        Bonus.JOKER: jokers == 1,
        Bonus.PAIR: len(set(ranks)) == 2,
    }
    return next((bonus for bonus, applies in highest_first.items() if applies), None)
