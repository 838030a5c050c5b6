"""What the holder of a lease may write, and whom its writes wait for."""

import asyncio

import pytest
from sqlalchemy import select

from data import removal
from data.cluster.roster import LEASE_S
from data.db.database import Database
from data.economy import accounts, grants
from data.errors import ClaimLost, StorageError
from data.preference_cache import PreferenceCache
from data.schema import guilds
from tests.support.members import server_on
from tests.support.records import ADMIN, ANN, BO, NOW, balances, problems

HERE, THERE = server_on(0), server_on(1)
SOMEONE_WAITS = "SELECT EXISTS (SELECT FROM pg_locks WHERE locktype = 'advisory' AND NOT granted)"


async def open_account(database, user_id, guild_id=HERE):
    async with database.write(guild_id) as tx:
        await accounts.ensure(tx, guild_id, user_id, "Somebody", NOW)


async def lapses(members, worker):
    await members.silence(worker, LEASE_S)


async def is_released_and_taken_again(members, worker):
    await worker.release((await worker.look()).leases[0])
    await worker.hold(0)


async def ends_with_the_number_of_shards(members, worker):
    await members.joined(shards=3)


async def is_lost_to_a_single_process(members, worker):
    worker.close()
    single = await Database.open(members.url)
    await single.claim(poll_s=0.01)
    await single.close()


@pytest.mark.parametrize(
    "ending",
    [
        lapses,
        is_released_and_taken_again,
        ends_with_the_number_of_shards,
        is_lost_to_a_single_process,
    ],
)
async def test_nothing_is_written_after_a_lease(members, ending):
    worker = await members.joined()
    database = await worker.hold(0)
    await open_account(database, ANN)
    await ending(members, worker)
    with pytest.raises(ClaimLost):
        await open_account(database, BO)
    assert await balances(database, ANN, BO, guild=HERE) == [3000, None]


async def test_a_worker_frozen_inside_a_write_neither_commits_it_nor_holds_up_the_next(members):
    frozen, other = await members.joined(), await members.joined()
    database = await frozen.hold(0)
    with pytest.raises(StorageError):
        async with database.write(HERE) as tx:
            await accounts.ensure(tx, HERE, ANN, "Ann", NOW)
            await members.silence(frozen, LEASE_S)
            assert len(await other.evict_the_dead(await other.look())) == 1
            await open_account(await other.hold(0), BO)
    assert await balances(database, ANN, BO, guild=HERE) == [None, 3000]


async def test_writes_wait_only_for_those_of_the_same_server(members):
    first, second = await members.joined(), await members.joined()
    near, far = await first.hold(0), await second.hold(1)
    async with near.write(HERE) as tx:
        await accounts.ensure(tx, HERE, ANN, "Ann", NOW)
        await asyncio.create_task(open_account(near, ANN, server_on(0, number=1)))
        await asyncio.create_task(open_account(far, ANN, THERE))
        # As an erasure does, from the shard where it was asked for.
        crossing = asyncio.create_task(open_account(far, BO, HERE))
        await asyncio.wait_for(members.until(SOMEONE_WAITS), 20)
    await crossing


async def test_coins_granted_from_two_workers_at_once_all_arrive(members):
    databases = [await (await members.joined()).hold(shard) for shard in range(2)]
    await open_account(databases[0], ANN)

    async def grant(number):
        async with databases[number % 2].write(HERE) as tx:
            await grants.grant(tx, HERE, ADMIN, ANN, 5, number, NOW)

    await asyncio.gather(*map(grant, range(20)))
    assert await balances(databases[0], ANN, guild=HERE) == [3100]
    assert await problems(databases[0]) == []


async def test_a_shard_marks_and_deletes_only_its_own_servers(members):
    worker = await members.joined()
    near, far = await worker.hold(0), await worker.hold(1)
    await open_account(near, ANN, HERE)
    await open_account(far, ANN, THERE)
    async with near.write() as tx:
        await removal.reconcile(tx, [], NOW, near.shard)
        removed = select(guilds.c.id).where(guilds.c.removed_at.is_not(None))
        assert list((await tx.execute(removed)).scalars()) == [HERE]
    assert await removal.purge_due(far, NOW + removal.KEPT_FOR) == []
    assert await removal.purge_due(near, NOW + removal.KEPT_FOR) == [HERE]


async def test_preferences_are_read_anew_after_a_change_elsewhere_even_a_missed_one(members):
    first, second = await members.joined(), await members.joined()
    near, far = PreferenceCache(await first.hold(0)), PreferenceCache(await second.hold(1))
    told = asyncio.Event()
    second.on_person_changed = lambda user_id: (far.outdate(user_id), told.set())
    assert (await far.get(ANN)).language is None
    await near.change(ANN, language="zh-CN")
    await asyncio.wait_for(told.wait(), 20)
    assert (await far.get(ANN)).language == "zh-CN"

    second.close()
    await near.change(ANN, language="zh-TW")
    assert (await far.get(ANN)).language == "zh-CN"
    await second.look()
    assert (await far.get(ANN)).language == "zh-TW"
