"""A table's alt text: the facts of its picture, the most needed first."""

from bot.rules.actions import Verb
from bot.rules.cards import JOKERS, Cards
from bot.rules.game import Move
from bot.rules.view import View
from rendering import facts
from rendering.cards import as_played
from rendering.paint import shorten
from rendering.scene import TableScene, Words
from rendering.text import printable

_SYMBOLS = {"s": "♠", "h": "♥", "d": "♦", "c": "♣", "": ""}
_LONGEST_SPEECH = 40


def spell(cards: Cards, words: Words, suits: bool = False) -> str:
    return " ".join(
        words(f"alt-joker-{card.rank}")
        if card.rank in JOKERS
        else card.rank.replace("T", "10") + (_SYMBOLS[card.suit] if suits else "")
        for card in cards
    )


def sentences(lines: list[str], words: Words) -> str:
    return " ".join(words("alt-sentence", text=line) for line in lines if line)


def describe_table(scene: TableScene, words: Words) -> str:
    view = scene.view
    lines = [facts.stage(scene, words)]
    if view and view.outcome:
        lines += [facts.winner(view, words), facts.spring(view, words)]
    if view and view.turn is not None:
        lines.append(words("alt-turn", name=facts.seat_name(scene, view.turn, words)))
    if scene.seconds is not None and not (view and view.outcome):
        lines.append(words("alt-seconds", seconds=scene.seconds))
    lines += [_seat(scene, seat, words) for seat in range(len(scene.sitters))]
    lines += [facts.stake(scene, words), facts.shortfall(scene, words)]
    if view:
        lines += _stakes(view, words)
    for seat, sitter in enumerate(scene.sitters):
        if sitter and (speech := shorten(printable(sitter.speech or ""), _LONGEST_SPEECH)):
            lines.append(words("alt-says", name=facts.seat_name(scene, seat, words), text=speech))
    return sentences(lines, words)


def _listed(name: str, items: list[str], words: Words) -> str:
    listed = words("alt-comma").join(filter(None, items))
    return words("alt-item", name=name, text=listed) if listed else name


def _seat(scene: TableScene, seat: int, words: Words) -> str:
    sitter, view = scene.sitters[seat], scene.view
    items = _holding(view, seat, words) if view else []
    if sitter is None and view is None:
        items.append(words("pic-empty-seat"))
    if sitter:
        if view is None and (sitter.ready or sitter.face_up):
            items.append(words("pic-face-up") if sitter.face_up else words("pic-ready"))
        if sitter.auto:
            items.append(words("pic-auto"))
    if (change := facts.change(scene, seat)) is not None:
        items.append(facts.signed(change))
    if sitter and sitter.coins is not None:
        items.append(words("alt-coins", coins=sitter.coins))
    return _listed(facts.seat_name(scene, seat, words), items, words)


def _holding(view: View, seat: int, words: Words) -> list[str]:
    held, verb = view.seats[seat], facts.last_word(view, seat)
    count = words("alt-cards", count=held.cards_left)
    items = [facts.role(view, seat, words)]
    items.append(f"{count} ({spell(held.cards[::-1], words)})" if held.cards else count)
    if held.doubled and verb is not Verb.DOUBLE:
        items.append(words("pic-said-double"))
    if view.outcome and seat != view.outcome.went_out:
        return items
    if verb is Verb.PLAY and held.last_move:
        items.append(
            _played(held.last_move, held.last_move == view.to_beat and not view.outcome, words)
        )
    elif verb:
        items.append(words(f"pic-said-{verb}"))
    return items


def _played(move: Move, to_beat: bool, words: Words) -> str:
    assert move.play
    kind, cards = words(f"kind-{move.play.kind}"), spell(as_played(move), words)
    if to_beat:
        return words("alt-to-beat", kind=kind, cards=cards)
    return words("alt-played", kind=kind, cards=cards)


def _stakes(view: View, words: Words) -> list[str]:
    parts = [f"{name} {facts.times(n)}" for name, n in facts.parts(view, words) if n > 1]
    total = f"{words('pic-multiplier')} {facts.times(view.multiplier.total)}"
    lines = [_listed(total, parts, words)]
    if view.outcome:
        lines.append(f"{words('pic-doubles')} {facts.doubles(view)}")
    if view.bottom:
        shown = [spell(view.bottom[::-1], words, suits=True), facts.bonus(view, words)]
        lines.append(_listed(words("pic-bottom"), shown, words))
    if view.task:
        lines.append(words("alt-task", task=facts.task(view, words)))
    return lines
