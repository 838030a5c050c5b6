"""Real processes on a real PostgreSQL. tests/bench/takeover.py has the timings."""

import asyncio
import signal

from bot.errors import TRY_AGAIN
from data.db.locks import ACTIVE_LOCK
from data.db.target import Target
from tests.support.databases import PASSWORD
from tests.support.loopback.deployment import PATIENCE_S
from tests.support.loopback.player import PLAY
from tests.support.processes import (
    STANDING_BY,
    UP,
    WARM,
    free_port,
    get,
    metrics,
    open_group,
    set_login_limit,
)


async def goes_on(group, party, successor):
    """The game stands where it stood, and takes another move."""
    before = await party.actions()
    await group.says(successor, UP)
    await party.move()
    assert (await party.actions())[:-1] == before


async def healthy(party, port, answer):
    async def says_so():
        try:
            return await get(port, "/healthz") == answer
        except OSError:
            return False

    await party.eventually(says_so)


async def test_a_game_outlives_a_database_crash_a_kill_and_a_freeze(postgres, postgres_url):
    port = free_port()
    async with open_group(postgres_url, DDZ_MONITOR_PORT=port) as group:
        first, server = group.bot, group.server
        second = await group.launch()
        party = await (await group.party()).reach("play")
        secrets, before = await group.secrets(party), await party.actions()
        await group.says(second, STANDING_BY)

        await asyncio.to_thread(postgres.stop, "immediate")
        user, panel = await party.offered(PLAY)
        click = await user.choose(panel, PLAY, panel.control(PLAY).options[0]["value"])
        await party.until(lambda: any(reply.ephemeral for reply in click.replies))
        assert "waits for the database" in first.log
        assert await get(port, "/healthz") == (503, "database unreachable")
        # On a busy machine the standby could win the race for the lock, which is as good.
        second.process.send_signal(signal.SIGSTOP)
        await asyncio.to_thread(postgres.start)
        await party.eventually(lambda: lock_holder(postgres_url))
        second.process.send_signal(signal.SIGCONT)
        assert await party.actions() == before
        await goes_on(group, party, first)
        assert server.counters.identifies == 1

        await first.kill()
        await goes_on(group, party, second)
        await healthy(party, port, (200, "ok"))

        # A machine that hangs: the server drops its session, and it wakes to find a successor.
        third = await group.launch(STANDING_BY, DDZ_MONITOR_PORT=None)
        second.process.send_signal(signal.SIGSTOP)
        await lock_holder(postgres_url, end=True)
        await group.says(third, UP)
        before = await party.actions()
        second.process.send_signal(signal.SIGCONT)
        assert await second.exited(PATIENCE_S) == TRY_AGAIN
        assert "Another process runs the tables now" in second.log
        assert await party.actions() == before

        await party.finish()
        await group.assert_books_agree()
        group.assert_unsaid(PASSWORD, *secrets)


async def lock_holder(url, *, end=False):
    connection = await Target.parse(url).connect(PATIENCE_S)
    try:
        return await connection.fetchval(
            f"SELECT {'pg_terminate_backend(pid)' if end else 'pid'} FROM pg_locks "
            "JOIN pg_database ON database = oid "
            f"WHERE objid = {ACTIVE_LOCK} AND granted AND datname = current_database()"
        )
    finally:
        await connection.close()


async def test_an_upgrade_by_standby_with_several_shards(postgres_url, monkeypatch):
    set_login_limit(monkeypatch, max_concurrency=16)
    async with open_group(postgres_url, shards=3) as group:
        server, port = group.server, free_port()
        new = await group.launch(warm=True, DDZ_MONITOR_PORT=port)
        server.add_guild()
        party = await group.party()
        assert server.gateway.shard_of(party.channel.guild) == 1
        await group.says(new, WARM)
        assert server.counters.identifies == 6
        assert await get(port, "/healthz") == (200, "standby")

        # The standby hears all of this, and answers none of it.
        await party.reach("play")
        await party.move()
        assert (await metrics(port))["ddz_answer_seconds_count"] == 0
        assert "Table" not in new.log

        await party.up_to_date()
        party.table.content = "As the old process left it."
        assert await group.bot.terminate(PATIENCE_S) == 0
        await party.up_to_date()  # with nobody clicking, since that starts the clock
        await goes_on(group, party, new)
        assert server.counters.identifies == 6
        assert await get(port, "/healthz") == (200, "ok")
        assert (await metrics(port))["ddz_tables_paused"] == 0

        server.faults.drop_gateway(1, refuse_for=PATIENCE_S)
        await healthy(party, port, (503, "shards down: 1"))
        assert (await metrics(port))["ddz_tables_paused"] == 1
        # Clicks in DMs come by shard 0, and messages go out by no shard at all.
        await goes_on(group, party, new)
        server.assert_clean()
        group.assert_unsaid(PASSWORD)
