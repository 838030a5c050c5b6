"""The end of a game: who won, what was left, and how the coins were counted."""

from functools import lru_cache

from PIL import Image

from bot.rules.view import View
from rendering import facts, icons, paint
from rendering.blocks import Block, row
from rendering.cards import MINI, as_played, face, fan
from rendering.felt import felt
from rendering.paint import WIDTH, Sprite, panel, put
from rendering.places import explosive
from rendering.plates import bubble, draw_portrait
from rendering.scene import TableScene, Words
from rendering.text import SMALL, headline, printable, tag, write

_ROWS_TOP, _ROW_PITCH, _ROW_HEIGHT = 98, 118, 112
_LEDGER_TOP = _ROWS_TOP + 3 * _ROW_PITCH
_CARDS_LEFT, _CARDS_WIDTH = 106, 594


def draw_result(scene: TableScene, words: Words, height: int) -> Image.Image:
    view = scene.view
    assert view and view.outcome
    canvas = backdrop(height, view.outcome.landlord_won).copy()
    put(canvas, headline(facts.winner(view, words), 42, 300), WIDTH / 2, 47, "mm")
    row(*(face(card, MINI, words) for card in (view.bottom or ())[::-1]), gap=-2).draw(
        canvas, 84, 42, "mm"
    )
    write(canvas, words("part-bottom"), 84, 83, SMALL, paint.MIST, "mm", 130)
    if spring := facts.spring(view, words):
        _draw_spring(canvas, spring)
    for seat in view.mode.seats:
        _draw_seat(canvas, scene, view, seat, words)
    _draw_ledger(canvas, scene, view, words)
    return canvas


@lru_cache(maxsize=2)
def backdrop(height: int, landlord_won: bool) -> Image.Image:
    canvas = felt(height)
    put(canvas, icons.rays(WIDTH - 16, height - 16), 8, 8)
    put(canvas, icons.ribbon(400, 80, landlord_won), WIDTH / 2, 53, "mm")
    put(
        canvas,
        panel(WIDTH - 28, height - _LEDGER_TOP - 14, paint.SHADE, paint.EDGE),
        14,
        _LEDGER_TOP,
    )
    return canvas


def _draw_spring(canvas: Image.Image, name: str) -> None:
    for x, y, size in ((590, 32, 46), (682, 34, 52), (636, 24, 30), (612, 78, 32), (672, 78, 36)):
        put(canvas, icons.blossom(size), x, y, "mm")
    for x, y, size in ((196, 22, 30), (176, 76, 26), (520, 80, 28), (540, 18, 22)):
        put(canvas, icons.blossom(size), x, y, "mm")
    put(canvas, headline(name, 40, 156, paint.CREAM, "#8a0f45"), 632, 54, "mm")


def _row_panel(won: bool) -> Sprite:
    if won:
        return panel(WIDTH - 28, _ROW_HEIGHT, ("#6b4a10e6", "#33260ae6"), paint.GOLD)
    return panel(WIDTH - 28, _ROW_HEIGHT, paint.SHADE, paint.EDGE)


def _draw_seat(canvas: Image.Image, scene: TableScene, view: View, seat: int, words: Words) -> None:
    assert view.outcome
    top, won, sitter = _ROWS_TOP + seat * _ROW_PITCH, view.outcome.won(seat), scene.sitters[seat]
    line = top + 26
    put(canvas, _row_panel(won), 14, top)
    draw_portrait(canvas, scene, seat, words, 61, top + 63)
    if seat == view.outcome.went_out:
        put(canvas, icons.tick(28), 91, top + 66, "mm")
    name = facts.seat_name(scene, seat, words)
    used = write(canvas, name, _CARDS_LEFT, line, 26, paint.WHITE, width=200, cut=True)
    colour = paint.GOLD if seat == view.landlord else paint.MIST
    write(
        canvas, facts.role(view, seat, words), _CARDS_LEFT + used + 8, line, colour=colour, width=92
    )
    if sitter and sitter.coins is not None:
        used = write(canvas, f"{sitter.coins:,}", 540, line, SMALL, paint.CREAM, "rm", 108)
        put(canvas, icons.coin(20), 538 - used, line, "rm")
    change = facts.change(scene, seat)
    verdict = words("pic-won") if won else words("pic-lost")
    text = verdict if change is None else facts.signed(change)
    write(canvas, text, 694, line, 36, paint.GOLD if won else paint.SKY, "rm", 144)
    cards = _cards(view, seat, words)
    cards.draw(canvas, _CARDS_LEFT, top + 78, "lm")
    room = min(330, _CARDS_WIDTH - cards.width - 8)
    if sitter and (speech := printable(sitter.speech or "")):
        # Where the cards leave no room, speech covers the balance, which alt text still gives.
        x, y, width = (700, top + 76, room) if room >= 160 else (548, line - 5, 230)
        put(canvas, bubble(speech, width, "lt", full=room < 160), x, y, "rm")


def _cards(view: View, seat: int, words: Words) -> Block:
    """What the seat still held, or the play that it went out on."""
    last = view.moves[-1]
    if seat != last.seat or last.play is None:
        return fan((view.seats[seat].cards or ())[::-1], MINI, _CARDS_WIDTH, words)
    cards = fan(as_played(last), MINI, _CARDS_WIDTH, words)
    if last.play.is_bomb:
        return row(cards, explosive(last.play.kind, words, True))
    room = _CARDS_WIDTH - cards.width - 8
    label = words("pic-final-play", kind=words(f"kind-{last.play.kind}"))
    return row(cards, tag(label, icons.GILT, paint.WINE, width=room) if room >= 200 else None)


def _draw_ledger(canvas: Image.Image, scene: TableScene, view: View, words: Words) -> None:
    lines = [(name, facts.times(factor)) for name, factor in facts.parts(view, words)]
    for index, (name, value) in enumerate(lines):
        x, y = 30 + 196 * (index // 3), _LEDGER_TOP + 22 + 30 * (index % 3)
        counts = value != facts.times(1)
        write(canvas, name, x, y, 24, paint.WHITE if counts else "#8fb8a4", width=104)
        write(canvas, value, x + 164, y, 24, paint.GOLD if counts else "#8fb8a4", "rm", 60)
    if view.task:
        task = words("alt-task", task=facts.task(view, words))
        write(canvas, task, 30, _LEDGER_TOP + 113, SMALL, paint.MIST, width=364)
    write(canvas, words("pic-multiplier"), 428, _LEDGER_TOP + 34, 24, paint.WHITE, width=116)
    put(canvas, headline(facts.times(view.multiplier.total), 46, 150), 696, _LEDGER_TOP + 34, "rm")
    write(canvas, words("pic-doubles"), 428, _LEDGER_TOP + 82, 24, paint.WHITE, width=116)
    write(canvas, facts.doubles(view), 690, _LEDGER_TOP + 82, 26, paint.GOLD, "rm", 140)
    used = write(
        canvas, facts.stake(scene, words), 428, _LEDGER_TOP + 113, SMALL, paint.MIST, width=116
    )
    if short := facts.shortfall(scene, words):
        write(canvas, short, 690, _LEDGER_TOP + 113, SMALL, paint.SKY, "rm", 254 - used)
