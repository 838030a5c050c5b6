"""The art on the cards: suits, the three courts and the jester, each drawn 100 units wide."""

from functools import cache

from rendering.paint import BLUE, BRASS, BROWN, GOLD, INK, RED, SKIN, WHITE, Pen, Sprite, star

_SUITS = {
    "h": "M50 98 C40 78 2 58 2 29 C2 0 42 -4 50 26 C58 -4 98 0 98 29 C98 58 60 78 50 98",
    "d": "M50 0 Q68 27 92 50 Q68 73 50 100 Q32 73 8 50 Q32 27 50 0",
    "s": "M50 0 C62 22 96 40 96 62 C96 84 64 88 54 70 Q56 90 68 100 L32 100 Q44 90 46 70"
    " C36 88 4 84 4 62 C4 40 38 22 50 0",
    "c": "M45 36 L55 36 L54 54 L66 54 L66 64 L54 64 Q55 90 68 100 L32 100 Q45 90 46 64"
    " L34 64 L34 54 L46 54",
}
_GILT = ("#ffe98f", "#e9a820")
_FIGURE_SHAPE = 1.3  # height over width


def suit_colour(suit: str) -> str:
    return RED if suit in ("h", "d") else INK


@cache
def pip(suit: str, size: int) -> Sprite:
    pen, colour = Pen(size, size, 100), suit_colour(suit)
    pen.shape(_SUITS[suit], colour)
    if suit == "c":
        for x, y in ((50, 23), (23, 59), (77, 59)):
            pen.disc(x, y, 22.5, colour)
    return pen.sprite()


@cache
def figure(rank: str, red: bool, width: int) -> Sprite:
    pen = Pen(width, round(width * _FIGURE_SHAPE), 100)
    robe, trim = (RED, BLUE) if red else (BLUE, RED)
    if rank in "BR":
        _jester(pen, *((RED, GOLD) if red else ("#33343f", "#b9bfcc")))
    else:
        {"J": _jack, "Q": _queen, "K": _king}[rank](pen, robe, trim)
    return pen.sprite()


def _robe(pen: Pen, robe: str, trim: str) -> None:
    pen.shape("M3 128 C3 98 22 88 50 86 C78 88 97 98 97 128", robe, BROWN)
    pen.shape("M34 88 L66 88 L60 128 L40 128", trim, BROWN)
    for path in ("M29 93 L37 127", "M71 93 L63 127"):
        pen.stroke(path, GOLD, 5)
    for x in (19, 81):
        pen.polygon(star(x, 115, 7, 3, 4), GOLD)


def _face(pen: Pen, skin: str = SKIN) -> None:
    pen.shape("M29 42 L71 42 C75 70 64 86 50 86 C36 86 25 70 29 42", skin, BROWN)
    for x in (41, 59):
        pen.disc(x, 58, 2.8, INK)
        pen.stroke(f"M{x - 5} 52 Q{x} 49 {x + 5} 52", BROWN, 1.6)
    pen.stroke("M50 60 L48 68 L52 68", "#c4835a", 1.6)


def _king(pen: Pen, robe: str, trim: str) -> None:
    _robe(pen, robe, trim)
    pen.shape("M26 40 C14 58 22 70 14 82 Q50 100 86 82 C78 70 86 58 74 40", "#e4e6ee", BROWN)
    _face(pen)
    pen.shape("M29 66 Q50 82 71 66 Q74 94 50 110 Q26 94 29 66", WHITE, BROWN)
    pen.shape("M50 70 Q38 68 31 80 Q44 82 50 75 Q56 82 69 80 Q62 68 50 70", "#cfd3de", BROWN, 1.5)
    pen.shape("M28 36 Q28 12 50 12 Q72 12 72 36", robe, BROWN)
    pen.shape("M26 44 L16 14 L36 29 L50 7 L64 29 L84 14 L74 44", _GILT, BROWN)
    for x, y in ((16, 13), (50, 6), (84, 13)):
        pen.disc(x, y, 4.5, GOLD, BROWN, 1.5)
    pen.polygon(star(50, 33, 7, 4, 4), trim)


