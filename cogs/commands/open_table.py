"""/ddz and /solo."""

import asyncio
import logging
from collections.abc import Coroutine, Sequence
from contextlib import suppress
from typing import Any

from discord import Interaction, app_commands

from bot.ai.level import Level
from bot.rules.modes import HAPPY
from bot.tables.service import Opening
from bot.tables.view import Player, computer
from cogs.commands.seating import SeatingCog, check_place, person
from cogs.delivery.table_sync import TableSync
from cogs.interactions.context import guild_locale, server_of, server_settings
from cogs.interactions.controls import layout
from cogs.interactions.errors import SEND_ERRORS, describe
from cogs.interactions.replies import ANSWER_S, defer
from cogs.locales.translator import choices, options, text
from data.errors import StorageError
from data.guilds import MAX_BASE

log = logging.getLogger(__name__)

_OPENING_COST = 2  # against a person's flood allowance, since a table is a public message
_ANSWER_BY_S = 1.5
_Base = app_commands.Range[int, 1, MAX_BASE]


class OpenTable(SeatingCog):
    @app_commands.command(description=text("cmd-ddz"), extras={"answers_itself": True})
    @options(stake="cmd-stake", practice="cmd-practice")
    @app_commands.guild_only()
    async def ddz(
        self, interaction: Interaction, stake: _Base | None = None, practice: bool = False
    ) -> None:
        await self._open(interaction, self._new_table(interaction, (), stake, practice))

    @app_commands.command(description=text("cmd-solo"), extras={"answers_itself": True})
    @options(level="cmd-level", stake="cmd-stake", practice="cmd-practice")
    @app_commands.choices(level=choices("level", Level))
    @app_commands.guild_only()
    async def solo(
        self,
        interaction: Interaction,
        level: str = Level.EXPERT.value,
        stake: _Base | None = None,
        practice: bool = False,
    ) -> None:
        computers = [computer(Level(level), interaction.id) for _ in HAPPY.seats[1:]]
        await self._open(interaction, self._new_table(interaction, computers, stake, practice))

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
        self, interaction: Interaction, opening: Coroutine[Any, Any, TableSync]
    ) -> None:
        # A refusal is private and a table is public, so the first answer waits for the verdict.
        verdict = asyncio.create_task(opening)
        await asyncio.wait([verdict], timeout=_ANSWER_BY_S)
        if not verdict.done() or verdict.exception():
            await defer(interaction, silently=False)
        sync = await verdict
        if interaction.response.is_done():
            sync.changed()
            await self.reply(interaction, "opened", link=sync.link)
        else:
            await self._answer_with(interaction, sync)
        await self.welcome(interaction, sync.table)

    async def _new_table(
        self,
        interaction: Interaction,
        computers: Sequence[Player],
        base: int | None,
        practice: bool,
    ) -> TableSync:
        guild_id, channel_id = server_of(interaction), interaction.channel_id
        assert channel_id is not None
        self.check_free(interaction)
        self.throttle.admit(interaction.user.id, _OPENING_COST)
        settings = await server_settings(self.bot, guild_id)
        words = await self.words(interaction)
        check_place(interaction.channel, interaction.app_permissions, settings, words)
        await self.notice_locale(interaction)
        players = (person(interaction), *computers)
        locale = guild_locale(interaction)
        opening = Opening(guild_id, channel_id, locale, settings, players, base, practice)
        return self.delivery.syncs[(await self.bot.tables.open(opening)).id]

    @staticmethod
    async def _answer_with(interaction: Interaction, sync: TableSync) -> None:
        """The answer is the table's message, in text at first so that it is in time."""
        sync.public.address.closed = True  # until we know whether this message exists
        try:
            draft = sync.content.table_draft()
            async with asyncio.timeout(ANSWER_S):
                answer = await interaction.response.send_message(
                    draft.content, view=layout(draft.controls)
                )
            sync.public.adopt(
                interaction, answer.message_id or getattr(answer.resource, "id", None)
            )
        except SEND_ERRORS as error:
            log.info("Table %s could not be the answer: %s", sync.id, describe(error))
        finally:
            sync.public.address.closed = False
            sync.changed()
