"""Rematch from a review: back to that game's table or, once it has closed, to a new one."""

from discord import Interaction

from bot.ai.level import Level
from bot.rules.modes import MODES
from bot.rules.record import read_deal
from bot.tables.denial import Denial, Denied
from bot.tables.service import Opening
from bot.tables.view import Stage, computer
from cogs.commands.base import control
from cogs.commands.eligibility import check_may_stake
from cogs.commands.moving import MovingCog
from cogs.commands.seating import SeatingCog
from cogs.delivery.routes import Token
from cogs.interactions.context import guild_locale, server_settings
from cogs.interactions.errors import Refused
from data import games


class Rematch(SeatingCog, MovingCog):
    @control("rematch")
    async def rematch(self, interaction: Interaction, guild_id: str, game_id: str) -> None:
        seated = self.sync_of(interaction.user.id)
        if seated and seated.table.view().has_played(int(game_id)):
            user_id, in_dm = interaction.user.id, interaction.guild_id is None
            await self.get_ready(seated, user_id, False, interaction.id, in_dm=in_dm)
            await self.reply(interaction, "rematch-ready", link=seated.link)
            return
        opening = await self._rematch_of(interaction, int(guild_id), int(game_id))
        table, is_new = await self.bot.tables.rematch(opening)
        sync, message = self.delivery.syncs[table.id], interaction.message
        in_public = interaction.guild_id and message and not message.flags.ephemeral
        if is_new:
            if in_public:
                sync.public.address.post_through(Token(interaction, original=False))
            sync.changed()
        if not in_public and table.view().stage is Stage.LOBBY:
            await self.reply(interaction, "rematch-seated", link=sync.link)
        await self.welcome(interaction, sync)

    async def _rematch_of(self, interaction: Interaction, guild_id: int, game_id: int) -> Opening:
        async with self.bot.database.read() as tx:
            game = await games.finished(tx, guild_id, game_id)
        guild = self.bot.get_guild(guild_id)
        if game is None or guild is None or interaction.guild_id not in (None, guild_id):
            raise Denied(Denial.ENDED)
        own = next((p for p in game.players if p.user_id == interaction.user.id), None)
        if own is None:
            raise Refused("refused-not-your-game")
        seated = self.sync_of(interaction.user.id)
        if seated and seated.table.view().rematch_of == game_id:
            raise Denied(Denial.ALREADY_HERE)
        await self.check_free(interaction)
        settings = await server_settings(self.bot, guild_id)
        channel_id, member = await self.place_to_open(interaction, guild, game.channel_id, settings)
        if not game.practice:
            check_may_stake(interaction, settings, member)
        # In a DM, Discord does not say what the server calls them.
        players = [await self.person(interaction, None if interaction.guild_id else own.name)]
        players += [computer(Level(p.level), interaction.id) for p in game.players if p.level]
        place = guild_id, channel_id, guild_locale(interaction) or guild.preferred_locale.value
        deal = read_deal(game.record)
        mode = MODES[deal.mode_name]
        # A tournament's base need not be one of the server's.
        base = None if game.practice and deal.base not in dict(settings.stakes) else deal.base
        return Opening(*place, settings, players, base, game.practice, game_id, mode=mode)
