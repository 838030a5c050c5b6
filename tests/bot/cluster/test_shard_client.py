from bot.cluster.context import Context
from bot.cluster.shard_client import ShardClient
from bot.settings import Settings
from data.cluster.roster import Lease
from data.db.target import Target


async def test_a_workers_shards_think_less_as_the_whole_process_gets_busy(home):
    target = Target.parse("postgresql://127.0.0.1:1/never-opened")
    context = Context(Settings(nats_url="nats://127.0.0.1:1"), target, print)
    one, other = (ShardClient(context, Lease(n, n, 1, False), 2, lambda *_: None) for n in (0, 1))
    assert one.tables.dependencies.think is other.tables.dependencies.think
    await context.close()
