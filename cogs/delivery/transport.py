"""What all tables' deliveries share."""

import asyncio
import logging
from collections import OrderedDict

from bot.client import DoudizhuBot
from bot.tasks import Tasks
from cogs.delivery.rate_limit import RateLimit
from cogs.delivery.routes import Channel, Token
from cogs.interactions.replies import SEND_ERRORS, describe
from data.preference_cache import PreferenceCache

log = logging.getLogger(__name__)

_MOST_AVATARS = 1000
_PATIENCE_S = 10
_MESSAGES_A_TURN = 4


class Transport:
    def __init__(self, bot: DoudizhuBot, profiles: PreferenceCache) -> None:
        self.bot = bot
        self.preferences = profiles
        self.tasks = Tasks()
        self.pacer = RateLimit(bot)
        self._avatars: OrderedDict[str, bytes] = OrderedDict()
        self._gate = asyncio.Semaphore(_MESSAGES_A_TURN)
        self._last_tokens: OrderedDict[int, Token] = OrderedDict()  # by game

    async def give_way(self) -> None:
        """Lets only a few messages start in each turn of the event loop.

        Turns then stay short however many messages are behind, so clicks are answered in time.
        """
        async with self._gate:
            await asyncio.sleep(0)

    def keep_token(self, game_id: int, token: Token) -> None:
        """A Rematch pressed in a DM brings no token for the channel, so it uses the last game's."""
        kept, most = self._last_tokens, self.bot.settings.max_tables
        kept[game_id] = token
        while kept and (len(kept) > most or not next(iter(kept.values())).alive):
            kept.popitem(last=False)

    def take_token(self, game_id: int) -> Token | None:
        token = self._last_tokens.pop(game_id, None)
        return token if token and token.alive else None

    def channel(self, channel_id: int) -> Channel:
        return Channel(self.bot.get_partial_messageable(channel_id), self.pacer)

    async def dm_channel_id(self, user_id: int, *, anew: bool = False) -> int:
        """Stored, since discord.py forgets it and Discord bars bots that open DMs too often."""
        known = (await self.preferences.get(user_id)).dm_channel_id
        if known and not anew:
            return known
        async with self.pacer.turn():
            channel_id = int((await self.bot.http.start_private_message(user_id))["id"])
        self.tasks.start(self.preferences.notice(user_id, dm_channel_id=channel_id), "noting a DM")
        return channel_id

    async def avatar(self, url: str) -> bytes | None:
        if url not in self._avatars:
            try:
                async with asyncio.timeout(_PATIENCE_S):
                    self._avatars[url] = await self.bot.http.get_from_cdn(url)
            except SEND_ERRORS as error:
                log.debug("An avatar did not load: %s", describe(error))
                return None
            if len(self._avatars) > _MOST_AVATARS:
                self._avatars.popitem(last=False)
        return self._avatars[url]
