"""Turns to log in to the gateway, which Discord counts for the whole bot."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from bot.gateway.login_budget import LoginBudget
from bot.runtime.standby_client import IDENTIFY_GAP_S, back_off
from data.cluster.rate_limits import RateLimits
from data.cluster.roster import Roster
from data.errors import StorageError

log = logging.getLogger(__name__)

_DAY = "logins"
_LOOK_AGAIN_S = 0.1
_FOR_SHARD_0_S = 3  # at most, in case it cannot connect at all


class SharedLogins:
    def __init__(self, limits: RateLimits, roster: Callable[[], Roster]) -> None:
        self._limits = limits
        self._roster = roster
        self._budget = LoginBudget(None)
        self._concurrency = 1

    def heed(self, limit: dict[str, Any]) -> None:
        """Discord's `session_start_limit`."""
        self._budget.heed(limit["total"], limit["remaining"], limit["reset_after"] / 1000)
        self._concurrency = max(limit["max_concurrency"], 1)

    def _bucket(self, shard: int) -> str:
        return f"identify {shard % self._concurrency}"

    def is_free(self, shard: int) -> bool:
        """Whether the shard could log in at once."""
        roster, bucket = self._roster(), self._bucket(shard)
        waiting = (lease.shard for lease in roster.leases.values() if not lease.connected)
        return not (
            roster.waits_s.get(bucket)
            or bucket in map(self._bucket, waiting)
            or self._budget.wait_s(1, roster.waits_s.get(_DAY, 0))
        )

    async def _wait_for_budget(self) -> None:
        while wait_s := self._budget.wait_s(1, self._roster().waits_s.get(_DAY, 0)):
            await back_off(wait_s)

    async def take_turn(self, shard: int) -> None:
        """Returns when the shard may log in, with that login counted."""
        while True:
            try:
                await self._wait_for_budget()
                await asyncio.sleep(await self._limits.wait_s(self._bucket(shard)))
                await self._let_shard_0_go_first(shard)
                if await self._limits.take_if_free(self._bucket(shard), IDENTIFY_GAP_S):
                    self._budget.spend()
                    await self._limits.add(_DAY, self._budget.cost_s)
                    return
            except StorageError:
                await asyncio.sleep(1)

    async def _let_shard_0_go_first(self, shard: int) -> None:
        """Every table waits for it."""
        if shard and self._bucket(shard) == self._bucket(0):
            for _ in range(round(_FOR_SHARD_0_S / _LOOK_AGAIN_S)):
                first = self._roster().leases.get(0)
                if (first and first.connected) or await self._limits.wait_s(self._bucket(0)):
                    return
                await asyncio.sleep(_LOOK_AGAIN_S)

    async def note_sent(self, shard: int) -> None:
        """A busy worker may have taken a while to use its turn."""
        with suppress(StorageError):
            await self._limits.keep(self._bucket(shard), IDENTIFY_GAP_S)
