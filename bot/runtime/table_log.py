"""Watches the tables, to log each step of their lives and to count their moves."""

import logging
from collections import Counter

from bot.tables.state import Stage, TableState
from bot.tables.table import Table

log = logging.getLogger(__name__)


def _actions(state: TableState) -> int:
    return len(state.game.actions) if state.game else 0


def _deal(state: TableState) -> tuple[int | None, int]:
    return state.game_id, state.deal_number


class TableLog:
    def __init__(self) -> None:
        self.moves = 0
        self.endings: Counter[str] = Counter()
        self._seen: dict[int, TableState] = {}

    def changed(self, table: Table) -> None:
        state, before = table.state, self._seen.get(table.id)
        self._seen[table.id] = state
        if before is None:
            self._note(logging.INFO, state, f"at {state.stage}, in server {state.guild_id}")
            return
        same_deal = _deal(state) == _deal(before)
        # The action that ends in a redeal is gone with its deal.
        made = _actions(state) - _actions(before) if same_deal else int(before.game is not None)
        if made > 0:
            self.moves += made
            self._note(logging.DEBUG, state, f"action {_actions(state)}")
        if state.ended and not before.ended:
            ending = "finished" if state.stage is Stage.OVER else str(state.closing)
            self.endings[ending] += 1
            self._note(logging.INFO, state, f"ended ({ending})")
        elif not same_deal:
            self._note(logging.INFO, state, f"deal {state.deal_number}")

    def halfway(self, table: Table) -> None:
        """Not worth a line."""

    def forgotten(self, table: Table) -> None:
        self._seen.pop(table.id, None)

    @staticmethod
    def _note(level: int, state: TableState, what: str) -> None:
        game = f", game {state.game_id}" if state.game_id else ""
        log.log(level, "Table %s%s: %s", state.id, game, what)
