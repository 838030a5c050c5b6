"""The claim to be a database's one active process."""

import asyncio
import logging
from collections.abc import Callable

from sqlalchemy import delete, update

from data.db import migration
from data.db.connections import CLOSED, Connections
from data.db.locks import AdvisoryLock, FileLock
from data.errors import SetupError, StorageError
from data.schema import instance, places, workers

log = logging.getLogger(__name__)

Callback = Callable[[], object]


class Claim:
    def __init__(self, connections: Connections) -> None:
        self._connections = connections
        self._target = connections.target
        self._lock: FileLock | AdvisoryLock | None = None
        self._watcher: asyncio.Task[None] | None = None

    async def take(self, on_wait: Callback, on_lost: Callback, poll_s: float) -> None:
        if self._lock is not None:
            return
        with self._target.explained():
            if self._target.path:
                self._lock = FileLock(self._target.path)
                await migration.migrate(self._connections)
                return
            lock = self._lock = AdvisoryLock(self._target, self._connections.patience_s)
            try:
                self._connections.epoch = await self._take_over(lock, on_wait, poll_s)
            except BaseException:
                self.release()
                raise
        self._watcher = asyncio.create_task(self._watch(lock, on_lost, poll_s), name="claim")

    async def stop_watching(self) -> None:
        if self._watcher is not None:
            self._watcher.cancel()
            await asyncio.wait([self._watcher])

    def release(self) -> None:
        if self._lock is not None:
            self._lock.release()
        self._lock = self._watcher = None

    async def _take_over(self, lock: AdvisoryLock, on_wait: Callback, poll_s: float) -> int:
        """Wait for the lock, then raise the epoch, which fences a process that held it before."""
        raised = update(instance).values(epoch=instance.c.epoch + 1).returning(instance.c.epoch)
        told = False
        while not self._connections.closed:
            try:
                with self._target.explained():
                    if await lock.hold():
                        await migration.migrate(self._connections)
                        async with self._connections.transaction(writing=True) as tx:
                            epoch = int(await tx.scalar(raised))
                            # Workers are fenced by their rows, and only they keep places.
                            await tx.execute(delete(workers))
                            await tx.execute(delete(places))
                            return epoch
            except SetupError:
                raise
            except StorageError as error:
                log.warning("%s Still waiting to take over.", error)
                await self._await_server(poll_s)
                # After a database restart the active process needs a moment to get its lock back.
                await asyncio.sleep(poll_s * 4)
                continue
            if not told:
                told = True
                on_wait()
            await asyncio.sleep(poll_s)
        raise StorageError(CLOSED)

    async def _await_server(self, poll_s: float) -> None:
        while not self._connections.closed:
            try:
                with self._target.explained():
                    (await self._target.connect(self._connections.patience_s)).terminate()
                    return
            except SetupError:
                raise
            except StorageError:
                await asyncio.sleep(poll_s)

    async def _watch(self, lock: AdvisoryLock, on_lost: Callback, poll_s: float) -> None:
        """Keep the lock, taking it back after an outage, until the epoch shows a successor.

        The epoch decides, since a lock held elsewhere may be our own dead session's.
        """
        while True:
            await asyncio.sleep(poll_s)
            try:
                await lock.hold()
                if await lock.epoch() != self._connections.epoch:
                    break
            except Exception as error:
                log.debug("Cannot check the claim: %s", self._target.explain(error) or repr(error))
        lock.release()
        log.error("%s", self._connections.claim_lost())
        on_lost()
