"""Two real workers: the near one has shard 0, and so the DMs, and the far one has shard 1."""

import asyncio
import json
import re
from functools import partial

import pytest
import pytest_asyncio

from data import people, privacy
from tests.support.chaos import failures as chaos
from tests.support.chaos.people import Regulars
from tests.support.chaos.play import play_through
from tests.support.databases import running_server
from tests.support.loopback.deployment import PATIENCE_S, longest
from tests.support.loopback.player import PLAY
from tests.support.loopback.reading import Hands
from tests.support.processes import free_port, get, metrics, set_login_limit
from tests.support.workers import open_workers

pytestmark = pytest.mark.asyncio(loop_scope="module")
NEAR, FAR = 0, 1


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def group():
    with pytest.MonkeyPatch.context() as patch:
        set_login_limit(patch, max_concurrency=16)
        port, url = free_port(), running_server().new_database()
        async with open_workers(url, 2, shards=2, DDZ_MONITOR_PORT=port) as opened:
            opened.port = port
            yield opened
            await opened.assert_books_agree()
            opened.server.assert_clean("unanswered")  # while a worker is dead or frozen
            opened.assert_logins_spaced(concurrency=16)
            opened.assert_discreet()


def send_dm_events_twice(group, monkeypatch):
    once = group.server.gateway.dispatch

    def twice(guild, *event):
        for _ in range(1 if guild else 2):
            once(guild, *event)

    monkeypatch.setattr(group.server.gateway, "dispatch", twice)


async def has_more(party, before):
    return len(await party.actions()) > len(before)


async def test_clicks_typed_moves_and_commands_in_a_dm_each_act_once(group, monkeypatch):
    party = await group.party(shard=FAR)
    send_dm_events_twice(group, monkeypatch)
    await party.reach("play")

    user, panel = await party.offered(PLAY)
    cards, before = longest(panel.control(PLAY)), await party.actions()
    await user.say(user.dm, cards)
    await party.eventually(lambda: has_more(party, before))
    await party.up_to_date()
    assert not user.find(text="your turn yet") and len(await party.actions()) == len(before) + 1

    mover, _ = await party.offered("Pass")
    suggested = await mover.autocomplete(mover.dm, "play", "cards", "")
    assert "pass" in [choice["value"] for choice in suggested.choices]
    assert "Pass" in await party.told(await mover.slash(mover.dm, "play", cards="pass"))
    assert len(await party.actions()) == len(before) + 2

    await user.say(user.dm, "help")
    await party.move()
    await party.up_to_date()
    assert len([m for m in user.dm.messages if m.author.is_bot and not m.controls]) == 1


async def test_a_lesson_is_played_and_exported_from_a_dm(group, monkeypatch):
    party = await group.party(shard=FAR)
    learner = party.users[0]
    # The search for hands that went astray knows a hand by its table's link, and this has none.
    monkeypatch.setattr(Hands, "see", lambda *_: None)
    await learner.slash(party.channel, "learn")
    await party.press(learner, "Play 3")
    shown = await (await learner.slash(learner.dm, "privacy")).reply(PATIENCE_S)
    monkeypatch.setattr(group.server, "keep_files", True)
    exported = await (await learner.click(shown, "Download my data")).reply(PATIENCE_S)
    assert "lesson" in json.loads(exported.attachments[0].data)
    await party.told(await learner.slash(learner.dm, "leave"))
    await party.forgotten()


async def test_a_person_has_one_seat_and_leaves_it_from_any_server(group):
    far, near = await group.party(shard=FAR), await group.party(shard=NEAR)
    await asyncio.gather(far.reach("lobby"), near.reach("lobby"))
    host = far.users[0]
    refusal = await far.told(await host.click(near.table, "Join"))
    assert "already at" in refusal and f"/{far.channel.id}/" in refusal

    racers = [group.person("Di"), group.person("Ed")]
    for racer in racers:
        clicks = await asyncio.gather(*(racer.click(p.table, "Join") for p in (far, near)))
        await far.until(lambda: any(click.replies for click in clicks))  # noqa: B023
        stored = [(await party.stored())[0].state_json for party in (far, near)]
        assert sum(str(racer.id) in state for state in stored) == 1
        assert "left" in await far.told(await racer.slash(racer.dm, "leave"))

    assert "left" in await far.told(await host.slash(near.channel, "leave"))
    await far.forgotten()
    await host.click(near.table, "Join")
    await near.shows(host.name)


async def test_a_place_between_games_gives_way_and_an_erasure_reaches_every_worker(group):
    far, near = await group.party(shard=FAR), await group.party(shard=NEAR)
    await asyncio.gather(far.reach("play"), near.reach("lobby"))
    mover, erased, _ = far.users
    shown = await (await erased.slash(near.channel, "privacy")).reply(PATIENCE_S)
    assert "table" in await far.told(await erased.click(shown, "Erase my data"))
    await far.finish()

    assert "You gave up your place" in await far.told(await mover.click(near.table, "Join"))
    assert mover.id not in [p["user_id"] for p in (await far.stored())[0].state["players"]]

    # With no place left there, the erasure runs on the near worker.
    await far.press(erased, "Leave")
    assert erased.name in (await far.stored())[0].state_json
    await erased.click(shown, "Erase my data")
    await far.press(erased, "Erase everything")
    assert erased.name not in (await far.stored())[0].state_json
    async with group.database.read() as tx:
        assert await privacy.servers(tx, erased.id) == []


