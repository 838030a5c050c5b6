"""What can happen to a group of workers. Each lasts at least `for_s`, where it lasts at all."""

import asyncio
import signal
from contextlib import asynccontextmanager

from tests.support.databases import running_server
from tests.support.loopback.deployment import PATIENCE_S
from tests.support.workers import JOINED


async def add_a_worker(group, shard, for_s):
    await group.launch(JOINED)


async def kill_a_worker(group, shard, for_s):
    await (await group.holder(shard)).kill()


async def stop_a_worker(group, shard, for_s):
    assert await (await group.holder(shard)).terminate(PATIENCE_S) == 0
    # It has not left its leases to lapse.
    assert len((await group.roster()).workers) == len(group.running)


@asynccontextmanager
async def frozen_past_its_lease(group, shard):
    """Its sessions are sent the clicks meanwhile too, and it reads them on waking."""
    frozen = await group.holder(shard)
    joins = frozen.log.count(JOINED)
    frozen.process.send_signal(signal.SIGSTOP)
    await group.even(set(group.running) - {frozen})
    yield
    frozen.process.send_signal(signal.SIGCONT)
    await group.server.until(lambda: frozen.log.count(JOINED) > joins, PATIENCE_S)


async def freeze_a_worker(group, shard, for_s):
    async with frozen_past_its_lease(group, shard):
        await asyncio.sleep(for_s)


async def require_another_shard(group, shard, for_s):
    """The workers learn of it from a login that Discord refuses."""
    group.server.shard_count += 1
    group.server.gateway.drop(shard, resumable=False)


async def restart_nats(group, shard, for_s):
    group.nats.stop()
    await asyncio.sleep(for_s)
    group.nats.start()


async def restart_postgres(group, shard, for_s):
    """As after a crash. No shard changes hands for it, since that would spend logins."""
    postgres, before = running_server(), await group.even()
    await asyncio.to_thread(postgres.stop, "immediate")
    await asyncio.sleep(for_s)
    await asyncio.to_thread(postgres.start)
    assert await group.even() == before


# They leave as many workers as there were, and never fewer than that less one.
ROUND = (
    (kill_a_worker, add_a_worker),
    (freeze_a_worker,),
    (restart_nats,),
    (restart_postgres,),
    (stop_a_worker, add_a_worker),
)
