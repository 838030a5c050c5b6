"""An open database, as the rest of the program uses it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from typing import Self

from data.db import migration
from data.db.claim import Callback, Claim
from data.db.connections import Connections
from data.db.target import Target
from data.db.transaction import Tx


class Database:
    def __init__(self, connections: Connections) -> None:
        self.target = connections.target
        self._connections = connections
        self._claim = Claim(connections)
        self._writer: asyncio.Task[object] | None = None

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
    async def write(self) -> AsyncIterator[Tx]:
        """One transaction, durable once the block ends. Writers take turns."""
        task = asyncio.current_task()
        if task is self._writer:
            raise RuntimeError("A write inside a write would wait for itself.")
        async with self._connections.transaction(writing=True) as tx:
            self._writer = task
            try:
                yield tx
            finally:
                self._writer = None

    def read(self) -> AbstractAsyncContextManager[Tx]:
        """One snapshot, which neither waits for writers nor holds them up."""
        return self._connections.transaction(writing=False)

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
