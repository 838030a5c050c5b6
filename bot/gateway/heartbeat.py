"""Finds out at once whether a quiet gateway connection is alive. discord.py takes a minute."""

import asyncio
import logging
import time
from contextlib import suppress

import discord
from discord.gateway import DiscordWebSocket

from bot.tasks import Tasks

log = logging.getLogger(__name__)

# So at most 30 heartbeats a minute are added, of the 120 sends that Discord allows.
_FRESH_S = 2
_PATIENCE_S = 5
_LOOK_S = 0.05
_TO_RESUME = 4000  # a close code that keeps the session


class Heartbeat:
    def __init__(self, client: discord.AutoShardedClient, tasks: Tasks) -> None:
        self._client = client
        self._tasks = tasks
        self._taking: dict[int, asyncio.Task[bool]] = {}

    async def hears(self, guild_id: int) -> bool:
        """From this server's shard and from shard 0, which carries the DMs."""
        for shard_id in {0, (guild_id >> 22) % (self._client.shard_count or 1)}:
            taking = self._taking.get(shard_id)
            if taking is None or taking.done():
                taking = self._tasks.start(self._take(shard_id), f"pulse of shard {shard_id}")
                self._taking[shard_id] = taking
            if not await asyncio.shield(taking):
                return False
        return True

    async def _take(self, shard_id: int) -> bool:
        try:
            return await self._sound(shard_id)
        except AttributeError:
            # These are discord.py's insides. If they change, its own heartbeat must do.
            log.exception("A quiet gateway cannot be sounded with this version of discord.py")
            return True

    async def _sound(self, shard_id: int) -> bool:
        shard = self._client.get_shard(shard_id)
        socket = shard._parent.ws if shard else None
        if socket is None or (heart := socket._keep_alive) is None:
            return False
        asked_s = time.perf_counter()
        if asked_s - heart._last_recv < _FRESH_S:
            return True
        with suppress(OSError, discord.ConnectionClosed):
            async with asyncio.timeout(_PATIENCE_S):
                await socket.send_heartbeat(heart.beat())
                while heart._last_recv < asked_s:  # noqa: ASYNC110
                    await asyncio.sleep(_LOOK_S)
            return True
        if socket._keep_alive is heart:
            log.warning("Shard %s has gone silent. Its clocks wait while it reconnects.", shard_id)
            self._hang_up(socket, shard_id)
        return False

    def _hang_up(self, socket: DiscordWebSocket, shard_id: int) -> None:
        # discord.py would say so only after waiting for a goodbye that will not come.
        self._client.dispatch("shard_disconnect", shard_id)
        self._tasks.start(socket.close(_TO_RESUME), f"closing of shard {shard_id}")
