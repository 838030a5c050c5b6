"""One PostgreSQL session for single statements, which connects again when it has been lost."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import Any

from data.db.locks import KEEPALIVE
from data.db.target import Target
from data.errors import StorageError

NOW = "extract(epoch FROM clock_timestamp())::float8"  # so that no worker's own clock matters
PATIENCE_S = 3
# A frozen worker must not hold up the others from inside a transaction.
_SETTINGS = f"SET lock_timeout = 2000; SET idle_in_transaction_session_timeout = 2000; {KEEPALIVE}"


class Session:
    def __init__(
        self, target: Target, on_connect: Callable[[Any], Awaitable[object]] | None = None
    ) -> None:
        self._target = target
        self._on_connect = on_connect
        self._connection: Any = None
        self._turn = asyncio.Lock()
        self._trouble: StorageError | None = None

    @asynccontextmanager
    async def using(self) -> AsyncIterator[Any]:
        """An asyncpg connection, for one caller at a time. Raises `StorageError`."""
        trouble_before = self._trouble
        async with self._turn:
            # Those who queued behind a failure share it, or each would add a wait of its own.
            if self._trouble is not trouble_before:
                raise StorageError(str(self._trouble))
            try:
                with self._target.explained():
                    if self._connection is None or self._connection.is_closed():
                        await self._connect()
                    yield self._connection
            except StorageError as error:
                self._trouble = error
                # A refusal by the server leaves the session, and so its locks, as they were.
                if getattr(error.__context__, "sqlstate", None) not in ("55P03", "40P01"):
                    self.close()
                raise

    async def _connect(self) -> None:
        self._connection = await self._target.connect(PATIENCE_S, PATIENCE_S)
        try:
            await self._connection.execute(_SETTINGS)
            if self._on_connect:
                await self._on_connect(self._connection)
        except BaseException:
            self.close()
            raise

    async def value(self, sql: str, *arguments: object) -> Any:
        async with self.using() as connection:
            return await connection.fetchval(sql, *arguments)

    def close(self) -> None:
        if self._connection is not None:
            self._connection.terminate()
        self._connection = None
