"""Copying a whole database: to another of either kind, or to a backup file."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack
from pathlib import Path
from typing import Any

from sqlalchemy import Table, delete, func, insert, select, update

from data.db import files, migration
from data.db.database import Database
from data.db.target import Target
from data.db.transaction import Tx
from data.errors import Damaged, SetupError, StorageError
from data.schema import instance, metadata, workers

Progress = Callable[[int, int], object]  # rows done, rows in all
BATCH = 2000


async def copy(source: str, destination: str, progress: Progress = lambda *_: None) -> int:
    """Copy one moment of `source` into an empty database, all or nothing. Returns the rows."""
    async with AsyncExitStack() as stack:
        old = await Database.open(source, create=False, statement_s=None)
        stack.push_async_callback(old.close)
        await asyncio.to_thread(check_sound, old.target)
        new = await Database.open(destination, statement_s=None)
        stack.push_async_callback(new.close)
        async with old.read() as reader, new.write() as writer:
            for table in _lasting(metadata.sorted_tables):
                if table is not instance and (await writer.execute(select(table).limit(1))).first():
                    shown = new.target.shown
                    raise SetupError(f"{shown} already holds data. Copy into a new database.")
            return await _copy_rows(old.target, reader, writer, progress)


def _lasting(tables: list[Table]) -> list[Table]:
    return [table for table in tables if not table.info.get("transient")]


async def _count(tx: Tx, table: Table) -> int:
    return int(await tx.scalar(select(func.count()).select_from(table)))


async def _batches(source: Target, reader: Tx, table: Table) -> AsyncIterator[Sequence[Any]]:
    # Or the destination's transaction, which is the inner one, would take the blame.
    with source.explained():
        async for rows in reader.batches(table, BATCH):
            yield rows


async def _copy_rows(source: Target, reader: Tx, writer: Tx, progress: Progress) -> int:
    with source.explained():
        counts = {table: await _count(reader, table) for table in _lasting(await reader.tables())}
    done, total = 0, sum(counts.values())
    epoch = await writer.scalar(select(instance.c.epoch))
    await writer.execute(delete(instance))
    for table, count in counts.items():
        async for rows in _batches(source, reader, table):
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
    await writer.execute(delete(workers))
    return total


async def backup(source: str, destination: Path, progress: Progress = lambda *_: None) -> None:
    """Write one moment of `source` to a new SQLite file, while games go on."""
    target = Target.parse(source)
    try:
        await asyncio.to_thread(_check_backup, target, destination)
        if target.path:
            await asyncio.to_thread(files.snapshot, target.path, destination)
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
        with target.explained(), files.connect(target.path) as connection:
            query = "SELECT 1 FROM sqlite_master WHERE name = ?"
            if not connection.execute(query, [migration.VERSION_TABLE]).fetchall():
                raise missing
        check_sound(target)
    if destination.parent.is_file():
        raise SetupError(f"{destination.parent} is a file. Move it, or choose another folder.")
    destination.parent.mkdir(parents=True, exist_ok=True)


def check_sound(target: Target) -> None:
    """SQLite copies damaged pages as they are, and may read wrong rows from them."""
    with target.explained():
        if target.path and not files.is_sound(target.path):
            raise Damaged.at(target.shown)
