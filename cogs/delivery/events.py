"""Gives each table a sync, and tells them what the gateway reports."""

from typing import Any

import discord
from discord.ext import commands

from bot.client import DoudizhuBot
from bot.tables.denial import Denial, Denied
from bot.tables.state import Stage
from bot.tables.table import Table
from cogs.delivery.message_sync import MessageSync
from cogs.delivery.table_sync import TableSync
from cogs.delivery.transport import Transport
from cogs.interactions.router import RoutedCog


class Delivery(RoutedCog):
    def __init__(self, bot: DoudizhuBot) -> None:
        super().__init__(bot)
        self.post = Transport(bot, self.router.preferences)
        self.syncs: dict[int, TableSync] = {}
        self._in_channel: dict[int, list[TableSync]] = {}
        self._shards_up: set[int] = set()

    async def cog_load(self) -> None:
        self.bot.room.watchers.append(self)
        for table, messages in await self.bot.room.recover():
            sync = self.take_on(table)
            sync.restore(messages)
            if table.state.ended:
                sync.changed()

    async def cog_unload(self) -> None:
        self.bot.room.watchers.remove(self)
        await self.post.tasks.stop()

    def take_on(self, table: Table) -> TableSync:
        """The table's sync, which sends nothing until the table changes or it is told to."""
        if not self._can_hear(table):
            table.pause()
        sync = self.syncs[table.id] = TableSync(table, self.post)
        self._in_channel.setdefault(table.state.channel_id, []).append(sync)
        return sync

    def changed(self, table: Table) -> None:
        if sync := self.syncs.get(table.id):
            sync.changed()

    def halfway(self, table: Table) -> None:
        if sync := self.syncs.get(table.id):
            sync.notices.nudge()

    def forgotten(self, table: Table) -> None:
        if sync := self.syncs.pop(table.id, None):
            neighbours = self._in_channel[table.state.channel_id]
            neighbours.remove(sync)
            if not neighbours:
                del self._in_channel[table.state.channel_id]

    def backlog(self) -> int:
        """How many messages are behind their table."""
        return sum(o.busy for sync in self.syncs.values() for o in _outlets(sync))

    def _near(self, channel_id: int, guild_id: int | None) -> list[TableSync]:
        return list(self._in_channel.get(channel_id, ()) if guild_id else self.syncs.values())

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.author == self.bot.user:
            return
        if message.guild:
            for sync in self._in_channel.get(message.channel.id, ()):
                # A game's next move brings it down; a lobby has none coming.
                buried = sync.public.count_message_below()
                if buried and sync.table.state.stage is Stage.LOBBY:
                    sync.public.refresh(force=True)
        elif table := self.bot.room.table_of(message.author.id):
            seated = self.syncs.get(table.id)
            if seated and (panel := seated.panels.get(message.author.id)):
                panel.dm.count_message_below()

    def _deleted(self, message_ids: set[int], channel_id: int, guild_id: int | None) -> None:
        for sync in self._near(channel_id, guild_id):
            for outlet in _outlets(sync):
                if outlet.message_id in message_ids:
                    outlet.lose()
                    outlet.refresh()

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self._deleted({event.message_id}, event.channel_id, event.guild_id)

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self._deleted(event.message_ids, event.channel_id, event.guild_id)

    def _channel_gone(self, channel_id: int) -> None:
        for sync in self._in_channel.get(channel_id, ()):
            sync.public.gone = True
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

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        for table in self.bot.room.live(guild.id):
            self._kicked(table)

    @commands.Cog.listener()
    async def on_shard_ready(self, shard_id: int) -> None:
        """The bot may have been removed from a server while it was away."""
        for table in self.bot.room.live():
            if self._shard_of(table) == shard_id and not self.bot.get_guild(table.state.guild_id):
                self._kicked(table)

    def _kicked(self, table: Table) -> None:
        if sync := self.syncs.get(table.id):
            sync.public.gone = True
            self.post.tasks.start(sync.close(), f"closing of table {table.id}")

    @commands.Cog.listener("on_shard_connect")
    @commands.Cog.listener("on_shard_resumed")
    async def on_shard_up(self, shard_id: int) -> None:
        self._shards_up.add(shard_id)
        self._follow_shards()

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._shards_up.discard(shard_id)
        self._follow_shards()

    def _follow_shards(self) -> None:
        for table in self.bot.room.live():
            if self._can_hear(table):
                table.resume()
            else:
                table.pause()

    def _can_hear(self, table: Table) -> bool:
        """Clocks run only while clicks can arrive: from the server's shard, and DMs' shard 0."""
        return {0, self._shard_of(table)} <= self._shards_up

    def _shard_of(self, table: Table) -> int:
        return (table.state.guild_id >> 22) % (self.bot.shard_count or 1)


def _outlets(sync: TableSync) -> list[MessageSync]:
    panels = sync.panels.values()
    return [sync.public, *(o for panel in panels for o in (panel.dm, panel.ephemeral))]


class TableCog(RoutedCog):
    """A cog that acts on live tables."""

    def __init__(self, bot: DoudizhuBot) -> None:
        super().__init__(bot)
        delivery: Any = bot.get_cog(Delivery.__name__)
        self.delivery: Delivery = delivery

    def clicked(self, interaction: discord.Interaction, table_id: str) -> TableSync:
        sync = self.delivery.syncs.get(int(table_id))
        if sync is None:
            raise Denied(Denial.ENDED)
        sync.take_token(interaction)
        return sync

    def sync_of(self, user_id: int, guild_id: int | None = None) -> TableSync | None:
        """Of the table where a person sits; asked from a server, only if it is there."""
        table = self.bot.room.table_of(user_id)
        if table is None or guild_id not in (None, table.state.guild_id):
            return None
        return self.delivery.syncs.get(table.id)
