"""One shard, from the start of its lease on this worker to the end."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress

import discord

from bot.cluster.context import Context
from bot.cluster.shard_client import ShardClient
from bot.errors import CannotRunNow
from bot.gateway.api_access import asking, explained
from bot.runtime.process import Parts
from bot.settings import token_of
from bot.tasks import cancel_and_wait
from data.cluster.roster import Lease
from data.errors import StorageError

log = logging.getLogger(__name__)

_FINISH_S = 1.5  # for the moves and messages under way, before a shard is handed over
_CLOSE_S = 1
_RETRY_S = 3
_WRONG_SHARDS = (4010, 4011)  # Discord's close codes


class HeldShard:
    """Its task ends when it has stopped. If the lease still stands, the worker makes another."""

    def __init__(
        self,
        context: Context,
        parts: Parts,
        lease: Lease,
        count_tables: Callable[[], int],
    ) -> None:
        self.lease = lease
        self.bot = ShardClient(context, lease, context.roster.shards, parts.destination)
        self.bot.tables.registry.count_all = count_tables
        self._context = context
        self._parts = parts
        self._stop = asyncio.Event()
        self._handing_over = self._release = False
        self.task = asyncio.create_task(self._live(), name=f"shard {lease.shard}")

    @property
    def stopping(self) -> bool:
        return self._stop.is_set()

    def hand_over(self, *, release: bool = True) -> None:
        """Finish what is under way, and then give up the lease."""
        if not self.stopping:
            self._handing_over, self._release = True, release
            self._stop.set()

    def abandon(self) -> None:
        """The lease is lost, or may be."""
        self._handing_over = False
        self.bot.halt()
        self._stop.set()

    async def _live(self) -> None:
        opened = AsyncExitStack()
        await opened.enter_async_context(self.bot)
        serving, stop = asyncio.create_task(self._serve()), asyncio.create_task(self._stop.wait())
        try:
            await asyncio.wait([serving, stop], return_when=asyncio.FIRST_COMPLETED)
            if self._handing_over:
                await self._finish()
        finally:
            self.bot.halt()
            await cancel_and_wait(serving, stop)
            with suppress(TimeoutError):
                async with asyncio.timeout(_CLOSE_S):
                    await asyncio.shield(opened.aclose())  # a silent gateway is slow to close
        if self._release:
            with suppress(StorageError):
                await self._context.membership.release(self.lease)
        elif not self.stopping:
            await self._after_failure(serving)

    async def _serve(self) -> None:
        bot, settings = self.bot, self._context.settings
        async with asking(settings):
            await bot.login(token_of(settings))
        await self._parts.add_to(bot)
        bot.take_tables()
        with explained(settings):
            try:
                await bot.connect()
            except discord.ConnectionClosed as error:
                if error.code in _WRONG_SHARDS:
                    await self._follow_recommendation()
                raise
        raise CannotRunNow("Discord closed the connection.")

    async def _follow_recommendation(self) -> None:
        total = self.bot.database.shard.total
        if self.bot.recommended != total:
            await self._context.membership.change_shards(total, self.bot.recommended)

    async def _finish(self) -> None:
        self.bot.stop_listening()
        until_s = time.monotonic() + _FINISH_S
        while self.bot.busy and self._handing_over and time.monotonic() < until_s:  # noqa: ASYNC110
            await asyncio.sleep(0.02)

    async def _after_failure(self, serving: asyncio.Task[None]) -> None:
        """What another try cannot mend stops the worker."""
        try:
            serving.result()
        except (CannotRunNow, StorageError) as error:
            log.warning("Shard %s has stopped, and will start again: %s", self.lease.shard, error)
        with suppress(TimeoutError):
            async with asyncio.timeout(_RETRY_S):
                await self._stop.wait()
