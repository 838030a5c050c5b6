"""All the tables of this process, or of one of a worker's shards, and who sits or queues where."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from bot.tables.denial import Denial, Denied
from bot.tables.table import Table


class Registry:
    def __init__(self, max_tables: int) -> None:
        self.tables: dict[int, Table] = {}
        self._max_tables = max_tables
        self._live: dict[int, tuple[int, ...]] = {}  # each table's people, as in `_seats`
        self._seats: dict[int, Table] = {}
        self._arriving: dict[int, Table | None] = {}
        self._being_opened = 0
        self.count_all: Callable[[], int] = lambda: self.size  # a worker's shards share the limit

    def table_of(self, user_id: int) -> Table | None:
        return self._seats.get(user_id)

    def live(self, guild_id: int | None = None) -> list[Table]:
        tables = map(self.tables.__getitem__, sorted(self._live))
        return [table for table in tables if guild_id in (None, table.state.guild_id)]

    def update(self, table: Table) -> None:
        """After the table has changed, or has left `tables`."""
        for user_id in self._live.pop(table.id, ()):
            if self._seats.get(user_id) is table:
                del self._seats[user_id]
        if not table.state.ended and table.id in self.tables:
            self._live[table.id] = table.state.present
            self._seats.update(dict.fromkeys(table.state.present, table))

    @contextmanager
    def reserve_seat(self, user_id: int | None, at: Table | None = None) -> Iterator[None]:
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

    @property
    def size(self) -> int:
        return len(self._live) + self._being_opened

    def check_room(self) -> None:
        if self.count_all() >= self._max_tables:
            raise Denied(Denial.BOT_FULL)

    @contextmanager
    def reserve_table(self) -> Iterator[None]:
        """Holds a new table's place under the limit while it is being stored."""
        self.check_room()
        self._being_opened += 1
        try:
            yield
        finally:
            self._being_opened -= 1
