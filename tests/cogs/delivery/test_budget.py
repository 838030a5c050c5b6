"""What keeps a busy bot inside Discord's limits."""

import asyncio
from types import SimpleNamespace

from bot.gateway.sharing import Sharing
from cogs.delivery.rate_limit import RateLimit
from cogs.delivery.transport import Transport
from tests.support.fixed_deals import rig
from tests.support.simulated_bot import CHOOSE, all_of


async def test_without_tokens_onlookers_share_a_few_requests_and_a_result_does_not_wait(
    sim, monkeypatch
):
    rig(monkeypatch)
    ann, bo, cy = sim.players
    await sim.deal()
    await sim.restart()
    monkeypatch.setattr(RateLimit, "onlookers_wait_s", lambda _: 30)  # as with many tables
    await ann.click("Call")
    for person in (bo, cy):
        await person.click("Don't rob")
    assert "called" not in sim.table_message.content
    for person in sim.players:
        await person.click("Don't double")
    await sim.wait(31)
    assert "**ann** to play" in sim.table_message.content
    await ann.click("Go face up")
    await ann.choose(CHOOSE)
    assert "The landlord wins" in sim.table_message.content


async def test_a_click_does_not_wait_behind_all_the_messages_that_are_due():
    transport, order = Transport(SimpleNamespace(sharing=Sharing())), []

    async def message():
        await transport.yield_to_clicks()
        order.append("message")

    async def click():
        for _ in range(5):  # turns of the event loop that an answer takes
            await asyncio.sleep(0)
        order.append("answer")

    await asyncio.gather(*(message() for _ in range(1000)), click())
    assert len(order) == 1001 and order.index("answer") < 25


async def test_a_click_takes_its_panel_out_of_the_queue_for_the_budget(sim, monkeypatch):
    await sim.deal()
    caller = sim.on_turn

    async def long_queue(rate_limit, *, urgent):
        await sim.bot.time.sleep(20)

    monkeypatch.setattr(RateLimit, "queue", long_queue)
    await sim.restart()
    await caller.click("Call")
    assert ["Call!" in all_of(p.panel) for p in sim.players] == [p is caller for p in sim.players]
    await sim.wait(21)
    assert all("Call!" in all_of(person.panel) for person in sim.players)
