"""Several real workers on a real PostgreSQL and NATS, against the loopback Discord."""

import asyncio
import re
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from itertools import pairwise

from data.cluster import roster
from data.cluster.session import Session
from data.db.database import Database
from data.db.target import Target
from data.errors import StorageError
from tests.support.databases import PASSWORD
from tests.support.loopback import Loopback, Strictness
from tests.support.loopback.deployment import PATIENCE_S
from tests.support.nats_server import NATS_PASSWORD, NatsServer
from tests.support.processes import ProcessGroup, TwinGateway

JOINED = "This is worker"
# A picture's time runs out during a long freeze.
_THAWED = "rendering.workers.renderer: A picture could not be drawn. Its worker failed"


class Workers(ProcessGroup):
    def __init__(self, server, stack, target, env, nats):
        super().__init__(server, stack, target, env)
        self.nats = nats
        self._session = Session(Target.parse(target))
        stack.callback(self._session.close)

    @property
    def running(self):
        return [process for process in self.processes if process.running]

    async def roster(self):
        with suppress(StorageError):
            if await self._session.value("SELECT to_regclass('workers') IS NOT NULL"):
                return roster.read(await self._session.value(roster.QUERY))
        return roster.Roster()

    async def holdings(self):
        """Each running worker's connected shards."""
        found, by_pid = await self.roster(), {p.process.pid: p for p in self.running}
        return {
            by_pid[pid]: [lease.shard for lease in found.held_by(member.id) if lease.connected]
            for member in found.workers.values()
            if (pid := int(member.name.rpartition(":")[2])) in by_pid and member.silent_s < 2
        }

    async def even(self, workers=None):
        """Waits until these workers, by default all, share every shard evenly."""
        async with asyncio.timeout(PATIENCE_S):
            while True:
                for process in self.processes:
                    assert process.running or process.process.returncode in (0, -9), process.log
                held = await self.holdings()
                loads = [len(held.get(worker, ())) for worker in workers or self.running]
                is_even = sum(loads) == self.server.shard_count and max(loads) - min(loads) < 2
                if is_even and set(held) == set(workers or self.running):
                    return held
                await asyncio.sleep(0.1)

    async def holder(self, shard):
        return next(worker for worker, shards in (await self.even()).items() if shard in shards)

    def assert_logins_spaced(self, concurrency=1):
        """Discord allows one in 5 s, for each remainder of the shard's number."""
        for bucket in range(concurrency):
            times = [at for n, at in self.server.gateway.identified if n % concurrency == bucket]
            assert all(later - at >= 5 for at, later in pairwise(times)), times

    def assert_discreet(self, *secrets):
        assert not self.leaks, self.leaks
        self.assert_unsaid(PASSWORD, NATS_PASSWORD, "s3cret", *secrets)
        for process in self.processes:
            assert not re.search(rf"[♠♥♦♣]|\"hands\"| ERROR (?!{_THAWED})", process.log), (
                process.log
            )


@asynccontextmanager
async def open_workers(target, count, *, shards, strict=None, warm=False, **env):
    """The workers start at the same moment, with the same settings."""
    strict = strict or Strictness.unthrottled(answer_seconds=PATIENCE_S)
    server = Loopback(strict, shard_count=shards, keep_files=False)
    server.gateway = TwinGateway(server)
    async with server, AsyncExitStack() as stack:
        nats = stack.enter_context(NatsServer())
        env = {"DDZ_LOG_LEVEL": "debug", "DDZ_NATS_URL": nats.url, **env}
        group = Workers(server, stack, target, env, nats)
        for _ in range(count):
            group.bot = await group.launch(warm=warm)
        for process in group.processes:
            await group.says(process, JOINED)
        await group.even()
        await server.until(lambda: server.commands, PATIENCE_S)
        group.database = await Database.open(target, create=False, patience_s=PATIENCE_S)
        stack.push_async_callback(group.database.close)
        yield group
