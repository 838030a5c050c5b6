"""Hats, clocks, bombs and other small art, each drawn 100 units wide."""

import math
from functools import cache, lru_cache

from rendering.paint import (
    BLUE,
    BRASS,
    BROWN,
    CREAM,
    GOLD,
    INK,
    SKY,
    WHITE,
    WINE,
    Pen,
    Sprite,
    glow,
    star,
)
from rendering.text import write

GILT = ("#ffea96", "#f0ae2a")
SCARLET = ("#f0443a", "#a8121a")
_FIRE = ("#ffb52e", "#f0421c")


@cache
def landlord_hat(width: int) -> Sprite:
    pen = Pen(width, round(width * 0.56), 100)
    pen.shape("M22 40 C2 22 -4 56 20 50 L80 50 C104 56 98 22 78 40", GILT, BROWN)
    pen.disc(50, 7, 5.5, GILT, BROWN)
    pen.shape("M19 42 C19 0 81 0 81 42", SCARLET, BROWN)
    for path in ("M48 12 Q34 20 34 38", "M52 12 Q66 20 66 38"):
        pen.stroke(path, GOLD, 1.6)
    pen.shape("M17 38 Q50 28 83 38 L83 53 Q50 43 17 53", GILT, BROWN)
    pen.disc(50, 38, 8, "#1fb583", BROWN)
    pen.disc(47.5, 35.5, 2.2, WHITE)
    return pen.sprite()


@cache
def peasant_hat(width: int) -> Sprite:
    pen = Pen(width, round(width * 0.56), 100)
    pen.shape("M50 20 Q68 36 90 46 Q50 59 10 46 Q32 36 50 20", ("#e9d7a3", "#b79a5a"), BROWN, 1.6)
    for x in (30, 50, 70):
        pen.stroke(f"M50 22 L{x} 50", "#8d733c", 1)
    return pen.sprite()


