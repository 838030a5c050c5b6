"""Deals that anyone can check: every card follows from a secret seed and the players' clicks."""

import hashlib
import secrets
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from bot.rules.cards import DECK
from bot.rules.game import HAND_SIZE, SEATS, Deal
from bot.rules.settle import TASKS

_WORD = 2**32


def new_seed() -> str:
    return secrets.token_hex(32)


def commitment(seed: str) -> str:
    return hashlib.sha256(seed.encode()).hexdigest()


@dataclass(frozen=True, slots=True)
class Proof:
    seed: str
    commitment: str
    joins: tuple[str, ...]  # the id of the click that filled each seat
    deal: int  # 1, and one more for each redeal
    tasks: bool


def _words(proof: Proof) -> Iterator[int]:
    prefix = ":".join((proof.seed, *proof.joins, str(proof.deal)))
    for index in count():
        yield int.from_bytes(hashlib.sha256(f"{prefix}:{index}".encode()).digest()[:4])


def _below(words: Iterator[int], bound: int) -> int:
    # Skipping the words past the last whole multiple keeps every result equally likely.
    return next(word for word in words if word < _WORD - _WORD % bound) % bound


def shuffled_deal(
    proof: Proof, base: int, coins: tuple[int, ...], reveal_before_deal_only: bool = False
) -> Deal:
    words = _words(proof)
    deck = list(DECK)
    for last in range(len(deck) - 1, 0, -1):
        other = _below(words, last + 1)
        deck[last], deck[other] = deck[other], deck[last]
    first = _below(words, len(SEATS))
    task = list(TASKS)[_below(words, len(TASKS))]
    return Deal(
        hands=tuple(tuple(deck[seat * HAND_SIZE : (seat + 1) * HAND_SIZE]) for seat in SEATS),
        bottom=tuple(deck[len(SEATS) * HAND_SIZE :]),
        first=first,
        task=task if proof.tasks else None,
        base=base,
        coins=coins,
        reveal_before_deal_only=reveal_before_deal_only,
    )


def is_fair(deal: Deal, proof: Proof) -> bool:
    expected = shuffled_deal(proof, deal.base, deal.coins, deal.reveal_before_deal_only)
    return commitment(proof.seed) == proof.commitment and deal == expected
