"""Bringing a database up to this release's schema."""

import sqlite3
from contextlib import closing
from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, column, inspect, select, table

from data import schema
from data.db.target import Target
from data.errors import SetupError

VERSION_TABLE = "ddz_version"
SCRIPTS = Path(__file__).parents[1] / "migrations"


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
    return str(revision)


def upgrade(connection: Connection) -> None:
    """Run the missing migrations inside the caller's transaction."""
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(SCRIPTS).replace("%", "%%"))
    command.upgrade(config, "head")


def snapshot(source: Path, destination: Path) -> None:
    """Copy a SQLite file as of one moment, beside any writer. The copy appears whole or not."""
    partial = destination.with_name(destination.name + ".partial")
    partial.unlink(missing_ok=True)
    try:
        partial.touch(mode=0o600)
        with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(partial)) as new:
            # Reading first takes the snapshot, and fails where backup() would wait for ever.
            old.execute("BEGIN")
            old.execute("SELECT count(*) FROM sqlite_master").fetchall()
            old.backup(new)
        partial.replace(destination)
    finally:
        partial.unlink(missing_ok=True)
