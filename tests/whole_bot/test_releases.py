"""What an earlier release left behind: its databases, its messages and the names it offered."""

import asyncio
import importlib
import inspect
import json
import pkgutil
from unittest.mock import patch

import pytest
from sqlalchemy import select

from bot.records.audit import audit
from bot.rules.record import verdict
from bot.tables.clock import Time
from bot.tables.store import Store
from data import games, schema, tables
from data.db.database import Database
from tests.support import ROOT
from tests.support.databases import load_release, target  # noqa: F401
from tests.support.keep_release import VERSION
from tests.support.loopback import BotProcess, Loopback, Strictness
from tests.support.loopback.deployment import PATIENCE_S, Deployment, Party
from tests.support.loopback.model import Guild, Message

RELEASES = sorted(path.parent for path in (ROOT / "tests/fixtures/played").glob("*/database.gz"))
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)


def tables_last(release):
    """Those of 0.1.0 ended with their game."""
    return release.name != "0.1.0"


def test_this_release_is_kept():
    advice = "Run python -m tests.support.keep_release"
    assert VERSION in [release.name for release in RELEASES], advice


@each_release
def test_its_public_names_still_import(release):
    lines = (release / "public-names.txt").read_text().splitlines()
    gone = [
        f"{module}.{name}"
        for module, *names in map(str.split, lines)
        for name in names
        if not hasattr(importlib.import_module(module), name)
    ]
    assert lines and gone == []


@each_release
def test_its_functions_and_methods_take_the_same_parameters(release):
    lines, changed = (release / "public-calls.txt").read_text().splitlines(), []
    for name, *parameters in map(str.split, lines):
        function = pkgutil.resolve_name(name)
        if parameters:
            now = [each for each in inspect.signature(function).parameters if each != "self"]
            changed += [name] * (now[: len(parameters)] != parameters)
    assert lines and changed == []


@each_release
async def test_its_books_agree_and_its_tables_come_back(release, target):  # noqa: F811
    database = await Database.open(await load_release(release, target))
    try:
        report = await audit(database)
        states = [state for state, _ in await Store(database, Time()).load_all()]
    finally:
        await database.close()
    assert (report.problems, report.games, report.live_games) == ([], 1, 2)
    found = [(t.stage, len(t.people), t.game and len(t.game.actions)) for t in states]
    left = [("lobby", 1, None), ("ready", 3, None), ("playing", 3, 1), ("playing", 3, 7)]
    assert found == [("ready", 3, None)] * tables_last(release) + left
    assert {(t.stakes.minimum, t.stakes.computer_cap) for t in states} == {(200, 5000)}
    judged = verdict(json.loads((release / "record.json").read_text()))
    assert (judged["status"], judged["fair"]) == ("finished", True)


def party_under_ids(deployment, guild_id, channel_id, people):
    server = deployment.server

    def under(ids, add, *arguments):
        with patch.object(server, "new_id", iter(ids).__next__):
            return add(*arguments)

    guild = server.guilds[guild_id] = Guild(guild_id, "Server", "en-US", server.bot)
    channel = under([channel_id], server.add_channel, guild)
    # The stand-in gives a person's DM channel the next id.
    users = [under([user_id, user_id + 1], server.add_user, name) for user_id, name in people]
    users += [deployment.person("New") for _ in range(3 - len(users))]
    return Party(deployment, channel, users)


def post(server, channel, message_id, rows):
    channel.by_id[message_id] = Message(message_id, channel, server.bot, components=rows)
    return channel.by_id[message_id]


def as_it_was_left(deployment, row, controls):
    """The table's server, people and messages, under the ids that its row has."""
    server, table_id = deployment.server, row.messages["table"]
    people = [(player["user_id"], player["name"]) for player in row.state["players"]]
    party = party_under_ids(deployment, row.guild_id, row.state["channel_id"], people)
    post(server, party.channel, table_id, controls[str(table_id)])
    for user_id, _, message_id in row.messages["panels"]:
        post(server, server.users[user_id].dm, message_id, controls[str(message_id)])
    return party


def old_control(party):
    """Who can press one that moves the table on, the message, and the control as it was drawn."""
    if join := party.table.control("Join"):
        return party.users[1], party.table, join
    for user in party.users:
        for label in ("Rematch", "Ready", "Rob", "Pass"):
            if panel := user.find(label):
                return user, panel, panel.control(label)
    raise AssertionError("Nobody has anything to press.")


async def go_on(party, user, message, control):
    (before,) = await party.stored()
    made = await party.actions() if before.state["game_id"] else None
    await user.click(message, control, force=True)

    async def moved_on():
        if made is None:
            return (await party.stored())[0].state["players"] != before.state["players"]
        return len(await party.actions()) > len(made)

    await party.eventually(moved_on)
    if control.label == "Join":
        await party.users[2].click(party.table, "Join")
    if control.label == "Rematch":
        await party.until(lambda: not user.find("Rematch"))
        for other in party.users[1:]:
            await party.press(other, "Rematch")
    record = await party.finish(count=1 + (control.label == "Rematch"))
    assert verdict(record)["fair"] and record["actions"][: len(made or ())] == (made or [])
    assert not message.deleted and message.edits


async def ended_table(deployment):
    """The people of the finished game, and its result with the Rematch button of 0.1.0."""
    server = deployment.server
    async with deployment.database.read() as tx:
        ((game_id, guild_id),) = await tx.execute(select(*schema.games.c["id", "guild_id"]))
        game = await games.finished(tx, guild_id, game_id)
    people = [(player.user_id, player.name) for player in game.players]
    party = party_under_ids(deployment, guild_id, game.channel_id, people)
    button = {"type": 2, "label": "Rematch", "custom_id": f"ddz:rematch:{guild_id}:{game_id}"}
    rows = [{"type": 1, "components": [button]}]
    places = (party.channel, party.users[1].dm)
    return party, [post(server, place, place.id + 1, rows) for place in places]


async def rematch(party, results):
    """It opens one new table for all three, whether pressed in the channel or in a DM."""
    for user, result in zip(party.users, [*results, results[0]], strict=True):
        await user.click(result, "Rematch")
        await party.shows(user.name)
    await party.to_call()
    for result in results:
        party.server.faults.delete_message(result)
    await party.finish(count=2)
    assert len(party.table_messages) == 1


@each_release
async def test_its_buttons_work_and_its_games_end_in_the_right_payout(release, target):  # noqa: F811
    controls = json.loads((release / "controls.json").read_text())
    reader = await Database.open(await load_release(release, target), create=False)
    async with Loopback(Strictness.unthrottled(answer_seconds=PATIENCE_S)) as server:
        bot = BotProcess(server, target, ready_text="The bot is up", warm=False)
        deployment = Deployment(server, bot, reader)
        try:
            async with reader.read() as tx:
                rows = await tables.load_all(tx)
            parties = [as_it_was_left(deployment, row, controls) for row in rows]
            presses = [old_control(party) for party in parties]
            labels = ["Rematch"] * tables_last(release) + ["Join", "Ready", "Rob", "Pass"]
            assert [control.label.split()[0] for *_, control in presses] == labels
            sequels = [*map(go_on, parties, *zip(*presses, strict=True))]
            if not tables_last(release):
                sequels.append(rematch(*await ended_table(deployment)))
            async with bot:
                await asyncio.gather(*sequels)
            await deployment.assert_books_agree()
            deployment.assert_discreet()
        finally:
            await reader.close()
