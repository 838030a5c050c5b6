"""The life of one `ddz run`: claim the database or stand by, connect, and stop cleanly."""

import asyncio
import gc
import logging
import signal
from abc import ABC, abstractmethod
from collections.abc import Callable, Coroutine
from contextlib import AbstractAsyncContextManager, AsyncExitStack, suppress
from functools import partial
from typing import Any, Protocol, TypeVar

import discord

from bot.ai import player
from bot.client import DoudizhuBot
from bot.errors import CannotRun, CannotRunNow
from bot.gateway import compat
from bot.gateway.api_access import asking, check_application, explained, invite_problem
from bot.gateway.sharing import Destination
from bot.runtime.background import in_background
from bot.runtime.logs import log_loop_error
from bot.runtime.memory import keep_trimmed
from bot.runtime.standby_client import StandbyClient
from bot.runtime.table_log import TableLog
from bot.settings import Settings, token_of
from bot.tasks import cancel_and_wait
from data.db.database import Database
from data.db.target import Target
from data.errors import InUse, SetupError, StorageError

log = logging.getLogger(__name__)
T = TypeVar("T")

_LOCK_PATIENCE_S = 4  # a stop has to sit it out, and should take under 5 s


class Parts(Protocol):
    """What the layers above add to the bot. `cogs.wiring` has it."""

    def drawing(self) -> AbstractAsyncContextManager[None]: ...

    async def warm_up(self) -> None: ...

    async def add_to(self, bot: DoudizhuBot) -> None: ...

    def destination(self, event: str, data: dict[str, Any]) -> Destination | None: ...


async def _warm_up(parts: Parts) -> None:
    compiling = in_background(player.warm_up)
    await parts.warm_up()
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


def shared_target(settings: Settings) -> Target:
    """The database of a process that has DDZ_NATS_URL."""
    try:
        target = Target.parse(settings.database)
    except StorageError as error:
        raise storage_trouble(error) from None
    if target.path:
        raise CannotRun(
            "DDZ_NATS_URL makes this process one worker of several, and workers cannot share a "
            "SQLite file: their leases and locks are PostgreSQL's. Set DDZ_DATABASE to a "
            "postgresql:// URL (`ddz copy` moves the data), or remove DDZ_NATS_URL."
        )
    return target


async def log_in(bot: StandbyClient, token: str) -> discord.AppInfo:
    async with asking(bot.settings):
        await bot.login(token)
    assert bot.application is not None
    check_application(bot.application)
    if problem := invite_problem(bot.application):
        log.warning("%s", problem)
    return bot.application


async def serve(
    settings: Settings,
    parts: Parts,
    announce: Callable[[str], object],
    run: type["Run"] | None = None,
) -> None:
    """Until a signal says to stop. Raises `CannotRun`."""
    token = token_of(settings)
    compat.use_urls(settings.api_url, settings.gateway_url)
    loop = asyncio.get_running_loop()
    loop.set_exception_handler(log_loop_error)
    serving = asyncio.create_task((run or _SingleRun)(settings, parts, announce).live(token))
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


class Run(ABC):
    def __init__(self, settings: Settings, parts: Parts, announce: Callable[[str], object]) -> None:
        self._settings = settings
        self._parts = parts
        self._announce = announce
        self._stack = AsyncExitStack()

    @abstractmethod
    async def live(self, token: str) -> None: ...

    def _start(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        """A task that ends before whatever was opened ahead of it."""
        task = asyncio.create_task(work)
        self._stack.push_async_callback(cancel_and_wait, task)
        return task

    def _warm_up(self) -> asyncio.Task[None]:
        return self._start(_warm_up(self._parts))


class _SingleRun(Run):
    async def live(self, token: str) -> None:
        lost = asyncio.Event()
        async with self._stack:
            database = await Database.open(self._settings.database, patience_s=_LOCK_PATIENCE_S)
            self._stack.push_async_callback(database.close)
            self._start(keep_trimmed())
            waiting = asyncio.Event()
            claim = self._start(database.claim(waiting.set, lost.set))
            await first(claim, self._start(waiting.wait()))
            await self._stack.enter_async_context(self._parts.drawing())
            bot = await self._open_bot(database, standing_by=not claim.done())
            await first(self._start(self._play(bot, token, claim)), self._start(lost.wait()))
            if lost.is_set():
                raise CannotRunNow(
                    "Another process runs the tables now, so this one has stopped. "
                    "Start it again and it will stand by."
                )
            raise CannotRunNow("Discord closed the connection.")

    async def _open_bot(self, database: Database, *, standing_by: bool) -> StandbyClient:
        table_log, metrics = TableLog(), None
        if self._settings.monitor_port:
            from bot.runtime.metrics import Metrics

            metrics = Metrics()
        trace = metrics.trace if metrics else None
        bot = StandbyClient(self._settings, database, self._announce, trace)
        await self._stack.enter_async_context(bot)
        bot.tables.watchers.append(table_log)
        if metrics:
            from bot.runtime.monitor import health, monitoring

            metrics.follow(self._settings, lambda: [bot], table_log)
            check = partial(health, bot, standing_by)
            await self._stack.enter_async_context(
                monitoring(self._settings, self._announce, check, metrics, may_wait=standing_by)
            )
        return bot

    async def _play(self, bot: StandbyClient, token: str, claim: asyncio.Task[None]) -> None:
        if standing_by := not claim.done():
            self._announce(
                f"Another process runs the bot on {bot.database.target.shown}. "
                "Standing by to take over when it stops."
            )
        await log_in(bot, token)
        connection = await self._stand_by(bot, claim) if standing_by else None
        await self._parts.add_to(bot)
        bot.take_tables()
        if not standing_by:
            self._warm_up()
        await (connection or self._connect(bot))

    async def _connect(self, bot: StandbyClient) -> None:
        with explained(self._settings):
            await bot.connect()

    async def _stand_by(
        self, bot: StandbyClient, claim: asyncio.Task[None]
    ) -> asyncio.Task[None] | None:
        """Until the claim is ours. Returns the connection, if one was made meanwhile."""
        warming = self._warm_up()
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
        await first(claim, *filter(None, [connection]))
        reporting.cancel()
        if not claim.done():
            raise CannotRunNow("Discord closed the connection.")
        self._announce("Taking over the tables.")
        return connection


async def first(*tasks: asyncio.Task[Any]) -> None:
    """Wait until one ends, and raise what it raised."""
    done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    for task in done:
        task.result()