@lru_cache(maxsize=64)
def clock(seconds: int | None, size: int = 68) -> Sprite:
    pen = Pen(size, size, 100)
    for x, foot in ((22, 24), (78, 76)):
        pen.disc(x, 19, 16, GILT, BROWN, 3)
        pen.stroke(f"M50 56 L{foot} 94", BRASS, 9)
    pen.disc(50, 55, 42, SCARLET, BROWN, 3)
    pen.disc(50, 55, 33, WHITE)
    if seconds is None:
        pen.stroke("M50 32 L50 56 L67 66", INK, 7)
    sprite = pen.sprite()
    if seconds is not None:
        write(sprite, str(seconds), size / 2, size * 0.55, size * 9 // 20, INK, "mm", size * 3 // 5)
    return sprite


@cache
def bomb(size: int) -> Sprite:
    pen = Pen(size, size, 100)
    pen.stroke("M62 32 Q68 14 82 18", CREAM, 5)
    pen.shape("M52 22 L74 36 L64 50 L42 36", "#7b8094", WHITE)
    pen.disc(42, 62, 35, ("#555a70", "#0c0c12"), WHITE, 2.5)
    pen.stroke("M20 58 Q22 43 37 39", WHITE, 5)
    pen.polygon(star(83, 17, 17, 7, 8), _FIRE)
    pen.polygon(star(83, 17, 9, 4, 8), CREAM)
    return pen.sprite()


@cache
def rocket(size: int) -> Sprite:
    pen = Pen(size, size, 100)
    pen.shape("M26 58 Q4 68 2 98 Q32 96 42 74", _FIRE)
    pen.shape("M30 62 Q17 70 15 85 Q30 83 38 70", CREAM)
    pen.shape("M46 30 Q20 28 8 52 L30 54", SCARLET, BROWN)
    pen.shape("M70 54 Q72 80 48 92 L46 70", SCARLET, BROWN)
    pen.shape("M97 3 C60 4 36 30 26 58 L42 74 C70 64 96 40 97 3", (WHITE, "#c3cde0"), BROWN)
    pen.shape("M97 3 Q80 4 67 10 Q74 26 90 33 Q96 20 97 3", SCARLET, BROWN)
    pen.disc(61, 39, 10, SKY, BLUE, 4)
    return pen.sprite()


@cache
def blast(width: int, height: int) -> Sprite:
    """The explosion behind a bomb's or the rocket's cards."""
    pen = Pen(width, height)
    for reach, colour in ((1, "#e8391c"), (0.86, "#ff9a1f"), (0.72, "#ffe46b")):
        spikes = [
            (x * (1 - 0.12 * (step % 3 == 0)), y * (1 - 0.12 * (step % 3 == 0)))
            for step, (x, y) in enumerate(star(0, 0, reach, reach * 0.68, 15))
        ]
        pen.polygon([((1 + x) * width / 2, (1 + y) * height / 2) for x, y in spikes], colour)
    return pen.sprite()


@cache
def alarm(size: int) -> Sprite:
    """The burst that holds the count of a seat that is about to go out."""
    pen = Pen(size, size, 100)
    pen.polygon(star(50, 50, 48, 35, 12), SCARLET, CREAM, 3.5)
    return pen.sprite()


@cache
def blossom(size: int) -> Sprite:
    pen = Pen(size, size, 100)
    for x, y in star(50, 52, 27, 0, 5)[::2]:
        pen.disc(x, y, 21, ("#ffe3ee", "#ff8fb8"), "#d4487f")
    pen.polygon(star(50, 52, 22, 7, 10), "#d4487f")
    pen.disc(50, 52, 8, GOLD)
    return pen.sprite()


@cache
def coin(size: int) -> Sprite:
    pen = Pen(size, size, 100)
    pen.disc(50, 50, 46, GILT, "#8a5a10", 7)
    pen.box((36, 36, 64, 64), 2, "#8a5a10")
    return pen.sprite()


@cache
def tick(size: int) -> Sprite:
    pen = Pen(size, size, 100)
    pen.disc(50, 50, 46, ("#62d96b", "#1d9639"), WHITE, 6)
    pen.stroke("M28 52 L44 68 L72 34", WHITE, 12)
    return pen.sprite()


@cache
def medal(rank: int, size: int) -> Sprite:
    pen = Pen(size, size, 100)
    metal = (GILT, (WHITE, "#aab4c4"), ("#ffc596", "#cf7a3a"))[rank - 1]
    pen.polygon(star(50, 50, 49, 42, 14), metal, BROWN)
    sprite = pen.sprite()
    write(sprite, str(rank), size / 2, size / 2, size * 3 // 5, BROWN, "mm")
    return sprite


@cache
def robot(size: int) -> Sprite:
    pen = Pen(size, size, 100)
    pen.box((0, 0, 100, 100), 0, ("#4f8fdc", "#23407e"))
    pen.stroke("M50 30 L50 17", WHITE, 4)
    pen.disc(50, 15, 6, GOLD)
    pen.box((11, 46, 89, 66), 5, GOLD)
    pen.box((28, 80, 72, 110), 8, "#aebbd0")
    pen.box((19, 28, 81, 82), 16, (WHITE, "#bccade"), "#1a2c55")
    pen.box((26, 38, 74, 62), 11, "#14203d")
    for x in (39, 61):
        pen.disc(x, 50, 6, "#6ff5ff")
    pen.stroke("M40 70 Q50 76 60 70", "#14203d", 3)
    return pen.sprite()


@cache
def ribbon(width: int, height: int, red: bool) -> Sprite:
    cloth, fold = (SCARLET, WINE) if red else (("#3f86e0", "#1a4494"), "#132f68")
    pen = Pen(width, height)
    low = height - 13
    for end, way in ((2, 1), (width - 2, -1)):
        inner, notch = end + 60 * way, end + 18 * way
        tail = [(end, 16), (inner, 16), (inner, height - 2), (end, height - 2)]
        pen.polygon([*tail, (notch, height / 2 + 7)], fold, BRASS)
    pen.box((34, 2, width - 34, low), 8, cloth, GOLD, 3)
    return glow(pen.sprite(), "#02140e", 3)


@cache
def rays(width: int, height: int) -> Sprite:
    """Light that fans out from behind a title."""
    pen = Pen(width, height)
    for step in range(0, 36, 2):
        angles = (step * math.pi / 18, (step + 1) * math.pi / 18)
        ends = [(width / 2 + width * math.cos(a), 50 + width * math.sin(a)) for a in angles]
        pen.polygon([(width / 2, 50), *ends], "#fff0b016")
    return pen.sprite()
