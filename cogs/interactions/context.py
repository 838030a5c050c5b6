"""Where an interaction comes from: its server, that server's settings, and its language."""

from contextlib import suppress

import discord

from bot.client import DoudizhuBot
from cogs.interactions.errors import Refused
from cogs.locales.texts import Words, words_for
from data import guilds
from data.errors import StorageError


def server_of(interaction: discord.Interaction) -> int:
    if interaction.guild_id is None:
        raise Refused("refused-needs-server")
    return interaction.guild_id


def check_not_stranded(bot: DoudizhuBot, event_id: int) -> None:
    if bot.sharing.is_stranded(event_id):
        raise Refused("refused-out-of-reach")


def guild_locale(interaction: discord.Interaction) -> str | None:
    return interaction.guild_locale and interaction.guild_locale.value


async def server_settings(bot: DoudizhuBot, guild_id: int) -> guilds.GuildSettings:
    async with bot.database.read() as tx:
        return await guilds.settings(tx, guild_id)


async def private_words(bot: DoudizhuBot, interaction: discord.Interaction) -> Words:
    """The person's choice of language, else their app's, else the server's."""
    chosen, server = (await bot.preferences.get(interaction.user.id)).language, None
    if interaction.guild_id:
        with suppress(StorageError):
            server = (await server_settings(bot, interaction.guild_id)).language
    return words_for(chosen, interaction.locale.value, server, guild_locale(interaction))


def words_at_once(bot: DoudizhuBot, interaction: discord.Interaction) -> Words:
    """For while the three seconds are running, so the database is not asked."""
    return words_for(bot.preferences.known(interaction.user.id).language, interaction.locale.value)
