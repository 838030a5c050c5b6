"""Slows down one person who floods the bot, without slowing anyone else."""

from collections import OrderedDict

from bot.tables.clock import running_s

BURST = 30
PER_SECOND = 2
_MOST_PEOPLE = 10_000


class Throttle:
    def __init__(self) -> None:
        self._clear_at_s: OrderedDict[int, float] = OrderedDict()

    def allows(self, user_id: int, cost: int = 1) -> bool:
        now_s = running_s()
        clear_at_s = max(self._clear_at_s.get(user_id, now_s), now_s) + cost / PER_SECOND
        if clear_at_s - now_s > BURST / PER_SECOND:
            return False
        self._clear_at_s[user_id] = clear_at_s
        self._clear_at_s.move_to_end(user_id)
        if len(self._clear_at_s) > _MOST_PEOPLE:
            self._clear_at_s.popitem(last=False)
        return True

    def forgive(self, user_id: int) -> None:
        """A move that the table took is no flood, however fast the game goes."""
        if user_id in self._clear_at_s:
            self._clear_at_s[user_id] -= 1 / PER_SECOND
