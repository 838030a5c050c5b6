"""Gives Discord our commands' names and descriptions in each language."""

from collections.abc import Callable, Iterable
from typing import TypeVar

import discord
from discord import app_commands

from cogs.locales.texts import ENGLISH, language_of, words

T = TypeVar("T")


def text(key: str) -> app_commands.locale_str:
    """A name, description or choice of a command, by the key of its text."""
    return app_commands.locale_str(words(ENGLISH)(key), key=key)


def options(**keys: str | tuple[str, str]) -> Callable[[T], T]:
    """Names and describes a command's options.

    A key is that of the description, and with `-name` that of the name, unless both are given.
    """
    both = {o: key if isinstance(key, tuple) else (key, f"{key}-name") for o, key in keys.items()}
    describe = app_commands.describe(**{option: text(key) for option, (key, _) in both.items()})
    rename = app_commands.rename(**{option: text(key) for option, (_, key) in both.items()})
    return lambda command: describe(rename(command))


def choices(prefix: str, values: Iterable[str]) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=text(f"{prefix}-{v}"), value=str(v)) for v in values]


class Translator(app_commands.Translator):
    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: object
    ) -> str | None:
        language = language_of(locale.value)
        if language in (None, ENGLISH) or "key" not in string.extras:
            return None
        return words(language)(string.extras["key"])
