"""Plays whole games through `ddz run` and prints each figure against its target. Linux only.

Exits 1 where the default picture format misses a target. It needs the machine to itself.
"""

import argparse
import asyncio
import json
import resource
import sys
from pathlib import Path

from bot.settings import Settings
from tests.bench.load import report
from tests.bench.load.crowd import machine, open_crowd
from tests.loopback import Strictness

DEFAULT_FORMAT = Settings.model_fields["picture_format"].default
SETTLE_S = 8
MIXED_SETTLE_S = 24  # until the first nudged turns have been taken


def note(name, stretch):
    print(report.line(name, stretch), flush=True)
    return stretch


async def baseline(args):
    async with open_crowd(args=("-m", "tests.bench.load.plain")) as crowd:
        await crowd.grow_to(args.few)
        return note("baseline", await crowd.measure(args.seconds, SETTLE_S))


async def series(args, kind, results):
    """One process, with more and more tables until it has twice failed to keep up."""
    found = results["formats"][kind] = {"steps": []}
    sizes = sorted({args.few, args.many, *args.steps})
    async with open_crowd(DDZ_PICTURE_FORMAT=kind, DDZ_MAX_TABLES=sizes[-1]) as crowd:
        found["idle_bytes"] = crowd.bot.memory_bytes()
        for size in sizes:
            await crowd.grow_to(size)
            seconds = args.seconds if size in (args.few, args.many) else args.step_seconds
            found["steps"].append(note(kind, await crowd.measure(seconds, SETTLE_S)))
            save(results, args.save)
            if size == args.many:
                crowd.mixed = True
                found["mixed"] = note("mixed", await crowd.measure(seconds, MIXED_SETTLE_S))
                crowd.mixed = False
                save(results, args.save)
            if size >= args.many and sum(not report.holds(s) for s in found["steps"][-2:]) == 2:
                break


async def fill_up():
    """Opens lobbies, with the default limit, until `/ddz` refuses."""
    limit = Settings.model_fields["max_tables"].default
    async with open_crowd(Strictness.unthrottled(), DDZ_PICTURE_FORMAT="jpeg") as crowd:
        server = crowd.server
        for opened in range(limit + 1):
            command = await server.add_user("Ann").slash(server.add_channel(), "ddz")
            if "bot is full" in (said := (await command.reply(60)).text):
                return {"limit": limit, "opened": opened, "said": said}
    return {"limit": limit, "opened": limit + 1, "said": None}


async def run(args):
    print(report.HEADING)
    results = {"machine": machine(), "few": args.few, "many": args.many, "formats": {}}
    results["baseline"] = await baseline(args)
    for kind in args.formats:
        await series(args, kind, results)
    results["full"] = await fill_up()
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
    add(
        "--steps",
        type=int,
        nargs="*",
        default=[120, 180, 325, 400, 500, 650, 800, 1000],
        help="other sizes",
    )
    add("--seconds", type=float, default=120, help="measured at --few and at --many")
    add("--step-seconds", type=float, default=40, help="measured at each other size")
    add("--formats", nargs="+", choices=("webp", "jpeg"), default=["jpeg", "webp"])
    add("--save", type=Path, help="write the figures here, for the plot")
    add("--show", type=Path, help="print saved figures, and run nothing")
    args = parser.parse_args()
    # Every upload on its way holds a socket open, at both ends.
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    results = json.loads(args.show.read_text()) if args.show else asyncio.run(run(args))
    met = {kind: report.show(results, kind) for kind in results["formats"]}
    sys.exit(0 if met.get(DEFAULT_FORMAT, all(met.values())) else 1)


if __name__ == "__main__":
    main()
