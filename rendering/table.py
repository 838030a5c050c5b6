"""The table, the same from every seat: seat 0 is nearest, and play runs counter-clockwise."""

from functools import lru_cache

from PIL import Image

from bot.rules.cards import SUITS, Card
from bot.rules.game import Phase
from bot.rules.view import View
from rendering import facts, icons, paint
from rendering.alt import describe_table
from rendering.blocks import row
from rendering.cards import LARGE, MINI, back, face
from rendering.felt import felt
from rendering.figures import pip
from rendering.paint import WIDTH, Pen, clear, encode, panel, put, star, tint
from rendering.places import Place, arrange
from rendering.plates import PLATE_WIDTH, bubble, draw_plate
from rendering.result import draw_result
from rendering.scene import Format, Picture, TableScene, Words
from rendering.text import SMALL, headline, printable, write

HEIGHT = 600
MIDDLE = WIDTH // 2
PLATES = ((14, 518), (WIDTH - 14 - PLATE_WIDTH, 104), (14, 104))
PLACES = (
    Place(16, 383, WIDTH - 32, 118, "m"),
    Place(WIDTH - 16 - 336, 183, 336, 200, "r"),
    Place(16, 183, 336, 200, "l"),
)
_SHARED_PHASES = (Phase.DEAL, Phase.DOUBLE, Phase.REDEAL)


def draw_table(scene: TableScene, words: Words, format: Format) -> Picture:
    return encode(compose_table(scene, words), format, describe_table(scene, words))


def compose_table(scene: TableScene, words: Words) -> Image.Image:
    view, seats = scene.view, range(len(scene.sitters))
    if view and view.outcome:
        return draw_result(scene, words, HEIGHT)
    canvas = cloth(words, view is None).copy()
    if view:
        _draw_header(canvas, view, words)
        _draw_multiplier(canvas, scene, view, words)
    else:
        stake = facts.stake(scene, words)
        row(icons.coin(34), headline(stake, 32, 270)).draw(canvas, 536, 552, "mm")
    # The play to beat goes first, so that a bomb's blast lies under its neighbours' cards.
    first = view.to_beat.seat if view and view.to_beat else 0
    crowded = [
        seat
        for seat in sorted(seats, key=lambda seat: seat != first)
        if not _draw_place(canvas, scene, seat, words)
    ]
    for seat in seats:
        draw_plate(canvas, scene, seat, words, *PLATES[seat], flip=seat == 1)
    for seat in crowded:  # their speech covers the plate's lower line
        x, y = PLATES[seat]
        speech = bubble(_speech(scene, seat), 204, "lt", full=True)
        put(canvas, speech, x + (58 if seat == 1 else 76), y + 29)
    if view is None or view.phase in _SHARED_PHASES:
        clock = None if scene.seconds is None else icons.clock(scene.seconds, 64)
        title = headline(facts.stage(scene, words), 32, 200 if view else 520, paint.CREAM)
        row(clock, title, gap=4).draw(canvas, MIDDLE, 340 if view else 392, "mm")
    return canvas


@lru_cache(maxsize=16)
def cloth(words: Words, waiting: bool) -> Image.Image:
    canvas = felt(HEIGHT)
    pen = Pen(WIDTH, HEIGHT)
    pen.box((30, 184, WIDTH - 30, 506), 150, "#7dffc00e", "#ffe9a038", 3)
    pen.box((39, 193, WIDTH - 39, 497), 141, None, "#ffe9a024", 1)
    put(canvas, pen.sprite(), 0, 0)
    put(canvas, panel(346, 68, paint.SHADE, paint.EDGE, 18), 360, 518)
    if waiting:
        put(canvas, icons.ribbon(520, 80, red=True), MIDDLE, 54, "mm")
        put(canvas, headline(words("pic-title"), 42, 420), MIDDLE, 48, "mm")
        put(canvas, _emblem(words), MIDDLE, 288, "mm")
    else:
        put(canvas, panel(WIDTH - 28, 68, paint.SHADE, paint.EDGE, 18), 14, 13)
        put(canvas, _medallion(), MIDDLE, 345, "mm")
    return canvas


