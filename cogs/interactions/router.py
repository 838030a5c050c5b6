"""The front router: every command and click is admitted, answered in time and explained here."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, NamedTuple

import aiohttp
import discord
from discord import app_commands
from discord.ext import commands

from bot.client import DoudizhuBot
from bot.tables.denial import Denied
from cogs.interactions.controls import read_control_id
from cogs.interactions.replies import Refused, defer, describe, tell
from cogs.interactions.throttle import Throttle
from cogs.locales.texts import Words, words_for
from cogs.locales.translator import Translator
from data import guilds
from data.errors import StorageError
from data.guilds import GuildSettings
from data.preference_cache import PreferenceCache

log = logging.getLogger(__name__)

Handler = Callable[..., Awaitable[None]]


class _Route(NamedTuple):
    handler: Handler
    silently: bool


class Router(commands.Cog):
    def __init__(self, bot: DoudizhuBot) -> None:
        self.bot = bot
        self.preferences = PreferenceCache(bot.database)
        self.throttle = Throttle()
        self._routes: dict[str, _Route] = {}

    async def cog_load(self) -> None:
        self.bot.tree.error(self.explain)
        await self.bot.tree.set_translator(Translator())

    def route(self, name: str, handler: Handler, *, silently: bool = True) -> None:
        """Send clicks on `control_id(name, *arguments)` to `handler(interaction, *arguments)`.

        The click is answered first: silently, or else with a private message for the handler
        to fill. Ids hold all that a handler needs, so controls outlive a restart.
        """
        self._routes[name] = _Route(handler, silently)

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is not discord.InteractionType.component:
            return
        name, arguments = read_control_id(interaction.custom_id or "")
        try:
            self.admit(interaction.user.id)
            if name not in self._routes:
                raise Refused("refused-stale")
            await defer(interaction, silently=self._routes[name].silently)
            await self._routes[name].handler(interaction, *arguments)
        except Exception as error:
            await self.explain(interaction, error)

    def admit(self, user_id: int, cost: int = 1) -> None:
        if not self.throttle.allows(user_id, cost):
            raise Refused("refused-flood")

    async def explain(self, interaction: discord.Interaction, error: Exception) -> None:
        if isinstance(error, app_commands.CommandInvokeError):
            error = error.original
        if interaction.type is discord.InteractionType.autocomplete:
            log.error("Autocomplete failed", exc_info=error)
            return
        if interaction.response.is_done():
            words = await self.words(interaction)
        else:
            # The three seconds are running, so the database is not asked.
            chosen = self.preferences.known(interaction.user.id).language
            words = words_for(chosen, interaction.locale.value)
        await tell(interaction, explanation(error, words))

    async def settings(self, guild_id: int) -> GuildSettings:
        async with self.bot.database.read() as tx:
            return await guilds.settings(tx, guild_id)

    async def words(self, interaction: discord.Interaction) -> Words:
        """For a private message: the person's choice, else their app's, else the server's."""
        chosen = (await self.preferences.get(interaction.user.id)).language
        server = None
        if interaction.guild_id:
            with suppress(StorageError):
                server = (await self.settings(interaction.guild_id)).language
        return words_for(chosen, interaction.locale.value, server, guild_locale(interaction))


def guild_locale(interaction: discord.Interaction) -> str | None:
    return interaction.guild_locale and interaction.guild_locale.value


def explanation(error: Exception, words: Words) -> str:
    """Sorts an error into the person's, which gets its reason, and ours, which is logged."""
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


class _Refusal(Refused, app_commands.AppCommandError):
    """The command tree hands only its own kind of error to our handler."""


class RoutedCog(commands.Cog):
    """A cog whose commands pass the router.

    Each is answered at once with a private message for `tell` to fill, unless it is declared
    with `extras={"answers_itself": True}`.
    """

    def __init__(self, bot: DoudizhuBot) -> None:
        self.bot = bot
        router: Any = bot.get_cog(Router.__name__)
        self.router: Router = router

    async def interaction_check(self, interaction: discord.Interaction) -> bool:
        if not self.router.throttle.allows(interaction.user.id):
            raise _Refusal("refused-flood")
        if not (interaction.command and interaction.command.extras.get("answers_itself")):
            await defer(interaction, silently=False)
        return True


def server_of(interaction: discord.Interaction) -> int:
    if interaction.guild_id is None:
        raise Refused("refused-needs-server")
    return interaction.guild_id


async def setup(bot: DoudizhuBot) -> None:
    await bot.add_cog(Router(bot))
