"""Who may run a card room. A server can show the command to anyone, so the bot checks too."""

from discord import Interaction

from cogs.commands.base import CommandCog
from cogs.interactions.errors import Refused
from cogs.interactions.router import Handler


def is_admin(interaction: Interaction) -> bool:
    granted = interaction.permissions
    return interaction.guild_id is not None and (granted.manage_guild or granted.administrator)


def _check(interaction: Interaction) -> None:
    if not is_admin(interaction):
        raise Refused("refused-not-admin")


class AdminCog(CommandCog):
    """No command or control names a server: each acts on the one where it is used."""

    async def interaction_check(self, interaction: Interaction) -> bool:
        await super().interaction_check(interaction)
        _check(interaction)
        return True

    def guarded(self, handler: Handler) -> Handler:
        async def checked(interaction: Interaction, *arguments: str) -> None:
            _check(interaction)
            await handler(interaction, *arguments)

        return checked
