"""Who may join the workers, and who is put out."""

import asyncio

import pytest

from data.cluster.membership import Obstacle
from data.cluster.roster import LEASE_S
from data.db.database import Database
from data.db.locks import ACTIVE_LOCK
from data.db.target import Target
from data.errors import StorageError
from tests.support import ROOT
from tests.support.databases import load_release


async def evicted_by(worker):
    return [other.id for other in await worker.evict_the_dead(await worker.look())]


async def until_joined(worker, shards=2):
    async with asyncio.timeout(30):
        while await worker.join(shards):  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def test_a_shard_that_all_ask_for_gets_one_holder(members):
    workers = [await members.joined() for _ in range(3)]
    await asyncio.gather(*(worker.take([0, 1], 2) for worker in workers))
    roster = await workers[0].look()
    assert sum(len(roster.held_by(worker.id)) for worker in workers) == 2
    assert sorted(member.slot for member in roster.workers.values()) == [0, 1, 2]


async def test_a_killed_worker_is_put_out_at_once_and_a_slow_one_when_its_lease_ends(members):
    killed, slow, judge = [await members.joined() for _ in range(3)]
    await killed.hold(0)
    killed.close()
    await members.until(
        f"SELECT NOT EXISTS (SELECT FROM pg_locks WHERE objsubid = 2 AND objid = {killed.id})"
    )
    await slow.look()
    for worker in (killed, slow):
        await members.silence(worker, 1.5)
    assert await evicted_by(judge) == [killed.id]
    assert (await judge.look()).leases == {}
    await members.silence(slow, LEASE_S)
    assert await evicted_by(judge) == [slow.id]


async def test_the_first_worker_back_after_a_restart_gives_the_others_time(members, postgres):
    first, second = await members.joined(), await members.joined()
    await second.hold(1)
    await members.silence(second, LEASE_S)
    await asyncio.to_thread(postgres.stop, "immediate")
    with pytest.raises(StorageError):
        await first.look()
    await asyncio.to_thread(postgres.start)
    assert await evicted_by(first) == []
    assert (await second.look()).holder(1).id == second.id


async def test_the_number_of_shards_falls_only_when_no_worker_is_left(members):
    first = await members.joined(shards=3)
    await first.hold(2)
    second = await members.joined(shards=2)
    roster = await second.look()
    assert (roster.shards, list(roster.leases)) == (3, [2])
    await first.take([0], total=2)  # as it would have before a change
    assert list((await second.look()).leases) == [2]
    for worker in (first, second):
        await worker.leave()
    assert (await (await members.joined(shards=2)).look()).shards == 2


async def test_a_worker_of_another_protocol_waits_until_the_others_have_left(members):
    old, new = await members.joined(), await members.new(protocol="2")
    assert await new.join(2) is Obstacle.OTHER_RELEASE
    await old.leave()
    assert await new.join(2) is None


async def test_a_single_process_and_workers_each_stand_by_for_the_other(members):
    single, standby = await Database.open(members.url), await Database.open(members.url)
    await single.claim()
    worker = await members.new()
    assert await worker.join(2) is Obstacle.SINGLE_PROCESS
    await single.close()
    await until_joined(worker)

    waiting = asyncio.Event()
    claim = asyncio.create_task(standby.claim(waiting.set, poll_s=0.01))
    await asyncio.wait_for(waiting.wait(), 20)
    await worker.leave()
    worker.close()
    await asyncio.wait_for(claim, 20)
    await standby.close()


async def test_workers_that_start_together_set_up_an_empty_database(members, postgres_url):
    workers = await asyncio.gather(*(members.new(url=postgres_url) for _ in range(3)))
    await asyncio.gather(*map(until_joined, workers))
    assert len((await workers[0].look()).workers) == 3


async def test_workers_upgrade_an_old_database_only_once_its_process_has_stopped(
    members, postgres_url
):
    await load_release(ROOT / "tests/fixtures/played/0.1.0", postgres_url)
    old = await Target.parse(postgres_url).connect(20)
    await old.execute(f"SELECT pg_advisory_lock({ACTIVE_LOCK})")
    workers = [await members.new(url=postgres_url) for _ in range(2)]
    assert [await worker.join(2) for worker in workers] == [Obstacle.OTHER_RELEASE] * 2
    assert await old.fetchval("SELECT * FROM ddz_version") == "0001"
    await old.close()
    await asyncio.gather(*map(until_joined, workers))
    assert len((await workers[0].look()).workers) == 2
