"""The life of one `ddz run` that is a worker: check, join, hold shards, and hand them on."""

import asyncio
import logging
from functools import partial

from bot.client import invite_link
from bot.cluster.calls import subject_of
from bot.cluster.context import Context
from bot.cluster.worker import Worker
from bot.errors import CannotRunNow
from bot.gateway import compat
from bot.gateway.api_access import asking
from bot.runtime.memory import keep_trimmed
from bot.runtime.process import Run, first, log_in, shared_target
from bot.runtime.standby_client import StandbyClient
from data.db import migration
from data.db.database import Database

log = logging.getLogger(__name__)

_SPARE = 63  # ports for health and metrics, since one machine's workers have the same settings
_WARM_BY_S = 20  # after which it takes its share even if the computer players are still compiling


class WorkerRun(Run):
    async def live(self, token: str) -> None:
        context = Context(self._settings, shared_target(self._settings), self._announce)
        worker, database = Worker(context, self._parts), Database(context.connections)
        async with self._stack:
            self._stack.push_async_callback(context.close)
            with database.target.explained():
                await migration.prepare(context.connections, create=True)
            self._start(keep_trimmed())
            await self._connect_nats(context)
            await self._stack.enter_async_context(self._parts.drawing())
            if self._settings.monitor_port:
                await self._monitor(context, worker, database)
            shards = await self._ask_discord(context, database, token)
            self._start(self._get_warm(worker))
            watching = self._start(worker.watch_the_lease()), self._start(context.dms.follow())
            self._stack.push_async_callback(worker.leave)
            await first(self._start(worker.work(shards)), *watching)

    async def _connect_nats(self, context: Context) -> None:
        subjects = subject_of(context.address, "*")
        self._start(context.link.keep_connected(subjects, context.calls.receive))
        try:
            await context.link.first_attempt()
        except CannotRunNow as error:
            log.warning("%s This worker starts without it, and keeps trying.", error)

    async def _monitor(self, context: Context, worker: Worker, database: Database) -> None:
        from bot.cluster.status import Readings, health
        from bot.runtime.metrics import Metrics
        from bot.runtime.monitor import monitoring

        metrics = Metrics()
        metrics.follow(self._settings, lambda: worker.clients, context.table_log)
        metrics.registry.register(Readings(context))
        context.trace = metrics.trace
        check = partial(health, context, worker, database)
        await self._stack.enter_async_context(
            monitoring(
                self._settings, self._announce, check, metrics, may_wait=True, spare_ports=_SPARE
            )
        )

    async def _ask_discord(self, context: Context, database: Database, token: str) -> int:
        """Before it takes any lease. Returns how many shards Discord recommends."""
        async with StandbyClient(self._settings, database, self._announce) as client:
            application = await log_in(client, token)
            async with asking(self._settings):
                shards, _, limit = await compat.gateway_facts(client)
                context.logins.heed(limit)
        self._announce(f"Invite the bot to a server with this link:\n{invite_link(application.id)}")
        return shards

    async def _get_warm(self, worker: Worker) -> None:
        await asyncio.wait([self._warm_up()], timeout=_WARM_BY_S)
        worker.warm = True
