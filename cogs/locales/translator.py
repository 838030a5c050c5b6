"""Gives Discord our commands' names and descriptions in each language."""

import discord
from discord import app_commands

from cogs.locales.texts import ENGLISH, language_of, words


def text(key: str) -> app_commands.locale_str:
    """A name, description or choice of a command, by the key of its text."""
    return app_commands.locale_str(words(ENGLISH)(key), key=key)


class Translator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        language = language_of(locale.value)
        if language in (None, ENGLISH) or "key" not in string.extras:
            return None
        return words(language)(string.extras["key"])
