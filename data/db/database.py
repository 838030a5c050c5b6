"""An open database, as the rest of the program uses it."""

import asyncio
import secrets
import shutil
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from typing import Self

from sqlalchemy import delete, insert

from data.db import migration
from data.db.claim import Callback, Claim
from data.db.connections import Connections
from data.db.shard import EVERY_SERVER
from data.db.target import Target
from data.db.transaction import Tx
from data.errors import Damaged, StorageError
from data.schema import guilds

_PROBE_BYTES = 2**18  # more than a game's payout writes


class Database:
    shared = False  # whether other workers write to it too
    shard = EVERY_SERVER  # whose data is ours to change

    def __init__(self, connections: Connections) -> None:
        self.target = connections.target
        self._connections = connections
        self._claim = Claim(connections)
        self._writers: set[asyncio.Task[object] | None] = set()

    @classmethod
    async def open(
        cls,
        target: str,
        *,
        create: bool = True,
        patience_s: float = 5,
        statement_s: float | None = 30,
    ) -> Self:
        """Open a file path or a postgresql:// URL, and make or migrate what is there.

        Without `create`, an older database that can be read as it is opens for reading only.
        `patience_s` bounds the wait for a lock or a connection, and `statement_s` the wait for
        PostgreSQL to answer.
        """
        connections = Connections(Target.parse(target), patience_s, statement_s)
        with connections.target.explained():
            await migration.prepare(connections, create)
        return cls(connections)

    @asynccontextmanager
    async def write(self, *subjects: int) -> AsyncIterator[Tx]:
        """One transaction, durable once the block ends.

        `subjects` are the ids of the servers whose data it changes, or of the one person, table or
        tournament whose row it does. Writers take turns: all of them in a single process, and
        among workers those that share a subject.
        """
        task = asyncio.current_task()
        if task in self._writers:
            raise RuntimeError("A write inside a write would wait for itself.")
        async with self._writing(subjects) as tx:
            self._writers.add(task)
            try:
                yield tx
            finally:
                self._writers.remove(task)

    def _writing(self, subjects: tuple[int, ...]) -> AbstractAsyncContextManager[Tx]:
        return self._connections.transaction(writing=True)

    def read(self) -> AbstractAsyncContextManager[Tx]:
        """One snapshot, which neither waits for writers nor holds them up."""
        return self._connections.transaction(writing=False)

    async def probe(self) -> None:
        """Raises `StorageError` unless a move could be stored now. It leaves nothing behind."""
        connections, path = self._connections, self.target.path
        if connections.damaged:
            raise Damaged.at(self.target.shown)
        if path and shutil.disk_usage(path).free < _PROBE_BYTES:
            raise StorageError(f"The disk of {path} is full.")
        # A small write may still fit where a real one has just failed.
        padding = secrets.token_hex(_PROBE_BYTES // 2 * connections.write_failed)
        async with self.write() as tx:
            await tx.execute(insert(guilds).values(id=0, settings=padding))
            await tx.execute(delete(guilds).where(guilds.c.id == 0))
        if padding:
            connections.write_failed = False

    async def wipe_deleted(self) -> bool:
        """Empty SQLite's -wal file, which holds old pages. False if a reader still needs them."""
        return not self.target.path or await self._connections.empty_wal()

    async def claim(
        self,
        on_wait: Callback = lambda: None,
        on_lost: Callback = lambda: None,
        *,
        poll_s: float = 0.5,
    ) -> None:
        """Become the one active process, until `close`.

        On SQLite a second claimant gets `InUse`. On PostgreSQL it calls `on_wait` once and
        waits its turn; `on_lost` is called once if another process later takes over.
        """
        await self._claim.take(on_wait, on_lost, poll_s)

    async def close(self) -> None:
        """Let a write in progress end, close every connection and give up the claim."""
        self._connections.closed = True
        await self._claim.stop_watching()
        await self._connections.close()
        self._claim.release()
