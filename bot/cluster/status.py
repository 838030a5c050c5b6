"""Which worker holds what, for /healthz, /metrics and `ddz doctor`."""

from collections.abc import Iterator

from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from bot.cluster.context import Context
from bot.cluster.dm_route import Route
from bot.cluster.worker import Worker
from bot.runtime.monitor import database_trouble
from data.cluster.roster import LEASE_S, Roster
from data.db.database import Database


def describe(roster: Roster, own_id: int | None = None) -> list[str]:
    lines = []
    for member in roster.workers.values():
        shards = [
            f"{lease.shard}{'' if lease.connected else ' (not connected)'}"
            for lease in roster.held_by(member.id)
        ]
        facts = [f"shards {', '.join(shards) or 'none'}", f"tables {member.tables:,}"]
        facts += ["no NATS"] * (not member.on_nats)
        facts += [f"silent for {member.silent_s:.0f} s"] * (member.silent_s > LEASE_S / 2)
        own = " (this one)" * (member.id == own_id)
        lines.append(f"worker {member.name}{own}: {'; '.join(facts)}")
    if free := sorted(set(range(roster.shards)) - roster.leases.keys()):
        lines.append(f"no worker: shards {', '.join(map(str, free))}")
    return lines


async def health(context: Context, worker: Worker, database: Database) -> tuple[bool, str]:
    if not context.membership.id:
        return (True, "standby") if worker.obstacle else (False, "starting")
    trouble = await database_trouble(database)
    if not trouble and (down := sum(bot.shards_down for bot in worker.clients)):
        trouble = f"shards down: {down}"
    if not trouble and (context.dms.state is Route.CUT or not context.link.connected):
        trouble = "nats unreachable"
    lines = [trouble or "ok", *describe(context.roster, context.membership.id)]
    return not trouble, "\n".join(lines)


class Readings(Collector):
    def __init__(self, context: Context) -> None:
        self._context = context

    def collect(self) -> Iterator[Metric]:
        context, roster = self._context, self._context.roster
        for name, meaning, value in (
            ("ddz_workers", "Workers on this database.", len(roster.workers)),
            ("ddz_shards", "Shards of the whole bot.", roster.shards),
            ("ddz_nats_connected", "1 while this worker has NATS.", context.link.connected),
            ("ddz_dms_arrive", "1 while DMs reach this worker.", context.dms.state is Route.OPEN),
        ):
            yield GaugeMetricFamily(name, meaning, value=float(value))
        held = GaugeMetricFamily(
            "ddz_shard_held", "1 for each shard of this worker's.", labels=["shard", "worker"]
        )
        for lease in roster.held_by(context.membership.id):
            held.add_metric([str(lease.shard), context.name], 1)
        yield held
        for name, meaning, count in (
            ("ddz_forwarded", "Events sent to other shards.", context.forwarded),
            ("ddz_stranded", "Events whose shard was out of reach.", context.stranded),
        ):
            yield CounterMetricFamily(name, meaning, value=count)
