"""One worker's row among the workers, and its leases.

A lease is a row. Each write holds a share of that row's lock, so deleting the row waits for the
writes under way and refuses all later ones.
"""

import time
from collections.abc import Callable, Collection
from enum import Enum, auto
from typing import Any

from data.cluster import roster
from data.cluster.roster import LEASE_S, Lease, Member, Roster
from data.cluster.session import NOW, Session
from data.db import migration
from data.db.connections import Connections
from data.db.locks import ACTIVE_LOCK, WORKER_LOCKS
from data.db.transaction import CHANGED_PERSON
from data.errors import SetupError

MOST_WORKERS = 1024
_SESSION_GONE_S = 1  # of silence, which is enough where the worker's session has ended too
_CHANGED_LEASES = "ddz_leases"
_TELL = f"NOTIFY {_CHANGED_LEASES}"

_RENEW = f"""
    UPDATE workers SET renewed_at = {NOW}, warm = $2, on_nats = $3, tables = $4 WHERE id = $1
"""
_JOIN = f"""
    INSERT INTO workers (slot, name, address, protocol, renewed_at, warm, on_nats, tables)
    VALUES ($1, $2, $3, $4, {NOW}, false, true, 0) RETURNING id
"""
_SET_SHARDS = """
    INSERT INTO cluster VALUES (1, $1, '')
    ON CONFLICT (id) DO UPDATE SET shards = $1, commands = ''
"""
_TAKE = """
    INSERT INTO leases (shard, worker_id, connected)
    SELECT $2, workers.id, false FROM cluster, workers WHERE workers.id = $1 AND shards = $3
    FOR SHARE ON CONFLICT DO NOTHING
"""
_END_SESSIONS = """
    SELECT count(pg_terminate_backend(pid)) FROM pg_stat_activity
    WHERE application_name = $1 AND usename = current_user AND datname = current_database()
"""


class Obstacle(Enum):
    """What keeps a worker from joining, until it has stopped."""

    SINGLE_PROCESS = auto()
    OTHER_RELEASE = auto()


def session_name(address: str) -> str:
    return f"doudizhu-bot {address}"


