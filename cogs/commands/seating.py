"""What the ways to a seat share: the checks before it, and the welcome after it."""

import discord
from discord import Interaction

from bot.tables.view import LiveTable, Player
from cogs.commands.base import CommandCog
from cogs.delivery.table_sync import TableSync
from cogs.interactions.errors import Refused
from cogs.locales.texts import Words
from data.guilds import GuildSettings


def person(interaction: Interaction, name: str | None = None) -> Player:
    user = interaction.user
    avatar = getattr(user, "guild_avatar", None) or user.avatar
    url = avatar.replace(size=128, format="webp").url if avatar else None
    return Player(user.id, name or user.display_name, interaction.id, url)


def check_place(
    channel: object, granted: discord.Permissions, settings: GuildSettings, words: Words
) -> None:
    in_thread = isinstance(channel, discord.Thread)
    places = {getattr(channel, "id", None), getattr(channel, "parent_id", None)}
    if settings.channels and places.isdisjoint(settings.channels):
        raise Refused("refused-channel", channels=" ".join(f"<#{c}>" for c in settings.channels))
    sending = "send_messages_in_threads" if in_thread else "send_messages"
    needed = ("view_channel", sending, "attach_files", "embed_links")
    if missing := [name for name in needed if not getattr(granted, name)]:
        names = (words(f"permission-{name.replace('_', '-')}") for name in missing)
        raise Refused("refused-permissions", permissions=", ".join(names))


class SeatingCog(CommandCog):
    def check_free(self, interaction: Interaction, at: TableSync | None = None) -> None:
        seated = self.sync_of(interaction.user.id)
        if seated and seated is not at:
            raise Refused("refused-seated-there", link=seated.link)

    async def notice_locale(self, interaction: Interaction) -> None:
        """Panels are drawn with no interaction at hand, so the app's language is remembered."""
        await self.bot.preferences.notice(interaction.user.id, locale=interaction.locale.value)

    async def welcome(self, interaction: Interaction, table: LiveTable) -> None:
        seat = table.view().seat_of(interaction.user.id)
        if seat is not None and (relief := table.view().players[seat].relief):
            await self.reply(interaction, "relief-given", coins=relief)
