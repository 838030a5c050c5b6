"""All the tables of this process, and who sits where."""

import asyncio
import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any, Protocol
from weakref import WeakValueDictionary

from bot.rules.shuffle import new_seed
from bot.tables import changes
from bot.tables.denial import Denial, Denied
from bot.tables.state import Closing, Player, TableState
from bot.tables.table import STORAGE_RETRY_S, House, Table, Watcher
from data.errors import StorageError
from data.guilds import GuildSettings

log = logging.getLogger(__name__)


class RoomWatcher(Watcher, Protocol):
    def forgotten(self, table: Table) -> None: ...


@dataclass(frozen=True, slots=True)
class Opening:
    """What is asked for in opening a table."""

    guild_id: int
    channel_id: int
    locale: str | None
    settings: GuildSettings
    players: Sequence[Player]  # the opener, then any computers
    base: int | None = None  # by default, the server's lowest
    practice: bool = False
    rematch_of: int | None = None


class Room:
    def __init__(self, house: House, max_tables: int, seeds: Callable[[], str] = new_seed) -> None:
        self.house = house
        self.tables: dict[int, Table] = {}
        self.watchers: list[RoomWatcher] = []
        self._max_tables = max_tables
        self.seeds = seeds
        self._live: dict[int, TableState] = {}  # as last entered in `_seats` and `_rematches`
        self._seats: dict[int, Table] = {}
        self._rematches: dict[int | None, Table] = {}
        self._arriving: dict[int, Table | None] = {}
        self._being_opened = 0
        self._rematching: WeakValueDictionary[int | None, asyncio.Lock] = WeakValueDictionary()

    def table_of(self, user_id: int) -> Table | None:
        return self._seats.get(user_id)

    def live(self, guild_id: int | None = None) -> list[Table]:
        return [
            table
            for table in self.tables.values()
            if not table.state.ended and guild_id in (None, table.state.guild_id)
        ]

    def _enter(self, table: Table) -> None:
        state = self._live[table.id] = table.state
        self._seats.update(dict.fromkeys(state.people, table))
        if state.rematch_of is not None:
            self._rematches[state.rematch_of] = table

    def _strike(self, table: Table) -> None:
        if state := self._live.pop(table.id, None):
            for user_id in state.people:
                if self._seats.get(user_id) is table:
                    del self._seats[user_id]
            if self._rematches.get(state.rematch_of) is table:
                del self._rematches[state.rematch_of]

    def changed(self, table: Table) -> None:
        self._strike(table)
        if not table.state.ended and table.id in self.tables:
            self._enter(table)
        for watcher in self.watchers:
            watcher.changed(table)

    def halfway(self, table: Table) -> None:
        for watcher in self.watchers:
            watcher.halfway(table)

    @contextmanager
    def _arrival(self, user_id: int | None, at: Table | None = None) -> Iterator[None]:
        """Holds a person's one seat while it is being stored, against their other clicks."""
        assert user_id is not None
        if user_id in self._seats or user_id in self._arriving:
            there = self._seats.get(user_id) or self._arriving[user_id]
            raise Denied(Denial.ALREADY_HERE if at and there is at else Denial.SEATED_ELSEWHERE)
        self._arriving[user_id] = at
        try:
            yield
        finally:
            del self._arriving[user_id]

    @contextmanager
    def _space(self) -> Iterator[None]:
        """Holds a new table's place under the limit while it is being stored."""
        if len(self._live) + self._being_opened >= self._max_tables:
            raise Denied(Denial.BOT_FULL)
        self._being_opened += 1
        try:
            yield
        finally:
            self._being_opened -= 1

    def _add(self, state: TableState) -> Table:
        table = self.tables[state.id] = Table(state, self.house, self)
        table.restart_clock()
        return table

    async def open(self, opening: Opening) -> Table:
        bases = [base for base, _ in opening.settings.stakes]
        if opening.base not in (None, *bases):
            raise Denied(Denial.NO_SUCH_STAKE, stakes=" / ".join(map(str, bases)))
        with self._arrival(opening.players[0].user_id), self._space():
            empty = TableState(
                id=self.house.time.new_id(),
                guild_id=opening.guild_id,
                channel_id=opening.channel_id,
                locale=opening.locale,
                settings=opening.settings,
                base=opening.base or min(bases),
                practice=opening.practice,
                seed=self.seeds(),
                rematch_of=opening.rematch_of,
            )
            try:
                state = await self.house.store.commit(empty, changes.sit(empty, *opening.players))
            except StorageError as error:
                log.warning("A table could not be opened: %s", error)
                self.house.tasks.start(self._discard(empty.id), f"removal of table {empty.id}")
                raise Denied(Denial.STORAGE) from error
            return self._add(state)

    async def join(self, table: Table, player: Player) -> None:
        with self._arrival(player.user_id, table):
            await table.change(lambda state: changes.sit(state, player))

    async def rematch(self, opening: Opening) -> tuple[Table, bool]:
        """Join the game's rematch, or open it. The flag says that the table is new."""
        async with self._rematching.setdefault(opening.rematch_of, asyncio.Lock()):
            table = self._rematches.get(opening.rematch_of)
            if table is None:
                return await self.open(opening), True
        await self.join(table, opening.players[0])
        return table, False

    async def close(self, table: Table, why: Closing) -> None:
        await table.change(lambda state: changes.close(state, why))

    async def recover(self) -> list[tuple[Table, dict[str, Any]]]:
        """Bring back each stored table on a fresh clock, with what was saved of its messages."""
        stored = await self.house.store.load_all()
        return [(self._add(state), messages) for state, messages in stored]

    async def forget(self, table: Table) -> None:
        """Drop an ended table. Until its end has been shown, it stays stored for a restart."""
        self.tables.pop(table.id, None)
        self._strike(table)
        try:
            for watcher in self.watchers:
                watcher.forgotten(table)
        finally:
            await self._discard(table.id)

    async def _discard(self, table_id: int) -> None:
        while True:
            with suppress(StorageError):
                await self.house.store.remove(table_id)
                return
            await self.house.time.sleep(STORAGE_RETRY_S)
