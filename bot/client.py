"""The Discord client. It owns the database and the tables, and loads the cogs by name."""

import asyncio
import logging
from collections.abc import Callable

import discord
import yarl
from discord.ext import commands

from bot.settings import Settings
from bot.tables.autoplay import think_in_thread
from bot.tables.clock import Time
from bot.tables.room import Room
from bot.tables.store import Store
from bot.tables.table import House
from data.database import Database

log = logging.getLogger(__name__)

COGS = (
    "cogs.desk",
    "cogs.delivery",
    "cogs.lobby",
    "cogs.play",
    "cogs.preferences",
    "cogs.guide",
    "cogs.review",
    "cogs.coins",
    "cogs.leaderboard",
    "cogs.stats",
)

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    attach_files=True,
    embed_links=True,
)


class DoudizhuBot(commands.AutoShardedBot):
    def __init__(self, settings: Settings, database: Database, time: Time | None = None) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            # Guild messages come without their text. They are counted, to see a table get buried.
            intents=discord.Intents(guilds=True, dm_messages=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=discord.app_commands.AppInstallationType(guild=True),
            max_messages=None,
            guild_ready_timeout=0.5,
        )
        self.settings = settings
        self.database = database
        self.time = time or Time(now=lambda: discord.utils.utcnow())
        house = House(Store(database, self.time), self.time, think_in_thread)
        self.room = Room(house, settings.max_tables)
        self.announce: Callable[[str], object] = log.info

    async def setup_hook(self) -> None:
        for name in COGS:
            await self.load_extension(name)
        await self._sync_commands()
        assert self.application_id is not None
        invite = discord.utils.oauth_url(self.application_id, permissions=PERMISSIONS)
        self.announce(f"Invite the bot to a server with this link:\n{invite}")

    async def _sync_commands(self) -> None:
        try:
            await self.tree.sync()
        except discord.DiscordServerError as error:
            log.warning("Discord did not take the commands; the earlier ones stay: %s", error)

    async def launch_shard(
        self, gateway: yarl.URL, shard_id: int, *, initial: bool = False
    ) -> None:
        chosen = yarl.URL(self.settings.gateway_url or gateway)
        await super().launch_shard(chosen, shard_id, initial=initial)

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands to look for."""

    async def close(self) -> None:
        await asyncio.shield(self.room.house.tasks.stop())
        await super().close()
