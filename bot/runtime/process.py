"""The life of one `ddz run`: claim the database or stand by, connect, and stop cleanly."""

import asyncio
import gc
import logging
import signal
from collections.abc import Callable, Coroutine
from contextlib import AsyncExitStack, suppress
from importlib import import_module
from typing import Any, TypeVar

from bot.ai import player
from bot.client import COGS
from bot.errors import CannotRun, CannotRunNow
from bot.gateway.api_errors import aim_at, asking, explained
from bot.runtime.background import in_background
from bot.runtime.logs import log_loop_error
from bot.runtime.memory import keep_trimmed
from bot.runtime.standby_client import GatewayBot
from bot.runtime.table_log import TableLog
from bot.settings import Settings, token_of
from data.db.database import Database
from data.errors import InUse, SetupError, StorageError

__all__ = ["CannotRun", "serve", "warm_up"]

log = logging.getLogger(__name__)
T = TypeVar("T")

_LOCK_PATIENCE_S = 4  # a stop has to sit it out, and should take under 5 s


def _warm_pictures() -> None:
    # By name, like the cogs: both stand above this package.
    texts = import_module("cogs.locales.texts")
    import_module("rendering").warm_up(*map(texts.words, texts.LANGUAGES))


def warm_up() -> None:
    """For a bot that draws its own pictures."""
    in_background(player.warm_up)
    in_background(_warm_pictures)


async def _warm_up_with_painters() -> None:
    compiling = in_background(player.warm_up)
    await import_module("rendering.workers.renderer").warm_painters()
    while compiling.is_alive():  # noqa: ASYNC110
        await asyncio.sleep(0.1)
    # Each full collection would go through all that was imported, and hold up every table.
    gc.freeze()
    # An upload's objects then die young, instead of ageing through collections while it travels.
    gc.set_threshold(10_000, 3, 3)


def storage_trouble(error: StorageError) -> CannotRun:
    if isinstance(error, InUse):
        return CannotRunNow(str(error))
    if isinstance(error, SetupError):
        return CannotRun(f"{error} The setting is DDZ_DATABASE.")
    return CannotRunNow(f"{error} Check DDZ_DATABASE, and the server or disk that it names.")


async def serve(settings: Settings, announce: Callable[[str], object]) -> None:
    """Until a signal says to stop. Raises `CannotRun`."""
    token = token_of(settings)
    aim_at(settings)
    loop = asyncio.get_running_loop()
    loop.set_exception_handler(log_loop_error)
    serving = asyncio.create_task(_Run(settings, announce).live(token))
    for stop in (signal.SIGINT, signal.SIGTERM):
        # Windows has no such handlers; there, Ctrl-C cancels us through `asyncio.Runner`.
        with suppress(NotImplementedError):
            loop.add_signal_handler(stop, serving.cancel)
    try:
        await serving
    except asyncio.CancelledError:
        log.info("Stopped. Open tables go on at the next start.")
    except StorageError as error:
        raise storage_trouble(error) from None


class _Run:
    def __init__(self, settings: Settings, announce: Callable[[str], object]) -> None:
        self._settings = settings
        self._announce = announce
        self._stack = AsyncExitStack()
        self._lost = asyncio.Event()

    async def live(self, token: str) -> None:
        async with self._stack:
            database = await Database.open(self._settings.database, patience_s=_LOCK_PATIENCE_S)
            self._stack.push_async_callback(database.close)
            self._start(keep_trimmed())
            waiting = asyncio.Event()
            claim = self._start(database.claim(waiting.set, self._lost.set))
            await _first(claim, self._start(waiting.wait()))
            painters = import_module("rendering.workers.renderer").painters(
                self._settings.picture_format
            )
            await self._stack.enter_async_context(painters)
            bot = await self._open_bot(database, standing_by=not claim.done())
            await _first(self._start(self._play(bot, token, claim)), self._start(self._lost.wait()))
            if self._lost.is_set():
                raise CannotRunNow(
                    "Another process runs the tables now, so this one has stopped. "
                    "Start it again and it will stand by."
                )
            raise CannotRunNow("Discord closed the connection.")

    def _start(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        """A task that ends before whatever was opened ahead of it."""
        task = asyncio.create_task(work)
        self._stack.push_async_callback(_end, task)
        return task

    async def _open_bot(self, database: Database, *, standing_by: bool) -> GatewayBot:
        table_log, metrics = TableLog(), None
        if self._settings.monitor_port:
            from bot.runtime.metrics import Metrics

            metrics = Metrics()
        trace = metrics.trace if metrics else None
        bot = GatewayBot(self._settings, database, self._announce, trace)
        await self._stack.enter_async_context(bot)
        bot.room.watchers.append(table_log)
        if metrics:
            from bot.runtime.monitor import monitoring

            metrics.follow(bot, table_log)
            await self._stack.enter_async_context(monitoring(bot, metrics, standing_by))
        return bot

    async def _play(self, bot: GatewayBot, token: str, claim: asyncio.Task[None]) -> None:
        if standing_by := not claim.done():
            self._announce(
                f"Another process runs the bot on {bot.database.target.shown}. "
                "Standing by to take over when it stops."
            )
        async with asking(self._settings):
            await bot.login(token)
        connection = await self._stand_by(bot, claim) if standing_by else None
        await bot.take_tables()
        if not standing_by:
            self._start(_warm_up_with_painters())
        await (connection or self._connect(bot))

    async def _connect(self, bot: GatewayBot) -> None:
        with explained(self._settings):
            await bot.connect()

    async def _stand_by(
        self, bot: GatewayBot, claim: asyncio.Task[None]
    ) -> asyncio.Task[None] | None:
        """Until the claim is ours. Returns the connection, if one was made meanwhile."""
        for name in COGS:
            import_module(name)
        warming = self._start(_warm_up_with_painters())
        connection = None
        # Shards log in 5 s apart, which is too slow to leave until the tables are waiting.
        if await bot.count_shards() > 1:
            connection = self._start(self._connect(bot))

        async def report() -> None:
            await asyncio.shield(warming)
            if connection:
                await bot.wait_until_ready()
            self._announce("The standby is warm: the other process can be stopped.")

        reporting = self._start(report())
        await _first(claim, *filter(None, [connection]))
        reporting.cancel()
        if not claim.done():
            raise CannotRunNow("Discord closed the connection.")
        self._announce("Taking over the tables.")
        return connection


async def _first(*tasks: asyncio.Task[Any]) -> None:
    """Wait until one ends, and raise what it raised."""
    done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    for task in done:
        task.result()


async def _end(task: asyncio.Task[Any]) -> None:
    # Python 3.11's `wait_for`, which discord.py logs in with, can swallow a cancellation.
    while task.cancel():
        await asyncio.wait([task], timeout=1)
    await asyncio.gather(task, return_exceptions=True)
