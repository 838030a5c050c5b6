"""Gives each table a `TableSync`, and passes on what the tables and the gateway report."""

from collections.abc import Iterable
from typing import Any

import discord
from discord.ext import commands

from bot.gateway.heartbeat import shard_of
from bot.tables.service import Watcher
from bot.tables.view import LiveTable, Stage
from cogs.delivery.content import Content
from cogs.delivery.table_sync import TableSync
from cogs.delivery.tournament_sync import TournamentSync
from cogs.delivery.transport import Transport
from rendering.workers.renderer import Renderer

PLACE_OF = "place of"  # a question for another shard


class Delivery(commands.Cog, Watcher):
    def __init__(self, transport: Transport, renderer: Renderer) -> None:
        self.bot = transport.bot
        self.transport = transport
        self.syncs: dict[int, TableSync] = {}
        self.tournaments: dict[int, TournamentSync] = {}
        self._renderer = renderer
        self._in_channel: dict[int, list[TableSync]] = {}
        self._filed_under: dict[TableSync, int] = {}
        self.bot.tables.other_shards.answers[PLACE_OF] = self.place_of

    async def place_of(self, user_id: int) -> dict[str, Any] | None:
        """What someone who asks for another seat has to be told of the one that they have."""
        table = self.bot.tables.table_of(user_id)
        if table is None or table.id not in self.syncs:
            return None
        return {
            "link": self.syncs[table.id].link,
            "held": self.bot.tables.is_held(user_id),
            "with_others": len(table.view().present) > 1,
        }

    async def cog_unload(self) -> None:
        self.syncs.clear()
        self.tournaments.clear()
        await self.transport.tasks.stop()

    def added(self, table: LiveTable, messages: dict[str, Any] | None) -> None:
        content = Content(table, self.transport, self._renderer)
        sync = self.syncs[table.id] = TableSync(content, self.transport, messages)
        self._file(sync, table.view().channel_id)
        if table.view().ended:
            sync.changed()

    def _file(self, sync: TableSync, channel_id: int | None) -> None:
        if before := self._filed_under.pop(sync, None):
            self._in_channel[before].remove(sync)
            if not self._in_channel[before]:
                del self._in_channel[before]
        if channel_id:
            self._filed_under[sync] = channel_id
            self._in_channel.setdefault(channel_id, []).append(sync)

    def erased(self, table: LiveTable, user_id: int) -> None:
        if sync := self.syncs.get(table.id):
            sync.forget(user_id)

    def changed(self, table: LiveTable) -> None:
        if sync := self.syncs.get(table.id):
            if self._filed_under[sync] != table.view().channel_id:
                self._file(sync, table.view().channel_id)
            sync.changed()

    def halfway(self, table: LiveTable) -> None:
        if sync := self.syncs.get(table.id):
            sync.notices.nudge()

    def forgotten(self, table: LiveTable) -> None:
        if sync := self.syncs.pop(table.id, None):
            self._file(sync, None)

    def halt(self, tables: Iterable[LiveTable]) -> None:
        self.transport.tasks.close()

    def backlog(self) -> int:
        return sum(message.busy for sync in self.syncs.values() for message in sync.messages)

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.author == self.bot.user:
            return
        if message.guild:
            for sync in self._in_channel.get(message.channel.id, ()):
                for below in (sync.public, *(panel.ephemeral for panel in sync.panels.values())):
                    below.address.messages_below += 1
                # A game's next move brings it down; between games none is coming.
                if sync.public.address.moving and sync.table.view().stage is not Stage.PLAYING:
                    sync.public.refresh(force=True)
        elif table := self.bot.tables.table_of(message.author.id):
            seated = self.syncs.get(table.id)
            if seated and (panel := seated.panels.get(message.author.id)):
                panel.dm.address.messages_below += 1

    @commands.Cog.listener()
    async def on_dm_route_change(self) -> None:
        for sync in list(self.syncs.values()):
            sync.redraw()

    @commands.Cog.listener()
    async def on_messages_overwritten(self) -> None:
        tables = (message for sync in self.syncs.values() for message in sync.messages)
        for message in (*tables, *(sync.message for sync in self.tournaments.values())):
            if message.address.message_id:
                message.send_again()

    def _deleted(self, message_ids: set[int], channel_id: int, guild_id: int | None) -> None:
        for sync in list(self._in_channel.get(channel_id, ()) if guild_id else self.syncs.values()):
            for message in sync.messages:
                if message.address.message_id in message_ids:
                    message.lose()
                    message.stop_lagging()
                    message.refresh()

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self._deleted({event.message_id}, event.channel_id, event.guild_id)

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self._deleted(event.message_ids, event.channel_id, event.guild_id)

    def _channel_gone(self, channel_id: int) -> None:
        for sync in self._in_channel.get(channel_id, ()):
            sync.public.address.gone = True
            sync.attempted()

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self._channel_gone(channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        self._channel_gone(event.thread_id)

    @commands.Cog.listener()
    async def on_guild_channel_update(self, _: object, channel: discord.abc.GuildChannel) -> None:
        """Permissions may be back."""
        for sync in self._in_channel.get(channel.id, ()):
            sync.public.retry_now()

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_available")
    @commands.Cog.listener("on_guild_unavailable")
    async def follow_outage(self, guild: discord.Guild) -> None:
        for table in self.bot.tables.live(guild.id):
            if sync := self.syncs.get(table.id):
                sync.follow_outage()

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        for table in self.bot.tables.live(guild.id):
            self._kicked(table.id)

    @commands.Cog.listener()
    async def on_shard_ready(self, shard_id: int) -> None:
        """The bot may have been removed from a server while it was away."""
        for table in self.bot.tables.live():
            gone = self.bot.get_guild(table.guild_id) is None
            if gone and shard_of(self.bot, table.guild_id) == shard_id:
                self._kicked(table.id)

    def _kicked(self, table_id: int) -> None:
        if sync := self.syncs.get(table_id):
            sync.public.address.gone = True
            closing = self.bot.tables.close_unreachable(table_id)
            self.transport.tasks.start(closing, f"closing of table {table_id}")
