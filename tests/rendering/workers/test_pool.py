"""The processes that draw, and what happens when they fail."""

import ast
import asyncio
import os
import signal
import sys
import time
from functools import partial
from pathlib import Path

import pytest

from bot.rules.view import view
from cogs.locales.texts import words
from rendering.hand import draw_hand
from rendering.workers import pool
from rendering.workers.pool import DrawingFailed, NoWorker
from rendering.workers.renderer import Renderer
from tests.games import deal_of, played
from tests.support.loopback.deployment import open_deployment

HAND = partial(draw_hand, view(played(deal_of()), 0), words("zh-CN"), "jpeg")


@pytest.fixture
def renderer():
    return Renderer("jpeg")


@pytest.fixture
async def one(renderer, monkeypatch):
    """The renderer's pool, with one worker."""
    monkeypatch.setattr(pool, "_REST_S", 0.5)
    async with renderer.pool.running(1):
        yield renderer.pool


async def table_picture(renderer, work):
    return await renderer.sketch(None, work, None).begin()


def without_format(function, *arguments):
    """A command's picture is handed the format last."""
    return function(*arguments[:-1])


async def worker_of(opened):
    await opened.workers[0].ready.wait()
    return await opened.run(os.getpid)


async def test_a_worker_draws_the_same_picture_and_outlives_one_that_fails(one, renderer, caplog):
    worker = await worker_of(one)
    assert worker != os.getpid()
    assert await one.run(HAND) == HAND()
    assert await renderer.draw(without_format, ast.literal_eval, "33344455BR") == []
    (logged,) = caplog.messages
    assert "in literal_eval" in logged and logged.endswith("SyntaxError") and "333" not in logged
    assert await one.run(partial(print, "noise")) is None
    assert await worker_of(one) == worker


async def test_an_order_that_is_cancelled_does_not_shift_the_results(one, renderer):
    await worker_of(one)
    first, second = (asyncio.create_task(one.run(partial(str, n))) for n in (1, 2))
    await asyncio.sleep(0)
    first.cancel()
    assert await second == "2"


async def test_only_the_picture_that_kills_a_worker_is_lost(one, renderer):
    worker = await worker_of(one)
    lost, drawn = await asyncio.gather(
        renderer.draw(without_format, os._exit, 1), table_picture(renderer, HAND)
    )
    assert (lost, drawn) == ([], [HAND()])
    assert await worker_of(one) != worker


async def test_a_table_waits_for_one_picture_of_a_flood_of_commands(one, renderer):
    await worker_of(one)
    flood = [asyncio.create_task(renderer.draw(without_format, time.monotonic)) for _ in range(30)]
    await asyncio.sleep(0)
    table = await table_picture(renderer, time.monotonic)
    assert sum(chart < table for chart in await asyncio.gather(*flood)) == 1


async def test_a_worker_that_has_just_failed_takes_no_order_for_the_next(
    one, renderer, monkeypatch
):
    await worker_of(one)
    (worker,) = one.workers

    def in_the_moment(kill):
        with pytest.raises(NoWorker):
            worker.run(partial(str, "a hand"))
        tried.append(kill())

    tried, process = [], worker._process
    monkeypatch.setattr(process, "kill", partial(in_the_moment, process.kill))
    process.stdout.set_exception(OSError())
    with pytest.raises(DrawingFailed):
        await one.run(HAND)
    process._transport.close()  # its broken reader never gets to the end
    await worker.ready.wait()
    assert tried and await one.run(partial(str, "a table")) == "a table"


async def test_a_stop_drops_the_pictures_that_wait_without_a_word(renderer, caplog):
    async with renderer.pool.running(1):
        await worker_of(renderer.pool)
        slow = partial(time.sleep, 60)
        waiting = [asyncio.create_task(table_picture(renderer, slow)) for _ in range(3)]
        await asyncio.sleep(0.05)
    await asyncio.wait(waiting)
    assert all(task.cancelled() for task in waiting) and not caplog.records


@pytest.mark.skipif(sys.platform == "win32", reason="There is no SIGSTOP.")
async def test_a_worker_that_hangs_is_replaced_and_one_that_idles_is_not(
    one, renderer, monkeypatch
):
    await worker_of(one)
    monkeypatch.setattr(pool, "_LONGEST_PICTURE_S", 1)
    worker = await worker_of(one)
    await asyncio.sleep(1.5)
    assert await worker_of(one) == worker
    os.kill(worker, signal.SIGSTOP)
    stuck, behind = await asyncio.gather(one.run(HAND), one.run(HAND), return_exceptions=True)
    assert (type(stuck), type(behind)) == (DrawingFailed, NoWorker)
    monkeypatch.setattr(pool, "_LONGEST_PICTURE_S", 20)
    assert await worker_of(one) != worker


async def test_where_no_process_can_be_started_the_bot_draws_by_itself(
    renderer, monkeypatch, caplog
):
    monkeypatch.setattr(pool, "_COMMAND", ("no-such-python",))
    async with renderer.pool.running(1):
        assert await renderer.draw(without_format, HAND) == [HAND()]
    assert "draws them itself" in caplog.text


async def test_a_bot_py_in_the_working_folder_is_not_imported(renderer, monkeypatch, tmp_path):
    (tmp_path / "bot.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    async with renderer.pool.running(1):
        await worker_of(renderer.pool)
        assert await renderer.pool.run(HAND) == HAND()


def is_alive(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


@pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc.")
async def test_a_game_outlives_a_worker_and_no_worker_outlives_the_bot():
    async with open_deployment(DDZ_PICTURE_FORMAT="webp") as deployment:
        party = await (await deployment.party()).reach("call")
        await party.up_to_date()
        workers = deployment.bot.workers()
        assert len(workers) == min(3, os.cpu_count())
        os.kill(workers[0], signal.SIGKILL)
        await party.until(lambda: "draws them itself" in deployment.bot.log)
        await party.goes_on()
        assert party.table.attachments[0].filename.endswith(".webp")
        await deployment.bot.kill()
        await party.until(lambda: not any(map(is_alive, workers)))
