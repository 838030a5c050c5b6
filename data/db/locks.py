"""The locks that keep a database to one active process. The system frees both on a kill -9."""

import sqlite3
from pathlib import Path
from typing import Any

from data.db.target import Target
from data.errors import InUse

ACTIVE_LOCK = 0x64647A01
MIGRATION_LOCK = 0x64647A02
WORKER_LOCKS = 0x64647A03  # the first half of each one's key

# Lets the server notice within about 7 s that our machine has gone silent.
KEEPALIVE = (
    "SET tcp_keepalives_idle = 3; SET tcp_keepalives_interval = 1; "
    "SET tcp_keepalives_count = 4; SET tcp_user_timeout = 7000"
)


class FileLock:
    """An exclusive transaction on an empty side file: SQLite's locking works on every system."""

    def __init__(self, database: Path) -> None:
        path = database.with_name(database.name + ".lock")
        self._holder = sqlite3.connect(path, timeout=0, check_same_thread=False)
        try:
            self._holder.execute("PRAGMA journal_mode = OFF")
            self._holder.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            self._holder.close()
            if error.sqlite_errorname != "SQLITE_BUSY":
                raise
            raise InUse(
                f"Another process is already running the bot on {database}. "
                "Stop it first, or give this one its own DDZ_DATABASE."
            ) from None

    def release(self) -> None:
        self._holder.close()


class AdvisoryLock:
    """PostgreSQL's session lock, on a connection of its own."""

    def __init__(self, target: Target, patience_s: float) -> None:
        self._target = target
        self._patience_s = patience_s
        self._connection: Any = None
        self._held = False

    async def hold(self) -> bool:
        """Take the lock, or check that it is still ours. False where another process has it."""
        try:
            if self._connection is None:
                self._connection = await self._target.connect(self._patience_s)
                await self._connection.execute(KEEPALIVE, timeout=self._patience_s)
            query = "SELECT true" if self._held else f"SELECT pg_try_advisory_lock({ACTIVE_LOCK})"
            self._held = await self._connection.fetchval(query, timeout=self._patience_s)
        except BaseException:
            self.release()
            raise
        return bool(self._held)

    async def epoch(self) -> int:
        query = "SELECT epoch FROM instance"
        return int(await self._connection.fetchval(query, timeout=self._patience_s))

    def release(self) -> None:
        if self._connection is not None:
            self._connection.terminate()
        self._connection, self._held = None, False
