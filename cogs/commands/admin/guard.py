"""Who may run a card room. A server can show the command to anyone, so the bot checks too."""

from discord import Interaction

from cogs.commands.base import CommandCog
from cogs.interactions.errors import Refused


def is_admin(interaction: Interaction) -> bool:
    granted = interaction.permissions
    return interaction.guild_id is not None and (granted.manage_guild or granted.administrator)


class AdminCog(CommandCog):
    """No command or control names a server: each acts on the one where it is used."""

    def check(self, interaction: Interaction) -> None:
        if not is_admin(interaction):
            raise Refused("refused-not-admin")
