"""The table's message in the channel."""

from collections.abc import Mapping

from bot.ai.level import Level
from bot.tables.view import Stage, TableView
from cogs.interactions.controls import BLUE, GREEN, RED, Button, Rows, control_id
from cogs.locales.texts import Words
from cogs.screens import board, result


def text(table: TableView, words: Words, speech: Mapping[int, str]) -> str:
    lines = board.lines(table, words, speech)
    return "\n".join(lines if table.ended else [*lines, board.waiting_for(table, words)])


def controls(table: TableView, words: Words) -> Rows:
    if table.stage is Stage.CLOSED:
        return ()
    if table.stage is Stage.OVER:
        return result.controls(table, words)
    if table.stage is not Stage.LOBBY:
        return ((Button(words("button-my-hand"), control_id("hand", table.id), BLUE),),)
    seating = (
        Button(words("button-join"), control_id("join", table.id), GREEN),
        Button(words("button-leave"), control_id("leave", table.id)),
        Button(words("button-cancel"), control_id("cancel", table.id), RED),
    )
    labels = {level: words("button-add-computer", level=words(f"level-{level}")) for level in Level}
    seat = ("computer", table.id, len(table.players))
    return seating, tuple(Button(labels[level], control_id(*seat, level)) for level in Level)
