import signal

import pytest

from tests.support.loopback import BotProcess


async def test_a_process_is_started_killed_restarted_and_stopped(server, channel, ann, monkeypatch):
    monkeypatch.setenv("DDZ_PACE", "the developer's own")
    args = ("-m", "tests.support.loopback.toy")
    async with BotProcess(server, "games.db", args=args, ready_text="database") as bot:
        await bot.kill()
        assert await bot.exited() == -signal.SIGKILL
        bot.env["DDZ_PACE"] = "fast"
        await bot.restart()
        assert (await (await ann.slash(channel, "ddz")).reply()).control("Join")
        assert await bot.terminate() == 0
    runs = [line for line in bot.log.splitlines() if line.startswith("database")]
    assert runs == ["database games.db pace None", "database games.db pace fast"]
    assert server.counters.identifies == 4 and not bot.folder.exists()


async def test_a_process_that_dies_at_start_shows_its_log(server):
    with pytest.raises(AssertionError, match="exited with 1\nNo token"):
        async with BotProcess(server, args=("-c", "raise SystemExit('No token')")):
            pass
