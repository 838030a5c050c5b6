"""What an owner does while `ddz run` plays on SQLite."""

import asyncio
import re
import time

import pytest
import pytest_asyncio

from bot.errors import TRY_AGAIN
from bot.gateway.login_budget import logins_file
from tests.support.loopback.deployment import PATIENCE_S
from tests.support.processes import free_port, get, metrics, open_group

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def group(tmp_path_factory):
    port, started = free_port(), time.time()
    async with open_group(
        tmp_path_factory.mktemp("site") / "ddz.db", DDZ_MONITOR_PORT=port
    ) as group:
        group.port, group.started = port, started
        yield group


async def reads(group, party, name, value):
    async def agrees():
        return (await metrics(group.port))[name] == value

    await party.eventually(agrees)


async def test_a_second_run_stops_and_the_doctor_finds_all_well(group, home):
    second = await group.launch()
    assert await second.exited(PATIENCE_S) == TRY_AGAIN
    said, doctor = second.log, await group.ddz("doctor")
    assert said.startswith("Another process is already running the bot on")
    assert said.count("\n") == 1
    assert doctor[0] == 0, doctor[1]
    assert "A running bot answers" in doctor[1]
    assert group.server.counters.identifies == 1
    assert await get(group.port, "/healthz") == (200, "ok")


async def test_the_login_is_remembered(group):
    assert float(logins_file(group.database.target).read_text()) > group.started


async def test_a_game_is_measured_logged_and_backed_up_as_it_runs(group, home):
    party = await group.party()
    party.inject(429, "send", count=2)
    await party.reach("play")
    secrets, (table,) = await group.secrets(party), await party.stored()
    read = await metrics(group.port)
    assert (read["ddz_tables:playing"], read["ddz_tables:lobby"], read["ddz_active"]) == (1, 0, 1)
    assert read["ddz_moves_total"] == len(await party.actions()) == 6
    assert read["ddz_rate_limited_total:user"] == 2
    assert read["ddz_event_loop_lag_seconds_count"] > 0

    held = party.inject("hang", "edit", "webhook_edit", count=None)
    user, panel = await party.offered("Choose a play")
    await user.choose(panel, "Choose a play", panel.control("Choose a play").options[0]["value"])
    await reads(group, party, "ddz_delivery_backlog", 4)
    held.lift()
    await reads(group, party, "ddz_delivery_backlog", 0)

    waiting = await (await group.party()).reach("rob")
    (status, said), record = await asyncio.gather(
        group.ddz("backup", home / "copy.db"), party.finish(party.players(think=0.01))
    )
    assert status == 0, said
    assert (await group.ddz("copy", home / "copy.db", home / "restored.db"))[0] == 0
    status, said = await group.ddz("audit", home / "restored.db")
    assert status == 0, said
    assert sum(map(int, re.findall(r"games: (\d+)", said))) == 2

    read = await metrics(group.port)
    assert read["ddz_moves_total"] == len(record["actions"]) + len(await waiting.actions())
    assert read["ddz_tables_ended_total:finished"] == 1
    await reads(group, party, "ddz_answer_seconds_count", group.server.counters.interactions)
    named = rf"Table {table.id}, game {table.state['game_id']}: (deal 1|ended \(finished\))"
    assert len(re.findall(named, group.bot.log)) == 2
    group.assert_unsaid(*secrets, *await group.secrets(waiting))
