"""Taking and giving up a seat: the lobby's buttons, Ready and /leave."""

from discord import Interaction, app_commands

from bot.ai.level import Level
from bot.tables.view import Stage, computer
from cogs.commands.base import control
from cogs.commands.seating import SeatingCog, person
from cogs.interactions.errors import Refused
from cogs.locales.translator import text


class Lobby(SeatingCog):
    @control("join")
    async def join(self, interaction: Interaction, table_id: str) -> None:
        sync = self.clicked(interaction, table_id)
        self.check_free(interaction, sync)
        await self.notice_locale(interaction)
        await self.bot.tables.join(sync.id, person(interaction))
        await self.welcome(interaction, sync.table)

    @control("leave")
    async def stand_up(self, interaction: Interaction, table_id: str) -> None:
        await self.bot.tables.stand_up(self.clicked(interaction, table_id).id, interaction.user.id)

    @control("cancel")
    async def cancel(self, interaction: Interaction, table_id: str) -> None:
        await self.bot.tables.cancel(self.clicked(interaction, table_id).id, interaction.user.id)

    @control("computer")
    async def add_computer(
        self, interaction: Interaction, table_id: str, seat: str, level: str
    ) -> None:
        sync, player = self.clicked(interaction, table_id), computer(Level(level), interaction.id)
        await self.bot.tables.add_computer(sync.id, interaction.user.id, player, int(seat))

    @control("ready")
    async def ready(self, interaction: Interaction, table_id: str, face_up: str) -> None:
        sync = self.clicked(interaction, table_id)
        await self.bot.tables.ready(sync.id, interaction.user.id, face_up == "1")

    @app_commands.command(description=text("cmd-leave"))
    async def leave(self, interaction: Interaction) -> None:
        sync = self.sync_of(interaction.user.id)
        if sync is None:
            raise Refused("refused-no-table")
        playing = (await self.bot.tables.leave(sync.id, interaction.user.id)).stage is Stage.PLAYING
        await self.reply(interaction, "left-game" if playing else "left-table")
