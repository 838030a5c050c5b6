"""The checks of `ddz doctor`. They change nothing, so they may run beside the bot."""

import os
import shutil
import socket
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from functools import partial
from pathlib import Path
from typing import NamedTuple

import aiohttp
import discord
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.ai.fast import _cache
from bot.ai.player import weights_problem
from bot.client import invite_link
from bot.errors import CannotRun, CannotRunNow
from bot.gateway import compat
from bot.gateway.api_access import asking, check_application, connector, invite_problem, proxy_of
from bot.runtime.logs import Discreet
from bot.runtime.monitor import address, cannot_listen
from bot.runtime.process import storage_trouble
from bot.runtime.unreadable_rows import unreadable_rows
from bot.settings import Settings, load_settings, misspelt_variables, token_of
from data.db import migration
from data.db.database import Database
from data.db.target import Target
from data.errors import Damaged, StorageError

Check = Callable[[Settings], Awaitable[str]]  # raises `CannotRun` for what is wrong

_PATIENCE_S = 15
_LEAST_FREE_BYTES = 50 * 2**20
_REINSTALL = "Install the bot again: pip install --force-reinstall, with the same source."


class Finding(NamedTuple):
    subject: str
    well: bool | None  # None where it could not be checked
    text: str


async def examine(
    font_name: Callable[[], str], for_workers: Mapping[str, Check]
) -> AsyncIterator[Finding]:
    try:
        settings = load_settings()
    except CannotRun as error:
        yield Finding("settings", False, str(error))
        for subject in ("token", "database"):
            yield Finding(subject, None, "Not checked until the settings can be read.")
        settings = Settings.model_construct()
        checks: dict[str, Check] = {}
    else:
        checks = {"settings": _settings, "token": _token, "database": _database}
        checks |= for_workers if settings.nats_url else {}
    checks |= {"font": partial(_font, font_name), "weights": _weights}
    scrub = Discreet(settings).scrub
    for subject, check in checks.items():
        try:
            yield Finding(subject, True, await check(settings))
        except CannotRun as error:
            yield Finding(subject, False, scrub(str(error)))


async def _settings(settings: Settings) -> str:
    if problems := misspelt_variables():
        raise CannotRun("\n".join(problems))
    return f"All are valid. {await _monitor(settings)}".strip()


async def _monitor(settings: Settings) -> str:
    if not settings.monitor_port:
        return ""
    family = socket.AF_INET6 if ":" in settings.monitor_host else socket.AF_INET
    try:
        socket.create_server((settings.monitor_host, settings.monitor_port), family=family).close()
        return f"Port {settings.monitor_port} is free."
    except (OSError, UnicodeError) as error:
        trouble = cannot_listen(settings, error)
    if isinstance(trouble, CannotRunNow):
        try:
            async with (
                aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(5)) as session,
                session.get(f"{address(settings)}/metrics", allow_redirects=False) as answer,
            ):
                if b"ddz_active" in await answer.read():
                    return f"A running bot answers at {address(settings)}."
        except (aiohttp.ClientError, OSError):
            pass
    raise trouble


async def _token(settings: Settings) -> str:
    token = token_of(settings)
    compat.use_urls(settings.api_url, settings.gateway_url)
    intents, proxy = discord.Intents(guilds=True), proxy_of(settings)
    # The API only: a gateway connection would spend one of the day's logins.
    async with (
        discord.Client(intents=intents, proxy=proxy, connector=connector()) as client,
        asking(settings, _PATIENCE_S),
    ):
        await client.login(token)
        shards, _, limit = await compat.gateway_facts(client)
        application, name = client.application, str(client.user)
    assert application is not None
    check_application(application)
    if problem := invite_problem(application):
        raise CannotRun(problem)
    if limit["remaining"] <= shards:
        raise CannotRun(
            f"The day's logins are spent, and come back in {limit['reset_after'] / 60_000:.0f} "
            "minutes. Find what keeps restarting the bot, or what else uses its token."
        )
    return (
        f"Discord knows it as {name}. Shards: {shards}. "
        f"Logins left today: {limit['remaining']:,} of {limit['total']:,}.\n"
        f"Invite link: {invite_link(application.id)}"
    )


