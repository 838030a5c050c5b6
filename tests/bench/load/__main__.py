"""Plays whole games through `ddz run` and prints each figure against its target. Linux only.

Exits 1 where a target is missed. It needs the machine to itself.
"""

import argparse
import json
import resource
import sys
from pathlib import Path

import uvloop

from bot.settings import Settings
from tests.bench.load import report, restart
from tests.bench.load.crowd import machine, open_crowd
from tests.bench.load.mix import Kind
from tests.support.loopback import Strictness

DEFAULT_FORMAT = Settings.model_fields["picture_format"].default
SETTLE_S = 8
MIXED_SETTLE_S = 24  # until the first nudged turns have been taken
RUSH_S = 120


def note(name, stretch):
    print(report.line(name, stretch), flush=True)
    return stretch


async def baseline(args):
    async with open_crowd(args=("-m", "tests.bench.load.plain")) as crowd:
        await crowd.grow_to(args.few)
        return {"baseline": note("baseline", await crowd.measure(args.seconds, SETTLE_S))}


async def at_the_target(args):
    """One process: few tables, many, many with nudges and typing, and many after a kill."""
    async with open_crowd(DDZ_PICTURE_FORMAT=args.format, DDZ_MAX_TABLES=args.many) as crowd:
        found = {"idle_bytes": crowd.bot.memory_bytes()}
        for name, tables in (("few", args.few), ("many", args.many)):
            await crowd.grow_to(tables)
            found[name] = note(name, await crowd.measure(args.seconds, SETTLE_S))
        crowd.mixed = True
        found["mixed"] = note("mixed", await crowd.measure(args.seconds, MIXED_SETTLE_S))
        crowd.mixed = False
        found["restart_s"] = await restart.kill_and_start(crowd)
        found["restarted"] = note("restarted", await crowd.measure(args.step_seconds, SETTLE_S))
        found["mishaps"] = await crowd.mishaps()
        found["stop_s"] = await restart.stop(crowd)
    return found


async def solo(args):
    """Another, where every table is one person against expert computers."""
    async with open_crowd(DDZ_PICTURE_FORMAT=args.format, DDZ_MAX_TABLES=args.many) as crowd:
        await crowd.grow_to(args.many, [Kind.SOLO])
        return {"solo": note("solo", await crowd.measure(args.seconds, MIXED_SETTLE_S))}


async def beyond(args):
    """Another, with more and more tables until it fails to keep up, and then with a rush."""
    steps = []
    async with open_crowd(DDZ_PICTURE_FORMAT=args.format, DDZ_MAX_TABLES=2 * args.rush) as crowd:
        for tables in args.steps:
            await crowd.grow_to(tables)
            steps.append(note("more", await crowd.measure(args.step_seconds, SETTLE_S)))
            if not report.holds(steps[-1]):
                break
        await crowd.rush(args.rush, RUSH_S)
        rush = note("rush", await crowd.measure(args.step_seconds, RUSH_S + SETTLE_S))
        return {"steps": steps, "rush": rush, "mishaps_beyond": await crowd.mishaps()}


async def fill_up(_):
    """Opens lobbies, with the default limit, until `/ddz` refuses."""
    limit = Settings.model_fields["max_tables"].default
    async with open_crowd(Strictness.unthrottled()) as crowd:
        server = crowd.server
        for opened in range(limit + 1):
            command = await server.add_user("Ann").slash(server.add_channel(), "ddz")
            if "bot is full" in (said := (await command.reply(60)).text):
                return {"full": {"limit": limit, "opened": opened, "said": said}}
    return {"full": {"limit": limit, "opened": limit + 1, "said": None}}


PARTS = {
    "baseline": baseline,
    "target": at_the_target,
    "solo": solo,
    "beyond": beyond,
    "full": fill_up,
}


async def run(args):
    print(report.HEADING)
    results = {"machine": machine(), "format": args.format}
    for part in args.parts:
        results |= await PARTS[part](args)
        save(results, args.save)
    return results


def save(results, path):
    if path:
        rounded = json.loads(json.dumps(results), parse_float=lambda n: round(float(n), 3))
        path.write_text(json.dumps(rounded, indent=1) + "\n")


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench.load", description=__doc__)
    add = parser.add_argument
    add("--few", type=int, default=25, help="tables beside the baseline")
    add("--many", type=int, default=250, help="tables at which the targets apply")
    add("--steps", type=int, nargs="*", default=range(300, 1001, 50), help="sizes beyond")
    add("--rush", type=int, default=1000, help="tables once it has failed to keep up")
    add("--seconds", type=float, default=60, help="measured at --few and at --many")
    add("--step-seconds", type=float, default=30, help="measured at each other size")
    add("--format", choices=("jpeg", "webp"), default=DEFAULT_FORMAT)
    add("--parts", nargs="+", choices=PARTS, default=list(PARTS))
    add("--save", type=Path, help="write the figures here, for the plot")
    add("--show", type=Path, help="print saved figures, and run nothing")
    args = parser.parse_args()
    # Every upload on its way holds a socket open, at both ends.
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    results = json.loads(args.show.read_text()) if args.show else uvloop.run(run(args))
    sys.exit(0 if report.show(results) else 1)


if __name__ == "__main__":
    main()
