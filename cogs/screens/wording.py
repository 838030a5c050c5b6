"""Names, cards and plays in a reader's language."""

from collections.abc import Sequence
from functools import lru_cache

from bot.rules.cards import Card, Cards, ranks_of
from bot.rules.game import Move
from bot.rules.plays import Play
from bot.rules.typed import show_play, show_ranks
from bot.tables.view import Player
from cogs.locales.texts import Words
from cogs.screens.escaping import one_line, plain
from data import games

Named = Player | games.Player  # at a table, or in a finished game

# The selector keeps phones from turning a suit into a large emoji.
_SUITS = {"s": "♠\ufe0e", "h": "♥\ufe0e", "d": "♦\ufe0e", "c": "♣\ufe0e", "": ""}

# A move's four messages, and the next move's, repeat most of these.
_plain_name = lru_cache(maxsize=4096)(plain)
_one_line_name = lru_cache(maxsize=4096)(one_line)


def _jokers(words: Words) -> tuple[str, str]:
    return words("joker-small"), words("joker-big")


@lru_cache(maxsize=4096)
def ranks_text(ranks: str, words: Words) -> str:
    return show_ranks(ranks, _jokers(words))


@lru_cache(maxsize=4096)
def hand_text(cards: Cards, words: Words) -> str:
    return ranks_text(ranks_of(cards)[::-1], words)


@lru_cache(maxsize=4096)
def card_text(card: Card, words: Words) -> str:
    return _SUITS[card.suit] + ranks_text(card.rank, words)


@lru_cache(maxsize=4096)
def play_text(play: Play, words: Words) -> str:
    return show_play(play, _jokers(words))


@lru_cache(maxsize=4096)
def move_text(move: Move, words: Words) -> str:
    if move.play is None:
        return words("did-pass")
    return words(
        "did-play", cards=play_text(move.play, words), kind=words(f"kind-{move.play.kind}")
    )


def raw_name(players: Sequence[Named], seat: int, words: Words) -> str:
    """For pictures, where markdown means nothing."""
    if level := players[seat].level:
        number = sum(other.level is not None for other in players[: seat + 1])
        return words("computer-name", level=words(f"level-{level}"), number=number)
    return _one_line_name(players[seat].name or "") or words("seat-name", number=seat + 1)


def name(players: Sequence[Named], seat: int, words: Words) -> str:
    return _plain_name(raw_name(players, seat, words))


def signed(coins: int) -> str:
    return f"{coins:+,}" if coins else "0"
