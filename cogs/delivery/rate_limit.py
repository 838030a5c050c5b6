"""Shares out the bot's global request limit, which discord.py only learns of by a 429."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from weakref import WeakSet

import discord

from bot.gateway import compat
from bot.gateway.sharing import REQUESTS_PER_SECOND, SENDING, Sharing
from bot.tables.clock import running_s

_BURST = 8
_PATIENCE_S = 15
_ONLOOKERS_PER_SECOND = 3


class _Line:
    def __init__(self, per_second: int = REQUESTS_PER_SECOND) -> None:
        self._per_second = per_second
        self._empty_at_s = 0.0

    def join(self) -> float:
        """How long the newcomer has to wait; not at all if that is negative."""
        now_s = running_s()
        self._empty_at_s = max(self._empty_at_s, now_s) + 1 / self._per_second
        return self._empty_at_s - now_s - _BURST / self._per_second


class RateLimit:
    def __init__(self, client: discord.Client, sharing: Sharing | None = None) -> None:
        self._client = client
        self._sharing = sharing or Sharing()
        # Each shard has one place at a time in the workers' line, so they take turns.
        self._next, self._next_unhurried = asyncio.Lock(), asyncio.Lock()
        self._everyone, self._urgent, self._sending = _Line(), _Line(), _Line()
        self._onlookers = _Line(_ONLOOKERS_PER_SECOND)
        self._overtakers = 0
        self._let_in = WeakSet[object]()  # the tasks that have queued and have yet to send

    def onlookers_wait_s(self) -> float:
        """Moves shown only for onlookers share a few requests a second, however many tables."""
        return max(0.0, self._onlookers.join())

    async def wait_for_other_onlookers(self) -> None:
        await self.wait_for_other_workers("onlookers", _ONLOOKERS_PER_SECOND, _BURST)

    async def wait_for_other_workers(self, limit: str, per_second: float, burst: int) -> None:
        if wait_s := await self._sharing.wait_s(limit, per_second, burst):
            await asyncio.sleep(wait_s)

    async def queue(self, *, urgent: bool) -> None:
        """Until a request could go out at once, so that a message is drawn only then.

        Those that are not urgent get what is left over.
        """
        await self._wait(urgent=urgent)
        self._let_in.add(asyncio.current_task())

    async def _wait(self, *, urgent: bool) -> None:
        wait_s = self._everyone.join()
        if urgent:
            self._overtakers += 1
            wait_s = self._urgent.join()
        while wait_s > 0:
            before = self._overtakers
            await asyncio.sleep(wait_s)
            wait_s = 0 if urgent else (self._overtakers - before) / REQUESTS_PER_SECOND
        async with nullcontext() if urgent else self._next_unhurried, self._next:
            await self.wait_for_other_workers("queue", REQUESTS_PER_SECOND, _BURST)

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """For one request, which waits its turn and is then given only so long."""
        if asyncio.current_task() in self._let_in:
            self._let_in.remove(asyncio.current_task())
        else:
            await self._wait(urgent=True)
        # Drawing takes an uneven time, so requests may have bunched since they queued.
        if (early_s := self._sending.join()) > 0:
            await asyncio.sleep(early_s)
        await self.wait_for_other_workers(SENDING, REQUESTS_PER_SECOND, _BURST)
        try:
            async with asyncio.timeout(_PATIENCE_S):
                yield
        except TimeoutError:
            compat.end_global_wait(self._client)
            raise
