"""/ddz and /solo."""

import asyncio
import re
from contextlib import suppress
from typing import Any

from discord import Interaction, app_commands

from bot.ai.level import Level
from bot.rules.modes import HAPPY, MODES
from bot.tables.service import Opening
from bot.tables.view import Rotation, computer
from cogs.commands.eligibility import check_may_stake
from cogs.commands.seating import SeatingCog, check_place
from cogs.commands.table_options import people_among
from cogs.commands.threads import Threads, wants_thread
from cogs.delivery.table_sync import TableSync
from cogs.interactions.context import guild_locale, server_of, server_settings
from cogs.interactions.errors import Refused
from cogs.interactions.replies import answer_in_public, defer
from cogs.locales.translator import choices, options, text
from data.errors import StorageError
from data.guilds import MAX_BASE

_OPENING_COST = 2  # against a person's flood allowance, since a table is a public message
_ANSWER_BY_S = 1.5
_MENTION = re.compile(r"<@!?([0-9]{1,19})>")
_Base = app_commands.Range[int, 1, MAX_BASE]


def _mentioned(interaction: Interaction, typed: str | None) -> list[int]:
    guests = people_among(interaction, list(map(int, _MENTION.findall(typed or ""))))
    if typed is not None and not guests:
        raise Refused("refused-no-mention")
    return guests


class OpenTable(SeatingCog):
    async def cog_load(self) -> None:
        self._threads = Threads(self.delivery.transport)

    @app_commands.command(description=text("cmd-ddz"), extras={"answers_itself": True})
    @options(
        stake="cmd-stake",
        practice="cmd-practice",
        invite="cmd-invite",
        invite_only="cmd-invite-only",
        rotation="cmd-rotation",
        thread="cmd-thread",
        mode="cmd-mode",
        fast="cmd-fast",
    )
    @app_commands.choices(rotation=choices("rotation", Rotation), mode=choices("mode", MODES))
    @app_commands.guild_only()
    async def ddz(
        self,
        interaction: Interaction,
        stake: _Base | None = None,
        practice: bool = False,
        invite: str | None = None,
        invite_only: bool = False,
        rotation: str = Rotation.LOSER.value,
        thread: bool | None = None,
        mode: str | None = None,
        fast: bool = False,
    ) -> None:
        await self._open(
            interaction,
            thread,
            mode,
            base=stake,
            practice=practice,
            invited=_mentioned(interaction, invite),
            fast=fast,
            invite_only=invite_only,
            rotation=Rotation(rotation),
        )

    @app_commands.command(description=text("cmd-solo"), extras={"answers_itself": True})
    @options(level="cmd-level", stake="cmd-stake", practice="cmd-practice", mode="cmd-mode")
    @app_commands.choices(level=choices("level", Level), mode=choices("mode", MODES))
    @app_commands.guild_only()
    async def solo(
        self,
        interaction: Interaction,
        level: str = Level.EXPERT.value,
        stake: _Base | None = None,
        practice: bool = False,
        mode: str | None = None,
    ) -> None:
        await self._open(interaction, None, mode, Level(level), base=stake, practice=practice)

    @ddz.autocomplete("stake")
    @solo.autocomplete("stake")
    async def stakes(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[int]]:
        with suppress(StorageError, TimeoutError):
            async with asyncio.timeout(_ANSWER_BY_S):
                words = await self.words(interaction)
                settings = await server_settings(self.bot, server_of(interaction))
            return [
                app_commands.Choice(
                    name=words("stake-choice", base=base, minimum=least), value=base
                )
                for base, least in settings.stakes
            ]
        return []

    async def _open(
        self,
        interaction: Interaction,
        thread: bool | None,
        mode: str | None,
        level: Level | None = None,
        **asked: Any,
    ) -> None:
        """`asked` is for the `Opening`. Computers of `level` fill the other seats."""
        # A refusal is private and a table is public, so the first answer waits for the verdict.
        verdict = asyncio.create_task(self._new_table(interaction, thread, mode, level, asked))
        await asyncio.wait([verdict], timeout=_ANSWER_BY_S)
        if not verdict.done() or verdict.exception() or verdict.result()[1]:
            await defer(interaction, silently=False)
        sync, in_thread = await verdict
        if in_thread:
            await self._threads.move_in(interaction, sync)
        elif not interaction.response.is_done():
            await self._answer_with(interaction, sync)
            await self.welcome(interaction, sync)
            return
        sync.changed()
        await self.reply(interaction, "opened", link=sync.link)
        await self.welcome(interaction, sync)

    async def _new_table(
        self,
        interaction: Interaction,
        thread: bool | None,
        mode_name: str | None,
        level: Level | None,
        asked: dict[str, Any],
    ) -> tuple[TableSync, bool]:
        """The table, and whether it is to move to a thread."""
        guild_id, channel_id = server_of(interaction), interaction.channel_id
        assert channel_id is not None
        await self.check_free(interaction)
        self.throttle.admit(interaction.user.id, _OPENING_COST)
        settings = await server_settings(self.bot, guild_id)
        words = await self.words(interaction)
        check_place(interaction.channel, interaction.app_permissions, settings, words)
        if not asked["practice"]:
            check_may_stake(interaction, settings)
        in_thread = wants_thread(interaction, thread, settings, words)
        mode = MODES.get(mode_name or settings.mode, HAPPY)
        computers = [computer(level, interaction.id) for _ in mode.seats[1:]] if level else []
        players = (await self.person(interaction), *computers)
        opening = Opening(
            guild_id, channel_id, guild_locale(interaction), settings, players, mode=mode, **asked
        )
        return self.delivery.syncs[(await self.bot.tables.open(opening)).id], in_thread

    @staticmethod
    async def _answer_with(interaction: Interaction, sync: TableSync) -> None:
        """The answer is the table's message, in text at first so that it is in time."""
        sync.public.address.closed = True  # until we know whether this message exists
        try:
            draft = sync.content.table_draft()
            text = draft.content(with_pictures=False)
            if message_id := await answer_in_public(interaction, text, draft.controls):
                sync.public.adopt(interaction, message_id)
        finally:
            sync.public.address.closed = False
            sync.changed()
