"""The connection that every storage function takes."""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection

from data.schema import metadata

Values = Mapping[str, Any]
Insert = Callable[[sa.Table], sqlite.Insert | postgresql.Insert]

CHANGED_PERSON = "ddz_people"  # the channel on which workers hear of new preferences
_INSERTS: dict[str, Insert] = {"sqlite": sqlite.insert, "postgresql": postgresql.insert}


class Prepared:
    """A Core statement compiled once and handed straight to the driver, for the hot paths.

    Values skip SQLAlchemy's types, so they must be plain: int, float, str, bytes or None.
    For ON CONFLICT, give a function that makes the statement from the database's own `insert`.
    """

    def __init__(self, statement: sa.ClauseElement | Callable[[Insert], sa.ClauseElement]) -> None:
        self._build = statement if callable(statement) else lambda _: statement
        self._compiled: dict[str, tuple[str, list[str], Values]] = {}

    def bind(self, dialect: sa.Dialect, rows: Sequence[Values]) -> tuple[str, list[list[Any]]]:
        if dialect.name not in self._compiled:
            compiled: Any = self._build(_INSERTS[dialect.name]).compile(dialect=dialect)
            constants = {
                name: bind.value for bind, name in compiled.bind_names.items() if not bind.required
            }
            self._compiled[dialect.name] = (str(compiled), compiled.positiontup, constants)
        sql, names, fixed = self._compiled[dialect.name]
        return sql, [[row[n] if n in row else fixed[n] for n in names] for row in rows]


def upsert(table: sa.Table, column: str) -> Prepared:
    """Adds a whole row, or where its key is taken, replaces only this column."""
    return Prepared(
        lambda insert: insert(table).on_conflict_do_update(
            index_elements=table.primary_key, set_={column: insert(table).excluded[column]}
        )
    )


class Tx:
    """One open transaction. `Database.read` and `Database.write` begin and end it."""

    def __init__(self, connection: AsyncConnection, driver: Any) -> None:
        self.connection = connection
        self.driver = driver
        self.is_sqlite = connection.dialect.name == "sqlite"
        self.insert = _INSERTS[connection.dialect.name]

    async def execute(
        self, statement: sa.Executable, values: Values | Sequence[Values] | None = None
    ) -> "sa.CursorResult[*tuple[Any, ...]]":
        return await self.connection.execute(statement, values)

    async def scalar(self, statement: sa.Executable) -> Any:
        return (await self.execute(statement)).scalar()

    async def fetch(self, statement: Prepared, **values: Any) -> Sequence[Sequence[Any]]:
        sql, (bound,) = statement.bind(self.connection.dialect, [values])
        rows: Sequence[Sequence[Any]] = await (
            self.driver.execute_fetchall(sql, bound)
            if self.is_sqlite
            else self.driver.fetch(sql, *bound)
        )
        return rows

    async def run_many(self, statement: Prepared, rows: Sequence[Values]) -> None:
        if rows:
            await self.driver.executemany(*statement.bind(self.connection.dialect, rows))

    async def tables(self) -> list[sa.Table]:
        """In the order of their references, less those that a database has yet to get."""
        names = await self.connection.run_sync(lambda c: sa.inspect(c).get_table_names())
        return [t for t in metadata.sorted_tables if t.name in names or not t.info.get("added")]

    async def columns(self, table: sa.Table) -> list[sa.Column[Any]]:
        """Less those that a database has yet to get from its upgrade."""
        if not any(column.info.get("added") for column in table.c):
            return list(table.c)
        found = await self.connection.run_sync(lambda c: sa.inspect(c).get_columns(table.name))
        names = {column["name"] for column in found}
        return [c for c in table.c if c.name in names or not c.info.get("added")]

    async def batches(self, table: sa.Table, size: int) -> AsyncIterator[Sequence[Any]]:
        """Every row of a table in the order of its key, a few at a time."""
        key = list(table.primary_key)
        query = first = sa.select(*await self.columns(table)).order_by(*key).limit(size)
        while rows := (await self.execute(query)).all():
            yield rows
            last = [sa.literal(rows[-1]._mapping[column], column.type) for column in key]
            query = first.where(sa.tuple_(*key) > sa.tuple_(*last))

    async def command(self, sql: str) -> None:
        """Run fixed SQL that takes no values, such as BEGIN."""
        await (self.driver.execute_fetchall(sql) if self.is_sqlite else self.driver.execute(sql))

    async def discard(self) -> None:
        """Rolls back whatever is open, and closes. It must not wait on a server that is gone."""
        # Cancelled halfway, it would leave the connection open, and SQLAlchemy would log a fault.
        closing = asyncio.create_task(self._close())
        try:
            await asyncio.shield(closing)
        except asyncio.CancelledError:
            await closing
            raise

    async def _close(self) -> None:
        with suppress(Exception):
            if self.is_sqlite:
                await self.driver.rollback()
            else:
                self.driver.terminate()
                await self.connection.invalidate()
        with suppress(Exception):
            await self.connection.close()
