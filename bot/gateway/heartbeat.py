"""Finds out at once whether a quiet gateway connection is alive. discord.py takes a minute."""

import asyncio
import logging
import time
from contextlib import suppress

import discord

from bot.gateway.compat import ShardSocket
from bot.tasks import Tasks
from data.db.shard import Shard

log = logging.getLogger(__name__)

# So at most 30 heartbeats a minute are added, of the 120 sends that Discord allows.
_FRESH_S = 2
_PATIENCE_S = 5
_LOOK_S = 0.05


def shard_of(client: discord.Client, guild_id: int) -> int:
    return Shard.of(guild_id, client.shard_count or 1).number


def shards_for(client: discord.Client, guild_id: int) -> set[int]:
    """Those that a table's moves arrive by: its server's, and shard 0, which carries the DMs."""
    return {0, shard_of(client, guild_id)}


class Heartbeat:
    def __init__(self, client: discord.AutoShardedClient, tasks: Tasks) -> None:
        self._client = client
        self._tasks = tasks
        self._checks: dict[int, asyncio.Task[bool]] = {}

    async def hears(self, guild_id: int) -> bool:
        for shard_id in shards_for(self._client, guild_id):
            if not await self.is_alive(shard_id):
                return False
        return True

    async def is_alive(self, shard_id: int) -> bool:
        check = self._checks.get(shard_id)
        if check is None or check.done():
            check = self._tasks.start(self._test(shard_id), f"heartbeat of shard {shard_id}")
            self._checks[shard_id] = check
        return await asyncio.shield(check)

    async def _test(self, shard_id: int) -> bool:
        socket, asked_s = ShardSocket(self._client, shard_id), time.perf_counter()
        if not socket.open or asked_s - socket.heard_s < _FRESH_S:
            return socket.open
        with suppress(OSError, discord.ConnectionClosed):
            async with asyncio.timeout(_PATIENCE_S):
                await socket.send_heartbeat()
                while socket.heard_s < asked_s:  # noqa: ASYNC110
                    await asyncio.sleep(_LOOK_S)
            return True
        if socket.open:
            log.warning("Shard %s has gone silent. Its clocks wait while it reconnects.", shard_id)
            # discord.py would say so only after waiting for a goodbye that will not come.
            self._client.dispatch("shard_disconnect", shard_id)
            self._tasks.start(socket.reconnect(), f"closing of shard {shard_id}")
        return False
