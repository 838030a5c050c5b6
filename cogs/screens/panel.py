"""A player's panel: the table, their hand, and just the controls that the rules allow now."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from bot.ai.hints import hints, ordered_plays
from bot.rules.actions import Verb
from bot.rules.cards import RANKS
from bot.rules.game import Phase
from bot.rules.plays import Play
from bot.rules.view import View
from bot.tables.view import Stage, TableView
from cogs.interactions import controls
from cogs.interactions.controls import BLUE, GREEN, GREY, Button, Option, Rows, Select, control_id
from cogs.locales.texts import Words
from cogs.screens import board, result
from cogs.screens.wording import card_text, hand_text, move_text, name, play_text, ranks_text

PHRASES = ("hurry", "well-played", "teamwork", "thinking", "oops", "stay")
_CHOICES = (Verb.CALL, Verb.NO_CALL, Verb.ROB, Verb.NO_ROB, Verb.DOUBLE, Verb.NO_DOUBLE, Verb.PASS)
_BOLD = (Verb.CALL, Verb.ROB, Verb.DOUBLE)


@dataclass(frozen=True, repr=False)  # it holds a hand
class Shown:
    text: str
    controls: Rows
    view: View | None = None
    raised: str = ""  # the ranks of the hint


def compose(
    table: TableView, seat: int, words: Words, speech: Mapping[int, str], hint: int | None
) -> Shown:
    view = table.game
    lines = board.lines(table, words, speech)
    if view and view.outcome:
        verdict = words("panel-you-win" if view.outcome.won(seat) else "panel-you-lose")
        return Shown("\n".join([f"## {verdict}", *lines]), result.controls(table, words))
    if table.ended:
        return Shown("\n".join(lines), ())
    if view is None:
        return _before_the_deal(table, seat, lines, words)
    plays = ordered_plays(view) if Verb.PLAY in view.allowed else []
    suggested = None
    if plays and hint is not None:
        sensible = hints(view)
        suggested = sensible[hint % len(sensible)]
    if table.settings.counter and view.landlord is not None:
        lines.append(f"-# {words('panel-counter', cards=_counter(view, words))}")
    lines.append(words("panel-hand", cards=hand_text(view.cards, words)))
    if table.players[seat].auto:
        lines.append(words("panel-auto"))
    lines.append(_prompt(table, view, bool(plays), words))
    rows = _controls(table, plays, suggested, hint, words)
    return Shown("\n".join(lines), rows, view, suggested.ranks if suggested else "")


def _before_the_deal(table: TableView, seat: int, lines: list[str], words: Words) -> Shown:
    buttons = [Button(words("button-leave"), control_id("leave", table.id))]
    if table.stage is Stage.LOBBY or table.players[seat].ready:
        return Shown("\n".join([*lines, board.waiting_for(table, words)]), (tuple(buttons),))
    face_up = words("button-ready-face-up", factor=table.mode.reveal_factor(0))
    buttons[:0] = (
        Button(words("button-ready"), control_id("ready", table.id, 0), GREEN),
        Button(face_up, control_id("ready", table.id, 1), BLUE),
    )
    return Shown("\n".join([*lines, words("prompt-ready")]), (tuple(buttons),))


def _counter(view: View, words: Words) -> str:
    left = view.unseen()
    return "  ".join(
        [f"{ranks_text(rank, words)}×{left.count(rank)}" for rank in RANKS[::-1] if rank in left]
    )


def _prompt(table: TableView, view: View, can_play: bool, words: Words) -> str:
    if not view.allowed - {Verb.REVEAL}:
        return board.waiting_for(table, words)
    if view.phase is not Phase.PLAY:
        return words(f"prompt-{view.phase}")
    if view.to_beat is None:
        return words("prompt-lead")
    who = name(table.players, view.to_beat.seat, words)
    if view.landlord not in (view.seat, view.to_beat.seat):
        who = words("panel-partner", name=who)
    facing = {"name": who, "move": move_text(view.to_beat, words)}
    return words("prompt-answer" if can_play else "prompt-cannot-beat", **facing)


def _controls(
    table: TableView, plays: list[Play], suggested: Play | None, hint: int | None, words: Words
) -> Rows:
    seat, view = table.seat, table.game
    assert seat is not None and view
    choice = (table.id, table.decision)
    buttons = [
        Button(
            words(f"button-{verb}"),
            control_id("act", *choice, verb),
            GREEN if verb in _BOLD else GREY,
        )
        for verb in _CHOICES
        if verb in view.allowed
    ]
    auto = table.players[seat].auto
    if Verb.PLAY in view.allowed and not plays and not auto:
        return (tuple(button._replace(style=BLUE) for button in buttons),)
    if plays and table.settings.hints:
        following = 0 if hint is None else hint + 1
        buttons.append(Button(words("button-hint"), control_id("hint", *choice, following), BLUE))
    if suggested:
        label = words("button-play", cards=play_text(suggested, words))
        buttons.append(Button(label, control_id("act", *choice, Verb.PLAY, suggested.ranks), GREEN))
    if Verb.REVEAL in view.allowed:
        factor, largest = table.mode.reveal_factor(len(view.cards)), view.multiplier.reveal
        key = "button-reveal" if factor > largest else "button-reveal-for-nothing"
        label = words(key, factor=max(factor, largest))
        reveal = control_id("act", table.id, table.reveal_decision, Verb.REVEAL)
        buttons.append(Button(label, reveal, BLUE))
    menus = _menus(view, plays, choice, words) if plays else ()
    return (*menus, tuple(buttons), *_extras(table, view, auto, words))


def _menus(view: View, plays: list[Play], choice: tuple[int, str], words: Words) -> Rows:
    listed = tuple(
        Option(play_text(play, words), play.ranks, _about(play, view.mode.bomb_factor(play), words))
        for play in plays[: controls.MOST_OPTIONS]
    )
    cards = tuple(Option(card_text(card, words), str(card)) for card in reversed(view.cards))
    return (
        (Select(words("menu-plays"), control_id("choose", *choice), listed),),
        (Select(words("menu-cards"), control_id("pick", *choice), cards, most=len(cards)),),
    )


def _about(play: Play, factor: int, words: Words) -> str:
    return words(f"kind-{play.kind}") + (f" ×{factor}" if factor > 1 else "")


def _extras(table: TableView, view: View, auto: bool, words: Words) -> Rows:
    row: tuple[Button, ...] = ()
    if auto:
        row = (Button(words("button-take-over"), control_id("auto", table.id, 0), GREEN),)
    elif view.phase is Phase.PLAY:
        row = (Button(words("button-auto"), control_id("auto", table.id, 1)),)
    if view.moves:
        row = (*row, Button(words("button-so-far"), control_id("so-far", table.id)))
    if view.phase is Phase.DEAL:
        return (row,)
    return (row, (Select(words("menu-phrases"), control_id("say", table.id), _phrases(words)),))


@cache
def _phrases(words: Words) -> tuple[Option, ...]:
    return tuple(Option(words(f"phrase-{phrase}"), phrase) for phrase in PHRASES)


def so_far(table: TableView, view: View, words: Words) -> str:
    """The plays so far, the newest last, cut to fit one message."""
    lines = [
        f"{name(table.players, move.seat, words)}: {move_text(move, words)}"
        for move in view.moves
        if move.play
    ]
    while sum(len(line) + 1 for line in lines) > 1800:
        lines[:2] = ["…"]
    return "\n".join([f"**{words('button-so-far')}**", *lines])
