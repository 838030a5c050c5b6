"""The table's message in the channel."""

from collections.abc import Mapping

from bot.ai.level import Level
from bot.tables.state import Stage, TableState
from cogs.interactions.controls import BLUE, GREEN, RED, Button, Rows, control_id
from cogs.locales.texts import Words
from cogs.screens import board, result


def text(state: TableState, words: Words, speech: Mapping[int, str]) -> str:
    view = state.view()
    lines = board.lines(state, view, words, speech)
    return "\n".join(lines if state.ended else [*lines, board.waiting_for(state, view, words)])


def controls(state: TableState, words: Words) -> Rows:
    if state.stage is Stage.CLOSED:
        return ()
    if state.stage is Stage.OVER:
        return result.controls(state, words)
    if state.stage is not Stage.LOBBY:
        return ((Button(words("button-my-hand"), control_id("hand", state.id), BLUE),),)
    return (
        (
            Button(words("button-join"), control_id("join", state.id), GREEN),
            Button(words("button-leave"), control_id("leave", state.id)),
            Button(words("button-cancel"), control_id("cancel", state.id), RED),
        ),
        tuple(
            Button(
                words("button-add-computer", level=words(f"level-{level}")),
                control_id("computer", state.id, len(state.players), level),
            )
            for level in Level
        ),
    )
