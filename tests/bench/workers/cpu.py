"""The CPU of each process under the load benchmark's crowd, and that of forwarding an event."""

import asyncio
import itertools
import os
from pathlib import Path
from statistics import median

from tests.bench.load.crowd import Crowd, until_idle
from tests.bench.load.mix import LOCALES, TABLES_IN_A_CHANNEL
from tests.support.databases import running_server
from tests.support.loopback.player import PLAY

_CLICKS, _ROUNDS = 300, 9


def _cpu_seconds(pid):
    """With its children's, past and present."""
    try:
        ticks = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:15]
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    except OSError:
        return 0
    return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK") + sum(map(_cpu_seconds, children))


def _loop_seconds(pid):
    """Of its first thread, to the nanosecond."""
    return int(Path(f"/proc/{pid}/schedstat").read_text().split()[0]) / 1e9


class ShardedCrowd(Crowd):
    """Its `cores` also have each process by its id, `postgres` and `nats`."""

    def __init__(self, group):
        super().__init__(group.server, group.bot, group.database)
        self._group = group

    def _channels(self):
        shards, sizes = self.server.shard_count, itertools.cycle(TABLES_IN_A_CHANNEL)
        tables = dict.fromkeys(range(shards), 0)
        for size, locale in zip(sizes, itertools.cycle(LOCALES)):
            emptiest = min(tables, key=tables.get)
            tables[emptiest] += size
            guild = self.server.add_guild(locale=locale, shard=emptiest)
            yield from [self.server.add_channel(guild)] * size

    def _readings(self):
        postgres = (running_server().folder / "data/postmaster.pid").read_text().split()[0]
        found = {each.process.pid: each.cpu_seconds() for each in self._group.processes}
        if nats := getattr(self._group, "nats", None):
            found["nats"] = _cpu_seconds(nats.process.pid)
        return super()._readings() | found | {"postgres": _cpu_seconds(postgres)}

    async def warm_up(self, tables):
        for process in self._group.processes:
            await until_idle(process)
        await self.grow_to(tables)


async def forwarding_ms(group, at_once):
    """A click in a DM for another worker's table, less the same click for one of shard 0.

    The bot refuses these clicks as a flood, so they cost little else, and always the same.
    """
    parties = [await group.party(shard=shard) for shard in (0, 1)]
    await asyncio.gather(*(party.reach("play") for party in parties))
    pids = [(await group.holder(shard)).process.pid for shard in (0, 1)]

    async def cost_ms(party):
        _, panel = await party.offered(PLAY)
        user, before = panel.channel.recipient, [*map(_loop_seconds, pids)]
        for _ in range(_CLICKS // at_once):
            await asyncio.gather(*(user.click(panel, "Hint") for _ in range(at_once)))
        await asyncio.sleep(0.2)
        return [1000 * (_loop_seconds(p) - b) / _CLICKS for p, b in zip(pids, before, strict=True)]

    nats_s = _cpu_seconds(group.nats.process.pid)
    rounds = [[await cost_ms(party) for party in parties] for _ in range(_ROUNDS)]
    nats_s = _cpu_seconds(group.nats.process.pid) - nats_s
    return {
        "extra": median(sum(far) - sum(near) for near, far in rounds),
        "unforwarded": median(sum(near) for near, _ in rounds),
        "shard 0": median(far[0] for _, far in rounds),
        "nats": 1000 * nats_s / _CLICKS / _ROUNDS,
    }
