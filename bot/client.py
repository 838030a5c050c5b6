"""The Discord client. It owns the database and the tables, and loads the cogs by name."""

import asyncio
import sys
from importlib import import_module
from typing import Any

import discord
from discord.ext import commands
from discord.webhook.async_ import async_context

from bot.gateway.compat import LeanAdapter, read_less
from bot.settings import Settings
from bot.tables.autoplay import think_in_thread
from bot.tables.clock import Time
from bot.tables.registry import Room
from bot.tables.store import Store
from bot.tables.table import House
from data.db.database import Database

# The game has no sound, so the voice libraries are not missed.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False

COGS = (
    "cogs.interactions.router",
    "cogs.delivery",
    "cogs.commands.lobby",
    "cogs.commands.play",
    "cogs.commands.preferences",
    "cogs.commands.help",
    "cogs.commands.review",
    "cogs.commands.coins",
    "cogs.commands.leaderboard",
    "cogs.commands.stats",
    "cogs.commands.admin",
    "cogs.commands.privacy",
    "cogs.commands.server_removal",
)

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    attach_files=True,
    embed_links=True,
)


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS)


class DoudizhuBot(commands.AutoShardedBot):
    def __init__(
        self, settings: Settings, database: Database, time: Time | None = None, **options: Any
    ) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            # Guild messages come without their text. They are counted, to see a table get buried.
            intents=discord.Intents(guilds=True, dm_messages=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=discord.app_commands.AppInstallationType(guild=True),
            max_messages=None,
            guild_ready_timeout=0.5,
            **options,
        )
        self.settings = settings
        self.database = database
        self.time = time or Time(now=lambda: discord.utils.utcnow())
        house = House(Store(database, self.time), self.time, think_in_thread)
        self.room = Room(house, settings.max_tables)

    async def setup_hook(self) -> None:
        await self.load_cogs()
        await self.tree.sync()

    async def load_cogs(self) -> None:
        for name in COGS:
            # Not `load_extension`, which runs a module anew: the cogs import one another.
            await import_module(name).setup(self)

    async def connect(self, *, reconnect: bool = True) -> None:
        async_context.set(LeanAdapter())  # type: ignore[no-untyped-call]
        read_less(self._connection.parsers)
        # The thread that stores would wait 5 ms at each step while the loop is busy.
        sys.setswitchinterval(0.001)
        await super().connect(reconnect=reconnect)

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands to look for."""

    async def close(self) -> None:
        await asyncio.shield(self.room.house.tasks.stop())
        await super().close()