class Membership:
    """Each call raises `StorageError` while PostgreSQL is out of reach."""

    def __init__(self, connections: Connections, name: str, address: str, protocol: str) -> None:
        self.id = 0  # while it is no member
        self.on_leases_changed: Callable[[], None] = lambda: None
        # With None where changes may have been missed.
        self.on_person_changed: Callable[[int | None], None] = lambda _: None
        self._connections = connections
        self._identity = name, address, f"{protocol}/{migration.revisions()[0]}"
        self._session = Session(connections.target, self._begin_session)
        self._locked = False
        self._others_spared_until: float | None = None

    async def _begin_session(self, connection: Any) -> None:
        self._locked = False
        # If the server has restarted, the others need as long to come back as we did.
        first = self._others_spared_until is None
        self._others_spared_until = 0 if first else time.monotonic() + LEASE_S
        await connection.add_listener(_CHANGED_LEASES, lambda *_: self.on_leases_changed())
        await connection.add_listener(CHANGED_PERSON, lambda *n: self.on_person_changed(int(n[3])))
        self.on_person_changed(None)

    async def join(self, shards: int) -> Obstacle | None:
        """`shards` is Discord's recommendation. The first worker sets it, and others raise it."""
        async with self._session.using() as connection:
            await connection.execute("SELECT pg_advisory_unlock_all()")
            self.id, self._locked = 0, False
            obstacle = await self._share_database(connection)
            obstacle = obstacle or await self._enter(connection, shards)
            if obstacle:
                await connection.execute("SELECT pg_advisory_unlock_all()")
            else:
                await self._hold_locks(connection)
        return obstacle

    async def _share_database(self, connection: Any) -> Obstacle | None:
        """Workers share the lock that a single process holds alone, as a migration does."""
        if not await migration.is_current(self._connections):
            if not await connection.fetchval(f"SELECT pg_try_advisory_lock({ACTIVE_LOCK})"):
                return Obstacle.OTHER_RELEASE
            await migration.migrate(self._connections)
            await connection.execute(f"SELECT pg_advisory_unlock({ACTIVE_LOCK})")
        if not await connection.fetchval(f"SELECT pg_try_advisory_lock_shared({ACTIVE_LOCK})"):
            return Obstacle.SINGLE_PROCESS
        # A newer release may have come and gone since we looked.
        if not await migration.is_current(self._connections):
            return Obstacle.OTHER_RELEASE
        self._connections.refusals.clear()
        return None

    async def _enter(self, connection: Any, shards: int) -> Obstacle | None:
        await self._evict_the_dead(connection, await _roster(connection))
        async with connection.transaction():
            # It fences a single process that has only lost its connection, and joiners take turns.
            await connection.execute("UPDATE instance SET epoch = epoch + 1")
            found = await _roster(connection)
            if any(other.protocol != self._identity[2] for other in found.workers.values()):
                return Obstacle.OTHER_RELEASE
            free = set(range(MOST_WORKERS)) - {other.slot for other in found.workers.values()}
            if not free:
                raise SetupError(f"The database has {MOST_WORKERS:,} workers, which is the most.")
            if not found.workers or shards > found.shards:
                await _set_shards(connection, shards)
            joined = await connection.fetchval(_JOIN, min(free), *self._identity)
            await connection.execute(_TELL)
        self.id = joined
        return None

    async def _hold_locks(self, connection: Any) -> None:
        """The second says that this worker lives. PostgreSQL frees it on a kill -9."""
        if not self._locked:
            self._locked = await connection.fetchval(
                f"SELECT pg_try_advisory_lock_shared({ACTIVE_LOCK}) "
                f"AND pg_try_advisory_lock({WORKER_LOCKS}, $1)",
                self.id,
            )

    async def renew(self, *, warm: bool, on_nats: bool, tables: int) -> Roster:
        """If this worker is not in the roster, it has lost its leases and has to join again."""
        async with self._session.using() as connection:
            await self._hold_locks(connection)
            await connection.execute(_RENEW, self.id, warm, on_nats, tables)
            return await _roster(connection)

    async def evict_the_dead(self, found: Roster) -> list[Member]:
        async with self._session.using() as connection:
            return await self._evict_the_dead(connection, found)

    async def _evict_the_dead(self, connection: Any, found: Roster) -> list[Member]:
        if time.monotonic() < (self._others_spared_until or 0):
            return []
        evicted = []
        for other in found.workers.values():
            if other.id == self.id or other.silent_s < _SESSION_GONE_S:
                continue
            is_gone = f"SELECT pg_try_advisory_xact_lock_shared({WORKER_LOCKS}, $1)"
            if other.silent_s > LEASE_S or await connection.fetchval(is_gone, other.id):
                # Frozen in the middle of a write, it would otherwise keep its lease's lock.
                await connection.execute(_END_SESSIONS, session_name(other.address))
                if await _delete(connection, "workers", other.id):
                    evicted.append(other)
        return evicted

    async def take(self, shards: Collection[int], total: int) -> None:
        """Those that are still free, unless the number of shards has changed."""
        async with self._session.using() as connection:
            await connection.executemany(_TAKE, [(self.id, shard, total) for shard in shards])
            await connection.execute(_TELL)

    async def release(self, lease: Lease) -> None:
        async with self._session.using() as connection:
            await _delete(connection, "leases", lease.id)

    async def note_connection(self, lease: Lease, connected: bool) -> None:
        async with self._session.using() as connection:
            update = "UPDATE leases SET connected = $2 WHERE id = $1"
            await connection.execute(update, lease.id, connected)
            await connection.execute(_TELL)

    async def note_commands(self, digest: str) -> None:
        await self._session.value("UPDATE cluster SET commands = $1", digest)

    async def change_shards(self, before: int, after: int) -> None:
        """Ends every lease, unless another worker has made the change already."""
        async with self._session.using() as connection, connection.transaction():
            if await connection.fetchval("SELECT shards FROM cluster FOR UPDATE") == before:
                await _set_shards(connection, after)
                await connection.execute(_TELL)

    async def leave(self) -> None:
        async with self._session.using() as connection:
            await _delete(connection, "workers", self.id)
        self.id = 0

    def close(self) -> None:
        self._session.close()


async def _roster(connection: Any) -> Roster:
    return roster.read(await connection.fetchval(roster.QUERY))


async def _set_shards(connection: Any, shards: int) -> None:
    await connection.execute(_SET_SHARDS, shards)
    await connection.execute("DELETE FROM leases")


async def _delete(connection: Any, table: str, id_: int) -> bool:
    deleted = await connection.fetchval(f"DELETE FROM {table} WHERE id = $1 RETURNING id", id_)
    await connection.execute(_TELL)
    return deleted is not None
