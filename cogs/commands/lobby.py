"""Getting to a table and away from it: /ddz, /solo, /leave, the lobby's buttons and Rematch."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta

import discord
from discord import app_commands

from bot.ai.level import Level
from bot.client import DoudizhuBot
from bot.tables import changes
from bot.tables.denial import Denial, Denied
from bot.tables.registry import Opening
from bot.tables.state import Player, Stage, computer
from bot.tables.table import Table
from cogs.delivery.events import TableCog
from cogs.delivery.table_sync import TableSync
from cogs.interactions.controls import layout
from cogs.interactions.replies import ANSWER_S, SEND_ERRORS, Refused, defer, describe, tell
from cogs.interactions.router import guild_locale, server_of
from cogs.locales.texts import Words
from cogs.locales.translator import text
from data import games
from data.errors import StorageError
from data.guilds import MAX_BASE, GuildSettings

log = logging.getLogger(__name__)

_OPENING_COST = 2  # against a person's flood allowance, since a table is a public message
_ANSWER_BY_S = 1.5
# A click in a DM does not show that its maker is still in the server.
_REMATCH_BY_DM = timedelta(minutes=15)
_Base = app_commands.Range[int, 1, MAX_BASE]


def person(interaction: discord.Interaction, name: str | None = None) -> Player:
    user = interaction.user
    avatar = getattr(user, "guild_avatar", None) or user.avatar
    url = avatar.replace(size=128, format="webp").url if avatar else None
    return Player(user.id, name or user.display_name, interaction.id, url)


def _check_place(
    channel: object, granted: discord.Permissions, settings: GuildSettings, words: Words
) -> None:
    in_thread = isinstance(channel, discord.Thread)
    places = {getattr(channel, "id", None), getattr(channel, "parent_id", None)}
    if settings.channels and places.isdisjoint(settings.channels):
        raise Refused("refused-channel", channels=" ".join(f"<#{c}>" for c in settings.channels))
    sending = "send_messages_in_threads" if in_thread else "send_messages"
    needed = ("view_channel", sending, "attach_files", "embed_links")
    if missing := [name for name in needed if not getattr(granted, name)]:
        names = (words(f"permission-{name.replace('_', '-')}") for name in missing)
        raise Refused("refused-permissions", permissions=", ".join(names))


class Lobby(TableCog):
    async def cog_load(self) -> None:
        self.router.route("join", self.join)
        self.router.route("leave", self.stand_up)
        self.router.route("cancel", self.cancel)
        self.router.route("computer", self.add_computer)
        self.router.route("ready", self.ready)
        self.router.route("rematch", self.rematch)

    @app_commands.command(description=text("cmd-ddz"), extras={"answers_itself": True})
    @app_commands.describe(stake=text("cmd-stake"), practice=text("cmd-practice"))
    @app_commands.rename(stake=text("cmd-stake-name"), practice=text("cmd-practice-name"))
    @app_commands.guild_only()
    async def ddz(
        self, interaction: discord.Interaction, stake: _Base | None = None, practice: bool = False
    ) -> None:
        await self._open(interaction, (), stake, practice)

    @app_commands.command(description=text("cmd-solo"), extras={"answers_itself": True})
    @app_commands.describe(
        level=text("cmd-level"), stake=text("cmd-stake"), practice=text("cmd-practice")
    )
    @app_commands.rename(
        level=text("cmd-level-name"),
        stake=text("cmd-stake-name"),
        practice=text("cmd-practice-name"),
    )
    @app_commands.choices(
        level=[app_commands.Choice(name=text(f"level-{lv}"), value=lv.value) for lv in Level]
    )
    @app_commands.guild_only()
    async def solo(
        self,
        interaction: discord.Interaction,
        level: str = Level.EXPERT.value,
        stake: _Base | None = None,
        practice: bool = False,
    ) -> None:
        await self._open(interaction, [computer(Level(level), interaction.id)] * 2, stake, practice)

    @ddz.autocomplete("stake")
    @solo.autocomplete("stake")
    async def stakes(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[int]]:
        with suppress(StorageError, TimeoutError):
            async with asyncio.timeout(_ANSWER_BY_S):
                words = await self.router.words(interaction)
                settings = await self.router.settings(server_of(interaction))
            return [
                app_commands.Choice(
                    name=words("stake-choice", base=base, minimum=least), value=base
                )
                for base, least in settings.stakes
            ]
        return []

    async def _open(
        self,
        interaction: discord.Interaction,
        computers: Sequence[Player],
        base: int | None,
        practice: bool,
    ) -> None:
        # A refusal is private and a table is public, so the first answer waits for the verdict.
        opening = asyncio.create_task(self._new_table(interaction, computers, base, practice))
        await asyncio.wait([opening], timeout=_ANSWER_BY_S)
        if not opening.done() or opening.exception():
            await defer(interaction, silently=False)
        sync = await opening
        if interaction.response.is_done():
            sync.changed()
            words = await self.router.words(interaction)
            await tell(interaction, words("opened", link=sync.link))
        else:
            await self._answer_with(interaction, sync)
        await self._welcome(interaction, sync.table)

    async def _new_table(
        self,
        interaction: discord.Interaction,
        computers: Sequence[Player],
        base: int | None,
        practice: bool,
    ) -> TableSync:
        guild_id, channel_id = server_of(interaction), interaction.channel_id
        assert channel_id is not None
        self._check_free(interaction)
        self.router.admit(interaction.user.id, _OPENING_COST)
        settings = await self.router.settings(guild_id)
        words = await self.router.words(interaction)
        _check_place(interaction.channel, interaction.app_permissions, settings, words)
        await self._notice_locale(interaction)
        players = (person(interaction), *computers)
        locale = guild_locale(interaction)
        opening = Opening(guild_id, channel_id, locale, settings, players, base, practice)
        return self.delivery.take_on(await self.bot.room.open(opening))

    @staticmethod
    async def _answer_with(interaction: discord.Interaction, sync: TableSync) -> None:
        """The answer is the table's message, in text at first so that it is in time."""
        sync.public.closed = True  # until we know whether this message exists
        try:
            draft = await sync.draft()
            async with asyncio.timeout(ANSWER_S):
                answer = await interaction.response.send_message(
                    draft.content, view=layout(draft.controls)
                )
            sync.public.adopt(
                interaction, answer.message_id or getattr(answer.resource, "id", None)
            )
        except SEND_ERRORS as error:
            log.info("Table %s could not be the answer: %s", sync.table.id, describe(error))
        finally:
            sync.public.closed = False
            sync.changed()

    def _check_free(self, interaction: discord.Interaction, at: TableSync | None = None) -> None:
        seated = self.sync_of(interaction.user.id)
        if seated and seated is not at:
            raise Refused("refused-seated-there", link=seated.link)

    async def _notice_locale(self, interaction: discord.Interaction) -> None:
        """Panels are drawn with no interaction at hand, so the app's language is remembered."""
        await self.router.preferences.notice(interaction.user.id, locale=interaction.locale.value)

    async def _welcome(self, interaction: discord.Interaction, table: Table) -> None:
        seat = table.state.seat_of(interaction.user.id)
        if seat is not None and (relief := table.state.players[seat].relief):
            words = await self.router.words(interaction)
            await tell(interaction, words("relief-given", coins=relief))

    async def join(self, interaction: discord.Interaction, table_id: str) -> None:
        sync = self.clicked(interaction, table_id)
        self._check_free(interaction, sync)
        await self._notice_locale(interaction)
        await self.bot.room.join(sync.table, person(interaction))
        await self._welcome(interaction, sync.table)

    async def stand_up(self, interaction: discord.Interaction, table_id: str) -> None:
        table = self.clicked(interaction, table_id).table
        await table.change(lambda state: changes.stand_up(state, interaction.user.id))

    async def cancel(self, interaction: discord.Interaction, table_id: str) -> None:
        table = self.clicked(interaction, table_id).table
        await table.change(lambda state: changes.cancel(state, interaction.user.id))

    async def add_computer(
        self, interaction: discord.Interaction, table_id: str, seat: str, level: str
    ) -> None:
        table, user_id = self.clicked(interaction, table_id).table, interaction.user.id
        player = computer(Level(level), interaction.id)
        await table.change(lambda state: changes.add_computer(state, user_id, player, int(seat)))

    async def ready(self, interaction: discord.Interaction, table_id: str, face_up: str) -> None:
        table = self.clicked(interaction, table_id).table
        await table.change(lambda state: changes.ready(state, interaction.user.id, face_up == "1"))

    async def rematch(self, interaction: discord.Interaction, guild_id: str, game_id: str) -> None:
        opening = await self._rematch_of(interaction, int(guild_id), int(game_id))
        await self._notice_locale(interaction)
        table, is_new = await self.bot.room.rematch(opening)
        message = interaction.message
        in_public = interaction.guild_id and message and not message.flags.ephemeral
        if is_new:
            sync = self.delivery.take_on(table)
            last_token = self.delivery.post.take_token(int(game_id))
            if in_public:
                sync.public.lend(interaction)
            elif last_token and interaction.guild_id is None:
                sync.public.inherit(last_token)
            sync.changed()
        if not in_public and table.state.stage is Stage.LOBBY:
            words = await self.router.words(interaction)
            await tell(
                interaction, words("rematch-seated", link=self.delivery.syncs[table.id].link)
            )
        await self._welcome(interaction, table)

    async def _rematch_of(
        self, interaction: discord.Interaction, guild_id: int, game_id: int
    ) -> Opening:
        async with self.bot.database.read() as tx:
            game = await games.finished(tx, guild_id, game_id)
        guild = self.bot.get_guild(guild_id)
        if game is None or guild is None or interaction.guild_id not in (None, guild_id):
            raise Denied(Denial.ENDED)
        own = next((p for p in game.players if p.user_id == interaction.user.id), None)
        if own is None:
            raise Refused("refused-not-your-game")
        seated = self.sync_of(interaction.user.id)
        if seated and seated.table.state.rematch_of == game_id:
            raise Denied(Denial.ALREADY_HERE)
        self._check_free(interaction)
        settings, words = await self.router.settings(guild_id), await self.router.words(interaction)
        channel_id = game.channel_id
        if interaction.guild_id and interaction.channel_id:
            channel_id = interaction.channel_id
            _check_place(interaction.channel, interaction.app_permissions, settings, words)
        elif self.bot.time.now() - game.finished_at > _REMATCH_BY_DM:
            raise Refused("refused-rematch-in-server")
        elif channel := guild.get_channel_or_thread(game.channel_id):
            _check_place(channel, channel.permissions_for(guild.me), settings, words)
        else:
            raise Refused("refused-channel-gone")
        return Opening(
            guild_id,
            channel_id,
            guild_locale(interaction) or guild.preferred_locale.value,
            settings,
            # In a DM, Discord does not say what the server calls them.
            players=(
                person(interaction, None if interaction.guild_id else own.name),
                *(computer(Level(p.level), interaction.id) for p in game.players if p.level),
            ),
            base=game.record["base"],
            practice=game.practice,
            rematch_of=game_id,
        )

    @app_commands.command(description=text("cmd-leave"))
    async def leave(self, interaction: discord.Interaction) -> None:
        sync = self.sync_of(interaction.user.id)
        if sync is None:
            raise Refused("refused-no-table")
        state = await sync.table.change(lambda s: changes.leave(s, interaction.user.id))
        words = await self.router.words(interaction)
        await tell(
            interaction, words("left-game" if state.stage is Stage.PLAYING else "left-table")
        )


async def setup(bot: DoudizhuBot) -> None:
    await bot.add_cog(Lobby(bot))
