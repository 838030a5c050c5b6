"""Taking and giving up a seat: Join, Queue, Ready, Rematch and /leave."""

from discord import Interaction, app_commands

from bot.ai.level import Level
from bot.tables.view import Player, Stage, computer
from cogs.commands.base import control
from cogs.commands.eligibility import check_may_stake
from cogs.commands.membership import check_member
from cogs.commands.moving import MovingCog
from cogs.commands.seating import SeatingCog
from cogs.delivery.table_sync import TableSync
from cogs.interactions.context import server_settings
from cogs.interactions.errors import Refused
from cogs.locales.translator import text


class Lobby(SeatingCog, MovingCog):
    async def _newcomer(self, interaction: Interaction, sync: TableSync) -> Player:
        await self.check_free(interaction, sync)
        table, user_id, member = sync.table.view(), interaction.user.id, None
        if interaction.guild_id is None:
            member = await check_member(self.delivery.transport, table.guild_id, user_id)
        if not table.practice:
            check_may_stake(interaction, await server_settings(self.bot, table.guild_id), member)
        return await self.person(interaction, member.display_name if member else None)

    @control("join")
    async def join(self, interaction: Interaction, table_id: str) -> None:
        sync = self.clicked(interaction, table_id)
        await self.bot.tables.join(sync.id, await self._newcomer(interaction, sync))
        await self.welcome(interaction, sync)

    @control("queue")
    async def queue(self, interaction: Interaction, table_id: str) -> None:
        sync = self.clicked(interaction, table_id)
        await self.bot.tables.queue_up(sync.id, await self._newcomer(interaction, sync))
        await self.welcome(interaction, sync)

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
    async def ready(
        self, interaction: Interaction, table_id: str, face_up: str, games: str = "0"
    ) -> None:
        sync, user_id = self.clicked(interaction, table_id), interaction.user.id
        table, in_dm = sync.table.view(), interaction.guild_id is None
        lost_seat = user_id not in table.present and table.total_of(user_id) is not None
        if lost_seat and table.has_room and not in_dm:
            await self.bot.tables.join(sync.id, await self._newcomer(interaction, sync))
        await self.get_ready(
            sync, user_id, face_up == "1", interaction.id, in_dm=in_dm, games=int(games)
        )
        if table.games:
            await self.welcome(interaction, sync)

    @app_commands.command(description=text("cmd-leave"))
    async def leave(self, interaction: Interaction) -> None:
        sync = self.sync_of(interaction.user.id)
        if sync is None or sync.table.view().tournament:
            await self._leave_tournament(interaction, sync)
            return
        table = await self.bot.tables.leave(sync.id, interaction.user.id)
        if table.lesson:
            await self.reply(interaction, "lesson-closed")
            return
        playing = table.stage is Stage.PLAYING and interaction.user.id in table.people
        await self.reply(interaction, "left-game" if playing else "left-table")

    async def _leave_tournament(self, interaction: Interaction, sync: TableSync | None) -> None:
        user_id, part = interaction.user.id, sync.table.view().tournament if sync else None
        tournament_id = part.tournament_id if part else self.bot.tournaments.playing_in(user_id)
        if tournament_id is None:
            raise Refused("refused-no-table")
        await self.bot.tournaments.leave(tournament_id, user_id)
        await self.reply(interaction, "tournament-left-playing")
