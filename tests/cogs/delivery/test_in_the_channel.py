"""Playing without DMs, and tables that chat has buried."""

import pytest

from tests.support.fixed_deals import GOING_OUT, rig
from tests.support.simulated_bot import CHOOSE, labels


@pytest.fixture(autouse=True)
def _known_deal(monkeypatch):
    rig(monkeypatch)


def public(sim):
    return [m for m in sim.channel.history() if not m.flags.ephemeral]


def dm_attempts(sim, person):
    path = f"/channels/{person.member.user.dm_channel.id}/messages"
    return sum(request.path == path for request in sim.env.http_requests)


async def test_with_dms_closed_the_game_goes_on_from_my_hand(sim):
    ann, bo, cy = sim.players
    path = f"/channels/{ann.member.user.dm_channel.id}/messages"
    sim.env.inject_error("POST", path, status=403, code=50007, times=None)
    await sim.fill()
    await ann.open_my_hand()
    assert ann.panel.ephemeral
    for person in sim.players:
        await person.click("Ready")
    await sim.wait(12)
    for person, label in ((ann, "Call"), (bo, "Don't rob"), (cy, "Don't rob")):
        await person.click(label)
    assert "Your hand: **Red Joker" in ann.panel.content
    for person in sim.players:
        await person.click("Don't double")
    await sim.wait(21)
    assert public(sim)[-1].content.startswith(f"<@{ann.id}> ⏰")
    assert not any("Red Joker" in message.content for message in public(sim))
    await ann.choose(CHOOSE)

    assert "You win" in ann.panel.content
    assert [("can't DM you" in m.content) for m in public(sim)] == [False, True]
    await ann.slash("solo")
    assert dm_attempts(sim, ann) == 1


async def test_anyone_may_prefer_the_channel(sim):
    ann = sim.players[0]
    await ann.slash("preferences", panel="channel")
    await sim.fill()
    assert dm_attempts(sim, ann) == 0
    assert f"<@{ann.id}> Press **My hand**" in public(sim)[-1].content
    await ann.open_my_hand()
    assert labels(ann.panel) == ["Ready", "Ready face up ×5", "Leave"]


async def test_a_private_panel_outlives_a_restart_from_its_next_click(sim):
    ann, bo, _ = sim.players
    await sim.deal()
    await ann.open_my_hand()
    await sim.restart()
    await ann.click("Call")
    await bo.click("Rob")
    assert "**bo** · 17 cards · robbed ×2" in ann.panel.content


async def test_a_buried_table_comes_back_to_the_bottom_sparingly(sim):
    ann, bo, cy = sim.players
    await sim.start_play()
    first = sim.table_message
    await sim.wait(35)

    async def chat():
        for _ in range(8):
            await cy.member.send(sim.channel, "chat")

    await chat()
    await ann.type("3")
    second = public(sim)[-1]
    assert labels(second) == ["My hand"]
    assert second.attachments
    assert first.id not in [message.id for message in public(sim)]
    await chat()
    await bo.click("Pass")
    assert sim.table_message.id == second.id
    assert "**cy** to play" in sim.table_message.content


async def test_a_panel_buried_by_typing_comes_back(sim):
    ann = sim.players[0]
    await sim.start_play()
    first = ann.panel
    await sim.wait(35)
    for typed in ("hello", "anyone?", GOING_OUT):
        await ann.type(typed)
    assert "You win" in ann.dms[-1].content
    assert first.id not in [message.id for message in ann.dms]
