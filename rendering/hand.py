"""A player's own hand."""

from PIL import Image

from bot.rules.cards import Cards, take
from bot.rules.view import View
from rendering.alt import sentences, spell
from rendering.cards import Size, face
from rendering.felt import felt
from rendering.paint import MIST, WIDTH, encode, put
from rendering.scene import Format, Picture, Words
from rendering.text import write

HEIGHT = 196
SIZES = (Size(118, 148, 44), Size(110, 148, 36), Size(102, 148, 31))
_ROOM = WIDTH - 26
_TOP, _RESTING_TOP, _RAISED_TOP = 24, 37, 11


def draw_hand(view: View, words: Words, format: Format, raised: str = "") -> Picture:
    """It depends on nothing in the view but the viewer's cards. `raised` ranks stand up."""
    cards = view.cards[::-1]
    standing = take(cards, raised)[0][::-1]
    lines = [words("alt-hand", count=len(cards), cards=spell(cards, words, suits=True))]
    if standing:
        lines.append(words("alt-raised", cards=spell(standing, words)))
    return encode(compose_hand(cards, standing, words), format, sentences(lines, words))


def compose_hand(cards: Cards, standing: Cards, words: Words) -> Image.Image:
    canvas = felt(HEIGHT)
    if not cards:
        write(canvas, words("pic-no-cards"), WIDTH / 2, HEIGHT / 2, 34, MIST, "mm", _ROOM)
        return canvas
    gaps = len(cards) - 1
    size = next(size for size in SIZES if size.width + gaps * size.strip <= _ROOM)
    step = min(size.width + 6, (_ROOM - size.width) // max(gaps, 1))
    if step < size.width * 2 // 3:  # it would show only a sliver of each card's art
        step = size.strip
    left = (WIDTH - size.width - gaps * step) // 2
    for place, card in enumerate(cards):
        top = _RAISED_TOP if card in standing else _RESTING_TOP if standing else _TOP
        put(canvas, face(card, size, words), left + place * step, top)
    return canvas
