"""Admits each click, answers it in time, and hands it to the handler that its id names."""

import logging
from collections.abc import Awaitable, Callable

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import DoudizhuBot
from cogs.interactions.context import check_not_stranded, private_words, words_at_once
from cogs.interactions.controls import read_control_id
from cogs.interactions.errors import Refused, explanation
from cogs.interactions.replies import defer, tell
from cogs.interactions.throttle import Throttle

log = logging.getLogger(__name__)

LIVE_CHECK = "ddz-check:"  # begins the ids that `ddz doctor --live` answers, in another process
Handler = Callable[..., Awaitable[None]]


class Router(commands.Cog):
    def __init__(self, bot: DoudizhuBot) -> None:
        self.bot = bot
        self.throttle = Throttle()
        self._routes: dict[str, tuple[Handler, bool]] = {}

    def route(self, name: str, handler: Handler, *, silently: bool = True) -> None:
        """Send clicks on `control_id(name, *arguments)` to `handler(interaction, *arguments)`.

        The click is answered first: silently, or else with a private message for the handler
        to fill. Ids hold all that a handler needs, so controls outlive a restart.
        """
        self._routes[name] = handler, silently

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        control, clicked = interaction.custom_id or "", discord.InteractionType.component
        if interaction.type is not clicked or control.startswith(LIVE_CHECK):
            return
        name, arguments = read_control_id(control)
        try:
            self.throttle.admit(interaction.user.id)
            check_not_stranded(self.bot, interaction.id)
            if name not in self._routes:
                raise Refused("refused-stale")
            handler, silently = self._routes[name]
            await defer(interaction, silently=silently)
            await handler(interaction, *arguments)
        except Exception as error:
            await self.explain(interaction, error)

    async def explain(self, interaction: discord.Interaction, error: Exception) -> None:
        if isinstance(error, app_commands.CommandInvokeError):
            error = error.original
        if interaction.type is discord.InteractionType.autocomplete:
            log.error("Autocomplete failed", exc_info=error)
            return
        answered, bot = interaction.response.is_done(), self.bot
        words = (
            await private_words(bot, interaction) if answered else words_at_once(bot, interaction)
        )
        await tell(interaction, explanation(error, words))