async def _database(settings: Settings) -> str:
    try:
        target = Target.parse(settings.database)
        if target.path and not _check_place(target.path):
            return f"{target.shown} will be made at the first start."
        # Not yet `Database.open`, which refuses an empty database and may migrate an old one.
        with target.explained():
            async with target.engine(_PATIENCE_S, _PATIENCE_S).connect() as connection:
                revision = await connection.run_sync(migration.stored_revision, target)
                await _check_contents(connection, target, revision)
        if revision in (migration.revisions()[0], *migration.READABLE):
            await _check_rows(settings)
    except StorageError as error:
        raise storage_trouble(error) from None
    if revision is None:
        return f"{target.shown} is empty, and will be set up at the first start."
    if revision != migration.revisions()[0]:
        return f"{target.shown} is an older release's, and will be upgraded at the next start."
    return f"{target.shown} is up to date."


def _check_place(path: Path) -> bool:
    """Whether the file is there already."""
    elsewhere = "or set DDZ_DATABASE to another file"
    try:
        folder = next(parent for parent in path.parents if parent.exists())
        if not folder.is_dir():
            raise CannotRun(f"{folder} is not a folder. Move it, {elsewhere}.")
        for place in (folder, path):
            if place.exists() and not os.access(place, os.R_OK | os.W_OK):
                raise CannotRun(f"This user may not write to {place}. Allow that, {elsewhere}.")
        if shutil.disk_usage(folder).free < _LEAST_FREE_BYTES:
            raise CannotRun(f"The disk of {folder} is nearly full. Make room, {elsewhere}.")
        return path.exists()
    except OSError as error:
        raise CannotRun(
            f"{path} cannot be used: {error.strerror}. Fix that, {elsewhere}."
        ) from None


async def _check_contents(
    connection: AsyncConnection, target: Target, revision: str | None
) -> None:
    async def ask(sql: str) -> object:
        return (await connection.exec_driver_sql(sql)).scalar()

    if target.path:
        if await ask("PRAGMA integrity_check(1)") != "ok":
            raise Damaged.at(target.shown)
    elif await ask("SHOW transaction_read_only") == "on":
        raise CannotRun(f"{target.shown} is read-only. Set DDZ_DATABASE to the primary server.")
    elif revision is None and not await ask(
        "SELECT has_schema_privilege(current_schema(), 'CREATE')"
    ):
        raise CannotRun(
            f"This user may not make tables in {target.shown}. Make it the database's owner."
        )


async def _check_rows(settings: Settings) -> None:
    db = await Database.open(settings.database, create=False, patience_s=_PATIENCE_S)
    try:
        problems = await unreadable_rows(db)
    finally:
        await db.close()
    if problems:
        raise CannotRun("\n".join(problems))


async def _font(font_name: Callable[[], str], _: Settings) -> str:
    try:
        return f"{font_name()} loads."
    except (OSError, ImportError) as error:
        raise CannotRun(f"The font does not load: {error}. {_REINSTALL}") from None


async def _weights(_: Settings) -> str:
    if problem := weights_problem():
        raise CannotRun(f"{problem}, so computer players would all play as easy. {_REINSTALL}")
    try:
        import numba  # noqa: F401
    except Exception as error:
        reason = str(error).partition("\n")[0].rstrip(".")
        raise CannotRun(
            f"numba does not load ({reason}), so computer players would all play as easy. "
            + _REINSTALL
        ) from None
    said = "The computer players' weights load."
    if damaged := _cache.count_damaged():
        said += (
            f" Their compiled code in {_cache.folder()} is damaged (parts: {damaged}). "
            "The next start compiles it again, and they play as easy until that ends."
        )
    return said
