"""Duplicate deals: no bidding, and each deal played once from each side."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from math import prod, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from bot.rules.actions import Action, Refusal, Verb
from bot.rules.cards import DECK, Cards
from bot.rules.game import (
    DECLINES,
    HAND_SIZE,
    SEATS,
    Deal,
    Game,
    Phase,
    act,
    finish_dealing,
    new_game,
)
from bot.rules.mode import Mode
from bot.rules.modes import HAPPY
from bot.rules.shuffle import Proof, shuffled_deal
from bot.rules.view import View, view

Player = Callable[[View, int], str]  # a view and a seed give the ranks to play, or "" to pass


class Foul(Exception):
    """A player cannot start, or gave no legal move."""


class Result(NamedTuple):
    """The first player's points in one deal: one for each peasant, raised by each bomb."""

    as_landlord: int
    as_peasants: int


def deal_of(cards: Cards, first: int = 0) -> Deal:
    """Three hands of 17 in a row, then the bottom cards."""
    hands = tuple(cards[seat * HAND_SIZE : (seat + 1) * HAND_SIZE] for seat in SEATS)
    return Deal(hands, cards[-3:], first, task=None, base=1, coins=(2**40,) * 3)


def random_deal(rng: random.Random, first: int = 0, mode: Mode = HAPPY) -> Deal:
    if mode.plays_like(HAPPY):  # so that a seed gives the deals that it always gave
        return replace(deal_of(tuple(rng.sample(DECK, len(DECK))), first), mode_name=mode.name)
    proof = Proof(rng.randbytes(32).hex(), "", (), 1, False)
    return replace(shuffled_deal(proof, 1, (2**40,) * len(mode.seats), mode=mode), first=first)


def without_bidding(deal: Deal) -> Game:
    """The game at its first play, with the first speaker as landlord."""
    game = finish_dealing(new_game(deal))
    while game.phase is not Phase.PLAY:
        verb = DECLINES[game.phase] if game.bids else game.mode.calls(())[0]
        after = act(game, Action(game.deciding()[0], verb))
        assert isinstance(after, Game)
        game = after
    return game


def move(game: Game, ranks: str) -> Game | Refusal:
    if game.turn is None:
        return Refusal.NOT_NOW
    return act(game, Action(game.turn, Verb.PLAY if ranks else Verb.PASS, ranks))


def play_out(game: Game, landlord: Player, peasants: Player, seed: int) -> Game:
    while game.turn is not None:
        player = landlord if game.turn == game.landlord else peasants
        seen = view(game, game.turn)
        ranks = player(seen, seed + len(game.moves))
        after = move(game, ranks)
        if isinstance(after, Refusal):
            raise Foul(f"{ranks or 'a pass'} from the hand {seen.hand} is illegal: {after}")
        game = after
    return game


def _landlord_points(game: Game) -> int:
    bombs = prod(game.mode.bomb_factor(each.play) for each in game.moves if each.play)
    stake = (len(game.hands) - 1) * bombs
    return stake if game.moves[-1].seat == game.landlord else -stake


def duel(
    first: Player, second: Player, deals: int, seed: int, mode: Mode = HAPPY
) -> Iterator[Result]:
    rng = random.Random(seed)
    for _ in range(deals):
        game, luck = without_bidding(random_deal(rng, mode=mode)), rng.getrandbits(48)
        game = replace(game, bids=())  # nobody chose them, so they say nothing of the hands
        yield Result(
            _landlord_points(play_out(game, first, second, luck)),
            -_landlord_points(play_out(game, second, first, luck)),
        )


def mean_and_margin(values: Sequence[float]) -> tuple[float, float]:
    """The mean, and half the width of its 95% interval."""
    return fmean(values), 1.96 * stdev(values) / sqrt(len(values))


def summary(first: str, second: str, results: Sequence[Result]) -> str:
    """A deal's two games share their luck, so the deal is the unit of the intervals."""
    lines = [f"{first} against {second}: {len(results)} deals from each side, 95% intervals"]
    for name, sides in (("overall", (0, 1)), ("as landlord", (0,)), ("as peasants", (1,))):
        wins = mean_and_margin([fmean(result[side] > 0 for side in sides) for result in results])
        points = mean_and_margin([fmean(result[side] for side in sides) for result in results])
        lines.append(
            f"{name:<12} wins {wins[0]:.4f} ± {wins[1]:.4f}"
            f"   points {points[0]:+.3f} ± {points[1]:.3f}"
        )
    return "\n".join(lines)
