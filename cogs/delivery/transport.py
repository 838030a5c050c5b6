"""The ways to Discord that all tables' messages share."""

import asyncio
import logging

from cachetools import LRUCache, TTLCache

from bot.client import DoudizhuBot
from bot.gateway import compat
from bot.tables.clock import running_s
from bot.tasks import Tasks
from cogs.delivery.rate_limit import RateLimit
from cogs.delivery.routes import Channel, request
from cogs.delivery.token_health import TokenHealth
from cogs.interactions.errors import SEND_ERRORS, describe

log = logging.getLogger(__name__)

_MOST_AVATARS = 1000
_PATIENCE_S = 10
_MESSAGES_A_TURN = 4
_BETWEEN_INVITATIONS_S = 600
_MOST_INVITATIONS = 10_000


class Transport:
    def __init__(self, bot: DoudizhuBot) -> None:
        self.bot = bot
        self.tasks = Tasks()
        self.rate_limit = RateLimit(bot, bot.sharing)
        self.tokens = TokenHealth()
        # Who has lately been pinged to whose table, so that opening tables is no way to pester.
        self.invitations: TTLCache[tuple[int | None, int], None] = TTLCache(
            _MOST_INVITATIONS, _BETWEEN_INVITATIONS_S, running_s
        )
        self._avatars: LRUCache[str, bytes] = LRUCache(_MOST_AVATARS)
        self._gate = asyncio.Semaphore(_MESSAGES_A_TURN)

    async def yield_to_clicks(self) -> None:
        """Lets only a few messages start in each turn of the event loop.

        Turns then stay short however many messages are behind, so clicks are answered in time.
        """
        async with self._gate:
            await asyncio.sleep(0)

    def channel(self, channel_id: int) -> Channel:
        return Channel(self.bot.get_partial_messageable(channel_id), self.rate_limit)

    async def dm_channel_id(self, user_id: int, *, anew: bool = False) -> int:
        """Stored, since discord.py forgets it and Discord bars bots that open DMs too often."""
        known = (await self.bot.preferences.get(user_id)).dm_channel_id
        if known and not anew:
            return known
        async with request(self.rate_limit.turn()):
            channel_id = await compat.open_dm(self.bot, user_id)
        self.tasks.start(
            self.bot.preferences.notice(user_id, dm_channel_id=channel_id), "noting a DM"
        )
        return channel_id

    async def avatar(self, url: str) -> bytes | None:
        if url not in self._avatars:
            try:
                async with request(asyncio.timeout(_PATIENCE_S)):
                    self._avatars[url] = await compat.download(self.bot, url)
            except SEND_ERRORS as error:
                log.debug("An avatar did not load: %s", describe(error))
                return None
        return self._avatars[url]
