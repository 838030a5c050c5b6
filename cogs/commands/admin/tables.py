"""/ddz-admin close."""

from discord import Interaction, app_commands

from bot.tables.view import Closing, TableView
from cogs.commands.admin.guard import AdminCog, is_admin
from cogs.commands.base import control
from cogs.interactions.confirmations import ask, check_fresh
from cogs.interactions.context import server_of, words_at_once
from cogs.interactions.controls import MOST_OPTIONS
from cogs.interactions.errors import Refused
from cogs.interactions.replies import tell
from cogs.locales.texts import Words
from cogs.locales.translator import options, text
from cogs.screens.escaping import plain
from cogs.screens.wording import raw_name
from data import admin_log


def _players(state: TableView, words: Words) -> str:
    return words("alt-comma").join(
        raw_name(state.players, s, words) for s in range(len(state.players))
    )


class TableCommands(AdminCog):
    def _find(self, interaction: Interaction, table_id: str) -> TableView:
        for table in self.bot.tables.live(server_of(interaction)):
            if str(table.id) == table_id:
                return table
        raise Refused("refused-no-such-table")

    @app_commands.command(description=text("cmd-admin-close"))
    @options(table="cmd-table")
    async def close(self, interaction: Interaction, table: str) -> None:
        state, words = self._find(interaction, table), await self.words(interaction)
        players, channel = plain(_players(state, words)), f"<#{state.channel_id}>"
        question = words("ask-close", players=players, channel=channel)
        await ask(interaction, words, question, words("button-close"), "admin-close", state.id)

    @close.autocomplete("table")
    async def tables(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        if not is_admin(interaction):
            return []
        words, found = words_at_once(self.bot, interaction), []
        live = self.bot.tables.live(server_of(interaction))
        for table in sorted(live, key=lambda t: t.channel_id != interaction.channel_id):
            channel = getattr(self.bot.get_channel(table.channel_id), "name", "?")
            label = f"#{channel[:24]} · {_players(table, words)}"
            if typed.casefold() in label.casefold():
                found.append(app_commands.Choice(name=label[:100], value=str(table.id)))
        return found[:MOST_OPTIONS]

    @control("admin-close")
    async def _close(self, interaction: Interaction, question_id: str, which: str) -> None:
        check_fresh(question_id, self.bot.time.now())
        table = self._find(interaction, which)
        await self.bot.tables.close(table.id, Closing.ADMIN)
        details, now = {"channel_id": table.channel_id}, self.bot.time.now()

        async def log() -> None:
            async with self.bot.database.write(table.guild_id) as tx:
                await admin_log.add(tx, table.guild_id, interaction.user.id, "close", details, now)

        # The table has closed whatever the database does next, so this keeps trying.
        self.bot.tasks.start(self.bot.tables.until_stored(log), f"log of closing table {table.id}")
        await tell(interaction, (await self.words(interaction))("admin-closed"), in_place=True)
