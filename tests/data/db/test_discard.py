import asyncio
import itertools

from data.db.connections import Connections
from data.db.target import Target


async def test_a_cancelled_close_ends_quietly_at_whichever_step(tmp_path, caplog):
    connections = Connections(Target.parse(str(tmp_path / "ddz.db")), 1, None)
    for steps in itertools.count(1):
        tx = await connections.connect(writing=False)
        closing = asyncio.create_task(tx.discard())
        for _ in range(steps):
            await asyncio.sleep(0)
        if not closing.cancel():
            break
        await asyncio.wait([closing])
        assert closing.cancelled() and tx.connection.closed
    assert steps > 1 and not caplog.records
