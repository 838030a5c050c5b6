import asyncio
import itertools
import shutil
import socket
import sqlite3
import traceback
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import inspect, text
from sqlalchemy.exc import DBAPIError

from data import schema, tables
from data.db import migration
from data.db.database import Database
from data.errors import ClaimLost, InUse, SetupError, StorageError
from tests.support.cancelling import cancel_at_wait
from tests.support.databases import PASSWORD
from tests.support.records import ANN, GUILD, balances, call, join


async def table_ids(db):
    async with db.read() as tx:
        return [table.id for table in await tables.load_all(tx)]


async def test_the_migrations_build_the_schema(db):
    def differences(connection):
        options = {"version_table": migration.VERSION_TABLE, "compare_server_default": True}
        found = compare_metadata(
            MigrationContext.configure(connection, opts=options), schema.metadata
        )
        for name, table in schema.metadata.tables.items():
            key = inspect(connection).get_pk_constraint(name)["constrained_columns"]
            assert key == [column.name for column in table.primary_key]
        return found

    async with db.read() as tx:
        assert await tx.connection.run_sync(differences) == []


async def test_writers_take_turns_even_across_connections(db, target):
    async def add_one(database):
        async with database.write() as tx:
            (table,) = await tables.load_all(tx)
            await asyncio.sleep(0)
            await tables.update(tx, 1, {"n": table.state["n"] + 1})

    await call(db, tables.save, 1, GUILD, {"n": 0}, [])
    other = await Database.open(target)
    await asyncio.gather(*(add_one(database) for database in [db, other] * 10))
    await other.close()
    assert (await call(db, tables.load_all))[0].state == {"n": 20}


async def test_a_read_is_one_snapshot_and_cannot_write(db):
    async with db.read() as tx:
        assert await tables.load_all(tx) == []
        await call(db, tables.save, 1, GUILD, {}, [])
        assert await tables.load_all(tx) == []
    with pytest.raises(StorageError, match=r"read-?only"):
        async with db.read() as tx:
            await tables.remove(tx, 1)


async def test_a_failed_or_cancelled_write_leaves_nothing_and_the_next_one_works(db):
    async def write(table_id):
        async with db.write() as tx:
            await tables.save(tx, table_id, GUILD, {}, [])
            await tx.execute(text("SELECT 1"))
            await tables.save(tx, -table_id, GUILD, {}, [])

    with pytest.raises(RuntimeError, match="inside a write"):
        async with db.write() as tx:
            await tables.save(tx, 1, GUILD, {}, [])
            await write(2)
    with pytest.raises(DBAPIError):
        async with db.write() as tx:
            await tx.execute(text("SELECT a_mistake_of_ours"))
    assert await table_ids(db) == []
    for step in itertools.count(1):
        if not await cancel_at_wait(step, write(step)):
            break
    assert 3 < step < 99
    await write(99)
    stored = await table_ids(db)
    assert 99 in stored
    assert stored == sorted(-table_id for table_id in stored)
    await db.close()
    with pytest.raises(StorageError, match="closed"):
        await write(100)


@pytest.fixture
def busy_timeouts(monkeypatch):
    """How long SQLite would wait at each try for the write lock. It fails at once instead."""
    connect, timeouts = sqlite3.connect, []

    def connect_without_waiting(*args, timeout=5, **options):
        connection = connect(*args, timeout=0, **options)
        connection.set_trace_callback(lambda sql: "IMMEDIATE" in sql and timeouts.append(timeout))
        return connection

    monkeypatch.setattr(sqlite3, "connect", connect_without_waiting)
    return timeouts


async def test_a_locked_database_fails_a_whole_queue_at_once_and_then_recovers(
    db, target, busy_timeouts
):
    other = await Database.open(target, patience_s=0.2)
    async with db.write():
        busy_timeouts.clear()
        writes = [call(other, tables.save, n, GUILD, {}, []) for n in range(200)]
        errors = await asyncio.wait_for(asyncio.gather(*writes, return_exceptions=True), 20)
        assert await table_ids(other) == []
    assert {type(error) for error in errors} == {StorageError}
    assert busy_timeouts == ([0.2] if other.target.path else [])
    assert await join(other, ANN) == [3000]
    await other.close()


