"""Copying a whole database: to another of either kind, or to a backup file."""

import asyncio
import sqlite3
from collections.abc import Callable
from contextlib import AsyncExitStack, closing
from pathlib import Path

from sqlalchemy import Table, delete, func, insert, select, update

from data.db import migration
from data.db.database import Database
from data.db.target import Target
from data.db.transaction import Tx
from data.errors import SetupError, StorageError
from data.schema import instance, metadata

Progress = Callable[[int, int], object]  # rows done, rows in all
BATCH = 2000


async def copy(source: str, destination: str, progress: Progress = lambda *_: None) -> int:
    """Copy one moment of `source` into an empty database, all or nothing. Returns the rows."""
    async with AsyncExitStack() as stack:
        old = await Database.open(source, create=False, statement_s=None)
        stack.push_async_callback(old.close)
        new = await Database.open(destination, statement_s=None)
        stack.push_async_callback(new.close)
        async with old.read() as reader, new.write() as writer:
            for table in metadata.sorted_tables:
                if table is not instance and (await writer.execute(select(table).limit(1))).first():
                    shown = new.target.shown
                    raise SetupError(f"{shown} already holds data. Copy into a new database.")
            return await _copy_rows(reader, writer, progress)


async def _count(tx: Tx, table: Table) -> int:
    return int(await tx.scalar(select(func.count()).select_from(table)))


async def _copy_rows(reader: Tx, writer: Tx, progress: Progress) -> int:
    counts = {table: await _count(reader, table) for table in metadata.sorted_tables}
    done, total = 0, sum(counts.values())
    epoch = await writer.scalar(select(instance.c.epoch))
    await writer.execute(delete(instance))
    for table, count in counts.items():
        async for rows in reader.batches(table, BATCH):
            await writer.execute(insert(table), [row._asdict() for row in rows])
            done += len(rows)
            progress(done, total)
        if await _count(writer, table) != count:
            raise StorageError(f"The copy of {table.name} is incomplete, so nothing was kept.")
        serial = table.autoincrement_column
        if serial is not None and count and not writer.is_sqlite:
            sequence = func.pg_get_serial_sequence(table.name, serial.name)
            await writer.execute(select(func.setval(sequence, func.max(serial))))
    # A bot that was left running on the empty target knows nothing of these tables: fence it.
    await writer.execute(update(instance).values(epoch=epoch + 1))
    return total


async def backup(source: str, destination: Path, progress: Progress = lambda *_: None) -> None:
    """Write one moment of `source` to a new SQLite file, while games go on."""
    target = Target.parse(source)
    try:
        await asyncio.to_thread(_check_backup, target, destination)
        if target.path:
            await asyncio.to_thread(migration.snapshot, target.path, destination)
            return
        partial = destination.with_name(destination.name + ".partial")
        await asyncio.to_thread(partial.unlink, missing_ok=True)
        try:
            await copy(source, str(partial), progress)
            await asyncio.to_thread(partial.replace, destination)
        finally:
            await asyncio.to_thread(partial.unlink, missing_ok=True)
    except (OSError, sqlite3.Error) as error:
        reason = getattr(error, "strerror", None) or error
        raise StorageError(f"The backup {destination} cannot be written: {reason}.") from None


def _check_backup(target: Target, destination: Path) -> None:
    """A SQLite file is only looked at, so that any release can back up any other's."""
    if destination.exists():
        raise SetupError(f"{destination} already exists. Choose another name.")
    if target.path:
        missing = SetupError(f"There is no doudizhu-bot database at {target.shown}.")
        if not target.path.is_file():
            raise missing
        with target.explained(), closing(sqlite3.connect(target.path)) as connection:
            query = "SELECT 1 FROM sqlite_master WHERE name = ?"
            if not connection.execute(query, [migration.VERSION_TABLE]).fetchall():
                raise missing
    destination.parent.mkdir(parents=True, exist_ok=True)
