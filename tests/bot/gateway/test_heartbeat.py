"""A real gateway that goes silent is in tests/whole_bot/test_faults.py."""

from types import SimpleNamespace

from bot.gateway.heartbeat import Heartbeat
from bot.tasks import Tasks


async def test_a_shard_that_never_connected_is_not_heard():
    unconnected = SimpleNamespace(shard_count=1, get_shard=lambda shard_id: None)
    assert not await Heartbeat(unconnected, Tasks()).hears(1)
