"""Positions for the computer players' tests."""

import random
from dataclasses import replace
from itertools import zip_longest

from bot.ai.arena import deal_of, move, random_deal, without_bidding
from bot.ai.player import decide
from bot.rules.cards import DECK, take
from bot.rules.game import Game, Move, act, finish_dealing, new_game
from bot.rules.plays import read_play
from bot.rules.view import view

HURRIED = 0.2  # a share of the effort that still runs every part of a search


def dealt(*hands, bottom=""):
    """A deal in which each seat's hand starts with these ranks; the highest cards left go last."""
    deck, parts = DECK, []
    for ranks in (*hands, *[""] * (3 - len(hands)), bottom):
        cards, deck = take(deck, ranks)
        parts.append(cards)
    cards = ()
    for part, size in zip(parts, (17, 17, 17, 3), strict=True):
        cards, deck = cards + part + deck[: size - len(part)], deck[size - len(part) :]
    return deal_of(cards)


def after(deal, *plays):
    """The game after these plays, with seat 0 as landlord."""
    game = without_bidding(deal)
    for ranks in plays:
        game = move(game, ranks)
        assert isinstance(game, Game), (ranks, game)
    return game


def to_move(game):
    return view(game, game.turn)


def random_positions(seed, games):
    """Each position of some games of random moves."""
    rng = random.Random(seed)
    for _ in range(games):
        game = without_bidding(random_deal(rng, rng.randrange(3)))
        while game.turn is not None:
            yield game
            plays = [play.ranks for play in to_move(game).legal_plays()]
            game = move(game, rng.choice(plays + [""] * bool(game.to_beat)))


def played(game, levels, seed=0):
    """Each position from `game` to the end or a redeal, with `decide` in every seat."""
    yield game
    while game.deciding():
        seat = game.deciding()[0]
        seen = view(game, seat)
        game = act(game, decide(seen, levels[seat], seed + len(game.actions), share=HURRIED))
        assert isinstance(game, Game), game
        yield game


def fresh(seed):
    rng = random.Random(seed)
    return finish_dealing(new_game(random_deal(rng, rng.randrange(3))))


def ending(*hands, task=None):
    """Seat 0 is the landlord and leads. All other cards went as singles, in no legal order."""
    deck, held, gone = DECK, [], []
    for ranks in hands:
        cards, deck = take(deck, ranks)
        held.append(cards)
    deck = tuple(random.Random(0).sample(deck, len(deck)))
    for cards, size in zip(held, (20, 17, 17), strict=True):
        gone.append(deck[: size - len(cards)])
        deck = deck[size - len(cards) :]
    landlord, *peasants = map(tuple.__add__, held, gone)
    deal = deal_of(landlord[:17] + sum(peasants, ()) + landlord[17:])
    moves = tuple(
        Move(seat, read_play(card.rank), (card,)) if card else Move(seat, None)
        for cards in [*zip_longest(*gone), [None] * 3]
        for seat, card in enumerate(cards)
    )
    return replace(without_bidding(replace(deal, task=task)), hands=tuple(held), moves=moves)
