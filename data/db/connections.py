"""A database's connections, and the transactions on them."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from sqlalchemy import select

from data.db.locks import KEEPALIVE
from data.db.target import Target
from data.db.transaction import Prepared, Tx
from data.errors import ClaimLost, Damaged, StorageError
from data.schema import instance

Begin = Callable[[Tx], Awaitable[None]]

READERS = 4
CLOSED = "The database has been closed."
_CHECKPOINT, _CHECKPOINT_MS = "PRAGMA wal_checkpoint(TRUNCATE)", 100
_FENCE = Prepared(select(instance.c.epoch).with_for_update())


class Connections:
    """One writing connection, used in turn, and a few reading ones. A worker has more writers."""

    def __init__(
        self, target: Target, patience_s: float, statement_s: float | None, writers: int = 1
    ) -> None:
        self.target = target
        self.patience_s = patience_s
        self.closed = False
        self.epoch: int | None = None  # once set, a write that finds another one is refused
        self.damaged = False
        self.write_failed = False  # until `Database.probe` finds that writing works again
        # Each of these dictionaries is keyed by whether the transaction writes.
        self.refusals: dict[bool, StorageError] = {}
        self._trouble: dict[bool, StorageError] = {}
        self._idle: dict[bool, list[Tx]] = {True: [], False: []}
        self._turns = {True: asyncio.Semaphore(writers), False: asyncio.Semaphore(READERS)}
        self._statement_s = statement_s
        self._engine = target.engine(patience_s, statement_s)

    @asynccontextmanager
    async def transaction(self, *, writing: bool, begin: Begin | None = None) -> AsyncIterator[Tx]:
        """`begin` replaces the usual start of a transaction, with its lock and its fence."""
        trouble_before = self._trouble.get(writing)
        async with self._turns[writing]:
            if refusal := StorageError(CLOSED) if self.closed else self.refusals.get(writing):
                raise type(refusal)(*refusal.args)
            # Those who queued behind a failure share it, or each would add a wait of its own.
            if (trouble := self._trouble.get(writing)) is not trouble_before:
                raise StorageError(str(trouble))
            tx = None
            try:
                tx = await self._begin(writing, begin)
                yield tx
                await tx.command("COMMIT")
            except BaseException as error:
                explained = self.target.explain(error)
                if explained is not None and explained is not error:
                    self._trouble[writing] = explained
                    self.write_failed |= writing
                    self.damaged |= isinstance(explained, Damaged)
                if tx is not None:
                    sound = explained is None and isinstance(error, Exception)
                    await (self._roll_back(tx, writing) if sound else tx.discard())
                if explained is None or explained is error:
                    raise
                raise explained from None
            await self._put_back(tx, writing)

    async def connect(self, writing: bool) -> Tx:
        """A new connection with no transaction begun, which the caller has to discard."""
        connection = await self._engine.connect()
        tx = Tx(connection, (await connection.get_raw_connection()).driver_connection)
        if tx.is_sqlite:
            settings = ["PRAGMA synchronous = FULL", "PRAGMA foreign_keys = ON"]
            # An erased name must not linger in the file's free space.
            settings += ["PRAGMA secure_delete = ON", f"PRAGMA query_only = {not writing}"]
        else:
            settings = [f"SET lock_timeout = {round(self.patience_s * 1000)}; {KEEPALIVE}"]
            if writing and self._statement_s:
                # A frozen process must not keep the writers' row locked against its successor.
                idle_ms = round(self._statement_s * 1000)
                settings += [f"SET idle_in_transaction_session_timeout = {idle_ms}"]
        try:
            for setting in settings:
                await tx.command(setting)
        except BaseException:
            await tx.discard()
            raise
        return tx

    async def empty_wal(self) -> bool:
        async with self._turns[True]:
            if self.closed:
                raise StorageError(CLOSED)
            with self.target.explained():
                tx = await self.connect(writing=True)
                try:
                    # Writers wait meanwhile, so a long read must not be sat out.
                    await tx.command(f"PRAGMA busy_timeout = {_CHECKPOINT_MS}")
                    ((busy, *_),) = await tx.driver.execute_fetchall(_CHECKPOINT)
                finally:
                    await tx.discard()
        return not busy

    async def close(self) -> None:
        """Let a write in progress end, and close every connection."""
        self.closed = True
        async with self._turns[True]:
            for idle in self._idle.values():
                while idle:
                    await idle.pop().discard()

    def claim_lost(self) -> ClaimLost:
        return ClaimLost(f"Another process has taken over the database at {self.target.shown}.")

    async def _begin(self, writing: bool, begin: Begin | None) -> Tx:
        idle = self._idle[writing]
        while True:
            reused = bool(idle)
            tx = idle.pop() if reused else await self.connect(writing)
            try:
                await (begin(tx) if begin else self._start(tx, writing))
            except BaseException as error:
                await tx.discard()
                # A connection that idled through a server's restart is dead, but the server is not.
                if reused and not tx.is_sqlite and _is_disconnection(error):
                    continue
                raise
            return tx

    async def _start(self, tx: Tx, writing: bool) -> None:
        if tx.is_sqlite:
            await tx.command("BEGIN IMMEDIATE" if writing else "BEGIN")
            return
        begin = "BEGIN" if writing else "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
        await tx.driver.execute(begin, timeout=self.patience_s)
        if writing:
            ((epoch,),) = await tx.fetch(_FENCE)
            if self.epoch not in (None, epoch):
                raise self.claim_lost()

    async def _roll_back(self, tx: Tx, writing: bool) -> None:
        try:
            await tx.command("ROLLBACK")
        except BaseException as error:
            await tx.discard()
            if not isinstance(error, Exception):
                raise
        else:
            await self._put_back(tx, writing)

    async def _put_back(self, tx: Tx, writing: bool) -> None:
        if self.closed:
            await tx.discard()
        else:
            self._idle[writing].append(tx)


def _is_disconnection(error: BaseException) -> bool:
    if not isinstance(error, Exception) or isinstance(error, TimeoutError | StorageError):
        return False
    return (getattr(error, "sqlstate", None) or "08")[:2] in {"08", "57"}
