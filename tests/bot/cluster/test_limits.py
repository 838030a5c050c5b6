"""Discord's limits, which count for the whole bot."""

import asyncio
from types import SimpleNamespace

import pytest

from bot.cluster import logins
from bot.cluster.logins import SharedLogins
from bot.cluster.sharing import WorkerSharing
from data.cluster import roster
from data.cluster.rate_limits import RateLimits
from data.cluster.roster import Lease, Roster
from data.db.target import Target

HOUR_S = 3600
SHARD_0_IS_UP = Roster(leases={0: Lease(1, 0, 1, True)})


@pytest.fixture
def limits(members):
    """Those of two workers."""
    both = [RateLimits(Target.parse(members.url)) for _ in range(2)]
    yield both
    for each in both:
        each.close()


def hours(waits_s):
    return [round(wait_s / HOUR_S) for wait_s in waits_s]


async def test_the_requests_of_all_workers_wait_in_one_line(limits):
    workers = [WorkerSharing(SimpleNamespace(renewed=True, limits=each)) for each in limits]
    waits_s = [await workers[n % 2].wait_s("requests", 1 / HOUR_S, burst=2) for n in range(5)]
    assert hours(waits_s) == [0, 0, 1, 2, 3]


async def test_without_the_database_each_shard_keeps_to_its_share():
    sharing = WorkerSharing(SimpleNamespace(renewed=False, roster=Roster(shards=4)))
    assert hours([await sharing.wait_s("requests", 1 / HOUR_S, 2) for _ in range(3)]) == [0, 4, 8]


async def test_shards_log_in_together_only_as_far_as_discord_allows(limits, monkeypatch):
    monkeypatch.setattr(logins, "IDENTIFY_GAP_S", HOUR_S)
    workers = [SharedLogins(each, lambda: SHARD_0_IS_UP) for each in limits]
    for worker in workers:
        worker.heed({"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 2})
    await workers[0].take_turn(1)
    await workers[1].take_turn(2)
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(workers[1].take_turn(3), 0.3)


async def test_one_workers_logins_spend_the_days_budget_of_all(members, limits, caplog):
    seen = [SHARD_0_IS_UP]
    workers = [SharedLogins(each, lambda: seen[-1]) for each in limits]
    for worker in workers:
        worker.heed({"total": 10, "remaining": 10, "reset_after": 0, "max_concurrency": 16})
    for shard in range(4):
        await workers[0].take_turn(shard)
    seen.append(roster.read(await members.session.value(roster.QUERY)))
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(workers[1].take_turn(5), 0.3)
    assert "logged in very often" in caplog.text
