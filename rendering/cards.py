"""Cards, face up and face down, and fans of them."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from PIL import Image

from bot.rules.cards import HEIGHT, JOKERS, Card, Cards
from bot.rules.game import Move
from rendering.blocks import Block, column, row
from rendering.figures import figure, jester_cap, pip, suit_colour
from rendering.paint import CREAM, GOLD, INK, RED, WHITE, Pen, Sprite, put, star, tint
from rendering.scene import Words
from rendering.text import glyph


class Size(NamedTuple):
    width: int
    height: int
    strip: int  # the left edge that holds rank and suit, which a fan never covers


MINI = Size(40, 56, 29)
MEDIUM = Size(64, 88, 31)
LARGE = Size(84, 114, 37)


def face(card: Card, size: Size, words: Words, dim: bool = False) -> Sprite:
    joker = words(f"pic-joker-{card.rank}") if card.rank in JOKERS else ""
    return _dimmed(card, size, joker) if dim else _face(card, size, joker)


@cache
def _blank(size: Size) -> Sprite:
    pen = Pen(size.width, size.height)
    radius = 3 + size.width / 18
    pen.box((0, 0.5, size.width - 0.4, size.height), radius, "#00000070")
    pen.box((1.4, 0.6, size.width - 1, size.height - 1.4), radius, (WHITE, "#f1ead9"), "#857f72", 1)
    return pen.sprite()


@cache
def _face(card: Card, size: Size, joker: str) -> Sprite:
    sprite = _blank(size).copy()
    colour = RED if card.rank == "R" else suit_colour(card.suit)
    middle, room = size.strip / 2 + 1, size.strip - 5
    tall, small = round(size.strip * 0.84), round(size.strip * 0.72)
    top = 4 if size == MINI else 7
    below = top + tall + (2 if size == MINI else 4)
    if size != MINI:
        _decorate(sprite, card, size, colour == RED)
    put(sprite, tint(_index(joker[:1] or card.rank, tall, room), colour), middle, top, "mt")
    if not joker:
        mark = pip(card.suit, small)
    elif joker[1:]:
        mark = tint(glyph(joker[1], small - 2, room - 2), colour)
    else:
        mark = jester_cap(small, colour)
    put(sprite, mark, middle, below, "mt")
    if joker and size.height > LARGE.height:
        step = (size.height - below - small - 12) / 5
        for place, letter in enumerate("JOKER"):
            y = below + small + 6 + place * step
            put(sprite, tint(glyph(letter, int(step) - 3, room), colour), middle, y, "mt")
    return sprite


def _decorate(sprite: Sprite, card: Card, size: Size, red: bool) -> None:
    room = size.width - size.strip - 3
    if card.rank in "JQKBR":
        put(sprite, figure(card.rank, red, room + 1), size.width - 2, size.height - 4, "rb")
    else:
        put(sprite, pip(card.suit, round(room * 0.86)), size.width - 6, size.height - 9, "rb")


def _index(rank: str, height: int, width: int) -> Image.Image:
    # The font's J is a bare stem, its Q is too deep and its 10 too wide for a card's corner.
    if rank not in "TJQ":
        return glyph(rank, height, width)
    pen = Pen(width, height, 100)
    bottom = 100 * height / width - 9
    if rank == "T":
        pen.stroke(f"M6 19 L18 9 L18 {bottom}", INK, 16)
        pen.box((47, 8, 92, bottom + 1), 22, None, INK, 16)
    elif rank == "J":
        pen.stroke(
            f"M70 9 L70 {bottom - 24} C70 {bottom + 8} 24 {bottom + 8} 22 {bottom - 24}", INK, 18
        )
    else:
        pen.box((14, 8, 82, bottom - 3), 33, None, INK, 17)
        pen.stroke(f"M54 {bottom - 28} L88 {bottom}", INK, 16)
    return pen.sprite().getchannel("A")


@cache
def _dimmed(card: Card, size: Size, joker: str) -> Sprite:
    levels = [round(level * share) for share in (0.72, 0.8, 0.76, 1) for level in range(256)]
    return _face(card, size, joker).point(levels)


@cache
def back(size: Size, ornament: bool = True) -> Sprite:
    width, height = size.width, size.height
    pen = Pen(width, height)
    pen.box((0, 0.5, width - 0.4, height), 5, "#00000070")
    pen.box((1, 0.6, width - 1, height - 1.4), 5, CREAM)
    pen.box((3.5, 3, width - 3.5, height - 4), 3, ("#3469c4", "#16336f"))
    if ornament:
        pen.box((7, 6.5, width - 7, height - 7.5), 2, None, "#8fb2ee", 1)
        pen.polygon(star(width / 2, height / 2, width * 0.28, width * 0.15, 8), GOLD)
        pen.disc(width / 2, height / 2, width * 0.09, RED)
    return pen.sprite()


def spread(sprites: Sequence[Sprite], step: int) -> Block:
    return row(*sprites, gap=step - sprites[0].width) if sprites else row()


def fan(cards: Cards, size: Size, width: int, words: Words, dim: bool = False) -> Block:
    """The cards in as few even rows as keep every rank and suit in sight."""
    if not cards:
        return row()
    most = (width - size.width) // size.strip + 1
    rows = -(-len(cards) // most)
    each = -(-len(cards) // rows)
    sprites = [face(card, size, words, dim) for card in cards]
    # A few large cards lie apart, to show their faces.
    step = size.width + 3 if size == LARGE and len(cards) <= 2 else size.strip
    lines = (spread(sprites[at : at + each], step) for at in range(0, len(cards), each))
    return column(*lines, gap=-1, align="l")


def as_played(move: Move) -> Cards:
    """The main part first and then what is attached, each from high to low."""
    main = move.play.main if move.play else ""
    return tuple(sorted(move.cards, key=lambda card: (card.rank not in main, -HEIGHT[card.rank])))
