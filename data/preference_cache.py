"""People's preferences, kept at hand because every panel needs them."""

from contextlib import suppress
from typing import Any

from cachetools import LRUCache

from data import people
from data.db.database import Database
from data.db.transaction import Tx
from data.errors import StorageError
from data.people import Preferences

_MOST_PEOPLE = 10_000


class PreferenceCache:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: LRUCache[int, Preferences] = LRUCache(_MOST_PEOPLE)
        self._outdated: set[int] = set()  # by a change that another worker may have made
        self._reads: dict[object, int] = {}  # under way and not overtaken, with whose they are

    def known(self, user_id: int) -> Preferences:
        """Without waiting: the defaults for someone not seen lately."""
        return self._known.get(user_id) or Preferences()

    async def get(self, user_id: int) -> Preferences:
        with suppress(StorageError):
            while user_id not in self._known or user_id in self._outdated:
                await self._read(user_id)
        return self.known(user_id)

    async def _read(self, user_id: int) -> None:
        before, read = self._known.get(user_id), object()
        self._reads[read] = user_id
        try:
            async with self._database.read() as tx:
                stored = await people.preferences(tx, user_id)
            if read in self._reads and self._known.get(user_id) is before:
                self._known[user_id] = stored
                self._outdated.discard(user_id)
        finally:
            self._reads.pop(read, None)

    def outdate(self, user_id: int | None) -> None:
        """None stands for everyone. What is known still serves until it can be read again."""
        self._reads = {r: whose for r, whose in self._reads.items() if user_id not in (None, whose)}
        if user_id is None or len(self._outdated) > _MOST_PEOPLE:
            self._outdated = set(self._known)
        elif user_id in self._known:
            self._outdated.add(user_id)

    async def change(self, user_id: int, **changes: Any) -> Preferences:
        async with self._database.write(user_id) as tx:
            preferences = await people.update(tx, user_id, **changes)
            await self.announce(tx, user_id)
        self._known[user_id] = preferences
        return preferences

    async def announce(self, tx: Tx, user_id: int) -> None:
        """For a transaction that changes or deletes the person's preferences."""
        if self._database.shared:
            await people.tell_workers(tx, user_id)

    async def notice(self, user_id: int, **facts: Any) -> None:
        """Remember what the bot observed. A game does not stop if that cannot be stored."""
        known = await self.get(user_id)
        if any(getattr(known, name) != value for name, value in facts.items()):
            with suppress(StorageError):
                await self.change(user_id, **facts)

    def forget(self, user_id: int) -> None:
        self._known.pop(user_id, None)
