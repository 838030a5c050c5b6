"""The client as `ddz run` needs it: it paces its logins, and is deaf until it takes the tables."""

import asyncio
import logging
from collections.abc import Callable
from typing import Any

import aiohttp
import discord

from bot.client import DoudizhuBot, invite_link
from bot.gateway import compat
from bot.gateway.api_access import NETWORK_ERRORS, asking, connector, proxy_of
from bot.gateway.heartbeat import Heartbeat
from bot.gateway.login_budget import LoginBudget, logins_file
from bot.settings import Settings
from data.db.database import Database

log = logging.getLogger(__name__)

IDENTIFY_GAP_S = 5.2  # Discord's 5 s, and a little for uneven delivery
_SYNC_RETRY_S = 60


class _Tree(compat.CommandTree["StandbyClient"]):
    async def interaction_check(self, interaction: "discord.Interaction[StandbyClient]", /) -> bool:
        if handler := asyncio.current_task():
            interaction.client.track(handler)
        return interaction.client.active


class StandbyClient(DoudizhuBot, compat.ShardLauncher, compat.HandlerTracker):
    def __init__(
        self,
        settings: Settings,
        database: Database,
        announce: Callable[[str], object],
        trace: aiohttp.TraceConfig | None = None,
        **options: Any,
    ) -> None:
        super().__init__(
            settings,
            database,
            tree_cls=_Tree,
            http_trace=trace,
            proxy=proxy_of(settings),
            connector=connector(),
            **options,
        )
        self.heartbeat = Heartbeat(self, self.tasks)
        self.tables.dependencies.hears = self.heartbeat.hears
        self.announce = announce
        self.active = False
        self._shards_ready: set[int] = set()
        self._logins = LoginBudget(logins_file(database.target))
        self._concurrency = 1
        self._next_identify_s: dict[int, float] = {}

    @property
    def shards_down(self) -> int:
        return (self.shard_count or 1) - len(self.shards_up)

    async def setup_hook(self) -> None:
        """Logging in loads nothing, since a standby logs in too."""

    def take_tables(self) -> None:
        """Once the cogs are loaded."""
        self.active = True
        # The cogs have missed whatever connected while we stood by.
        for shard_id in sorted(self._shards_ready):
            self.dispatch("shard_ready", shard_id)
        if self.is_ready():
            self.dispatch("ready")
        assert self.application_id is not None
        self.announce(
            f"Invite the bot to a server with this link:\n{invite_link(self.application_id)}"
        )
        # In the background: this route's limit is tight, and tables must not wait for it.
        self.tasks.start(self._sync_commands(), "sync of the commands")
        self.tasks.start(self._announce_up(), "announcement")

    async def _sync_commands(self) -> None:
        while True:
            try:
                await self.tree.sync()
                return
            except NETWORK_ERRORS as error:
                log.warning("Discord did not take the commands; the earlier ones stay: %s", error)
            except Exception:
                log.exception("The commands could not be sent; the earlier ones stay")
            await asyncio.sleep(_SYNC_RETRY_S)

    async def _announce_up(self) -> None:
        await self.wait_until_ready()
        self.announce(
            f"The bot is up as {self.user}. Servers: {len(self.guilds):,}. "
            f"Shards: {self.shard_count}. Open tables: {len(self.tables.live()):,}."
        )

    def dispatch(self, event: str, /, *args: Any, **kwargs: Any) -> None:
        if event == "shard_ready":
            self._shards_ready.add(args[0])
        super().dispatch(event, *args, **kwargs)

    async def close(self) -> None:
        # discord.py would close the connections under its handlers, and each would log a fault.
        self.active = False
        self.cancel_handlers()
        await super().close()

    def cancel_handlers(self) -> None:
        for handler in self.handlers:
            handler.cancel()

    async def count_shards(self) -> int:
        async with asking(self.settings):
            self.shard_count, url, limit = await compat.gateway_facts(self)
            self.gateway_url = self.settings.gateway_url or url
            self._logins.heed(limit["total"], limit["remaining"], limit["reset_after"] / 1000)
            self._concurrency = max(limit["max_concurrency"], 1)
        return self.shard_count

    async def before_launch(self) -> None:
        while wait_s := self._logins.wait_s(await self.count_shards()):
            await back_off(wait_s)

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        """Every login passes here, those after a lost session included."""
        while wait_s := self._logins.wait_s(1):
            await back_off(wait_s)
        now, bucket = asyncio.get_running_loop().time(), (shard_id or 0) % self._concurrency
        turn = max(now, self._next_identify_s.get(bucket, now))
        self._next_identify_s[bucket] = turn + IDENTIFY_GAP_S
        await asyncio.sleep(turn - now)
        self._logins.spend()


async def back_off(wait_s: float) -> None:
    log.warning(
        "The bot has logged in very often today, so it waits %.0f s before it connects. "
        "Discord resets the token of a bot that reaches the day's limit.",
        wait_s,
    )
    await asyncio.sleep(wait_s)
