import asyncio
import itertools

from data.db.connections import Connections
from data.db.target import Target
from tests.support.cancelling import cancel_at_wait


async def test_a_cancelled_close_ends_quietly_at_whichever_step(tmp_path, caplog):
    connections = Connections(Target.parse(str(tmp_path / "ddz.db")), 1, None)

    async def discard(tx):
        try:
            await tx.discard()
        except asyncio.CancelledError:
            cancelled.append(tx)
            raise

    cancelled = []
    for steps in itertools.count(1):
        tx = await connections.connect(writing=False)
        if not await cancel_at_wait(steps, discard(tx)):
            break
        assert tx in cancelled and tx.connection.closed
    assert steps > 1 and not caplog.records
