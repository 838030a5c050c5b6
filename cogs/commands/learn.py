"""/learn, and the solo game that it offers at its end."""

from discord import Interaction, app_commands

from bot.ai.level import Level
from bot.rules.modes import HAPPY
from bot.tables.service import Opening
from bot.tables.view import computer
from cogs.commands.base import control
from cogs.commands.seating import SeatingCog
from cogs.delivery.table_sync import TableSync
from cogs.interactions.context import guild_locale, server_of, server_settings
from cogs.interactions.errors import Refused
from cogs.locales.translator import text


class Learn(SeatingCog):
    @app_commands.command(description=text("cmd-learn"))
    @app_commands.guild_only()
    async def learn(self, interaction: Interaction) -> None:
        sync = self.sync_of(interaction.user.id, interaction.guild_id)
        if sync is None or not sync.table.view().lesson:
            sync = await self._new_lesson(interaction)
        sync.changed()
        # The panel is the answer, so that nobody has to go and find their DMs.
        sync.panel(interaction.user.id).open_in_channel(interaction)

    async def _new_lesson(self, interaction: Interaction) -> TableSync:
        guild_id, channel_id, user_id = (
            server_of(interaction),
            interaction.channel_id,
            interaction.user.id,
        )
        assert channel_id is not None
        if seated := self.sync_of(user_id):
            # A newcomer reads of /learn on their first panel, and computers can be left waiting.
            table = seated.table.view()
            if table.people == (user_id,) and table.game is None:
                await self.bot.tables.stand_up(seated.id, user_id)
        await self.check_free(interaction)
        settings, learner = (
            await server_settings(self.bot, guild_id),
            await self.person(interaction),
        )
        opening = Opening(guild_id, channel_id, guild_locale(interaction), settings, [learner])
        return self.delivery.syncs[(await self.bot.lessons.open(opening)).id]

    @control("first-game")
    async def first_game(self, interaction: Interaction, guild_id: str, channel_id: str) -> None:
        await self.check_free(interaction)
        if (guild := self.bot.get_guild(int(guild_id))) is None:
            raise Refused("refused-channel-gone")
        settings = await server_settings(self.bot, guild.id)
        where, member = await self.place_to_open(interaction, guild, int(channel_id), settings)
        players = [await self.person(interaction, member.display_name if member else None)]
        players += [computer(Level.EASY, interaction.id) for _ in HAPPY.seats[1:]]
        locale = guild_locale(interaction) or guild.preferred_locale.value
        opening = Opening(guild.id, where, locale, settings, players, practice=True)
        sync = self.delivery.syncs[(await self.bot.tables.open(opening)).id]
        sync.changed()
        await self.welcome(interaction, sync)
