"""Slows down one person who floods the bot, without slowing anyone else."""

from cachetools import LRUCache

from bot.tables.clock import running_s
from cogs.interactions.errors import Refused

BURST = 30
PER_SECOND = 2
_MOST_PEOPLE = 10_000


class Throttle:
    def __init__(self) -> None:
        self._clear_at_s: LRUCache[int, float] = LRUCache(_MOST_PEOPLE)

    def allows(self, user_id: int, cost: int = 1) -> bool:
        now_s = running_s()
        clear_at_s = max(self._clear_at_s.get(user_id, now_s), now_s) + cost / PER_SECOND
        if clear_at_s - now_s > BURST / PER_SECOND:
            return False
        self._clear_at_s[user_id] = clear_at_s
        return True

    def admit(self, user_id: int, cost: int = 1) -> None:
        if not self.allows(user_id, cost):
            raise Refused("refused-flood")

    def forgive(self, user_id: int) -> None:
        """A move that the table took is no flood, however fast the game goes."""
        if user_id in self._clear_at_s:
            self._clear_at_s[user_id] -= 1 / PER_SECOND