def _medallion() -> Image.Image:
    pen = Pen(190, 190)
    pen.disc(95, 95, 92, None, paint.CREAM, 3)
    pen.disc(95, 95, 85, None, paint.CREAM, 1)
    medallion = pen.sprite()
    for suit, (x, y) in zip(SUITS, star(95, 95, 46, 46, 2), strict=True):
        put(medallion, pip(suit, 50), x, y, "mm")
    return tint(medallion.getchannel("A").point(lambda level: level // 12), "#003018")


def _emblem(words: Words) -> Image.Image:
    emblem = clear(280, 170)
    cards = (Card("R", ""), Card("B", ""), Card("2", "h"), Card("A", "s"), Card("K", "d"))
    for step, card in enumerate(cards, -2):
        leaning = face(card, LARGE, words).rotate(-11 * step, Image.Resampling.BICUBIC, expand=True)
        put(emblem, leaning, 140 + 38 * step, 76 + 4 * step * step, "mm")
    return emblem


def _speech(scene: TableScene, seat: int) -> str:
    sitter = scene.sitters[seat]
    return printable(sitter.speech) if sitter and sitter.speech else ""


def _draw_place(canvas: Image.Image, scene: TableScene, seat: int, words: Words) -> bool:
    """False if the seat's speech found no room."""
    place, text = PLACES[seat], _speech(scene, seat)
    speech = bubble(text, 330, ("lb", "rt", "lt")[seat]) if text else None
    block, spoken = arrange(scene, seat, place, words, speech)
    if place.side == "m":
        by_plate = scene.view is None or (speech is not None and spoken)
        x, anchor = (place.x, "lb") if by_plate else (MIDDLE, "mb")
        block.draw(canvas, x, place.y + place.height, anchor)
    else:
        view, inset, drop = scene.view, 0, 0
        if view and view.moves and not view.seats[seat].cards and speech is None:
            # With nothing hanging from the plate, a play lies out on the cloth.
            inset = min(70, (place.width - block.width) // 2)
            drop = min(40, (place.height - block.height) // 2)
        x = place.x + (place.width - inset if place.side == "r" else inset)
        block.draw(canvas, x, place.y + drop, place.side + "t")
    return spoken or speech is None


def _draw_header(canvas: Image.Image, view: View, words: Words) -> None:
    cards = [face(card, MINI, words) for card in view.bottom[::-1]] if view.bottom else []
    row(*(cards or [back(MINI)] * view.mode.bottom_size), gap=4).draw(canvas, MIDDLE, 47, "mm")
    if view.task:
        write(canvas, words("pic-task"), 30, 32, SMALL, paint.MIST, width=250)
        write(canvas, facts.task(view, words), 30, 61, 26, paint.GOLD, width=250)
    else:
        write(canvas, words("pic-no-task"), 30, 47, SMALL, paint.MIST, width=250)
    bonus = facts.bonus(view, words)
    write(
        canvas, words("pic-bottom"), WIDTH - 30, 32 if bonus else 47, SMALL, paint.MIST, "rm", 250
    )
    if bonus:
        write(canvas, bonus, WIDTH - 30, 61, 26, paint.GOLD, "rm", 250)


def _draw_multiplier(canvas: Image.Image, scene: TableScene, view: View, words: Words) -> None:
    parts = [f"{name}{facts.times(n)}" for name, n in facts.parts(view, words) if n > 1]
    write(canvas, facts.stake(scene, words), 644, 533, SMALL, paint.MIST, "mm", 104)
    put(canvas, headline(facts.times(view.multiplier.total), 36, 108), 644, 563, "mm")
    if not parts:
        write(canvas, words("pic-multiplier"), 376, 552, 26, paint.MIST, width=200)
    for index, part in enumerate(parts):
        y = 552 if len(parts) == 1 else 537 + 30 * (index % 2)
        write(canvas, part, 372 + 110 * (index // 2), y, SMALL, paint.CREAM, width=106)
