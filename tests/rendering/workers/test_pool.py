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
from rendering.workers import pool, renderer
from rendering.workers.pool import NoPainter, Spoiled, Studio
from tests.games import deal_of, played
from tests.support.loopback.deployment import open_deployment

HAND = partial(draw_hand, view(played(deal_of()), 0), words("zh-CN"), "jpeg")


@pytest.fixture
async def one(monkeypatch):
    """The easel's studio, with one painter."""
    monkeypatch.setattr(renderer, "_STUDIO", opened := Studio())
    monkeypatch.setattr(pool, "_REST_S", 0.5)
    async with renderer.painters("jpeg"):
        yield opened


async def table_picture(work):
    return await renderer.Sketch(None, work).begin()


async def painter_of(opened):
    await opened.painters[0].ready.wait()
    return await opened.paint(os.getpid)


async def test_a_painter_draws_the_same_picture_and_outlives_one_that_fails(one, caplog):
    painter = await painter_of(one)
    assert painter != os.getpid()
    assert await one.paint(HAND) == HAND()
    assert await renderer.draw(ast.literal_eval, "33344455BR") == []
    (logged,) = caplog.messages
    assert "in literal_eval" in logged and logged.endswith("SyntaxError") and "333" not in logged
    assert await one.paint(partial(print, "noise")) is None
    assert await painter_of(one) == painter


async def test_an_order_that_is_cancelled_does_not_shift_the_results(one):
    await painter_of(one)
    first, second = (asyncio.create_task(one.paint(partial(str, n))) for n in (1, 2))
    await asyncio.sleep(0)
    first.cancel()
    assert await second == "2"


async def test_only_the_picture_that_kills_a_painter_is_lost(one):
    painter = await painter_of(one)
    lost, drawn = await asyncio.gather(renderer.draw(os._exit, 1), table_picture(HAND))
    assert (lost, drawn) == ([], [HAND()])
    assert await painter_of(one) != painter


async def test_a_table_waits_for_one_picture_of_a_flood_of_commands(one):
    await painter_of(one)
    flood = [asyncio.create_task(renderer.draw(time.monotonic)) for _ in range(30)]
    await asyncio.sleep(0)
    table = await table_picture(time.monotonic)
    assert sum(chart < table for chart in await asyncio.gather(*flood)) == 1


async def test_a_painter_that_has_just_failed_takes_no_order_for_the_next(one, monkeypatch):
    await painter_of(one)
    (painter,) = one.painters

    def in_the_moment(kill):
        with pytest.raises(NoPainter):
            painter.paint(partial(str, "a hand"))
        tried.append(kill())

    tried, process = [], painter._process
    monkeypatch.setattr(process, "kill", partial(in_the_moment, process.kill))
    process.stdout.set_exception(OSError())
    with pytest.raises(Spoiled):
        await one.paint(HAND)
    process._transport.close()  # its broken reader never gets to the end
    await painter.ready.wait()
    assert tried and await one.paint(partial(str, "a table")) == "a table"


async def test_a_stop_drops_the_pictures_that_wait_without_a_word(one, caplog):
    await painter_of(one)
    waiting = [asyncio.create_task(table_picture(partial(time.sleep, 60))) for _ in range(3)]
    await asyncio.sleep(0.05)
    await one.close()
    await asyncio.wait(waiting)
    assert all(task.cancelled() for task in waiting) and not caplog.records


@pytest.mark.skipif(sys.platform == "win32", reason="There is no SIGSTOP.")
async def test_a_painter_that_hangs_is_replaced_and_one_that_idles_is_not(one, monkeypatch):
    await painter_of(one)
    monkeypatch.setattr(pool, "_LONGEST_PICTURE_S", 1)
    painter = await painter_of(one)
    await asyncio.sleep(1.5)
    assert await painter_of(one) == painter
    os.kill(painter, signal.SIGSTOP)
    stuck, behind = await asyncio.gather(one.paint(HAND), one.paint(HAND), return_exceptions=True)
    assert (type(stuck), type(behind)) == (Spoiled, NoPainter)
    monkeypatch.setattr(pool, "_LONGEST_PICTURE_S", 20)
    assert await painter_of(one) != painter


async def test_where_no_process_can_be_started_the_bot_draws_by_itself(monkeypatch, caplog):
    monkeypatch.setattr(renderer, "_STUDIO", Studio())
    monkeypatch.setattr(pool, "_COMMAND", ("no-such-python",))
    async with renderer.painters("jpeg"):
        assert await renderer.draw(HAND) == [HAND()]
    assert "draws them itself" in caplog.text


async def test_a_bot_py_in_the_working_folder_is_not_imported(monkeypatch, tmp_path):
    (tmp_path / "bot.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(renderer, "_STUDIO", opened := Studio())
    async with renderer.painters("jpeg"):
        await painter_of(opened)
        assert await opened.paint(HAND) == HAND()


def is_alive(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


@pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc.")
async def test_a_game_outlives_a_painter_and_no_painter_outlives_the_bot():
    async with open_deployment(DDZ_PICTURE_FORMAT="webp") as deployment:
        party = await (await deployment.party()).reach("call")
        await party.up_to_date()
        painters = deployment.bot.painters()
        assert len(painters) == min(3, os.cpu_count())
        os.kill(painters[0], signal.SIGKILL)
        await party.until(lambda: "draws them itself" in deployment.bot.log)
        await party.goes_on()
        assert party.table.attachments[0].filename.endswith(".webp")
        await deployment.bot.kill()
        await party.until(lambda: not any(map(is_alive, painters)))
