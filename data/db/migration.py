"""Making a database, or bringing it up to this release's schema."""

import asyncio
import logging
from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, column, inspect, select, table

from data import schema
from data.db import files
from data.db.connections import Connections
from data.db.locks import MIGRATION_LOCK, AdvisoryLock, FileLock
from data.db.target import Target
from data.errors import Damaged, InUse, SetupError

log = logging.getLogger(__name__)

VERSION_TABLE = "ddz_version"
SCRIPTS = Path(__file__).parents[1] / "migrations"
# Older revisions that lack only what the schema marks `added`, and can be read as they are.
READABLE = {"0001", "0002", "0003", "0004", "0005"}
# Processes that start together wait for the one that makes the tables, and then find them made.
_BEGIN_IN_TURN = (
    f"BEGIN; SET LOCAL lock_timeout = 25000; SELECT pg_advisory_xact_lock({MIGRATION_LOCK})"
)


def revisions() -> list[str]:
    """Every revision that this release knows, newest first."""
    return _revisions(SCRIPTS)


@cache
def _revisions(folder: Path) -> list[str]:
    return [script.revision for script in ScriptDirectory(str(folder)).walk_revisions()]


def stored_revision(connection: Connection, target: Target) -> str | None:
    """None for an empty database. Refuses one from a newer release or another program."""
    names = set(inspect(connection).get_table_names())
    if VERSION_TABLE not in names:
        if names if target.path else names & set(schema.metadata.tables):
            raise SetupError(
                f"{target.shown} holds another program's tables. Give the bot its own database."
            )
        return None
    revision = connection.scalar(select(column("version_num")).select_from(table(VERSION_TABLE)))
    if revision not in revisions():
        raise SetupError(
            f"The database at {target.shown} comes from a newer release and was left untouched. "
            "Upgrade doudizhu-bot, or restore a backup made by this release."
        )
    lacking = [known for name, known in schema.metadata.tables.items() if name not in names]
    if revision in READABLE:
        lacking = [known for known in lacking if not known.info.get("added")]
    if revision in (revisions()[0], *READABLE) and lacking:
        raise Damaged.at(target.shown)
    return str(revision)


async def _revision(connections: Connections) -> str | None:
    tx = await connections.connect(writing=False)
    try:
        return await tx.connection.run_sync(stored_revision, connections.target)
    finally:
        await tx.discard()


async def is_current(connections: Connections) -> bool:
    return await _revision(connections) == revisions()[0]


async def prepare(connections: Connections, create: bool) -> None:
    """Make or migrate the database. Where that has to wait, `connections` refuse until then."""
    target = connections.target
    missing = SetupError(f"There is no doudizhu-bot database at {target.shown}.")
    if target.path:
        _prepare_file(target.path, None if create else missing)
    revision = await _revision(connections)
    if revision is None and not create:
        raise missing
    if revision in READABLE and not create:
        # An audit, a backup or a copy must leave its source fit for the release that wrote it.
        connections.refusals[True] = SetupError(f"{target.shown} has not been upgraded yet.")
    elif revision not in (None, revisions()[0]):
        await _migrate_unless_in_use(connections)
    # A SQLite file goes through, as one restored by hand may have lost WAL mode.
    elif revision is None or (target.path and create):
        await migrate(connections)


def _prepare_file(path: Path, if_missing: SetupError | None) -> None:
    try:
        if not path.exists():
            if if_missing:
                raise if_missing
            path.parent.mkdir(parents=True, exist_ok=True)
            # It will hold live hands, so it is for its owner's eyes only.
            path.touch(mode=0o600)
        elif not if_missing and not files.is_writable(path):
            raise SetupError(f"This user may not write to {path} or its folder. Allow that.")
    except OSError as error:
        raise SetupError(
            f"The database cannot be made at {path}: {error.strerror}. Choose another path."
        ) from None


async def _migrate_unless_in_use(connections: Connections) -> None:
    """The schema must not change under an older release that still runs: the claim will do it."""
    target = connections.target
    lock: FileLock | AdvisoryLock | None = None
    try:
        if target.path:
            lock = FileLock(target.path)
        elif not await (lock := AdvisoryLock(target, connections.patience_s)).hold():
            raise InUse
        await migrate(connections)
    except InUse:
        refusal = InUse(f"An older release is still running on {target.shown}.")
        connections.refusals = {True: refusal, False: refusal}
    finally:
        if lock is not None:
            lock.release()


async def migrate(connections: Connections) -> None:
    """All or nothing. The caller makes sure that no older release has the claim."""
    tx = await connections.connect(writing=True)
    try:
        revision = await tx.connection.run_sync(stored_revision, connections.target)
        if tx.is_sqlite:
            await tx.command("PRAGMA journal_mode = WAL")
        if revision != revisions()[0]:
            if revision is not None and (path := connections.target.path):
                copy = path.with_name(f"{path.name}.{revision}.backup")
                await asyncio.to_thread(files.snapshot, path, copy)
                log.info("Saved %s before upgrading the database", copy)
            await tx.command("BEGIN IMMEDIATE" if tx.is_sqlite else _BEGIN_IN_TURN)
            if revision is not None and not tx.is_sqlite:
                # An older release that has only lost its connection must not write again.
                await tx.command("UPDATE instance SET epoch = epoch + 1")
            await tx.connection.run_sync(upgrade)
            if revision is not None and not tx.is_sqlite:
                await tx.command("DELETE FROM workers")  # which fences those of that release
            await tx.command("COMMIT")
    finally:
        await tx.discard()
    connections.refusals.clear()


def upgrade(connection: Connection, revision: str = "head") -> None:
    """Run the missing migrations inside the caller's transaction."""
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(SCRIPTS).replace("%", "%%"))
    command.upgrade(config, revision)
