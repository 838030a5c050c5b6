"""One live tournament. Its tables write to it too, so each change starts from what is stored."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import TypeVarTuple

from bot.events.tournament import store
from bot.events.tournament.state import Tournament
from bot.tables.clock import Time
from bot.tables.denial import Denial, Denied
from bot.tables.view import Player
from data.db.database import Database
from data.db.transaction import Tx
from data.errors import StorageError

log = logging.getLogger(__name__)
Ts = TypeVarTuple("Ts")


class LiveTournament:
    def __init__(self, state: Tournament, database: Database, time: Time) -> None:
        self.id = state.id
        self.tournament = state
        self.on_change: Callable[[], None] = lambda: None
        self.stir: Callable[[], None] = lambda: None  # its director
        self.joined_as: dict[int, Player] = {}  # for avatars, which are not stored
        self._database = database
        self._time = time
        self._lock = asyncio.Lock()

    async def change(
        self, change: Callable[[Tournament, *Ts], Tournament], *arguments: *Ts
    ) -> Tournament:
        async def pure(_: Tx, state: Tournament) -> Tournament:
            return change(state, *arguments)

        return await self.write(pure)

    async def write(self, change: Callable[[Tx, Tournament], Awaitable[Tournament]]) -> Tournament:
        """Apply a change, store it, and only then show it. Raises `Denied`."""
        async with self._lock:
            try:
                async with self._database.write(self.tournament.terms.guild_id) as tx:
                    old = await store.load(tx, self.id)
                    if old is None or old.ended:
                        raise Denied(Denial.TOURNAMENT_OVER)
                    new = await change(tx, old)
                    if new != old:
                        await store.save(tx, old, new, self._time.now())
            except StorageError as error:
                log.warning("Tournament %s waits for the database: %s", self.id, error)
                raise Denied(Denial.STORAGE) from error
            return self._become(new)

    async def reload(self) -> Tournament:
        async with self._lock, self._database.read() as tx:
            stored = await store.load(tx, self.id)
            if stored is None:
                raise LookupError(f"Tournament {self.id} is no longer stored.")
            return self._become(stored)

    def _become(self, state: Tournament) -> Tournament:
        if state != self.tournament:
            self.tournament = state
            self.stir()
            self.on_change()
        return state
