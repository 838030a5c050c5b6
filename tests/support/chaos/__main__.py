"""python -m tests.support.chaos --rounds N --seed S

Three workers share four shards, with Discord's limits on requests and logins. In each round they
meet every failure, in a random order and for up to twice a turn's time. Last, Discord requires a
fifth shard.
"""

import argparse
import asyncio
import random
import time
from functools import partial

from tests.support.chaos.failures import ROUND, require_another_shard
from tests.support.chaos.people import Entrants, Regulars
from tests.support.chaos.play import play_through
from tests.support.databases import running_server
from tests.support.loopback import Strictness
from tests.support.workers import open_workers

_WORKERS, _SHARDS, _TURN_S = 3, 4, 10
_THINK_S = 0.6
_CLOCKS = dict.fromkeys(("bid_s", "double_s", "play_s"), _TURN_S)


async def _parties(group, count, dice):
    """The last plays a tournament, and the one before it has its panels in the channel."""
    parties = [await group.party(shard=n % _SHARDS, **_CLOCKS) for n in range(count)]
    for user in parties[-2].users:
        user.dms_closed = True
    kinds = [*[Regulars] * (count - 1), Entrants]
    return [kind(p, _THINK_S, dice.random()) for kind, p in zip(kinds, parties, strict=True)]


async def run(asked):
    dice, url, began_s = random.Random(asked.seed), running_server().new_database(), time.time()

    def note(failure):
        _, shard, for_s = failure.args
        what = f"{failure.func.__name__} (shard {shard}, {for_s} s)"
        print(f"{time.time() - began_s:4.0f} s: every table plays on after {what}", flush=True)

    async with open_workers(url, _WORKERS, shards=_SHARDS, strict=Strictness()) as group:
        failures = [
            partial(failure, group, dice.randrange(_SHARDS), dice.choice((0, 3, 2 * _TURN_S)))
            for _ in range(asked.rounds)
            for steps in dice.sample(ROUND, len(ROUND))
            for failure in steps
        ]
        failures.append(partial(require_another_shard, group, 1, 0))
        games = await play_through(group, await _parties(group, asked.tables, dice), failures, note)
        counters = group.server.counters
        print(f"{games} games finished and were paid once. Nobody lost on time.")
        print(f"Of {counters.interactions:,} clicks, {counters.unanswered:,} got no answer.")
        print(f"Answered with 429: {dict(counters.rate_limited)}")
        print(f"Rules broken: {dict(counters.violations)}")
        group.assert_logins_spaced()
        group.assert_discreet()
        # A shard's new holder learns of a channel's limit only from Discord's answers.
        group.server.assert_clean("unanswered", "late_answer", "channel_rate")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tests.support.chaos", description=__doc__)
    parser.add_argument("--rounds", type=int, default=2, help="of about two minutes each")
    parser.add_argument("--tables", type=int, default=10)
    parser.add_argument("--seed", type=int, default=0)
    asyncio.run(run(parser.parse_args()))
