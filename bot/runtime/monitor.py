"""The optional HTTP server: /healthz and /metrics."""

import asyncio
import errno
import logging
import os
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot.errors import CannotRun, CannotRunNow
from bot.runtime.metrics import Metrics
from bot.runtime.standby_client import StandbyClient
from bot.settings import Settings
from bot.tasks import Tasks
from data.db.database import Database
from data.errors import Damaged, StorageError

log = logging.getLogger(__name__)

_DATABASE_S = 3


def address(settings: Settings) -> str:
    host = settings.monitor_host
    return f"http://{f'[{host}]' if ':' in host else host}:{settings.monitor_port}"


def cannot_listen(settings: Settings, error: OSError | UnicodeError) -> CannotRun:
    number = getattr(error, "errno", None) or 0
    if number == errno.EADDRINUSE:
        return CannotRunNow(
            f"Port {settings.monitor_port} on {settings.monitor_host} is in use. "
            "Stop what holds it, or choose another DDZ_MONITOR_PORT."
        )
    reason = os.strerror(number) if number > 0 else "No such host is known"
    return CannotRun(
        f"The bot cannot listen at {address(settings)}: {reason}. Set DDZ_MONITOR_HOST to an "
        "address of this machine, and DDZ_MONITOR_PORT to a port above 1023."
    )


async def database_trouble(database: Database) -> str | None:
    trouble = "database unreachable"
    try:
        async with asyncio.timeout(_DATABASE_S):
            async with database.read():
                trouble = "database not writable"
            await database.probe()
    except Damaged:
        return "database damaged"
    except (StorageError, OSError):
        return trouble
    return None


async def health(bot: StandbyClient, standing_by: bool) -> tuple[bool, str]:
    # A standby's database may be an older release's, which it does not read.
    if not bot.active:
        return (True, "standby") if standing_by else (False, "starting")
    if trouble := await database_trouble(bot.database):
        return False, trouble
    if bot.shards_down:
        return False, f"shards down: {bot.shards_down}"
    return True, "ok"


@asynccontextmanager
async def monitoring(
    settings: Settings,
    announce: Callable[[str], object],
    check: Callable[[], Awaitable[tuple[bool, str]]],
    metrics: Metrics,
    *,
    may_wait: bool,
    spare_ports: int = 0,
) -> AsyncIterator[None]:
    """`may_wait` is for a process whose port another one with the same settings may have.

    While it waits, it uses the first that is free of so many `spare_ports` above.
    """

    async def healthz(_: web.Request) -> web.Response:
        well, text = await check()
        return web.Response(status=200 if well else 503, text=f"{text}\n")

    async def readings(_: web.Request) -> web.Response:
        body = generate_latest(metrics.registry)
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})

    app, tasks = web.Application(), Tasks()
    app.add_routes([web.get("/healthz", healthz), web.get("/metrics", readings)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.5)
    await runner.setup()
    try:
        try:
            await _listen(runner, settings, announce)
        except CannotRunNow:
            if not may_wait:
                raise
            log.info("Port %s is in use, and will be taken once free", settings.monitor_port)
            spare = await _listen_above(runner, settings, announce, spare_ports)
            waiting = _listen_when_free(runner, settings, announce, spare)
            tasks.start(waiting, "wait for the monitor's port")
        tasks.start(metrics.watch_the_loop(), "watch on the event loop")
        yield
    finally:
        await tasks.stop()
        await runner.cleanup()


async def _listen(
    runner: web.AppRunner, settings: Settings, announce: Callable[[str], object]
) -> web.TCPSite:
    site = web.TCPSite(runner, settings.monitor_host, settings.monitor_port)
    try:
        await site.start()
    except (OSError, UnicodeError) as error:
        await site.stop()
        raise cannot_listen(settings, error) from None
    announce(f"Health is at {address(settings)}/healthz, and metrics at /metrics.")
    return site


async def _listen_above(
    runner: web.AppRunner, settings: Settings, announce: Callable[[str], object], ports: int
) -> web.TCPSite | None:
    assert settings.monitor_port is not None
    for port in range(settings.monitor_port + 1, 2**16)[:ports]:
        with suppress(CannotRun):
            there = settings.model_copy(update={"monitor_port": port})
            return await _listen(runner, there, announce)
    return None


async def _listen_when_free(
    runner: web.AppRunner,
    settings: Settings,
    announce: Callable[[str], object],
    spare: web.TCPSite | None,
) -> None:
    while True:
        await asyncio.sleep(0.5)
        with suppress(CannotRunNow):
            await _listen(runner, settings, announce)
            break
    if spare:
        await spare.stop()
