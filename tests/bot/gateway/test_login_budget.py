import asyncio
from bisect import bisect_right
from contextlib import asynccontextmanager

import pytest

from bot.gateway.login_budget import DAY_S, LoginBudget, logins_file
from bot.runtime import standby_client
from bot.runtime.standby_client import StandbyClient
from bot.settings import load_settings
from data.db.database import Database
from tests.support.loopback.deployment import PATIENCE_S
from tests.support.processes import set_login_limit

NOW = 1_800_000_000


def crash_loop(path, shards, starts):
    """When each login was made by a bot that dies at once, and how long each start waited."""
    now, logins, waits = NOW, [], []
    for _ in range(starts):
        remembered = LoginBudget(path, lambda: now)  # noqa: B023
        waits.append(remembered.wait_s(shards))
        now += waits[-1]
        for _ in range(shards):
            remembered.spend()
            logins.append(now)
        now += 2
    return logins, waits


@pytest.mark.parametrize("shards", [1, 100])
def test_a_crash_loop_never_reaches_the_days_limit(tmp_path, shards):
    logins, waits = crash_loop(tmp_path / "logins", shards, 1200 // shards)
    assert logins[-1] - logins[0] > DAY_S
    assert max(bisect_right(logins, at + DAY_S) - n for n, at in enumerate(logins)) <= 900
    assert not any(waits[: 400 // shards])


def test_discords_own_count_is_heeded(tmp_path):
    logins = LoginBudget(tmp_path / "logins", lambda: NOW)
    logins.heed(total=1000, remaining=3, reset_after_s=600)
    assert (logins.wait_s(2), logins.wait_s(3)) == (0, 600)
    logins.spend()
    logins.spend()
    assert logins.wait_s(1) == 600


@pytest.mark.parametrize("text", ["", "rubbish", "nan", "inf", "9e99", "\0\0"])
def test_a_damaged_file_or_a_clock_set_back_costs_minutes_at_most(tmp_path, text):
    (tmp_path / "logins").write_text(text)
    wait_s = LoginBudget(tmp_path / "logins", lambda: NOW).wait_s(1)
    assert wait_s < 180
    assert LoginBudget(tmp_path / "logins", lambda: NOW + wait_s + 1).wait_s(1) == 0


def test_where_nothing_can_be_written_the_process_still_counts(tmp_path):
    (tmp_path / "file").touch()
    logins = LoginBudget(tmp_path / "file" / "logins", lambda: NOW)
    for _ in range(401):
        logins.spend()
    assert logins.wait_s(1) > 0


@asynccontextmanager
async def connecting():
    settings = load_settings()
    database = await Database.open(settings.database)
    async with StandbyClient(settings, database, print) as bot:
        await bot.login(settings.token.get_secret_value())
        task = asyncio.create_task(bot.connect())
        try:
            yield bot
        finally:
            task.cancel()
            await database.close()


async def test_a_spent_budget_holds_back_the_connection(fake_clock, server, home, caplog):
    database = await Database.open(str(home / "ddz.db"))
    await database.close()
    logins = LoginBudget(logins_file(database.target))
    while not logins.wait_s(1):
        logins.spend()
    async with connecting():
        await server.until(lambda: "logged in very often" in caplog.text, PATIENCE_S)
        assert (server.counters.identifies, server.gateway.links) == (0, set())


@pytest.fixture
def limit(monkeypatch):
    return set_login_limit(monkeypatch)


async def test_the_bot_connects_once_discords_count_is_reset(fake_clock, limit, server):
    limit |= {"remaining": 0, "reset_after": 10_000}
    async with connecting():
        await server.until(lambda: server.counters.requests["gateway"] > 2, PATIENCE_S)
        assert server.counters.identifies == 0
        limit["remaining"] = 1000
        await server.until(lambda: server.gateway.connected, PATIENCE_S)


async def test_shards_log_in_as_fast_as_discord_allows(fake_clock, limit, server, monkeypatch):
    monkeypatch.setattr(standby_client, "IDENTIFY_GAP_S", 10 * PATIENCE_S)
    limit["max_concurrency"] = 2
    server.shard_count = 2
    async with connecting() as bot:
        await server.until(lambda: bot.shards_up == {0, 1}, PATIENCE_S)
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(bot.before_identify_hook(2), 8 * PATIENCE_S)
