"""How long tables wait when their process goes, and how soon a new worker has its share."""

import asyncio
import time

from tests.bench.takeover import moves_again
from tests.support.workers import JOINED

_PATIENCE_S = 180


async def answering_after(group, ending, shard):
    """Until a table of the shard has stored a new move, and every shard is connected again."""
    party = await (await group.party(shard=shard)).reach("play")
    began_s = time.monotonic()
    await ending()
    async with asyncio.timeout(_PATIENCE_S):
        await moves_again(party)
    await group.server.until(lambda: group.server.gateway.connected, _PATIENCE_S)
    return time.monotonic() - began_s


async def even_after_joining(group):
    await group.launch(JOINED, warm=True)
    joined_s = time.monotonic()
    await group.even()
    return time.monotonic() - joined_s
