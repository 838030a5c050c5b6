"""Watches the tables, to log each step of their lives and to count their moves."""

import logging
from collections import Counter
from collections.abc import Iterable

from bot.tables.service import Watcher
from bot.tables.view import LiveTable, TableView

log = logging.getLogger(__name__)


class TableLog(Watcher):
    def __init__(self) -> None:
        self.moves = 0
        self.endings: Counter[str] = Counter()
        self._seen: dict[int, TableView] = {}

    def changed(self, table: LiveTable) -> None:
        state, before = table.view(), self._seen.get(table.id)
        self._seen[table.id] = state
        if before is None:
            self._note(logging.INFO, state, f"at {state.stage}, in server {state.guild_id}")
            return
        same_deal, finished = state.game_id == before.game_id, state.games > before.games
        if finished and state.last:
            made = state.last.actions - before.actions
        else:
            # The action that ends in a redeal is gone with its deal.
            made = state.actions - before.actions if same_deal else int(before.game is not None)
        if made > 0:
            self.moves += made
            self._note(logging.DEBUG, state, f"action {state.actions}")
        if finished:
            self.endings["finished"] += 1
            self._note(logging.INFO, before, "ended (finished)")
        if state.ended and not before.ended:
            # Going home after a game cuts nothing short.
            if state.last is None:
                self.endings[str(state.closing)] += 1
            self._note(logging.INFO, state, f"ended ({state.closing})")
        elif state.game_id and not same_deal:
            self._note(logging.INFO, state, f"deal {state.deal_number}")

    def forgotten(self, table: LiveTable) -> None:
        self._seen.pop(table.id, None)

    def halt(self, tables: Iterable[LiveTable]) -> None:
        for table in tables:
            self.forgotten(table)

    @staticmethod
    def _note(level: int, state: TableView, what: str) -> None:
        game = f", game {state.game_id}" if state.game_id else ""
        log.log(level, "Table %s%s: %s", state.id, game, what)
