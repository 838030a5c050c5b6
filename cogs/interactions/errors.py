"""Errors: the person's get their reason, and ours are logged."""

import logging

import aiohttp
import discord
from discord import app_commands

from bot.tables.denial import Denied
from cogs.locales.texts import Words
from data.errors import StorageError

log = logging.getLogger(__name__)

# All that a request to Discord can raise: discord.py wraps only some of it.
SEND_ERRORS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)


class Refused(app_commands.AppCommandError):
    """Tell the person this text, privately. Nothing was changed.

    Of a check's errors, the command tree hands us only those of this base class.
    """

    def __init__(self, key: str, /, **arguments: str | int) -> None:
        super().__init__(key)
        self.key = key
        self.arguments = arguments


def explanation(error: Exception, words: Words) -> str:
    if isinstance(error, Refused):
        return words(error.key, **error.arguments)
    if isinstance(error, Denied):
        log.debug("Refused: %s", error.reason)
        return words(f"refused-{error.reason}", **error.details)
    if isinstance(error, StorageError):
        log.warning("The database is in trouble: %s", error)
        return words("refused-storage")
    if isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
        return words("refused-old-command")
    if isinstance(error, aiohttp.ClientError):
        log.warning("A command or click was cut off: %s", describe(error))
    else:
        log.error("A command or click failed", exc_info=error)
    return words("refused-error")


def describe(error: BaseException) -> str:
    """For the log. Some errors' own texts hold a URL, and so an interaction's token."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}: {error.text[:200]}"
    return type(error).__name__
