"""Trouble that takes minutes to play out, or that has to be planted inside the bot."""

import json

import discord
import pytest
from discord.http import Route

from bot.rules.record import replay
from bot.tables import changes
from bot.tables.state import Closing, Stage
from cogs.delivery import pacer, routes
from cogs.screens import public
from tests.club import labels
from tests.loopback import Loopback, Strictness


def fail_messages(club, status, code=0):
    """Everything but answers to interactions."""
    for path in ("/channels/*", "/webhooks/*"):
        club.env.inject_error("*", path, status=status, code=code, times=None)


def requests(club):
    return len(club.env.http_requests)


async def wait(club, seconds):
    for _ in range(seconds // 30):
        await club.wait(30)


async def test_a_game_that_cannot_be_shown_for_ten_minutes_closes_and_says_so_later(club):
    await club.deal()
    table, caller = club.table, club.on_turn
    fail_messages(club, 503)
    before = requests(club)
    await caller.click("Call")
    await wait(club, 570)
    assert len(table.state.game.actions) == 1, "nobody is timed out on a turn that was not shown"
    assert requests(club) - before < 4 * 20
    await wait(club, 60)
    assert table.state.closing is Closing.UNREACHABLE
    assert [await person.balance() for person in club.players] == [3000] * 3

    await wait(club, 900)
    club.env.backend.faults.clear()
    await wait(club, 90)
    for message in (club.table_message, *(person.dms[0] for person in club.players)):
        assert "could not be delivered" in message.content
    assert not club.bot.room.tables


@pytest.mark.parametrize(("status", "code", "seconds"), [(403, 50013, 30), (503, 0, 3720)])
async def test_an_end_that_can_never_be_shown_is_forgotten(club, status, code, seconds):
    await club.players[0].slash("ddz")
    fail_messages(club, status, code)
    await club.players[0].click("Cancel", club.table_message)
    await wait(club, seconds)
    assert not club.bot.room.tables
    before = requests(club)
    await wait(club, 120)
    assert requests(club) == before


async def test_pictures_come_back_after_an_outage(club):
    ann, bo, _ = club.players
    await ann.slash("ddz")
    fail_messages(club, 503)
    await bo.click("Join", club.table_message)
    await club.wait(2)
    club.env.backend.faults.clear()
    await club.wait(10)
    assert "one more player" in club.table_message.content
    assert not club.table_message.attachments
    await club.wait(20)
    assert club.table_message.attachments


async def test_a_message_that_is_always_deleted_is_not_posted_in_a_loop(club):
    await club.players[0].slash("ddz")
    posts = 0
    for _ in range(60):
        for message in club.channel.history():
            club.env.backend.delete_message(club.channel.id, message.id)
            posts += 1
        await club.wait(2)
    assert 4 <= posts <= 9


async def test_a_buried_table_that_cannot_be_moved_is_edited_where_it_is(club):
    ann, bo, cy = club.players
    await ann.slash("ddz")
    await club.wait(60)
    club.env.inject_error("POST", "/channels/*", status=403, code=50013, times=None)
    club.env.inject_error("POST", "/webhooks/*", status=401, code=50027, times=None)
    lobby = club.table_message
    for _ in range(8):
        club.env.backend.create_message(club.channel.id, cy.id, "chat")
    await bo.click("Join", lobby)
    assert club.table_message.id == lobby.id
    assert "one more player" in club.table_message.content


async def test_a_stale_private_panel_catches_up_at_a_refused_click(club):
    await club.deal()
    caller = club.on_turn
    await caller.open_my_hand()
    await club.restart()
    await caller.type("call")
    await caller.click("Call")
    assert "called" in caller.panel.content


def plant_in_the_rules(monkeypatch, table):
    apply = changes.apply
    monkeypatch.setattr(changes, "apply", lambda s, a: 1 / 0 if s.id == table.id else apply(s, a))


def plant_in_a_screen(monkeypatch, table):
    text = public.text

    def broken(state, *more):
        return 1 / 0 if state.id == table.id and not state.ended else text(state, *more)

    monkeypatch.setattr(public, "text", broken)


@pytest.mark.parametrize("plant", [plant_in_the_rules, plant_in_a_screen])
async def test_a_fault_stops_one_table_and_leaves_a_record(club, monkeypatch, plant):
    di = club.person("di")
    await di.slash("ddz", club.guild.create_text_channel("other"))
    other = club.table
    await club.deal()
    await club.on_turn.click("Call")
    table, hands = club.table, club.table.state.game.deal.hands
    plant(monkeypatch, table)
    await club.on_turn.click("Rob")

    for message in (club.table_message, *(person.dms[0] for person in club.players)):
        assert "a fault in the bot" in message.content
        assert labels(message) == []
    (logged,) = club.errors
    club.errors.clear()
    assert "ZeroDivisionError" in logged
    replayed = replay(json.loads(logged.splitlines()[0].partition("Its record: ")[2]))
    assert (replayed.refusal, replayed.game.deal.hands) == (None, hands)
    assert replayed.game.actions
    assert [await person.balance() for person in club.players] == [3000] * 3
    assert club.bot.room.live() == [other]
    await club.fill()
    assert club.table.state.stage is Stage.READY


async def test_giving_up_during_a_global_429_does_not_hold_back_all_later_requests(monkeypatch):
    strict = Strictness.unthrottled()
    async with Loopback(strict) as server, discord.Client(intents=discord.Intents.none()) as client:
        monkeypatch.setattr(Route, "BASE", server.api_url)
        await client.login(server.token)
        place = client.get_partial_messageable(server.add_channel().id)
        channel = routes.Channel(place, pacer.Pacer(client))
        strict.global_rate = (0, 600)
        while not server.counters.rate_limited:
            with monkeypatch.context() as patch, pytest.raises(TimeoutError):
                patch.setattr(pacer, "_PATIENCE_S", 0.3)
                await channel.post({"content": "first"})
        strict.global_rate = None
        assert await channel.post({"content": "second"})
