"""A table's public view as the subject of its picture."""

from collections.abc import Mapping

from bot.tables.view import Stage, TableView
from cogs.locales.texts import Words
from cogs.screens.result import settlement
from cogs.screens.wording import raw_name
from rendering.scene import Sitter, TableScene


def table_scene(
    table: TableView, words: Words, avatars: Mapping[str, bytes | None], speech: Mapping[int, str]
) -> TableScene:
    view = table.game

    def sitter(seat: int) -> Sitter:
        player = table.players[seat]
        change, coins = None, player.coins
        if view and view.outcome:
            change, coins = settlement(table, view.outcome, seat)
        return Sitter(
            name=raw_name(table.players, seat, words),
            avatar=avatars.get(player.avatar_url or ""),
            computer=player.level is not None,
            coins=coins,
            ready=player.ready and table.stage is Stage.READY,
            face_up=seat in table.face_up,
            auto=player.auto and not table.ended,
            speech=words(f"phrase-{speech[seat]}") if seat in speech and not table.ended else None,
            change=change,
        )

    sitters = tuple(sitter(n) if n < len(table.players) else None for n in table.mode.seats)
    seconds = table.wait.seconds if table.wait and table.stage is not Stage.LOBBY else None
    return TableScene(sitters, view, table.base, table.practice, seconds)
