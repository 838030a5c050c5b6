"""One person has one place, though each shard knows only its own tables."""

import asyncio
from dataclasses import replace

import pytest

from bot.cluster.ids import WorkerTime
from bot.tables.denial import Denial
from bot.tables.service import TableService
from tests.support import ROOT
from tests.support.databases import load_release
from tests.support.members import server_on
from tests.support.tables import opening, person, reason


@pytest.fixture
async def start(members):
    """Gives the tables of a shard, which cannot ask the other anything."""
    services = []

    async def service_of(worker, shard):
        if lease := (await worker.look()).leases.get(shard):
            await worker.release(lease)
        service = TableService(await worker.hold(shard), WorkerTime(slot=len(services)), 10)
        service.connected = lambda _: False
        services.append(service)
        await service.recover()
        return service

    yield service_of
    for service in services:
        await service.dependencies.tasks.stop()


def opening_on(shard, user_id):
    return replace(opening(user_id), guild_id=server_on(shard))


async def test_of_two_places_asked_for_at_once_the_database_gives_one(members, start):
    near, far = [await start(await members.joined(), shard) for shard in range(2)]
    lobby, full = await near.open(opening_on(0, 1)), await far.open(opening_on(1, 2))
    for user_id in (3, 4):
        await far.join(full.id, person(user_id))
    asking = near.join(lobby.id, person(5)), far.queue_up(full.id, person(5))
    assert set(await asyncio.gather(*map(reason, asking))) == {None, Denial.SEATED_ELSEWHERE}
    assert (near.table_of(5) is None) != (far.table_of(5) is None)


async def test_a_table_that_is_set_aside_keeps_nobody_from_another(members, start):
    worker = await members.joined()
    await (await start(worker, 0)).open(opening_on(0, 1))
    await members.session.value("UPDATE live_tables SET state = 'null'")
    service = await start(worker, 0)
    assert (await service.open(opening_on(0, 1))).view().people == (1,)


async def test_each_table_of_release_0_1_0_comes_back_on_one_shard(members, postgres_url, start):
    await load_release(ROOT / "tests/fixtures/played/0.1.0", postgres_url)
    worker = await members.new(url=postgres_url)
    assert await worker.join(2) is None
    services = [await start(worker, shard) for shard in range(2)]
    async with worker.connections.transaction(writing=False) as tx:
        stored = await tx.driver.fetch("SELECT id, guild_id FROM live_tables ORDER BY id")
    back = [(id_, shard) for shard, s in enumerate(services) for id_ in s.registry.tables]
    assert sorted(back) == [(id_, (guild_id >> 22) % 2) for id_, guild_id in stored] != []
