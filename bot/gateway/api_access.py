"""Reaching Discord's API, and the owner's version of each way in which that fails."""

import asyncio
import ssl
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

import aiohttp
import discord
import truststore

from bot.errors import CannotRun, CannotRunNow
from bot.settings import GET_A_TOKEN, Settings

NETWORK_ERRORS = (aiohttp.ClientError, OSError, discord.ConnectionClosed, discord.HTTPException)
_BAD_TOKEN = f"Discord does not accept this DISCORD_TOKEN. {GET_A_TOKEN}"
_GATEWAY_REFUSES_TOKEN = 4004


def connector() -> aiohttp.TCPConnector:
    """Trusts the system's certificates, which python.org's Python on macOS does not.

    Linux's are trusted already, and truststore would read them anew for each connection: 50 ms.
    """
    trust = sys.platform == "linux" or truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    return aiohttp.TCPConnector(limit=0, ssl=trust)


def _advice(settings: Settings) -> str:
    if settings.api_url:
        return "Check the network, and DDZ_API_URL, which should end in /api/v10."
    return "Check the network, and https://discordstatus.com."


@contextmanager
def explained(settings: Settings) -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise CannotRun(_BAD_TOKEN) from None
    except discord.ConnectionClosed as error:
        if error.code == _GATEWAY_REFUSES_TOKEN:
            raise CannotRun(_BAD_TOKEN) from None
        raise CannotRunNow(f"Discord closed the connection with code {error.code}.") from None
    except (discord.HTTPException, discord.GatewayNotFound) as error:
        # Only the status: the body may be a whole page of HTML.
        status = getattr(error, "status", None) or getattr(error.__cause__, "status", None)
        kind = CannotRun if status == 404 and settings.api_url else CannotRunNow
        raise kind(
            f"Discord cannot be reached: the answer was HTTP {status}. {_advice(settings)}"
        ) from None
    except (aiohttp.ClientError, OSError) as error:
        reason = str(error).partition("\n")[0].rstrip(".") or "there was no answer in time"
        raise CannotRunNow(f"Discord cannot be reached: {reason}. {_advice(settings)}") from None


@asynccontextmanager
async def asking(settings: Settings, within_s: float = 45) -> AsyncIterator[None]:
    """For the first requests, which may meet something that is not Discord at all."""
    try:
        with explained(settings):
            async with asyncio.timeout(within_s):
                yield
    except (TypeError, LookupError, ValueError):
        raise CannotRunNow(
            f"Discord cannot be reached: something else answered. {_advice(settings)}"
        ) from None
