"""Rematch: a new table with the last game's stake and computers."""

from datetime import timedelta

from discord import Interaction

from bot.ai.level import Level
from bot.tables.denial import Denial, Denied
from bot.tables.service import Opening
from bot.tables.view import Stage, computer
from cogs.commands.base import control
from cogs.commands.seating import SeatingCog, check_place, person
from cogs.delivery.routes import Token
from cogs.interactions.context import guild_locale, server_settings
from cogs.interactions.errors import Refused
from data import games

# A click in a DM does not show that its maker is still in the server.
_REMATCH_BY_DM = timedelta(minutes=15)


class Rematch(SeatingCog):
    @control("rematch")
    async def rematch(self, interaction: Interaction, guild_id: str, game_id: str) -> None:
        opening = await self._rematch_of(interaction, int(guild_id), int(game_id))
        await self.notice_locale(interaction)
        table, is_new = await self.bot.tables.rematch(opening)
        message = interaction.message
        in_public = interaction.guild_id and message and not message.flags.ephemeral
        if is_new:
            sync = self.delivery.syncs[table.id]
            last_token = self.delivery.transport.last_tokens.pop(int(game_id), None)
            if in_public:
                sync.public.address.post_through(Token(interaction, original=False))
            elif last_token and last_token.alive and interaction.guild_id is None:
                sync.public.address.post_through(last_token)
            sync.changed()
        if not in_public and table.view().stage is Stage.LOBBY:
            await self.reply(interaction, "rematch-seated", link=self.delivery.syncs[table.id].link)
        await self.welcome(interaction, table)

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
        self.check_free(interaction)
        settings, words = await server_settings(self.bot, guild_id), await self.words(interaction)
        channel_id = game.channel_id
        if interaction.guild_id and interaction.channel_id:
            channel_id = interaction.channel_id
            check_place(interaction.channel, interaction.app_permissions, settings, words)
        elif self.bot.time.now() - game.finished_at > _REMATCH_BY_DM:
            raise Refused("refused-rematch-in-server")
        elif channel := guild.get_channel_or_thread(game.channel_id):
            check_place(channel, channel.permissions_for(guild.me), settings, words)
        else:
            raise Refused("refused-channel-gone")
        # In a DM, Discord does not say what the server calls them.
        players = [person(interaction, None if interaction.guild_id else own.name)]
        players += [computer(Level(p.level), interaction.id) for p in game.players if p.level]
        place = guild_id, channel_id, guild_locale(interaction) or guild.preferred_locale.value
        return Opening(*place, settings, players, game.record["base"], game.practice, game_id)