async def test_a_full_disk_loses_nothing_and_passes(tmp_path):
    db = await Database.open(str(tmp_path / "new" / "folders" / "a?b#c%20 斗.db"))
    await join(db, ANN)
    with pytest.raises(StorageError, match="disk is full"):
        async with db.write() as tx:
            await tx.command("PRAGMA max_page_count = 1")
            await tables.save(tx, 1, GUILD, {"big": "x" * 100_000}, [])
    await call(db, tables.save, 2, GUILD, {"big": "x" * 100_000}, [])
    assert (await table_ids(db), await balances(db, ANN)) == ([2], [3000])
    async with db.write() as tx:
        assert await tx.scalar(text("PRAGMA journal_mode")) == "wal"
        assert await tx.scalar(text("PRAGMA synchronous")) == 2
    await db.close()


async def test_a_server_that_hangs_or_is_absent_fails_in_time_without_the_password(fake_clock):
    async def refusal(port):
        with pytest.raises(StorageError, match=r"127\.0\.0\.1") as caught:
            await Database.open(f"postgresql://u:{PASSWORD}@127.0.0.1:{port}/x", patience_s=10)
        return "".join(traceback.format_exception(caught.value))

    pytest.importorskip("asyncpg")
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        assert PASSWORD not in await refusal(silent.getsockname()[1])
        silent.listen()
        assert "did not answer in time" in await refusal(silent.getsockname()[1])


async def test_a_wrong_password_or_name_is_the_owners_to_fix(postgres):
    for url in (postgres.url().replace(PASSWORD, "wrong-s3cret"), postgres.url("absent")):
        with pytest.raises(SetupError) as caught:
            await Database.open(url)
        assert "s3cret" not in "".join(traceback.format_exception(caught.value))


async def test_what_is_not_our_database_is_refused_untouched(tmp_path):
    notes, foreign, newer = (tmp_path / name for name in ("notes.txt", "foreign.db", "newer.db"))
    notes.write_text("Not a database at all. " * 20)
    for path, script in [
        (foreign, "CREATE TABLE recipes (name)"),
        (newer, "CREATE TABLE ddz_version AS SELECT '9999' AS version_num"),
    ]:
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(script)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    for path, reason in [
        (notes, "not a database"),
        (foreign, "another program"),
        (newer, "newer release"),
        (tmp_path, "is a folder"),
        (notes / "x.db", "cannot be made"),
    ]:
        with pytest.raises(SetupError, match=reason):
            await Database.open(str(path))
    with pytest.raises(SetupError, match="There is no"):
        await Database.open(str(tmp_path / "absent" / "x.db"), create=False)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def next_release(tmp_path, monkeypatch, last_line="pass"):
    scripts = shutil.copytree(migration.SCRIPTS, tmp_path / "scripts")
    (scripts / "versions" / "next.py").write_text(
        f"from alembic import op\nrevision = 'next'\ndown_revision = '{migration.revisions()[0]}'\n"
        f"def upgrade():\n    op.execute('CREATE TABLE added (id INTEGER)')\n    {last_line}\n"
    )
    monkeypatch.setattr(migration, "SCRIPTS", scripts)


async def table_names(db):
    async with db.read() as tx:
        return await tx.connection.run_sync(
            lambda connection: inspect(connection).get_table_names()
        )


async def test_an_upgrade_waits_for_the_old_release_and_backs_sqlite_up(
    db, target, tmp_path, monkeypatch
):
    await db.claim()
    await join(db, ANN)
    with monkeypatch.context() as patch:
        next_release(tmp_path, patch)
        new = await Database.open(target)
        with pytest.raises(InUse, match="older release"):
            await join(new, ANN)
        assert "added" not in await table_names(db)
        await db.close()
        await new.claim(poll_s=0.02)
        assert "added" in await table_names(new)
        assert await balances(new, ANN) == [3000]
        await new.close()
    with pytest.raises(SetupError, match="newer release"):
        await Database.open(target)
    if db.target.path:
        (saved,) = tmp_path.glob("*.backup")
        old = await Database.open(str(saved))
        assert await balances(old, ANN) == [3000]
        await old.close()


async def test_an_upgrade_fences_an_old_release_that_has_lost_its_lock(
    postgres_url, tmp_path, monkeypatch
):
    old = await Database.open(postgres_url)
    await old.claim(poll_s=3600)
    await old._claim._lock._connection.execute("SELECT pg_advisory_unlock_all()")
    next_release(tmp_path, monkeypatch)
    await (await Database.open(postgres_url)).close()
    with pytest.raises(ClaimLost):
        await join(old, ANN)
    await old.close()


async def test_a_migration_that_fails_changes_nothing(db, target, tmp_path, monkeypatch):
    next_release(tmp_path, monkeypatch, "1 / 0")
    with pytest.raises(ZeroDivisionError):
        await Database.open(target)
    assert "added" not in await table_names(db)
