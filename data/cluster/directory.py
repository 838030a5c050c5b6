"""Finds the server, and so the shard, that a person or a control is concerned with."""

from cachetools import FIFOCache

from data.cluster.session import Session
from data.db.target import Target

_MOST_KNOWN = 50_000
_OF_ID = """
    SELECT coalesce(
        (SELECT guild_id FROM live_tables WHERE id = $1),
        (SELECT guild_id FROM tournaments WHERE id = $1),
        (SELECT id FROM guilds WHERE id = $1)
    )
"""
# A table that was set aside, or that no worker has loaded yet, has seats but no places.
_TABLES = """
    (SELECT guild_id FROM seats WHERE user_id = $1),
    (SELECT guild_id FROM places WHERE user_id = $1)
"""
_TOURNAMENT = """(
    SELECT tournaments.guild_id FROM accounts
    JOIN entrants ON account_id = accounts.id JOIN tournaments ON tournaments.id = tournament_id
    WHERE user_id = $1 AND NOT ended ORDER BY tournaments.id LIMIT 1
)"""


class Directory:
    """Each call raises `StorageError` while PostgreSQL is out of reach."""

    def __init__(self, target: Target) -> None:
        self._session = Session(target)
        self._known: FIFOCache[int, int] = FIFOCache(_MOST_KNOWN)  # none ever changes its server

    async def server_of(self, id_: int) -> int | None:
        """Of a table, a tournament or a server."""
        if id_ in self._known:
            return self._known[id_]
        guild_id: int | None = await self._session.value(_OF_ID, id_)
        if guild_id:
            self._known[id_] = guild_id
        return guild_id

    async def server_of_person(self, user_id: int, *, or_entered: bool = False) -> int | None:
        """Where they sit or queue, or failing that, where they have entered a tournament."""
        sources = f"{_TABLES}, {_TOURNAMENT}" if or_entered else _TABLES
        guild_id: int | None = await self._session.value(f"SELECT coalesce({sources})", user_id)
        return guild_id

    def close(self) -> None:
        self._session.close()
