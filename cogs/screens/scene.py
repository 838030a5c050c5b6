"""A table's state as the subject of its picture."""

from collections.abc import Mapping

from bot.rules.game import SEATS
from bot.tables.state import Stage, TableState
from cogs.locales.texts import Words
from cogs.screens.result import settlement
from cogs.screens.wording import raw_name
from rendering.scene import Sitter, TableScene


def table_scene(
    state: TableState, words: Words, avatars: Mapping[str, bytes | None], speech: Mapping[int, str]
) -> TableScene:
    view = state.view()

    def sitter(seat: int) -> Sitter:
        player = state.players[seat]
        change, coins = None, player.coins
        if view and view.outcome:
            change, coins = settlement(state, view.outcome, seat)
        return Sitter(
            name=raw_name(state, seat, words),
            avatar=avatars.get(player.avatar_url or ""),
            computer=player.level is not None,
            coins=coins,
            ready=player.ready and state.stage is Stage.READY,
            face_up=seat in state.face_up,
            auto=player.auto and not state.ended,
            speech=words(f"phrase-{speech[seat]}") if seat in speech and not state.ended else None,
            change=change,
        )

    wait = state.wait()
    return TableScene(
        sitters=tuple(sitter(seat) if seat < len(state.players) else None for seat in SEATS),
        view=view,
        base=state.base,
        practice=state.practice,
        seconds=wait.seconds if wait and state.stage is not Stage.LOBBY else None,
    )
