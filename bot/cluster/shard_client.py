"""The client of one leased shard. It has that shard's tables, and is closed when the lease ends."""

import asyncio
import hashlib
import json
import math
import time
from contextlib import suppress
from typing import Any

from bot.cluster.context import Context
from bot.cluster.dm_route import HEARS, IS_UP, Route
from bot.cluster.forwarding import EVENTS, Forwarding
from bot.cluster.sharing import WorkerShards, WorkerSharing
from bot.gateway import compat
from bot.gateway.api_access import asking
from bot.gateway.sharing import REQUESTS_PER_SECOND, SENDING, Destinations
from bot.runtime.standby_client import StandbyClient
from data.cluster.leased_database import LeasedDatabase
from data.cluster.roster import Lease
from data.errors import StorageError

OVERWRITTEN = "overwritten"  # from a worker that lost this shard without knowing it
_TURN_LASTS_S = 3  # well before the next shard's begins


class ShardClient(StandbyClient):
    sharing: WorkerSharing

    def __init__(self, context: Context, lease: Lease, total: int, to: Destinations) -> None:
        super().__init__(
            context.settings,
            LeasedDatabase(context.connections, lease, total),
            context.announce,
            context.trace,
            time=context.time,
            shard_ids=[lease.shard],
            shard_count=total,
        )
        self.lease = lease
        self.sharing = WorkerSharing(context)
        self.recommended = total  # by Discord, when last asked
        self._context = context
        self._destinations = to
        self._forwarding: Forwarding | None = None
        self._connections = 0  # to the gateway, so far
        self._turn_ends_s = -math.inf  # to log in, on `time.monotonic`
        tables = self.tables
        tables.other_shards = WorkerShards(
            context, self.database.shard, tables.other_shards.answers
        )
        tables.connected = lambda _: self._clocks_run
        tables.dependencies.hears = self._hears
        tables.dependencies.think = context.thinker
        tables.watchers.append(context.table_log)
        self.sharing.follow_dms()

    @property
    def shards_down(self) -> int:
        return int(not self.shards_up)

    @property
    def _clocks_run(self) -> bool:
        context = self._context
        return bool(self.shards_up) and context.renewed and context.dms.state is not Route.AWAITED

    async def _hears(self, guild_id: int) -> bool:
        context = self._context
        heard = context.renewed and await self.heartbeat.is_alive(self.lease.shard)
        return heard and await context.dms.hears() and context.renewed

    def follow_worker(self) -> None:
        """After a change in what reaches the worker."""
        if self.sharing.follow_dms():
            self.dispatch("dm_route_change")
            self.tables.restart_clocks()
        self.tables.follow_connection()

    async def _wait_for_request(self) -> None:
        await asyncio.sleep(await self.sharing.wait_s(SENDING, REQUESTS_PER_SECOND, 1))

    async def login(self, token: str) -> None:
        for _ in range(2):  # discord.py asks for the user and the application
            await self._wait_for_request()
        await super().login(token)

    def take_tables(self) -> None:
        self.active = True
        self.tasks.start(self._announce_up(), "announcement")
        if self.lease.shard == 0:
            self.tasks.start(self._register_commands(), "sync of the commands")

    async def _announce_up(self) -> None:
        await self.wait_until_ready()
        self.announce(
            f"Shard {self.lease.shard} of {self.shard_count} is up as {self.user}. "
            f"Servers: {len(self.guilds):,}. Open tables: {len(self.tables.live()):,}."
        )

    async def _register_commands(self) -> None:
        """Once for all workers, and again only when a release has other commands."""
        assert isinstance(self.tree, compat.CommandTree)
        written = json.dumps(await self.tree.payloads(), sort_keys=True)
        digest = hashlib.blake2s(written.encode(), digest_size=16).hexdigest()
        if digest != self._context.roster.commands:
            await self._sync_commands()
            with suppress(StorageError):
                await self._context.membership.note_commands(digest)

    async def before_launch(self) -> None:
        self._forwarding = Forwarding(self, self._context, self.sharing, self._destinations)
        self._context.calls.receivers[self.lease.id] = self._receive
        await self._wait_for_request()
        async with asking(self.settings):
            self.recommended, url, limit = await compat.gateway_facts(self)
            self.gateway_url = self.settings.gateway_url or url
            self._context.logins.heed(limit)
        # Before the socket opens, since it would not last through a long line of shards.
        await self._context.logins.take_turn(self.lease.shard)
        self._turn_ends_s = time.monotonic() + _TURN_LASTS_S

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        if time.monotonic() > self._turn_ends_s:
            await self._context.logins.take_turn(self.lease.shard)
        self._turn_ends_s = -math.inf
        self.tasks.start(self._context.logins.note_sent(self.lease.shard), "noting a login")

    def dispatch(self, event: str, /, *args: Any, **kwargs: Any) -> None:
        super().dispatch(event, *args, **kwargs)
        if event in ("shard_connect", "shard_resumed", "shard_disconnect"):
            self._connections += 1
            self._context.stirred.set()

    def _receive(self, name: str, body: Any) -> Any:
        assert self._forwarding is not None
        if name in EVENTS:
            return self._forwarding.deliver(name, body)
        if name == OVERWRITTEN:
            return self.dispatch("messages_overwritten")
        if name == IS_UP:
            return self._path()
        return (
            self._tested_path() if name == HEARS else self.tables.other_shards.answers[name](*body)
        )

    def _path(self) -> list[int] | None:
        path = [self.lease.id, self._connections, self._context.link.connections]
        return path if self.shards_up else None

    async def _tested_path(self) -> list[int] | None:
        return self._path() if await self.heartbeat.is_alive(self.lease.shard) else None

    def stop_listening(self) -> None:
        """From now on, forwarded events wait for the shard's next holder."""
        self.active = False
        self._context.calls.receivers.pop(self.lease.id, None)
        self.tables.connected = lambda _: False
        self.tables.follow_connection()

    @property
    def busy(self) -> bool:
        return bool(self.handlers) or any(watcher.backlog() for watcher in self.tables.watchers)

    def halt(self) -> None:
        """At once, nothing more is heard, done or sent."""
        self.stop_listening()
        self.cancel_handlers()
        self.tasks.close()
        for watcher in self.tables.watchers:
            watcher.halt(self.tables.registry.tables.values())
