"""Opening a database, its transactions, and the claim to be its one active process."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Self

from sqlalchemy import select, update

from data.db import migration
from data.db.locks import KEEPALIVE, MIGRATION_LOCK, AdvisoryLock, FileLock
from data.db.target import Target
from data.db.transaction import Prepared, Tx
from data.errors import ClaimLost, InUse, SetupError, StorageError
from data.schema import instance

log = logging.getLogger(__name__)

READERS = 4
_CLOSED = "The database has been closed."
_FENCE = Prepared(lambda _: select(instance.c.epoch).with_for_update())


class Database:
    """One writing connection, used in turn, and a few reading ones."""

    def __init__(self, target: Target, patience_s: float, statement_s: float | None) -> None:
        self.target = target
        self._patience_s = patience_s
        self._statement_s = statement_s
        self._engine = target.engine(patience_s, statement_s)
        self._idle: dict[bool, list[Tx]] = {True: [], False: []}
        self._turns = {True: asyncio.Semaphore(1), False: asyncio.Semaphore(READERS)}
        self._trouble: dict[bool, StorageError | None] = {True: None, False: None}
        self._writer: asyncio.Task[object] | None = None
        self._lock: FileLock | AdvisoryLock | None = None
        self._watcher: asyncio.Task[None] | None = None
        self._epoch: int | None = None
        self._refusal: StorageError | None = None
        self._closed = False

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

        `patience_s` bounds the wait for a lock or a connection, and `statement_s` the wait for
        PostgreSQL to answer.
        """
        database = cls(Target.parse(target), patience_s, statement_s)
        try:
            with database.target.explained():
                await database._prepare(create)
        except BaseException:
            await database.close()
            raise
        return database

    @asynccontextmanager
    async def write(self) -> AsyncIterator[Tx]:
        """One transaction, durable once the block ends. Writers take turns."""
        task = asyncio.current_task()
        if task is self._writer:
            raise RuntimeError("A write inside a write would wait for itself.")
        async with self._transaction(writing=True) as tx:
            self._writer = task
            try:
                yield tx
                while tx.before_commit:
                    await tx.before_commit.pop(0)()
            finally:
                self._writer = None

    @asynccontextmanager
    async def read(self) -> AsyncIterator[Tx]:
        """One snapshot, which neither waits for writers nor holds them up."""
        async with self._transaction(writing=False) as tx:
            yield tx

    async def claim(
        self,
        on_wait: Callable[[], object] = lambda: None,
        on_lost: Callable[[], object] = lambda: None,
        *,
        poll_s: float = 0.5,
    ) -> None:
        """Become the one active process, until `close`.

        On SQLite a second claimant gets `InUse`. On PostgreSQL it calls `on_wait` once and
        waits its turn; `on_lost` is called once if another process later takes over.
        """
        if self._lock is not None:
            return
        with self.target.explained():
            if self.target.path:
                self._lock = FileLock(self.target.path)
                await self._migrate()
                return
            lock = self._lock = AdvisoryLock(self.target, self._patience_s)
            try:
                self._epoch = await self._take_over(lock, on_wait, poll_s)
            except BaseException:
                lock.release()
                self._lock = None
                raise
        self._watcher = asyncio.create_task(self._watch(lock, on_lost, poll_s), name="claim")

    async def close(self) -> None:
        """Let a write in progress end, close every connection and give up the claim."""
        self._closed, self._refusal = True, StorageError(_CLOSED)
        if self._watcher is not None:
            self._watcher.cancel()
            await asyncio.wait([self._watcher])
        async with self._turns[True]:
            for idle in self._idle.values():
                while idle:
                    await self._discard(idle.pop())
        if self._lock is not None:
            self._lock.release()
        self._lock = self._watcher = None

    @asynccontextmanager
    async def _transaction(self, *, writing: bool) -> AsyncIterator[Tx]:
        trouble_before = self._trouble[writing]
        async with self._turns[writing]:
            if self._refusal is not None:
                raise type(self._refusal)(*self._refusal.args)
            # Those who queued behind a failure share it, or each would add a wait of its own.
            if (trouble := self._trouble[writing]) is not trouble_before:
                raise StorageError(str(trouble))
            tx = None
            try:
                tx = await self._begin(writing)
                yield tx
                await tx.command("COMMIT")
            except BaseException as error:
                explained = self.target.explain(error)
                if explained is not None and explained is not error:
                    self._trouble[writing] = explained
                if tx is not None:
                    sound = explained is None and isinstance(error, Exception)
                    await (self._roll_back(tx, writing) if sound else self._discard(tx))
                if explained is None or explained is error:
                    raise
                raise explained from None
            await self._put_back(tx, writing)

    async def _begin(self, writing: bool) -> Tx:
        idle = self._idle[writing]
        while True:
            reused = bool(idle)
            tx = idle.pop() if reused else await self._connect(writing)
            try:
                await self._start(tx, writing)
            except BaseException as error:
                await self._discard(tx)
                # A connection that idled through a server's restart is dead, but the server is not.
                if reused and not tx.is_sqlite and _is_disconnection(error):
                    continue
                raise
            return tx

    async def _start(self, tx: Tx, writing: bool) -> None:
        tx.before_commit.clear()
        if tx.is_sqlite:
            await tx.command("BEGIN IMMEDIATE" if writing else "BEGIN")
            return
        begin = "BEGIN" if writing else "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
        await tx.driver.execute(begin, timeout=self._patience_s)
        if writing:
            ((epoch,),) = await tx.fetch(_FENCE)
            if self._epoch not in (None, epoch):
                raise self._lost()

    async def _connect(self, writing: bool) -> Tx:
        connection = await self._engine.connect()
        tx = Tx(connection, (await connection.get_raw_connection()).driver_connection)
        patience_ms = round(self._patience_s * 1000)
        if tx.is_sqlite:
            settings = ["PRAGMA synchronous = FULL", "PRAGMA foreign_keys = ON"]
            # An erased name must not linger in the file's free space.
            settings += ["PRAGMA secure_delete = ON", f"PRAGMA query_only = {not writing}"]
        else:
            settings = [f"SET lock_timeout = {patience_ms}; {KEEPALIVE}"]
            if writing and self._statement_s:
                # A frozen process must not keep the writers' row locked against its successor.
                idle_ms = round(self._statement_s * 1000)
                settings += [f"SET idle_in_transaction_session_timeout = {idle_ms}"]
        try:
            for setting in settings:
                await tx.command(setting)
        except BaseException:
            await self._discard(tx)
            raise
        return tx

    async def _roll_back(self, tx: Tx, writing: bool) -> None:
        try:
            await tx.command("ROLLBACK")
        except BaseException as error:
            await self._discard(tx)
            if not isinstance(error, Exception):
                raise
        else:
            await self._put_back(tx, writing)

    async def _put_back(self, tx: Tx, writing: bool) -> None:
        if self._refusal is None:
            self._idle[writing].append(tx)
        else:
            await self._discard(tx)

    @staticmethod
    async def _discard(tx: Tx) -> None:
        """Closing rolls back whatever is open. It must not wait on a server that is gone."""
        with suppress(Exception):
            if tx.is_sqlite:
                await tx.connection.close()
            else:
                tx.driver.terminate()
                await tx.connection.invalidate()
        with suppress(Exception):
            await tx.connection.close()

    async def _prepare(self, create: bool) -> None:
        missing = SetupError(f"There is no doudizhu-bot database at {self.target.shown}.")
        if self.target.path:
            _prepare_file(self.target.path, None if create else missing)
        revision = await self._revision()
        if revision is None and not create:
            raise missing
        if revision in (None, migration.revisions()[0]):
            # A SQLite file always goes through, as one restored by hand may have lost WAL mode.
            if revision is None or self.target.path:
                await self._migrate()
            return
        # The schema must not change under an older release that still runs: `claim` will do it.
        lock: FileLock | AdvisoryLock | None = None
        try:
            if self.target.path:
                lock = FileLock(self.target.path)
            elif not await (lock := AdvisoryLock(self.target, self._patience_s)).hold():
                raise InUse
            await self._migrate()
        except InUse:
            self._refusal = InUse(f"An older release is still running on {self.target.shown}.")
        finally:
            if lock is not None:
                lock.release()

    async def _revision(self) -> str | None:
        tx = await self._connect(writing=False)
        try:
            return await tx.connection.run_sync(migration.stored_revision, self.target)
        finally:
            await self._discard(tx)

    async def _migrate(self) -> None:
        tx = await self._connect(writing=True)
        try:
            revision = await tx.connection.run_sync(migration.stored_revision, self.target)
            if tx.is_sqlite:
                await tx.command("PRAGMA journal_mode = WAL")
            if revision != migration.revisions()[0]:
                if revision is not None and (path := self.target.path):
                    copy = path.with_name(f"{path.name}.{revision}.backup")
                    await asyncio.to_thread(migration.snapshot, path, copy)
                    log.info("Saved %s before upgrading the database", copy)
                begin = f"BEGIN; SELECT pg_advisory_xact_lock({MIGRATION_LOCK})"
                await tx.command("BEGIN IMMEDIATE" if tx.is_sqlite else begin)
                await tx.connection.run_sync(migration.upgrade)
                await tx.command("COMMIT")
        finally:
            await self._discard(tx)
        if isinstance(self._refusal, InUse):
            self._refusal = None

    async def _take_over(
        self, lock: AdvisoryLock, on_wait: Callable[[], object], poll_s: float
    ) -> int:
        """Wait for the lock, then raise the epoch, which fences whoever held it before."""
        raised = update(instance).values(epoch=instance.c.epoch + 1).returning(instance.c.epoch)
        told = False
        while not self._closed:
            try:
                with self.target.explained():
                    if await lock.hold():
                        await self._migrate()
                        async with self.write() as tx:
                            return int(await tx.scalar(raised))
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
        raise StorageError(_CLOSED)

    async def _await_server(self, poll_s: float) -> None:
        while not self._closed:
            try:
                with self.target.explained():
                    (await self.target.connect(self._patience_s)).terminate()
                    return
            except SetupError:
                raise
            except StorageError:
                await asyncio.sleep(poll_s)

    async def _watch(
        self, lock: AdvisoryLock, on_lost: Callable[[], object], poll_s: float
    ) -> None:
        """Keep the lock, taking it back after an outage, until the epoch shows a successor.

        The epoch decides, since a lock held elsewhere may be our own dead session's.
        """
        while True:
            await asyncio.sleep(poll_s)
            try:
                await lock.hold()
                if await lock.epoch() != self._epoch:
                    break
            except Exception as error:
                log.debug("Cannot check the claim: %s", self.target.explain(error) or repr(error))
        lock.release()
        log.error("%s", self._lost())
        on_lost()

    def _lost(self) -> ClaimLost:
        return ClaimLost(f"Another process has taken over the database at {self.target.shown}.")


def _is_disconnection(error: BaseException) -> bool:
    if not isinstance(error, Exception) or isinstance(error, TimeoutError | StorageError):
        return False
    return (getattr(error, "sqlstate", None) or "08")[:2] in {"08", "57"}


def _prepare_file(path: Path, if_missing: SetupError | None) -> None:
    try:
        if path.is_dir():
            raise SetupError(f"{path} is a folder. Name a file in it, such as doudizhu.db.")
        if not path.exists():
            if if_missing:
                raise if_missing
            path.parent.mkdir(parents=True, exist_ok=True)
            # It will hold live hands, so it is for its owner's eyes only.
            path.touch(mode=0o600)
    except OSError as error:
        raise SetupError(f"The database cannot be made at {path}: {error.strerror}.") from None
