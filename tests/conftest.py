import asyncio
import functools
import gc
import logging
import pickle
import threading

import pytest

from bot.runtime.logs import _PACKAGES
from rendering.workers.pool import Pool
from rendering.workers.renderer import _THREADS
from tests.support.databases import migrated_file
from tests.support.simulated_bot import open_simulated

pytest_plugins = ["tests.support.clock_guard"]

SLOW_FIRST = ("whole_bot", "bot/runtime", "cogs")

# With Python's own threshold, collections are a twentieth of the tests' CPU.
gc.set_threshold(20_000)

# A killed bot's connections are collected during some later test, which is not to blame.
logging.getLogger("sqlalchemy.pool.impl.NullPool").addFilter(
    lambda record: "garbage collector" not in record.getMessage()
)


def pytest_collection_modifyitems(items):
    """So that no worker is left with a long file after the others have finished."""

    def turn(item):
        folders = [n for n, folder in enumerate(SLOW_FIRST) if f"tests/{folder}/" in item.nodeid]
        return min(folders, default=len(SLOW_FIRST))

    items.sort(key=turn)


def pytest_collection_finish():
    gc.freeze()


@functools.lru_cache(maxsize=2000)
def _drawn(order):
    """Most tests begin with the same deal, and so with the same pictures."""
    return pickle.loads(order)()


async def _draw_in_a_thread(pool, work):
    # `ddz run` has to send each picture's order to another process.
    return await asyncio.get_running_loop().run_in_executor(_THREADS, _drawn, pickle.dumps(work))


@pytest.fixture
async def sim(tmp_path, monkeypatch, fake_clock):
    monkeypatch.setattr(Pool, "run", _draw_in_a_thread)
    (path := tmp_path / "ddz.db").write_bytes(migrated_file())
    async with open_simulated(path) as opened:
        yield opened


@pytest.fixture(autouse=True)
def _logging_as_it_was(monkeypatch):
    """`ddz run` sets up logging for its whole process, and some tests run it in this one."""
    monkeypatch.setattr(logging.root, "handlers", [*logging.root.handlers])
    monkeypatch.setattr(logging, "raiseExceptions", logging.raiseExceptions)
    monkeypatch.setattr(threading, "excepthook", threading.excepthook)
    levels = {each: each.level for each in (logging.root, *map(logging.getLogger, _PACKAGES))}
    yield
    for logger, level in levels.items():
        if logger.level != level:
            logger.setLevel(level)


@pytest.fixture(autouse=True)
def _virtual_time(request):
    """simcord's plugin gives a test the virtual clocks if it finds an Env among its fixtures."""
    if "sim" in request.fixturenames:
        request.node.funcargs["_env"] = request.getfixturevalue("sim").env
