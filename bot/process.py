"""The life of one `ddz run`: open the database, connect, and stop cleanly when told to."""

import asyncio
import logging
import signal
import threading
from collections.abc import Callable
from contextlib import suppress

import aiohttp
import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.ai import player
from bot.client import DoudizhuBot
from bot.settings import Settings
from data.database import Database, StorageError

log = logging.getLogger(__name__)

_GET_A_TOKEN = (
    "Open your application at https://discord.com/developers/applications, press Reset Token "
    "on its Bot page, and put the token in a file named .env as DISCORD_TOKEN=..."
)


class CannotRun(Exception):
    """The message tells the owner what is wrong and what to do."""


def token_of(settings: Settings) -> str:
    token = settings.token.get_secret_value().strip().removeprefix("Bot ") if settings.token else ""
    if not token:
        raise CannotRun(f"DISCORD_TOKEN is not set. {_GET_A_TOKEN}")
    if not (token.isascii() and token.isprintable()):
        raise CannotRun(f"DISCORD_TOKEN holds characters that no token has. {_GET_A_TOKEN}")
    return token


def aim_at(settings: Settings) -> None:
    """Send discord.py to a proxy or a test server, if one is set."""
    if settings.api_url:
        Route.BASE = settings.api_url.rstrip("/")
    if settings.gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(settings.gateway_url)


def warm_up() -> None:
    """In the background: the compiler must hold up neither the login nor a shutdown."""
    threading.Thread(target=player.warm_up, name="warm-up", daemon=True).start()


async def serve(settings: Settings, announce: Callable[[str], object]) -> None:
    token = token_of(settings)
    aim_at(settings)
    serving = asyncio.create_task(_serve(settings, token, announce))
    for stop in (signal.SIGINT, signal.SIGTERM):
        # Windows has no such handlers; there, Ctrl-C cancels us through `asyncio.run`.
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(stop, serving.cancel)
    try:
        await serving
    except asyncio.CancelledError:
        log.info("Stopped. Open tables go on at the next start.")
    except StorageError as error:
        raise CannotRun(str(error)) from None
    except discord.LoginFailure:
        raise CannotRun(f"Discord does not accept this DISCORD_TOKEN. {_GET_A_TOKEN}") from None
    except (aiohttp.ClientError, TimeoutError, discord.DiscordServerError) as error:
        raise CannotRun(f"Discord cannot be reached: {error}") from None


async def _serve(settings: Settings, token: str, announce: Callable[[str], object]) -> None:
    database = await Database.open(settings.database)
    try:
        await database.claim()
        async with DoudizhuBot(settings, database) as bot:
            bot.announce = announce
            await bot.login(token)
            warm_up()
            await bot.connect()
    finally:
        await database.close()
