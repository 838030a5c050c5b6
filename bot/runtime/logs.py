"""The log. An owner may also be a player, and logs get pasted in public, so it keeps secrets."""

import asyncio
import copy
import logging
import os
import re
import threading
import traceback
from collections.abc import Iterator
from typing import Any
from urllib.parse import unquote

from bot.gateway.api_access import NETWORK_ERRORS
from bot.settings import Settings
from data.errors import StorageError

log = logging.getLogger(__name__)

HIDDEN = "[hidden]"
_PACKAGES = ("bot", "cogs", "data", "rendering")
_PASSWORDS = re.compile(r"://[^/:\s]*:(.+)@|password=([^&\s]+)")
_LOGINS = re.compile(r"://(?:[^/:,]*:)?([^,]+)@")  # a password, or a token that stands alone
_SECRET_SHAPES = re.compile(
    r"(?P<kept>/(?:interactions|webhooks)/\d+/)[^/\s?'\"]+"
    r"|aW50ZXJhY3Rpb246[\w-]+"  # how an interaction's token begins
    r"|\b[0-9a-f]{64}\b"  # a seed
)
# Other errors quote the value that they met, which may be a hand.
_QUOTABLE = (*NETWORK_ERRORS, StorageError, AttributeError, ImportError, NameError, TypeError)


class Discreet(logging.Formatter):
    def __init__(self, settings: Settings) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        secrets = sorted({*filter(None, _secrets(settings))}, key=len, reverse=True)
        words = "|".join(map(re.escape, secrets))
        self._secrets = re.compile(rf"(?<!\w)(?:{words})(?!\w)") if secrets else None

    def scrub(self, text: str) -> str:
        text = _SECRET_SHAPES.sub(lambda found: (found["kept"] or "") + HIDDEN, text)
        return self._secrets.sub(HIDDEN, text) if self._secrets else text

    def format(self, record: logging.LogRecord) -> str:
        record = copy.copy(record)
        error = record.exc_info[1] if record.exc_info else None
        record.exc_info = record.exc_text = None
        text = super().format(record)
        if isinstance(error, NETWORK_ERRORS) and record.name.startswith("discord."):
            text += f" ({_headline(error)})"
        elif error:
            text += "\n" + "".join(_trace(error, set())).rstrip()
        return self.scrub(text)


def _secrets(settings: Settings) -> Iterator[str]:
    yield os.environ.get("PGPASSWORD", "")
    if settings.token:
        yield settings.token.get_secret_value().strip().strip("\"'").removeprefix("Bot ").strip()
    proxy = settings.https_proxy and settings.https_proxy.get_secret_value().rpartition("://")[2]
    for url in (settings.database, settings.api_url, settings.gateway_url, f"://{proxy}"):
        for found in _PASSWORDS.findall(url or ""):
            yield from (*found, *map(unquote, found))
    for login in _LOGINS.findall(settings.nats_url.get_secret_value() if settings.nats_url else ""):
        yield from (login, unquote(login))


def _headline(error: BaseException) -> str:
    name = type(error).__qualname__
    if isinstance(error, _QUOTABLE) or type(error).__module__ == "bot.ai.weights":
        reason = str(error).partition("\n")[0]
        return f"{name}: {reason}" if reason else name
    return f"{name}: {HIDDEN}" if error.args else name


def _trace(error: BaseException, seen: set[int]) -> Iterator[str]:
    seen.add(id(error))
    earlier = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    for cause in (earlier, *(error.exceptions if isinstance(error, BaseExceptionGroup) else ())):
        if cause is not None and id(cause) not in seen:
            yield from _trace(cause, seen)
            yield "That led to:\n"
    yield "Traceback (most recent call last):\n"
    yield from traceback.format_tb(error.__traceback__)
    yield _headline(error) + "\n"


def start_logging(settings: Settings) -> Discreet:
    """The level is for our packages only: at debug, the libraries print whole payloads."""
    handler, formatter = logging.StreamHandler(), Discreet(settings)
    handler.setFormatter(formatter)
    level = logging.getLevelNamesMapping()[settings.log_level.upper()]
    logging.basicConfig(level=max(level, logging.WARNING), handlers=[handler], force=True)
    # Its own report of a line that it cannot format would print the arguments.
    logging.raiseExceptions = False
    for package in _PACKAGES:
        logging.getLogger(package).setLevel(level)
    threading.excepthook = lambda hook: log.error("A thread failed", exc_info=hook.exc_value)
    return formatter


def log_loop_error(_: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """asyncio's own handler prints the task or callback, with its arguments and its error."""
    log.error("%s", context["message"].partition("(")[0], exc_info=context.get("exception"))
