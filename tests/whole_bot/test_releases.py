"""What an earlier release left behind: its databases, its messages and the names it offered."""

import asyncio
import importlib
import json
from unittest.mock import patch

import pytest

from bot.records.audit import audit
from bot.rules.record import verdict
from bot.tables.clock import Time
from bot.tables.store import Store
from data import tables
from data.db.database import Database
from tests.support import ROOT
from tests.support.databases import load_release, target  # noqa: F401
from tests.support.keep_release import VERSION
from tests.support.loopback import BotProcess, Loopback, Strictness
from tests.support.loopback.deployment import PATIENCE_S, Deployment, Party
from tests.support.loopback.model import Guild, Message

RELEASES = sorted(path.parent for path in (ROOT / "tests/fixtures/played").glob("*/database.gz"))
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)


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
async def test_its_books_agree_and_its_tables_come_back(release, target):  # noqa: F811
    database = await Database.open(await load_release(release, target))
    try:
        report = await audit(database)
        states = [state for state, _ in await Store(database, Time()).load_all()]
    finally:
        await database.close()
    assert (report.problems, report.games, report.live_games) == ([], 1, 2)
    found = [(t.stage, len(t.people), t.game and len(t.game.actions)) for t in states]
    assert found == [("lobby", 1, None), ("ready", 3, None), ("playing", 3, 1), ("playing", 3, 7)]
    assert {(t.stakes.minimum, t.stakes.computer_cap) for t in states} == {(200, 5000)}
    judged = verdict(json.loads((release / "record.json").read_text()))
    assert (judged["status"], judged["fair"]) == ("finished", True)


def as_it_was_left(deployment, row, controls):
    """The table's server, people and messages, under the ids that its row has."""
    server = deployment.server

    def under(ids, add, *arguments):
        with patch.object(server, "new_id", iter(ids).__next__):
            return add(*arguments)

    def post(channel, message_id):
        rows = controls[str(message_id)]
        channel.by_id[message_id] = Message(message_id, channel, server.bot, components=rows)

    guild = server.guilds[row.guild_id] = Guild(row.guild_id, "Server", "en-US", server.bot)
    channel = under([row.state["channel_id"]], server.add_channel, guild)
    post(channel, row.messages["table"])
    # The stand-in gives a person's DM channel the next id.
    users = [
        under([player["user_id"], player["user_id"] + 1], server.add_user, player["name"])
        for player in row.state["players"]
    ]
    for user_id, _, message_id in row.messages["panels"]:
        post(server.users[user_id].dm, message_id)
    users += [deployment.person("New") for _ in range(3 - len(users))]
    return Party(deployment, channel, users)


def old_control(party):
    """Who can press one that moves the table on, the message, and the control as it was drawn."""
    if join := party.table.control("Join"):
        return party.users[1], party.table, join
    for user in party.users:
        for label in ("Ready", "Rob", "Pass"):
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
        return len(await party.actions()) == len(made) + 1

    await party.eventually(moved_on)
    if control.label == "Join":
        await party.users[2].click(party.table, "Join")
    record = await party.finish()
    assert verdict(record)["fair"] and record["actions"][: len(made or ())] == (made or [])
    assert not message.deleted and message.edits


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
            assert [control.label.split()[0] for *_, control in presses] == [
                *("Join", "Ready", "Rob", "Pass")
            ]
            async with bot:
                await asyncio.gather(*map(go_on, parties, *zip(*presses, strict=True)))
            await deployment.assert_books_agree()
            deployment.assert_discreet()
        finally:
            await reader.close()