def _queen(pen: Pen, robe: str, trim: str) -> None:
    hair = "#8a4217"
    pen.shape("M50 24 C10 24 22 64 10 92 Q50 116 90 92 C78 64 90 24 50 24", hair, BROWN)
    _robe(pen, robe, trim)
    pen.shape("M42 80 L58 80 L66 90 Q50 112 34 90", SKIN, BROWN)
    _face(pen)
    pen.shape("M25 60 Q22 30 50 30 Q78 30 75 60 Q66 48 50 40 Q34 48 25 60", hair)
    pen.shape("M43 75 Q50 71 57 75 Q50 82 43 75", RED)
    for x in (36, 64):
        pen.disc(x, 68, 4, "#ffab9c")
    pen.disc(50, 101, 4.5, GOLD, BROWN, 1.5)
    pen.shape("M30 36 L23 16 L39 24 L50 8 L61 24 L77 16 L70 36 Q50 29 30 36", _GILT, BROWN)
    for x, y in ((23, 15), (50, 7), (77, 15)):
        pen.disc(x, y, 4, WHITE, BROWN, 1.5)
    pen.disc(50, 25, 3.5, robe)


def _jack(pen: Pen, robe: str, trim: str) -> None:
    _robe(pen, robe, trim)
    pen.shape("M26 40 C18 54 16 70 22 78 L78 78 C84 70 82 54 74 40", "#e6a93a", BROWN)
    pen.shape("M36 80 L26 96 L44 100 L50 90 L56 100 L74 96 L64 80", WHITE, BROWN)
    _face(pen)
    pen.stroke("M43 75 Q50 79 58 74", "#a33", 2)
    pen.shape("M58 30 Q62 2 95 4 Q90 28 58 30", WHITE, BROWN)
    pen.stroke("M62 27 Q74 14 88 9", BRASS, 1.5)
    pen.shape("M26 42 C2 30 30 10 56 18 C80 22 90 34 74 42", robe, BROWN)
    pen.box((25, 37, 75, 46), 3, _GILT, BROWN)
    pen.disc(64, 36, 5, trim, BROWN, 1.5)


def _jester(pen: Pen, first: str, second: str) -> None:
    pen.shape("M8 128 C8 102 24 90 50 88 L50 128", first, INK)
    pen.shape("M92 128 C92 102 76 90 50 88 L50 128", second, INK)
    ruff = "M32 78 L8 94 L30 96 L26 114 L42 103 L50 120 L58 103 L74 114 L70 96 L92 94 L68 78"
    pen.shape(ruff, WHITE, INK)
    _face(pen, "#fff1e2")
    pen.shape("M37 71 Q50 76 63 71 Q50 90 37 71", WHITE, first, 2.5)
    pen.disc(50, 66, 4.8, first)
    pen.shape("M34 42 Q34 14 52 7 Q66 20 66 42", second, INK)
    pen.shape("M28 46 Q22 28 8 42 C6 8 44 12 50 44", first, INK)
    pen.shape("M72 46 Q78 28 92 42 C94 8 56 12 50 44", first, INK)
    pen.box((26, 40, 74, 48), 3, second, INK)
    for x, y in ((7, 45), (52, 7), (93, 45)):
        pen.disc(x, y, 5.5, second, INK, 1.5)


@cache
def jester_cap(size: int, colour: str) -> Sprite:
    pen = Pen(size, size, 100)
    pen.shape(
        "M20 82 Q26 50 10 54 Q16 22 38 48 Q38 24 50 14 Q62 24 62 48 Q84 22 90 54 Q74 50 80 82",
        colour,
    )
    pen.box((18, 87, 82, 100), 4, colour)
    for x, y in ((9, 60), (50, 11), (91, 60)):
        pen.disc(x, y, 9, colour)
    return pen.sprite()
