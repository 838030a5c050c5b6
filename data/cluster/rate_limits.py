"""Rate limits that all workers share. Each is one row: the time at which it is free again."""

from typing import Any

from data.cluster.session import NOW, Session
from data.db.target import Target

_UPSERT = f"""
    INSERT INTO rate_limits AS old VALUES ($1, {NOW} + $2::float8) ON CONFLICT (name) DO UPDATE
"""
_ADD = f"{_UPSERT} SET free_at = greatest(old.free_at, {NOW}) + $2 RETURNING free_at - {NOW}"
_TRY = f"{_UPSERT} SET free_at = excluded.free_at WHERE old.free_at <= {NOW} RETURNING true"
_KEEP = f"{_UPSERT} SET free_at = greatest(old.free_at, excluded.free_at)"
_WAIT = f"SELECT greatest(free_at - {NOW}, 0) FROM rate_limits WHERE name = $1"


async def _without_waiting_for_the_disk(connection: Any) -> None:
    await connection.execute("SET synchronous_commit = off")


class RateLimits:
    """Each call raises `StorageError` while PostgreSQL is out of reach."""

    def __init__(self, target: Target) -> None:
        self._session = Session(target, _without_waiting_for_the_disk)

    async def add(self, name: str, cost_s: float) -> float:
        """Join the line, and learn how long it is now."""
        return float(await self._session.value(_ADD, name, cost_s))

    async def take_if_free(self, name: str, for_s: float) -> bool:
        return bool(await self._session.value(_TRY, name, for_s))

    async def keep(self, name: str, for_s: float) -> None:
        """Busy for at least this long from now."""
        await self._session.value(_KEEP, name, for_s)

    async def wait_s(self, name: str) -> float:
        return float(await self._session.value(_WAIT, name) or 0)

    def close(self) -> None:
        self._session.close()
