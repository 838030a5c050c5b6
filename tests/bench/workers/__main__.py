"""Plays the same games on one process and on four workers, with four shards and PostgreSQL.

Exits 1 where a target is missed. Linux only.
"""

import argparse
import asyncio
import resource
import sys

import uvloop

from tests.bench.load.crowd import UPLOAD_DELAY_S, machine
from tests.bench.workers.cpu import ShardedCrowd, forwarding_ms
from tests.bench.workers.outages import answering_after, even_after_joining
from tests.support.databases import running_server
from tests.support.loopback import Strictness
from tests.support.processes import open_group
from tests.support.workers import open_workers

WORKERS = 4
_CLICKS_AT_ONCE = (1, 10)
_SETTLE_S = 30
_LOGIN_GAP_S = 6


def _options():
    strict = Strictness(upload_delay=UPLOAD_DELAY_S)
    return {"shards": WORKERS, "strict": strict, "warm": True, "DDZ_LOG_LEVEL": "info"}


async def _cpu_ms(group, asked):
    """For each move of the whole crowd. The crowd plays on until the group closes."""
    crowd = ShardedCrowd(group)
    group.stack.push_async_callback(crowd.close)
    await crowd.warm_up(asked.tables)
    found = await crowd.measure(asked.seconds, _SETTLE_S)
    per_move = 1000 * found["seconds"] / found["moves"]
    ms = {name: cores * per_move for name, cores in found["cores"].items()}
    bots = [ms[each.process.pid] for each in group.processes]
    print(
        f"{len(bots)} on {asked.tables} tables: {found['moves']:,} moves, each with "
        f"{' + '.join(f'{each:.2f}' for each in bots)} ms of CPU, {ms['postgres']:.2f} ms of "
        f"PostgreSQL's, {ms.get('nats', 0):.2f} ms of NATS's and {found['global_requests']:.2f} "
        f"global requests. p99 {found['lag_p99_s']:.2f} s; slowest answer "
        f"{found['answer_max_s']:.2f} s; rules broken: {found['violations'] or 'none'}.",
        flush=True,
    )
    return bots


async def one_process(asked):
    async with open_group(running_server().new_database(), **_options()) as group:
        (cpu_ms,) = await _cpu_ms(group, asked)
        restart_s = await answering_after(group, lambda: group.bot.restart(wait=False), 1)
    print(f"One process answers {restart_s:.1f} s after kill -9 and a start.", flush=True)
    return cpu_ms, restart_s


async def four_workers(asked):
    async with open_workers(running_server().new_database(), WORKERS, **_options()) as group:
        cpu_ms, kills_s = await _cpu_ms(group, asked), []
        for how, shard in (("kill", 1), ("kill", 0), ("terminate", 1)):
            await asyncio.sleep(_LOGIN_GAP_S)
            took_s = await answering_after(group, getattr(await group.holder(shard), how), shard)
            kills_s += [took_s] * (how == "kill")
            print(
                f"Shard {shard} answers {took_s:.1f} s after a {how}. The shards are even "
                f"{await even_after_joining(group):.1f} s after a new worker joins.",
                flush=True,
            )
    return cpu_ms, max(kills_s)


async def forwarding():
    url = running_server().new_database()
    async with open_workers(url, 2, shards=2, DDZ_LOG_LEVEL="info") as group:
        found = {at_once: await forwarding_ms(group, at_once) for at_once in _CLICKS_AT_ONCE}
    for at_once, ms in found.items():
        costs = ", ".join(f"{name} {value:.3f}" for name, value in ms.items())
        print(f"CPU in ms for each of {at_once} click(s) at once: {costs}", flush=True)
    return found[1]["extra"]


async def run(asked):
    print(machine())
    extra_ms = await forwarding()
    alone_ms, restart_s = await one_process(asked)
    each_ms, kill_s = await four_workers(asked)
    rows = [
        ("CPU of the busiest worker, over one process's", max(each_ms) / alone_ms, 0.35),
        ("CPU of all four, likewise", sum(each_ms) / alone_ms, 1.25),
        ("Extra ms of CPU for a forwarded event", extra_ms, 0.3),
        (f"Seconds from kill -9 to answering ({kill_s / restart_s:.2f} of one's)", kill_s, 15),
    ]
    for what, value, most in rows:
        print(
            f"  {what:52} {value:6.2f}   at most {most:<5} {'met' if value <= most else 'MISSED'}"
        )
    return all(value <= most for _, value, most in rows)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tests.bench.workers", description=__doc__)
    parser.add_argument("--tables", type=int, default=160)
    parser.add_argument("--seconds", type=float, default=60, help="measured, for each of the two")
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    sys.exit(0 if uvloop.run(run(parser.parse_args())) else 1)
