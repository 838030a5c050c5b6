"""How long a standby takes to bring every table back after the active process is killed.

    python -m tests.bench.takeover [--shards 1 4] [--tables 5]

The time runs from kill -9 until each table has stored a move that was clicked after it. The
baseline, in the same run, is a new process started at the moment of the kill.
"""

import argparse
import asyncio
import time
from contextlib import suppress

from tests.support.databases import running_server
from tests.support.loopback import Refused
from tests.support.loopback.player import PLAY
from tests.support.processes import WARM, open_group


async def moves_again(party):
    before = len(await party.actions())
    while len(await party.actions()) == before:
        for user in party.users:
            if panel := user.find(PLAY) or user.find("Pass"):
                with suppress(Refused):
                    if select := panel.control(PLAY):
                        await user.choose(panel, select, select.options[0]["value"], wait=False)
                    else:
                        await user.click(panel, "Pass", wait=False)
        await asyncio.sleep(0.5)


async def outage(group, parties, victim, successor=None):
    """Seconds, and those of the successor's CPU: on a busy machine only these mean much."""
    cpu_s = successor.cpu_seconds() if successor else 0
    await victim.kill()
    killed = time.monotonic()
    successor = successor or await group.launch(warm=True)
    await asyncio.gather(*map(moves_again, parties))
    # Clicks in DMs need only shard 0, but a table's clock waits for its server's shard too.
    gateway = group.server.gateway
    await group.server.until(lambda: gateway.connected, 600)
    return time.monotonic() - killed, successor.cpu_seconds() - cpu_s


async def measure(shards, tables):
    async with open_group(running_server().new_database(), shards=shards) as group:
        standby = await group.launch(WARM, warm=True)
        parties = [await group.party() for _ in range(tables)]
        await asyncio.gather(*(party.reach("play") for party in parties))
        warm, warm_cpu = await outage(group, parties, group.bot, standby)
        cold, cold_cpu = await outage(group, parties, standby)
        await group.assert_books_agree()
    print(
        f"{shards} shard(s), {tables} tables: standby {warm:.1f} s ({warm_cpu:.1f} of CPU), "
        f"new process {cold:.1f} s ({cold_cpu:.1f} of CPU), ratio {warm / cold:.2f}",
        flush=True,
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shards", type=int, nargs="+", default=[1, 4])
    parser.add_argument("--tables", type=int, default=5)
    options = parser.parse_args()
    for count in options.shards:
        asyncio.run(measure(count, options.tables))
