"""The multiplier, and who pays whom."""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from bot.rules.actions import Verb
from bot.rules.cards import CHAIN_RANKS, JOKERS, Cards, ranks_of
from bot.rules.game import HAND_SIZE, SEATS, Game, Phase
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


@dataclass(frozen=True, slots=True)
class Multiplier:
    """Each part as a factor. Doubles are not here: they count pair by pair."""

    reveal: int = 1
    robs: int = 1
    bottom: int = 1
    bombs: int = 1
    task: int = 1
    spring: int = 1

    @property
    def total(self) -> int:
        return self.reveal * self.robs * self.bottom * self.bombs * self.task * self.spring


@dataclass(frozen=True, slots=True)
class Outcome:
    landlord: int
    went_out: int
    multiplier: Multiplier
    stakes: tuple[int, ...]  # each peasant's with the landlord, and for the landlord their sum
    changes: tuple[int, ...]  # smaller than the stakes where a loser cannot pay

    @property
    def landlord_won(self) -> bool:
        return self.went_out == self.landlord

    def won(self, seat: int) -> bool:
        return (seat == self.landlord) == self.landlord_won


def reveal_factor(seen: int) -> int:
    if seen == 0:
        return 5
    if seen < 10:
        return 4
    return 3 if seen < HAND_SIZE else 2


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


def multiplier(game: Game) -> Multiplier:
    """The multiplier so far. It holds nothing that the table has not been shown."""
    bonus = None if game.landlord is None else bottom_bonus(game.deal.bottom)
    plays = [move.play for move in game.moves if move.play]
    over = game.phase is Phase.OVER
    task = game.deal.task
    return Multiplier(
        reveal=max((reveal_factor(reveal.seen) for reveal in game.reveals), default=1),
        robs=2 ** sum(bid.verb is Verb.ROB for bid in game.bids),
        bottom=BONUS_FACTORS[bonus] if bonus else 1,
        bombs=2 ** sum(play.is_bomb for play in plays),
        task=TASKS[task] if over and task and plays[-1].kind is task else 1,
        spring=2 if over and _is_spring(game) else 1,
    )


def _is_spring(game: Game) -> bool:
    players = [move.seat for move in game.moves if move.play]
    by_landlord = sum(seat == game.landlord for seat in players)
    return by_landlord == (len(players) if players[-1] == game.landlord else 1)


def outcome(game: Game) -> Outcome | None:
    if game.phase is not Phase.OVER or game.landlord is None:
        return None
    landlord, went_out, coins = game.landlord, game.moves[-1].seat, game.deal.coins
    parts = multiplier(game)
    stake = game.deal.base * parts.total * (2 if game.doubles[landlord] else 1)
    stakes = {seat: stake * (2 if game.doubles[seat] else 1) for seat in SEATS if seat != landlord}
    owed = sum(stakes.values())
    if went_out == landlord:
        changes = {seat: -min(due, coins[seat]) for seat, due in stakes.items()}
    else:
        paid = min(owed, coins[landlord])
        changes = {seat: paid * due // owed for seat, due in stakes.items()}
        changes[went_out] += paid - sum(changes.values())
    changes[landlord] = -sum(changes.values())
    stakes[landlord] = owed
    return Outcome(
        landlord,
        went_out,
        parts,
        stakes=tuple(stakes[seat] for seat in SEATS),
        changes=tuple(changes[seat] for seat in SEATS),
    )
