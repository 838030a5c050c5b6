"""Playing without DMs, and tables that chat has buried."""

import pytest

from tests.club import CHOOSE, labels
from tests.cogs.rigging import GOING_OUT, rig


@pytest.fixture(autouse=True)
def _known_deal(monkeypatch):
    rig(monkeypatch)


def public(club):
    return [m for m in club.channel.history() if not m.flags.ephemeral]


def dm_attempts(club, person):
    path = f"/channels/{person.member.user.dm_channel.id}/messages"
    return sum(request.path == path for request in club.env.http_requests)


async def test_with_dms_closed_the_game_goes_on_from_my_hand(club):
    ann, bo, cy = club.players
    path = f"/channels/{ann.member.user.dm_channel.id}/messages"
    club.env.inject_error("POST", path, status=403, code=50007, times=None)
    await club.fill()
    await ann.open_my_hand()
    assert ann.panel.ephemeral
    for person in club.players:
        await person.click("Ready")
    await club.wait(12)
    for person, label in ((ann, "Call"), (bo, "Don't rob"), (cy, "Don't rob")):
        await person.click(label)
    assert "Your hand: **Red Joker" in ann.panel.content
    for person in club.players:
        await person.click("Don't double")
    await club.wait(21)
    assert public(club)[-1].content.startswith(f"<@{ann.id}> ⏰")
    assert not any("Red Joker" in message.content for message in public(club))
    await ann.choose(CHOOSE)

    assert "You win" in ann.panel.content
    assert [("can't DM you" in m.content) for m in public(club)] == [False, True]
    await ann.slash("solo")
    assert dm_attempts(club, ann) == 1


async def test_anyone_may_prefer_the_channel(club):
    ann = club.players[0]
    await ann.slash("preferences", panel="channel")
    await club.fill()
    assert dm_attempts(club, ann) == 0
    assert f"<@{ann.id}> Press **My hand**" in public(club)[-1].content
    await ann.open_my_hand()
    assert labels(ann.panel) == ["Ready", "Ready face up ×5", "Leave"]


async def test_a_private_panel_outlives_a_restart_from_its_next_click(club):
    ann, bo, _ = club.players
    await club.deal()
    await ann.open_my_hand()
    await club.restart()
    await ann.click("Call")
    await bo.click("Rob")
    assert "**bo** · 17 cards · robbed ×2" in ann.panel.content


async def test_a_buried_table_comes_back_to_the_bottom_sparingly(club):
    ann, bo, cy = club.players
    await club.start_play()
    first = club.table_message
    await club.wait(35)

    async def chat():
        for _ in range(8):
            await cy.member.send(club.channel, "chat")

    await chat()
    await ann.type("3")
    second = public(club)[-1]
    assert labels(second) == ["My hand"]
    assert second.attachments
    assert first.id not in [message.id for message in public(club)]
    await chat()
    await bo.click("Pass")
    assert club.table_message.id == second.id
    assert "**cy** to play" in club.table_message.content


async def test_a_panel_buried_by_typing_comes_back(club):
    ann = club.players[0]
    await club.start_play()
    first = ann.panel
    await club.wait(35)
    for typed in ("hello", "anyone?", GOING_OUT):
        await ann.type(typed)
    assert "You win" in ann.dms[-1].content
    assert first.id not in [message.id for message in ann.dms]
