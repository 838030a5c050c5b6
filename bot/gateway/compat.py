"""Cuts what discord.py spends on a move: one click, its answer, and four edits."""

import secrets
from collections.abc import Callable
from typing import Any, cast

import aiohttp
from discord.http import Route
from discord.webhook.async_ import AsyncWebhookAdapter

_BOUNDARY = secrets.token_hex(16)
_PLAIN_NAME = frozenset("abcdefghijklmnopqrstuvwxyz0123456789._-")
_NO_TIMERS = aiohttp.ClientTimeout()  # whoever edits has set a shorter one


def pack(parts: list[dict[str, Any]]) -> bytes:
    """A multipart body in one piece, where aiohttp would make several writes for each part."""
    pieces: list[bytes] = []
    for part in parts:
        head = f'--{_BOUNDARY}\r\nContent-Disposition: form-data; name="{part["name"]}"'
        if "filename" in part:
            head += f'; filename="{part["filename"]}"\r\nContent-Type: {part["content_type"]}'
            content = part["value"].read()
        else:
            head += "\r\nContent-Type: application/json"
            content = part["value"].encode()
        pieces += (head.encode(), b"\r\n\r\n", content, b"\r\n")
    return b"".join([*pieces, f"--{_BOUNDARY}--\r\n".encode()])


class _Packed:
    """Stands for the session during one request and its retries, and supplies the body."""

    def __init__(self, session: aiohttp.ClientSession, body: bytes) -> None:
        self._session = session
        self._body = body

    def request(self, method: str, url: str, *, headers: dict[str, str], **options: Any) -> Any:
        headers = headers | {"Content-Type": f"multipart/form-data; boundary={_BOUNDARY}"}
        options["data"], options["timeout"] = self._body, _NO_TIMERS
        return self._session.request(method, url, headers=headers, **options)


class LeanAdapter(AsyncWebhookAdapter):
    """Rate limits, retries and errors stay discord.py's. Only edits are treated differently."""

    async def request(self, route: Route, session: aiohttp.ClientSession, **options: Any) -> Any:
        if route.method != "PATCH":
            return await super().request(route, session, **options)
        parts = options.get("multipart")
        if parts and all(_PLAIN_NAME.issuperset(part.get("filename", "")) for part in parts):
            for file in options.pop("files"):
                file.reset()
            session = cast(aiohttp.ClientSession, _Packed(session, pack(options.pop("multipart"))))
        message = await super().request(route, session, **options)
        return _bare(message)


def _bare(message: dict[str, Any]) -> dict[str, Any]:
    """We never read these back, and discord.py would build an object for each menu option."""
    return message | {"components": [], "embeds": [], "attachments": []}


def read_less(parsers: dict[str, Callable[[Any], None]]) -> None:
    """Trims events before discord.py builds its objects from them."""
    parse_interaction = parsers["INTERACTION_CREATE"]

    def interaction(event: dict[str, Any]) -> None:
        if "message" in event:
            event["message"] = _bare(event["message"])
        parse_interaction(event)

    parsers["INTERACTION_CREATE"] = interaction
    parsers["MESSAGE_UPDATE"] = lambda _: None  # each of our edits comes back as one
