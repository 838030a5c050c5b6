"""What keeps a busy bot inside Discord's limits."""

import asyncio
from types import SimpleNamespace

import pytest

from bot.settings import Settings
from cogs.delivery.rate_limit import RateLimit
from cogs.delivery.routes import TOKEN_LIFE_S, Channel
from cogs.delivery.transport import Transport
from tests.support.fixed_deals import GOING_OUT, rig


@pytest.mark.parametrize(("pause_s", "by_channel"), [(0, False), (TOKEN_LIFE_S, True)])
async def test_a_rematch_from_a_dm_uses_the_last_games_token_while_it_lives(
    sim, monkeypatch, pause_s, by_channel
):
    rig(monkeypatch)
    ann, bo, _ = sim.players
    await sim.start_play()
    await ann.type(GOING_OUT)
    result, requests = sim.table_message, []
    await sim.wait(pause_s)

    def counted(request):
        def call(route, *arguments):
            requests.append(route.channel.id)
            return request(route, *arguments)

        return call

    monkeypatch.setattr(Channel, "post", counted(Channel.post))
    monkeypatch.setattr(Channel, "edit", counted(Channel.edit))
    await ann.click("Rematch")
    await bo.click("Rematch")

    lobby = sim.table_message
    assert lobby.id != result.id and "**bo**" in lobby.content
    assert "Deal seed" in next(m for m in sim.channel.history() if m.id == result.id).content
    assert requests.count(sim.channel.id) == (2 if by_channel else 0)


async def test_a_click_does_not_wait_behind_all_the_messages_that_are_due():
    transport, order = Transport(SimpleNamespace(settings=Settings.model_construct())), []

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
    assert ["called" in p.panel.content for p in sim.players] == [p is caller for p in sim.players]
    await sim.wait(21)
    assert all("called" in person.panel.content for person in sim.players)
