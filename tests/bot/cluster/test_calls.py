"""Messages between two workers, through a real NATS server."""

import asyncio
from dataclasses import replace

import pytest

from bot.cluster import calls
from bot.cluster.calls import Calls, subject_of
from bot.cluster.nats_link import NatsLink
from bot.settings import Settings
from bot.tables.denial import Denial, Denied
from bot.tasks import cancel_and_wait
from data.cluster.roster import Lease, Member, Roster
from tests.support.loopback.deployment import PATIENCE_S
from tests.support.nats_server import NatsServer

LEASE = 7


class Pair:
    """The far worker holds shard 1."""

    def __init__(self, url):
        workers = {n: Member(n, n, "", f"a{n}", "", 0, True, True, 0) for n in (1, 2)}
        self.roster = Roster(2, "", workers, {1: Lease(LEASE, 1, 2, True)})
        self.links = [NatsLink(Settings(nats_url=url)) for _ in workers]
        self.near, self.far = (
            Calls(link, f"a{n}", lambda: self.roster) for n, link in enumerate(self.links, 1)
        )
        self.heard, self.returned = [], asyncio.Event()
        self.far.receivers[LEASE] = lambda name, body: self.heard.append(body)

    async def post(self, body):
        return await self.near.post(1, "event", body, self.returned.set)


@pytest.fixture
async def pair(home, monkeypatch):
    monkeypatch.setattr(calls, "_RETURNED_WITHIN_S", PATIENCE_S)
    with NatsServer() as nats:
        both = Pair(nats.url)
        both.tasks = [
            asyncio.create_task(link.keep_connected(subject_of(f"a{n}", "*"), end.receive))
            for n, link, end in zip((1, 2), both.links, (both.near, both.far), strict=True)
        ]
        for link in both.links:
            await link.first_attempt()
        await both.near.call(1, "hello", "first", PATIENCE_S)
        yield both
        await cancel_and_wait(*both.tasks)


async def test_a_post_that_arrives_does_not_come_back(pair):
    assert await pair.post("posted")
    await pair.near.call(1, "event", "called", PATIENCE_S)
    assert (pair.heard[-2:], pair.returned.is_set()) == (["posted", "called"], False)


async def test_a_post_comes_back_from_a_worker_that_has_given_up_the_lease(pair):
    del pair.far.receivers[LEASE]
    assert await pair.post("posted")
    await asyncio.wait_for(pair.returned.wait(), PATIENCE_S)


async def test_a_post_comes_back_from_nats_if_nobody_listens(pair):
    pair.roster.workers[2] = replace(pair.roster.workers[2], address="gone")
    assert await pair.post("posted")
    await asyncio.wait_for(pair.returned.wait(), PATIENCE_S)


async def test_a_post_that_comes_back_too_late_is_dropped(pair, monkeypatch):
    monkeypatch.setattr(calls, "_RETURNED_WITHIN_S", 0)
    pair.roster.leases[0] = Lease(LEASE + 1, 0, 2, True)
    assert await pair.near.post(0, "event", "posted", pair.returned.set)
    await pair.near.call(1, "event", "called", PATIENCE_S)
    assert not pair.returned.is_set()


@pytest.mark.parametrize("doubt", [{"silent_s": 1.5}, {"on_nats": False}])
async def test_nothing_is_posted_to_a_worker_in_doubt(pair, doubt):
    pair.roster.workers[2] = replace(pair.roster.workers[2], **doubt)
    assert not await pair.post("posted")


async def test_a_call_follows_a_shard_that_is_changing_hands(pair):
    del pair.far.receivers[LEASE]
    calling = asyncio.create_task(pair.near.call(1, "event", "called", PATIENCE_S))
    await asyncio.sleep(0)
    pair.roster.leases[1] = Lease(LEASE + 1, 1, 1, False)
    pair.near.receivers[LEASE + 1] = lambda name, body: f"{body} heard"
    assert await calling == "called heard"


async def test_a_call_that_one_holder_may_have_heard_never_goes_to_the_next(pair):
    async def stall(name, body):
        pair.roster.leases[1] = Lease(LEASE + 1, 1, 1, False)
        await asyncio.Event().wait()

    pair.far.receivers[LEASE] = stall
    pair.near.receivers[LEASE + 1] = lambda name, body: "heard twice"
    with pytest.raises(Denied) as raised:
        await pair.near.call(1, "event", "called", within_s=1.5)
    assert raised.value.reason is Denial.OUT_OF_REACH
    await pair.far.tasks.stop()
