"""The Discord client. It owns the database and the tables, and loads the cogs as an extension."""

import asyncio
import sys
from typing import Any

import discord
from discord.ext import commands

from bot.events.lesson.table import Lessons
from bot.events.tournament.service import TournamentService
from bot.gateway import compat
from bot.gateway.bad_events import BadEvents
from bot.gateway.heartbeat import shards_for
from bot.gateway.sharing import Sharing
from bot.settings import Settings
from bot.tables.clock import Time
from bot.tables.service import TableService
from data.db.database import Database
from data.preference_cache import PreferenceCache

COGS = ("cogs.wiring",)

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    attach_files=True,
    embed_links=True,
)


def invite_link(application_id: int) -> str:
    # A table opens without the last, unless it is to open in a thread.
    asked = PERMISSIONS | discord.Permissions(create_public_threads=True)
    return discord.utils.oauth_url(application_id, permissions=asked)


class DoudizhuBot(commands.AutoShardedBot):
    active = True  # whether events reach the cogs

    def __init__(
        self, settings: Settings, database: Database, time: Time | None = None, **options: Any
    ) -> None:
        options.setdefault("tree_cls", compat.CommandTree)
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
        self.sharing = Sharing()
        self.time = time or Time(now=lambda: discord.utils.utcnow())
        self.preferences = PreferenceCache(database)
        self.tables = TableService(database, self.time, settings.max_tables)
        self.lessons = Lessons(self.tables)
        self.tournaments = TournamentService(database, self.tables, self.preferences)
        self.room = self.tables.registry  # for programs written against 0.1.0
        self.tasks = self.tables.dependencies.tasks
        self.shards_up: set[int] = set()
        self.tables.connected = lambda guild_id: shards_for(self, guild_id) <= self.shards_up

    async def setup_hook(self) -> None:
        await self.load_cogs()
        await self.tree.sync()

    async def load_cogs(self) -> None:
        for name in COGS:
            try:
                await self.load_extension(name)
            except commands.ExtensionFailed as failure:
                raise failure.original from None

    async def connect(self, *, reconnect: bool = True) -> None:
        compat.spend_less(self)
        BadEvents(self).guard()
        # The thread that stores would wait 5 ms at each step while the loop is busy.
        sys.setswitchinterval(0.001)
        await super().connect(reconnect=reconnect)

    def dispatch(self, event: str, /, *args: Any, **kwargs: Any) -> None:
        if event in ("shard_connect", "shard_resumed", "shard_disconnect"):
            (self.shards_up.discard if event == "shard_disconnect" else self.shards_up.add)(args[0])
            self.tables.follow_connection()
        if self.active:
            super().dispatch(event, *args, **kwargs)

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands to look for."""

    async def close(self) -> None:
        await asyncio.shield(self.tasks.stop())
        await super().close()
