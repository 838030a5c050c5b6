"""Who may run a card room. A server can show the command to anyone, so the bot checks too."""

import discord
from discord import app_commands

from cogs.interactions.confirmations import AskingCog
from cogs.interactions.replies import Refused
from cogs.interactions.router import Handler


class _NotAdmin(Refused, app_commands.AppCommandError):
    """The command tree hands only its own kind of error to the router."""


def is_admin(interaction: discord.Interaction) -> bool:
    granted = interaction.permissions
    return interaction.guild_id is not None and (granted.manage_guild or granted.administrator)


def _check(interaction: discord.Interaction) -> None:
    if not is_admin(interaction):
        raise _NotAdmin("refused-not-admin")


class AdminCog(AskingCog):
    """No command or control names a server: each acts on the one where it is used."""

    async def interaction_check(self, interaction: discord.Interaction) -> bool:
        await super().interaction_check(interaction)
        _check(interaction)
        return True

    def route(self, name: str, handler: Handler) -> None:
        async def guarded(interaction: discord.Interaction, *arguments: str) -> None:
            _check(interaction)
            await handler(interaction, *arguments)

        self.router.route(name, guarded)
