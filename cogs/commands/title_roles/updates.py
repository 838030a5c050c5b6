"""Gives and takes tied roles in the background, one request at a time."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord
from cachetools import TTLCache

from bot.tables.clock import running_s
from cogs.commands.title_roles import ties
from cogs.delivery.routes import request
from cogs.delivery.transport import Transport
from cogs.interactions.errors import SEND_ERRORS, describe
from cogs.locales.texts import words_for
from data import guilds
from data.economy import titles
from data.errors import StorageError
from data.guilds import GuildSettings
from data.ladder import Title

log = logging.getLogger(__name__)

BETWEEN_REQUESTS_S = 0.5
RETRIES_S = (30, 300)
AFTER_REFUSAL_S = 3600  # Discord blocks an address that is refused too often
_MOST_WAITING = 10_000


class RoleUpdates:
    """Nothing here is stored. What a restart loses is noticed at the member's next command."""

    def __init__(self, transport: Transport) -> None:
        self._bot = transport.bot
        self._rate_limit = transport.rate_limit
        self._waiting: dict[tuple[int, int], int] = {}  # by server and person: the failures so far
        self._working = False
        self.refused: TTLCache[int, None] = TTLCache(_MOST_WAITING, AFTER_REFUSAL_S, running_s)

    def ask(self, guild_id: int, user_id: int, failures: int = 0) -> None:
        if len(self._waiting) < _MOST_WAITING:
            self._waiting.setdefault((guild_id, user_id), failures)
        if not self._working:
            self._working = True
            self._bot.tasks.start(self._work(), "title roles")

    async def read(self, guild_id: int, user_id: int) -> tuple[GuildSettings, Title | None]:
        """The title is the person's highest, and is read only where some role is tied."""
        async with self._bot.database.read() as tx:
            settings = await guilds.settings(tx, guild_id)
            if not settings.title_roles:
                return settings, None
            found = await titles.of_people(tx, guild_id, [user_id])
        return settings, titles.highest(found[user_id])

    async def _work(self) -> None:
        try:
            while self._waiting:
                who = next(iter(self._waiting))
                await self._attempt(*who, self._waiting.pop(who))
        finally:
            self._working = False

    async def _attempt(self, guild_id: int, user_id: int, failures: int) -> None:
        try:
            await self._update(guild_id, user_id)
        except discord.NotFound:
            log.debug("A member or a title's role has gone from server %s", guild_id)
        except discord.Forbidden as error:
            log.warning("Server %s refuses title roles: %s", guild_id, describe(error))
            self.refused[guild_id] = None
        except (*SEND_ERRORS, StorageError) as error:
            log.info("A title's role was not updated: %s", describe(error))
            if failures < len(RETRIES_S):
                self._bot.tasks.start(self._retry(guild_id, user_id, failures), "a title's role")

    async def _retry(self, guild_id: int, user_id: int, failures: int) -> None:
        await self._bot.time.sleep(RETRIES_S[failures])
        self.ask(guild_id, user_id, failures + 1)

    async def _update(self, guild_id: int, user_id: int) -> None:
        guild = self._bot.get_guild(guild_id)
        if guild is None or guild_id in self.refused:
            return
        settings, title = await self.read(guild_id, user_id)
        if all(ties.obstacle(guild, role_id, settings) for _, role_id in settings.title_roles):
            return
        # Without the members intent, only asking tells which roles someone holds by now.
        async with self._turn():
            member = await guild.fetch_member(user_id)
        reason = words_for(settings.language, guild.preferred_locale.value)("title-role-reason")
        for role_id, give in ties.corrections(member, title, settings):
            change = member.add_roles if give else member.remove_roles
            async with self._turn():
                await change(discord.Object(role_id), reason=reason)

    @asynccontextmanager
    async def _turn(self) -> AsyncIterator[None]:
        await self._bot.time.sleep(BETWEEN_REQUESTS_S)
        await self._rate_limit.wait_for_other_workers("roles", 1 / BETWEEN_REQUESTS_S, 1)
        await self._rate_limit.queue(urgent=False)
        async with request(self._rate_limit.turn()):
            yield
