"""Keeps this worker's shards in step with its leases, and its leases with its fair share."""

import asyncio
import logging
import time
from contextlib import suppress

from bot.cluster import balance
from bot.cluster.calls import EVICTED
from bot.cluster.context import Context
from bot.cluster.dm_route import Route
from bot.cluster.held_shard import HeldShard
from bot.cluster.shard_client import OVERWRITTEN, ShardClient
from bot.runtime.process import Parts
from bot.tables.denial import Denied
from data.cluster.membership import Obstacle
from data.cluster.roster import LEASE_S
from data.errors import SetupError, StorageError

log = logging.getLogger(__name__)

RENEW_S = 0.5
_LEAVE_S = 2
_EDITS_LAND_S = 2
_WAITING_FOR = {
    Obstacle.SINGLE_PROCESS: "A process without DDZ_NATS_URL runs the bot",
    Obstacle.OTHER_RELEASE: "A release that cannot run beside this one runs the bot",
}


class Worker:
    def __init__(self, context: Context, parts: Parts) -> None:
        self.warm = False
        self.obstacle: Obstacle | None = None
        self._context = context
        self._membership = context.membership
        self._parts = parts
        self._held: dict[int, HeldShard] = {}  # by shard
        self._in_trouble = self._dms_cut = False
        self._membership.on_leases_changed = context.stirred.set
        self._membership.on_person_changed = self._outdate_preferences
        context.dms.on_change = self._follow_dms
        context.calls.on_evicted = self._evicted

    @property
    def clients(self) -> list[ShardClient]:
        return [held.bot for held in self._held.values() if not held.stopping]

    def _count_tables(self) -> int:
        return sum(bot.tables.registry.size for bot in self.clients)

    def _outdate_preferences(self, user_id: int | None) -> None:
        for bot in self.clients:
            bot.preferences.outdate(user_id)

    def _follow_dms(self) -> None:
        state = self._context.dms.state
        if state is Route.CUT and not self._dms_cut:
            log.warning("DMs do not reach this worker. Its tables go on in their channels.")
        elif state is Route.OPEN and self._dms_cut:
            log.info("DMs reach this worker again.")
        self._dms_cut = self._dms_cut if state is Route.AWAITED else state is Route.CUT
        for bot in self.clients:
            bot.follow_worker()

    def _evicted(self, worker_id: int) -> None:
        """Heard over NATS, for a worker that has lost its way to the database."""
        if worker_id == self._membership.id:
            self._abandon_all()

    def _abandon_all(self) -> None:
        for shard, held in self._held.items():
            if not held.stopping:
                self._context.calls.tasks.start(self._have_redrawn(shard), "asking for a redraw")
            held.abandon()

    async def _have_redrawn(self, shard: int) -> None:
        """Discord fences nothing, so an edit of ours may have landed after the next holder's."""
        await asyncio.sleep(_EDITS_LAND_S)
        with suppress(Denied):
            await self._context.calls.call(shard, OVERWRITTEN, None, within_s=LEASE_S)

    async def watch_the_lease(self) -> None:
        """Apart from the renewals, which may be waiting for the database."""
        context, renewed = self._context, False
        context.awake_s = time.monotonic()
        while True:
            if context.overslept and self.clients:
                log.warning("This worker stood still for longer than its leases last.")
                self._abandon_all()
            context.awake_s = time.monotonic()
            if renewed != context.renewed:
                renewed = context.renewed
                for bot in self.clients:
                    bot.follow_worker()
            await asyncio.sleep(RENEW_S / 2)

    async def work(self, shards: int) -> None:
        """For ever. `shards` is Discord's recommendation."""
        context, loop = self._context, asyncio.get_running_loop()
        while True:
            context.stirred.clear()
            self._bury_stopped()
            try:
                if self._membership.id or await self._join(shards):
                    await self._renew()
                self._in_trouble = False
            except SetupError:
                raise
            except StorageError as error:
                if not self._in_trouble:
                    log.warning("The leases wait for the database: %s", error)
                self._in_trouble = True
                await asyncio.sleep(RENEW_S)
            shards = context.roster.shards or shards
            alarm = loop.call_later(RENEW_S, context.stirred.set)
            await context.stirred.wait()
            alarm.cancel()

    async def _join(self, shards: int) -> bool:
        context, obstacle = self._context, await self._membership.join(shards)
        where = context.connections.target.shown
        if obstacle is None:
            context.announce(f"This is worker {context.name}, on {where}.")
        elif obstacle is not self.obstacle:
            context.announce(f"{_WAITING_FOR[obstacle]} on {where}. Standing by until it stops.")
        self.obstacle = obstacle
        return obstacle is None

    async def _renew(self) -> None:
        context, membership, began_s = self._context, self._membership, time.monotonic()
        tables = self._count_tables()
        roster = await membership.renew(
            warm=self.warm, on_nats=context.link.connected, tables=tables
        )
        context.roster = roster
        if membership.id not in roster.workers:
            log.warning("This worker's leases have lapsed. It will join again.")
            self._abandon_all()
            membership.id = 0
            return
        context.renewed_s, context.time.slot = began_s, roster.workers[membership.id].slot
        self._follow_leases()
        if (first := roster.leases.get(0)) and first.connected:
            context.dms.look_now()
        for lease in roster.held_by(membership.id):
            if (connected := not self._held[lease.shard].bot.shards_down) != lease.connected:
                await membership.note_connection(lease, connected)
                return
        await self._balance()

    def _bury_stopped(self) -> None:
        for shard, held in list(self._held.items()):
            if held.task.done():
                del self._held[shard]
                held.task.result()

    def _follow_leases(self) -> None:
        context = self._context
        leases = {lease.shard: lease for lease in context.roster.held_by(self._membership.id)}
        for shard, held in self._held.items():
            if not held.stopping and (shard not in leases or leases[shard].id != held.lease.id):
                log.warning("The lease on shard %s has ended.", shard)
                held.abandon()
        for shard in sorted(leases.keys() - self._held.keys()):
            log.info("Taking shard %s of %s", shard, context.roster.shards)
            held = HeldShard(context, self._parts, leases[shard], self._count_tables)
            held.task.add_done_callback(lambda _: context.stirred.set())
            self._held[shard] = held

    async def _balance(self) -> None:
        context, membership, roster = self._context, self._membership, self._context.roster
        for other in await membership.evict_the_dead(roster):
            log.warning("Worker %s has gone silent, and its shards are passed on.", other.name)
            await context.calls.tell(other, EVICTED, other.id)
        if free := balance.to_take(roster, membership.id):
            await membership.take(free, roster.shards)
        elif not any(held.stopping for held in self._held.values()) and (
            lease := balance.to_give_up(roster, membership.id, context.logins.is_free)
        ):
            log.info("Handing over shard %s", lease.shard)
            self._held[lease.shard].hand_over()

    async def leave(self) -> None:
        """Once `work` has ended. The leases all end together, with this worker's row."""
        for held in self._held.values():
            held.hand_over(release=False)
        await asyncio.gather(*(held.task for held in self._held.values()), return_exceptions=True)
        if self._membership.id:
            with suppress(StorageError, TimeoutError):
                async with asyncio.timeout(_LEAVE_S):
                    await self._membership.leave()
