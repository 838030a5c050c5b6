import asyncio
import sqlite3
import sys
from contextlib import closing

import pytest
from typer.testing import CliRunner

from bot.ai import weights
from bot.ai.fast import _cache
from bot.cli import app
from bot.runtime import doctor
from data.db.database import Database
from data.db.target import Target
from rendering import check_font, text
from tests.bot.runtime.test_start import failure
from tests.support.databases import PASSWORD
from tests.support.loopback.routes import BotRoutes
from tests.support.processes import set_login_limit


async def faults():
    return {
        found.subject: found.text
        async for found in doctor.examine(check_font, {})
        if found.well is False
    }


async def made(path):
    await (await Database.open(str(path))).close()
    return path


async def test_a_new_home_is_well_and_stays_empty(server, home):
    result = await asyncio.to_thread(CliRunner().invoke, app, ["doctor"])
    assert result.exit_code == 0, result.output
    subjects = [line.split()[1] for line in result.output.splitlines() if line.startswith("ok")]
    assert subjects == ["settings", "token", "database", "font", "weights"]
    assert f"client_id={server.bot.id}" in result.output
    assert (list(home.iterdir()), server.counters.identifies, server.commands) == ([], 0, {})


async def test_each_fault_is_found_and_says_how_to_fix_it(server, home, monkeypatch):
    (home / "ddz.db").write_text("Buy cards. " * 100)
    (home / ".env").write_text("DDZ_MAX_TABLE=5")
    monkeypatch.setenv("DISCORD_TOKEN", "not-ours")
    monkeypatch.setattr(text, "FONT", home / "gone.ttc")
    monkeypatch.setattr(weights.load, "__defaults__", (home / ".env",))
    result = await asyncio.to_thread(CliRunner().invoke, app, ["doctor"])
    assert (result.exit_code, result.output.count("FAIL ")) == (1, 5)
    for fix in ("mean DDZ_MAX_TABLES?", "Reset Token", "Choose another path", "force-reinstall"):
        assert fix in result.output
    assert "not-ours" not in result.output


async def test_unreadable_settings_do_not_stop_the_other_checks(home):
    (home / ".env").write_text("DDZ_MAX_TABLES=5", encoding="utf-16")
    found = [(found.subject, found.well) async for found in doctor.examine(check_font, {})]
    assert [well for _, well in found] == [False, None, None, True, True]


async def test_a_database_is_left_as_it_was(server, home):
    path = await made(home / "ddz.db")
    before = path.read_bytes()
    assert await faults() == {}
    assert (list(home.iterdir()), path.read_bytes()) == ([path], before)


async def test_a_newer_or_damaged_database_is_found(server, home):
    path = await made(home / "ddz.db")
    sound = path.read_bytes()
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE ddz_version SET version_num = 'r9999'")
        (page,) = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = 'guilds'")
        (size,) = connection.execute("PRAGMA page_size").fetchone()
    assert "newer release" in (await faults())["database"]
    path.write_bytes(sound[: (page[0] - 1) * size] + b"\xff" * size + sound[page[0] * size :])
    assert "Restore a backup" in (await faults())["database"]


async def test_postgresql_is_not_set_up_and_its_password_not_shown(
    server, postgres_url, monkeypatch
):
    # As compose.yaml gives it.
    monkeypatch.setenv("DDZ_DATABASE", postgres_url.replace(f":{PASSWORD}", ""))
    monkeypatch.setenv("PGPASSWORD", PASSWORD)
    assert await faults() == {}
    connection = await Target.parse(postgres_url).connect(60)
    assert await connection.fetch("SELECT 1 FROM pg_tables WHERE schemaname = 'public'") == []
    await connection.close()
    monkeypatch.setenv("DDZ_DATABASE", postgres_url.replace(PASSWORD, "mistyped"))
    said = (await faults())["database"]
    assert "password authentication failed" in said
    assert "mistyped" not in said


async def test_a_port_that_another_program_holds(server, monkeypatch):
    monkeypatch.setenv("DDZ_MONITOR_PORT", server.url.rpartition(":")[2])
    assert "is in use" in (await faults())["settings"]


@pytest.fixture
def spent(monkeypatch):
    set_login_limit(monkeypatch, remaining=0)


async def test_spent_logins(spent, server):
    assert "logins are spent" in (await faults())["token"]


@pytest.fixture
def endpoint(monkeypatch):
    honest, extra = BotRoutes.application, {"interactions_endpoint_url": "http://127.0.0.1/"}
    monkeypatch.setattr(BotRoutes, "application", lambda *call: honest(*call) | extra)


async def test_an_interactions_endpoint_that_would_take_every_click(endpoint, server):
    assert "Clear it" in (await faults())["token"]
    assert await failure() == (2, (await faults())["token"])


@pytest.fixture
def code_grant(monkeypatch):
    honest, extra = BotRoutes.application, {"bot_require_code_grant": True}
    monkeypatch.setattr(BotRoutes, "application", lambda *call: honest(*call) | extra)


async def test_an_invite_link_that_would_fail(code_grant, server):
    assert "Turn that off" in (await faults())["token"]


async def test_a_server_or_table_that_cannot_be_read_fails_the_audit_too(server, home):
    with closing(sqlite3.connect(await made(home / "ddz.db"))) as connection, connection:
        connection.execute("INSERT INTO guilds (id, settings) VALUES (7, '{')")
        connection.execute("INSERT INTO live_tables (id, guild_id, state) VALUES (8, 7, '{')")
        connection.execute("INSERT INTO people VALUES (9, '[]')")
    said = (await faults())["database"]
    assert (
        said.startswith("Server 7: ")
        and "\nUser 9: " in said
        and "\nTable 8 cannot be read" in said
    )
    audit = await asyncio.to_thread(CliRunner().invoke, app, ["audit"])
    assert (audit.exit_code, audit.output.startswith(said)) == (1, True)


async def test_computer_players_that_are_not_ready_to_play(home, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(home))
    (place := _cache.folder() / "fast").mkdir(parents=True)
    (place / "moves.count-9.py311.nbi").write_text("an index")
    _cache.Entry(place, "moves.count").seal()
    (place / "moves.count-9.py311.nbi").write_text("")
    *_, found = [found async for found in doctor.examine(check_font, {})]
    assert found.well and "is damaged (parts: 1). The next start compiles" in found.text
    monkeypatch.setitem(sys.modules, "numba", None)
    assert "numba does not load" in (await faults())["weights"]
