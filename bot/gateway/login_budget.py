"""The day's budget of gateway logins. Discord resets the token of a bot that spends them all."""

import hashlib
import logging
import time
from collections.abc import Callable
from pathlib import Path

from bot.settings import data_folder
from data.db.target import Target

log = logging.getLogger(__name__)

DAY_S = 86_400
# Of Discord's limit, so much may be spent at once and so much more in a day: 90% at the most.
_AT_ONCE = 0.4
_DAILY = 0.5


def logins_file(database: Target) -> Path:
    if database.path:
        return database.path.with_name(database.path.name + ".logins")
    return data_folder() / f"{hashlib.sha256(database.shown.encode()).hexdigest()[:12]}.logins"


class LoginBudget:
    """A leaky bucket, kept on disk as the time at which it will be empty again.

    Discord's own count is heeded too, since it covers other machines and a lost file. Workers give
    no path, and keep the bucket's level in their database.
    """

    def __init__(self, path: Path | None, now: Callable[[], float] = time.time) -> None:
        self._path = path
        self._now = now
        self._empty_at = 0.0
        self._total = self._remaining = 1000
        self._resets_at = 0.0

    def heed(self, total: int, remaining: int, reset_after_s: float) -> None:
        """Take note of Discord's `session_start_limit`."""
        self._total, self._remaining = max(total, 1), remaining
        self._resets_at = self._now() + reset_after_s

    def wait_s(self, count: int, level_s: float | None = None) -> float:
        """How long until that many shards may log in."""
        now, room = self._now(), self._total * _AT_ONCE
        level_s = self._level_s(now) if level_s is None else level_s
        ours = level_s - max(room - count, 0) * self.cost_s
        discords = self._resets_at - now if self._remaining <= count else 0
        return max(ours, discords, 0)

    def spend(self) -> None:
        now = self._now()
        self._remaining -= 1
        self._keep(now + self._level_s(now) + self.cost_s)

    @property
    def cost_s(self) -> float:
        return DAY_S / (self._total * _DAILY)

    def _level_s(self, now: float) -> float:
        try:
            self._empty_at = max(self._empty_at, float(self._path.read_text()) if self._path else 0)
        except (OSError, ValueError):
            log.debug("No logins are remembered in %s", self._path)
        # More than full, so the clock has been set back.
        if self._empty_at > (full_at := now + DAY_S * _AT_ONCE / _DAILY) + self.cost_s:
            self._keep(full_at)
        return max(self._empty_at - now, 0)

    def _keep(self, empty_at: float) -> None:
        self._empty_at = empty_at
        if self._path is None:
            return
        partial = self._path.with_name(self._path.name + ".partial")
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            partial.write_text(repr(empty_at))
            partial.replace(self._path)
        except OSError as error:
            log.warning("Logins cannot be remembered in %s: %s", self._path, error.strerror)
