"""The checks of `ddz doctor`. They change nothing, so they may run beside the bot."""

import difflib
import os
import shutil
import socket
from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import aiohttp
import discord
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.ai.player import weights_problem
from bot.client import invite_link
from bot.errors import CannotRun, CannotRunNow
from bot.gateway import compat
from bot.gateway.api_access import asking, connector
from bot.runtime.logs import Discreet
from bot.runtime.monitor import address, cannot_listen
from bot.runtime.process import storage_trouble
from bot.settings import Settings, load_settings, token_of, unknown_variables, variable
from data.db import migration
from data.db.target import Target
from data.errors import StorageError

_PATIENCE_S = 15
_LEAST_FREE_BYTES = 50 * 2**20
_LARGEST_CHECKED_BYTES = 500 * 2**20
_REINSTALL = "Install the bot again: pip install --force-reinstall, with the same source."


class Finding(NamedTuple):
    subject: str
    well: bool | None  # None where it could not be checked
    text: str


async def examine(font_name: Callable[[], str]) -> AsyncIterator[Finding]:
    try:
        settings = load_settings()
    except CannotRun as error:
        yield Finding("settings", False, str(error))
        for subject in ("token", "database"):
            yield Finding(subject, None, "Not checked until the settings can be read.")
        settings = Settings.model_construct()
        checks: dict[str, Callable[[Settings], Awaitable[str]]] = {}
    else:
        checks = {"settings": _settings, "token": _token, "database": _database}
    checks |= {"font": partial(_font, font_name), "weights": _weights}
    scrub = Discreet(settings).scrub
    for subject, check in checks.items():
        try:
            yield Finding(subject, True, await check(settings))
        except CannotRun as error:
            yield Finding(subject, False, scrub(str(error)))


async def _settings(settings: Settings) -> str:
    known = [variable(field) for field in Settings.model_fields]
    problems = []
    for name in unknown_variables():
        meant = difflib.get_close_matches(name, known, n=1)
        advice = f"Did you mean {meant[0]}?" if meant else "docs/operations.md lists them."
        problems.append(f"{name} is not a setting. {advice}")
    if problems:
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
    # The API only: a gateway connection would spend one of the day's logins.
    async with (
        discord.Client(intents=discord.Intents(guilds=True), connector=connector()) as client,
        asking(settings, _PATIENCE_S),
    ):
        await client.login(token)
        shards, _, limit = await compat.gateway_facts(client)
        application, name = client.application, str(client.user)
    assert application is not None
    if application.interactions_endpoint_url:
        raise CannotRun(
            "The application has an Interactions Endpoint URL, so no command or click reaches the "
            "bot. Clear it under General Information at https://discord.com/developers/applications."
        )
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
        # Not `Database.open`, which makes and migrates.
        with target.explained():
            async with target.engine(_PATIENCE_S, _PATIENCE_S).connect() as connection:
                revision = await connection.run_sync(migration.stored_revision, target)
                await _check_contents(connection, target, revision)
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
        if path.is_dir():
            raise CannotRun(f"{path} is a folder. Name a file in it, such as doudizhu.db.")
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
        small = target.path.stat().st_size <= _LARGEST_CHECKED_BYTES
        if small and await ask("PRAGMA quick_check(1)") != "ok":
            raise CannotRun(f"{target.shown} is damaged. Restore a backup.")
    elif await ask("SHOW transaction_read_only") == "on":
        raise CannotRun(f"{target.shown} is read-only. Set DDZ_DATABASE to the primary server.")
    elif revision is None and not await ask(
        "SELECT has_schema_privilege(current_schema(), 'CREATE')"
    ):
        raise CannotRun(
            f"This user may not make tables in {target.shown}. Make it the database's owner."
        )


async def _font(font_name: Callable[[], str], _: Settings) -> str:
    try:
        return f"{font_name()} loads."
    except (OSError, ImportError) as error:
        raise CannotRun(f"The font does not load: {error}. {_REINSTALL}") from None


async def _weights(_: Settings) -> str:
    if problem := weights_problem():
        raise CannotRun(f"{problem}, so computer players would all play as easy. {_REINSTALL}")
    return "The computer players' weights load."
