"""Notes which servers have removed the bot, and deletes their data when its time is up."""

import logging
from contextlib import suppress

import discord
from discord.ext import commands, tasks

from bot.client import DoudizhuBot
from data import removal
from data.errors import StorageError

log = logging.getLogger(__name__)


class Removal(commands.Cog):
    """A note that cannot be stored at once is made good by the next sweep."""

    def __init__(self, bot: DoudizhuBot) -> None:
        self.bot = bot

    async def cog_unload(self) -> None:
        self.sweep.cancel()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        # Not before: until every shard is up, the bot's list of servers is incomplete.
        if not self.sweep.is_running():
            self.sweep.start()

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        """An outage is another event, and leaves the server in the bot's list."""
        with suppress(StorageError):
            async with self.bot.database.write(guild.id) as tx:
                await removal.mark_removed(tx, guild.id, self.bot.time.now())

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        with suppress(StorageError):
            async with self.bot.database.write(guild.id) as tx:
                await removal.mark_present(tx, guild.id)

    @tasks.loop(hours=1)
    async def sweep(self) -> None:
        now = self.bot.time.now()
        try:
            async with self.bot.database.write() as tx:
                present = [guild.id for guild in self.bot.guilds]
                await removal.reconcile(tx, present, now, self.bot.database.shard)
            for guild_id in await removal.purge_due(self.bot.database, now):
                log.info("Deleted the data of server %s, which removed the bot", guild_id)
            # Also for an erasure that a crash cut short.
            await self.bot.database.wipe_deleted()
        except StorageError as error:
            log.warning("Removed servers' data waits for the database: %s", error)
        except Exception:
            # Left to itself, the loop would end here for good.
            log.exception("The sweep for removed servers failed")
