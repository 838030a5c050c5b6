"""People's preferences, kept at hand because every panel needs them."""

from contextlib import suppress
from typing import Any

from cachetools import LRUCache

from data import people
from data.db.database import Database
from data.errors import StorageError
from data.people import Preferences

_MOST_PEOPLE = 10_000


class PreferenceCache:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: LRUCache[int, Preferences] = LRUCache(_MOST_PEOPLE)

    def known(self, user_id: int) -> Preferences:
        """Without waiting: the defaults for someone not seen lately."""
        return self._known.get(user_id) or Preferences()

    async def get(self, user_id: int) -> Preferences:
        if user_id not in self._known:
            with suppress(StorageError):
                async with self._database.read() as tx:
                    stored = await people.preferences(tx, user_id)
                self._known.setdefault(user_id, stored)
        return self.known(user_id)

    async def change(self, user_id: int, **changes: Any) -> Preferences:
        async with self._database.write() as tx:
            preferences = await people.update(tx, user_id, **changes)
        self._known[user_id] = preferences
        return preferences

    async def notice(self, user_id: int, **facts: Any) -> None:
        """Remember what the bot observed. A game does not stop if that cannot be stored."""
        known = await self.get(user_id)
        if any(getattr(known, name) != value for name, value in facts.items()):
            with suppress(StorageError):
                await self.change(user_id, **facts)

    def forget(self, user_id: int) -> None:
        self._known.pop(user_id, None)
