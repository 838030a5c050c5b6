"""/ddz-admin close."""

from contextlib import suppress

import discord
from discord import app_commands

from bot.tables.state import Closing, TableState
from bot.tables.table import Table
from cogs.commands.admin.guard import AdminCog, is_admin
from cogs.interactions.confirmations import ask, check_fresh
from cogs.interactions.controls import MOST_OPTIONS
from cogs.interactions.replies import Refused, tell
from cogs.interactions.router import server_of
from cogs.locales.texts import Words, words_for
from cogs.locales.translator import text
from cogs.screens.escaping import plain
from cogs.screens.wording import raw_name
from data import admin_log
from data.errors import StorageError

_RETRY_S = 5


def _players(state: TableState, words: Words) -> str:
    return words("alt-comma").join(raw_name(state, s, words) for s in range(len(state.players)))


class TableCommands(AdminCog):
    async def cog_load(self) -> None:
        await super().cog_load()
        self.route("admin-close", self._close)

    def _find(self, interaction: discord.Interaction, table_id: str) -> Table:
        for table in self.bot.room.live(server_of(interaction)):
            if str(table.id) == table_id:
                return table
        raise Refused("refused-no-such-table")

    @app_commands.command(description=text("cmd-admin-close"))
    @app_commands.describe(table=text("cmd-table"))
    @app_commands.rename(table=text("cmd-table-name"))
    async def close(self, interaction: discord.Interaction, table: str) -> None:
        state, words = self._find(interaction, table).state, await self.router.words(interaction)
        players, channel = plain(_players(state, words)), f"<#{state.channel_id}>"
        question = words("ask-close", players=players, channel=channel)
        await ask(interaction, words, question, words("button-close"), "admin-close", state.id)

    @close.autocomplete("table")
    async def tables(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        if not is_admin(interaction):
            return []
        own = self.router.preferences.known(interaction.user.id).language
        words, choices = words_for(own, interaction.locale.value), []
        live = self.bot.room.live(server_of(interaction))
        for table in sorted(live, key=lambda t: t.state.channel_id != interaction.channel_id):
            channel = getattr(self.bot.get_channel(table.state.channel_id), "name", "?")
            label = f"#{channel[:24]} · {_players(table.state, words)}"
            if typed.casefold() in label.casefold():
                choices.append(app_commands.Choice(name=label[:100], value=str(table.id)))
        return choices[:MOST_OPTIONS]

    async def _close(self, interaction: discord.Interaction, question_id: str, which: str) -> None:
        check_fresh(question_id, self.bot.time.now())
        table = self._find(interaction, which)
        await self.bot.room.close(table, Closing.ADMIN)
        logging = self._log_closing(table.state, interaction.user.id)
        self.bot.room.house.tasks.start(logging, f"log of closing table {table.id}")
        await tell(
            interaction, (await self.router.words(interaction))("admin-closed"), in_place=True
        )

    async def _log_closing(self, state: TableState, admin_id: int) -> None:
        """The table has closed whatever the database does next, so this keeps trying."""
        details, now = {"channel_id": state.channel_id}, self.bot.time.now()
        while True:
            with suppress(StorageError):
                async with self.bot.database.write() as tx:
                    await admin_log.add(tx, state.guild_id, admin_id, "close", details, now)
                return
            await self.bot.time.sleep(_RETRY_S)
