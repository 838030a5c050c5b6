"""Whether memory stays flat over many games of one `ddz run`. Linux only.

Games are played as fast as the bot takes them, so most of their pictures are skipped. Exits 1
where memory grows by over 1 kB a game in the second half, by when the caches should be full.
"""

import argparse
import asyncio
import itertools
import sys
from statistics import linear_regression

from tests.bench.load.crowd import UPLOAD_DELAY_S, open_crowd
from tests.loopback import Strictness

TABLES = 25
READINGS = 20
MOST_BYTES_A_GAME = 1000
_PATIENCE_S = 300  # for one game


async def soak(games):
    strict = Strictness.unthrottled(answer_seconds=60, upload_delay=UPLOAD_DELAY_S)
    async with open_crowd(strict, DDZ_PICTURE_FORMAT="jpeg") as crowd:
        parties = await crowd.gather_parties(TABLES)
        await crowd.configure(parties, reveal_before_deal_only=True, starting_coins=1_000_000)
        crowd.growing = True
        begun, ended, readings = itertools.count(), itertools.count(1), []

        async def play(party):
            for own in itertools.count():
                if next(begun) >= games:
                    return
                async with asyncio.timeout(_PATIENCE_S):
                    await (party.rematch(in_channel=own % 2) if own % 4 else party.open())
                    await party.get_ready()
                    await party.skip_ahead(1)
                crowd.tally.answers_s.clear()
                if (played := next(ended)) % max(1, games // READINGS) == 0:
                    readings.append((played, crowd.bot.memory_bytes()))
                    print(f"{played:7} games {readings[-1][1] / 1e6:7.1f} MB", flush=True)

        await asyncio.gather(*map(play, parties))
        print(f"{crowd.server.counters.uploads:,} pictures were uploaded.")
    return readings


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench.load.soak", description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    games = max(parser.parse_args().games, 4)
    readings = asyncio.run(soak(games))
    slope = linear_regression(*zip(*readings[len(readings) // 2 :], strict=True)).slope
    flat = slope <= MOST_BYTES_A_GAME
    print(f"{slope:+,.0f} bytes a game over the second half of {games:,} games: ", end="")
    print("flat" if flat else "NOT FLAT")
    sys.exit(0 if flat else 1)


if __name__ == "__main__":
    main()
