"""python -m tests.simulation --games N --seed S"""

import argparse
import sys
import time
import traceback
from collections import Counter

from tests.simulation.world import World


def main(arguments=None):
    parser = argparse.ArgumentParser(prog="python -m tests.simulation")
    parser.add_argument("--games", type=int, default=1000, help="finish at least this many")
    parser.add_argument("--seed", type=int, default=0, help="of the first run; the next is S + 1")
    asked = parser.parse_args(arguments)
    totals, seed, began_s = Counter(), asked.seed, time.process_time()
    while totals["games"] < asked.games:
        world = World(seed)
        try:
            totals += world.run().totals
        except Exception:
            traceback.print_exc()
            print(f"Seed {seed} failed, {world.loop.now:.3f} s into its run. To repeat it:")
            print(f"python -m tests.simulation --games 1 --seed {seed}")
            return 1
        speed = totals["games"] / (time.process_time() - began_s)
        print(f"To seed {seed}: {totals['games']:,} games, {speed:.1f} a CPU second", flush=True)
        seed += 1
    for what, count in sorted(totals.items()):
        print(f"{count:>13,}  {what}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