async def test_preferences_changed_on_one_worker_hold_on_the_other(group):
    far, near = await group.party(shard=FAR), await group.party(shard=NEAR)
    user = far.users[0]
    assert "coins" in await far.told(await user.slash(far.channel, "balance"))
    await far.told(await user.slash(near.channel, "preferences", language="zh-TW"))
    assert "金幣" in await far.told(await user.slash(far.channel, "balance"))

    await far.to_lobby()
    await far.told(await user.slash(near.channel, "preferences", **{"auto-pass": True}))
    assert (await far.stored())[0].state["players"][0]["auto_pass"]
    async with group.database.read() as tx:
        assert (await people.preferences(tx, user.id)).language == "zh-TW"


async def test_a_tournament_takes_its_entrants_from_another_workers_lobby(group):
    far, near = await group.party(shard=FAR), await group.party(shard=NEAR)
    await far.told(await far.users[0].slash(far.channel, "tournament open", deals=1))
    await far.until(lambda: far.channel.find("Join"))
    for user in far.users:
        await user.click(far.table, "Join")
        await far.shows(user.name)
    await near.reach("lobby")
    await far.users[1].click(near.table, "Join")
    await near.shows(far.users[1].name)

    await far.users[0].click(far.table, "Start")
    players = far.players()
    await far.until(lambda: far.channel.find("Download standings"))
    for player in players:
        player.stop()
    assert all(player.moves for player in players)
    assert str(far.users[1].id) not in json.dumps((await near.stored())[0].state["players"])


async def test_health_metrics_and_the_doctor_say_who_holds_what(group):
    held = await group.even()
    code, said = await group.ddz("doctor")
    assert (code, "carries requests" in said) == (0, True), said
    for worker, (shard,) in held.items():
        status, text = await get(monitor_port(worker), "/healthz")
        assert (status, text.partition("\n")[0]) == (200, "ok")
        name = rf"\S+:{worker.process.pid}"
        assert re.search(rf"worker {name} \(this one\): shards {shard}; tables \d+", text)
        assert re.search(rf"worker {name}: shards {shard}; tables \d+", said)

        readings = await metrics(monitor_port(worker))
        (series,) = (name for name in readings if name.startswith("ddz_shard_held"))
        assert re.fullmatch(rf"ddz_shard_held:{shard}:{name}", series)
        assert [readings[f"ddz_{n}"] for n in ("workers", "shards", "nats_connected")] == [2, 2, 1]
        assert (readings["ddz_forwarded_total"] > 0) or shard == FAR


def monitor_port(worker):
    return int(re.findall(r"Health is at http://127.0.0.1:(\d+)", worker.log)[-1])


def panel_in_channel(user):
    return next((m for m in user.ephemerals.values() if m.attachments and not m.deleted), None)


async def test_without_nats_play_goes_on_in_the_channel_and_no_time_runs_out(group):
    far, near = await group.party(shard=FAR), await group.party(shard=NEAR)
    hurried, worker = await group.party(shard=FAR, bid_s=5), await group.holder(FAR)
    await asyncio.gather(near.reach("play"), far.reach("play"))
    user, panel = await far.offered(PLAY)
    cards, before = longest(panel.control(PLAY)), await far.actions()

    group.nats.stop()
    await group.says(worker, "DMs do not reach this worker")
    await hurried.reach("ready")
    for person in hurried.users:
        await person.click(await hurried.until(partial(panel_in_channel, person)), "Ready")
    await hurried.offered("Call")
    a_turn_and_more = asyncio.create_task(asyncio.sleep(7))

    assert "can't be reached from here" in await far.told(await user.choose(panel, PLAY, cards))
    typed = await user.say(user.dm, cards)
    assert "can't be reached from here" in (await typed.reply(PATIENCE_S)).text
    assert await far.actions() == before
    await near.goes_on()
    status, text = await get(monitor_port(worker), "/healthz")
    assert (status, text.partition("\n")[0]) == (503, "nats unreachable")

    await far.until(lambda: all(map(panel_in_channel, far.users)))
    await user.choose(panel_in_channel(user), PLAY, cards)
    await far.eventually(lambda: has_more(far, before))
    await a_turn_and_more
    assert await hurried.actions() == []

    group.nats.start()
    await group.says(worker, "DMs reach this worker again")
    before, (mover, _) = await far.actions(), await far.offered("Pass")
    await mover.say(mover.dm, "pass")
    await far.eventually(lambda: has_more(far, before))
    await hurried.eventually(lambda: has_more(hurried, []))


async def test_games_outlive_each_failure_and_are_paid_once(group):
    """The short form of `python -m tests.support.chaos`."""
    parties = [Regulars(await group.party(shard=shard), 1, seed=shard) for shard in (NEAR, FAR)]
    idle = await (await group.party(shard=NEAR)).reach("play")

    async def freeze_in_the_middle_of_an_edit():
        async with chaos.frozen_past_its_lease(group, NEAR):
            await idle.goes_on()
            await asyncio.sleep(2)  # or the takeover's own redrawing would mend it
            idle.table.content = "As the frozen worker had it."
        await idle.up_to_date()

    failures = [
        partial(chaos.kill_a_worker, group, NEAR, 0),
        partial(chaos.add_a_worker, group, NEAR, 0),
        freeze_in_the_middle_of_an_edit,
        partial(chaos.restart_postgres, group, NEAR, 0),
        partial(chaos.stop_a_worker, group, FAR, 0),
    ]
    await play_through(group, parties, failures)
    assert group.server.counters.requests["sync"] == 1
    (left,) = group.running
    await group.server.until(lambda: monitor_port(left) == group.port, PATIENCE_S)
