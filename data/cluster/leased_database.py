"""The database as the holder of one shard's lease may use it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from weakref import WeakValueDictionary

from data.cluster.roster import LEASE_S, Lease
from data.cluster.session import NOW
from data.db.connections import Connections
from data.db.database import Database
from data.db.shard import Shard
from data.db.transaction import Tx
from data.errors import ClaimLost, StorageError


class _Line:
    """Writers of one subject wait here, where they take no connection from the others."""

    def __init__(self) -> None:
        self.turn = asyncio.Lock()
        self.trouble: StorageError | None = None


class LeasedDatabase(Database):
    shared = True

    def __init__(self, connections: Connections, lease: Lease, shards: int) -> None:
        super().__init__(connections)
        self.shard = Shard(lease.shard, shards)
        self._lines: WeakValueDictionary[int, _Line] = WeakValueDictionary()
        self._fence = (
            "SELECT FROM leases JOIN workers ON workers.id = worker_id "
            f"WHERE leases.id = {lease.id:d} AND renewed_at > {NOW} - {LEASE_S} "
            "FOR KEY SHARE OF leases"
        )

    @asynccontextmanager
    async def _writing(self, subjects: tuple[int, ...]) -> AsyncIterator[Tx]:
        ordered = sorted(set(subjects))  # or two writers could each wait for the other
        lines = [self._lines.setdefault(subject, _Line()) for subject in ordered]
        before = [line.trouble for line in lines]
        async with AsyncExitStack() as stack:
            for line, trouble in zip(lines, before, strict=True):
                await stack.enter_async_context(line.turn)
                # Those who queued behind a failure share it, or each would add a wait of its own.
                if line.trouble is not trouble:
                    raise StorageError(str(line.trouble))
            begin = partial(self._begin, ordered)
            try:
                async with self._connections.transaction(writing=True, begin=begin) as tx:
                    yield tx
            except StorageError as error:
                for line in lines:
                    line.trouble = error
                raise

    async def _begin(self, subjects: list[int], tx: Tx) -> None:
        """In one round trip. The locks are PostgreSQL's, since an erasure crosses shards."""
        locks = "".join(f"SELECT pg_advisory_xact_lock({subject:d}); " for subject in subjects)
        if await tx.driver.execute(f"BEGIN; {locks}{self._fence}") != "SELECT 1":
            raise ClaimLost(f"This worker's lease on shard {self.shard.number} has lapsed.")
