"""Fills the sprite caches."""

from bot.rules.cards import DECK
from rendering import cards, hand, result, table
from rendering.scene import Words


def draw_sprites(words: Words) -> None:
    for card in DECK:
        for size in (cards.MINI, cards.MEDIUM, cards.LARGE, *hand.SIZES):
            cards.face(card, size, words)
    for flag in (False, True):
        table.cloth(words, flag)
        result.backdrop(table.HEIGHT, flag)
    hand.compose_hand((), (), words)
