"""Every use of a part of discord.py that it does not document.

pyproject.toml holds it to one minor version, and a test names each part that a new one has moved.
"""

import asyncio
import secrets
from collections.abc import Callable
from functools import cached_property
from typing import Any, TypeVar, cast

import aiohttp
import discord
import yarl
from discord import app_commands
from discord.gateway import DiscordWebSocket
from discord.http import Route
from discord.webhook.async_ import AsyncWebhookAdapter, async_context

# The game has no sound, so the voice libraries are not missed.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False

HANDLER_TASKS = ("discord.py: on_", "CommandTree-invoker")  # how their names begin
_TO_RESUME = 4000  # a close code that keeps the session
_ENTRY_POINT, _ENTRY_POINT_MISSING = 4, 50240  # a command's type, and an error's code
_BOUNDARY = secrets.token_hex(16)
_PLAIN_NAME = frozenset("abcdefghijklmnopqrstuvwxyz0123456789._-")
_NO_TIMERS = aiohttp.ClientTimeout()  # whoever edits has set a shorter one
_Client = TypeVar("_Client", bound=discord.Client)


def use_urls(api_url: str | None, gateway_url: str | None) -> None:
    """Send discord.py to a proxy or a test server, where one is set."""
    if api_url:
        Route.BASE = api_url.rstrip("/")
    if gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway_url)


async def gateway_facts(client: discord.Client) -> tuple[int, str, Any]:
    """The shards that Discord recommends, the gateway's URL, and the limit on logins."""
    return await client.http.get_bot_gateway()


async def open_dm(client: discord.Client, user_id: int) -> int:
    """`create_dm` would answer from its cache, even with a channel that is gone."""
    return int((await client.http.start_private_message(user_id))["id"])


async def download(client: discord.Client, url: str) -> bytes:
    return await client.http.get_from_cdn(url)


def note_answer(interaction: discord.Interaction, kind: discord.InteractionResponseType) -> None:
    """discord.py knows of an answer only from Discord's reply to it, which may be lost."""
    interaction.response._response_type = kind


def end_global_wait(client: discord.Client) -> None:
    """All requests wait while one sits out a global 429, and for good if that one is cancelled."""
    client.http._global_over.set()


def cancel_handlers() -> None:
    for task in asyncio.all_tasks():
        if task.get_name().startswith(HANDLER_TASKS):
            task.cancel()


def parsers(client: discord.Client) -> dict[str, Callable[[Any], None]]:
    """By event. Replacing one takes effect at once."""
    return client._connection.parsers


def read_guild(client: discord.Client, payload: Any) -> discord.Guild:
    """Parses a server without adding it to the client."""
    return discord.Guild(data=payload, state=client._connection)


class CommandTree(app_commands.CommandTree[_Client]):
    """Keeps the command that enabling Activities adds. Discord refuses a list without it."""

    async def sync(
        self, *, guild: discord.abc.Snowflake | None = None
    ) -> list[app_commands.AppCommand]:
        try:
            return await super().sync(guild=guild)
        except discord.HTTPException as error:
            if error.code != _ENTRY_POINT_MISSING:
                raise
        http, path = self.client.http, f"/applications/{self.client.application_id}/commands"
        there = await http.request(Route("GET", path), params={"with_localizations": "true"})
        wanted = [command for command in there if command.get("type") == _ENTRY_POINT]
        wanted += await self.payloads()
        stored = await http.request(Route("PUT", path), json=wanted)
        ours = (command for command in stored if command.get("type") != _ENTRY_POINT)
        return [app_commands.AppCommand(data=one, state=self.client._connection) for one in ours]

    async def payloads(self) -> list[dict[str, Any]]:
        """The commands as they are sent."""
        if translator := self.translator:
            return [await c.get_translated_payload(self, translator) for c in self.get_commands()]
        return [command.to_dict(self) for command in self.get_commands()]


class HandlerTracker(discord.Client):
    """Knows the tasks of its own listeners, for a process that has several clients."""

    @cached_property
    def handlers(self) -> set[asyncio.Task[Any]]:
        return set()

    def track(self, handler: asyncio.Task[Any]) -> None:
        self.handlers.add(handler)
        handler.add_done_callback(self.handlers.discard)

    def _schedule_event(self, *args: Any, **kwargs: Any) -> asyncio.Task[Any]:
        self.track(handler := super()._schedule_event(*args, **kwargs))
        return handler


class RawView(discord.ui.View):
    """It holds no items, which are slow to build, and is stopped, so discord.py never keeps it."""

    def __init__(self, rows: list[dict[str, Any]]) -> None:
        super().__init__(timeout=None)
        self._rows = rows
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        return self._rows


class ShardSocket:
    """A shard's connection to the gateway, as of now."""

    def __init__(self, client: discord.AutoShardedClient, shard_id: int) -> None:
        shard = client.get_shard(shard_id)
        self._socket: Any = shard and shard._parent.ws
        self._heart: Any = self._socket and self._socket._keep_alive

    @property
    def open(self) -> bool:
        return self._heart is not None and self._socket._keep_alive is self._heart

    @property
    def heard_s(self) -> float:
        """When anything last arrived, on `time.perf_counter`."""
        return float(self._heart._last_recv)

    async def send_heartbeat(self) -> None:
        await self._socket.send_heartbeat(self._heart.beat())

    async def reconnect(self) -> None:
        await self._socket.close(_TO_RESUME)


class ShardLauncher(discord.AutoShardedClient):
    """Lets a client act before its shards log in, and name their gateway."""

    _launching: frozenset[int] = frozenset()
    gateway_url = ""

    async def before_launch(self) -> None: ...

    async def launch_shards(self) -> None:
        await self.before_launch()
        await super().launch_shards()

    async def launch_shard(
        self, gateway: yarl.URL, shard_id: int, *, initial: bool = False
    ) -> None:
        # discord.py retries by calling this again, which a long outage would nest too deep.
        if shard_id not in self._launching:
            self._launching |= {shard_id}
            while self.get_shard(shard_id) is None:
                await super().launch_shard(yarl.URL(self.gateway_url), shard_id, initial=initial)
            self._launching -= {shard_id}


def _pack(parts: list[dict[str, Any]]) -> bytes:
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
            session = cast(aiohttp.ClientSession, _Packed(session, _pack(options.pop("multipart"))))
        message = await super().request(route, session, **options)
        return bare(message)


def bare(message: dict[str, Any]) -> dict[str, Any]:
    """We never read these back, and discord.py would build an object for each menu option."""
    return message | {"components": [], "embeds": [], "attachments": []}


def spend_less(client: discord.Client) -> None:
    """Cuts the cost of a move's click and edits. Call it in the task that connects."""
    async_context.set(LeanAdapter())  # type: ignore[no-untyped-call]
    parse_interaction = parsers(client)["INTERACTION_CREATE"]

    def interaction(event: dict[str, Any]) -> None:
        if "message" in event:
            event["message"] = bare(event["message"])
        parse_interaction(event)

    parsers(client)["INTERACTION_CREATE"] = interaction
    parsers(client)["MESSAGE_UPDATE"] = lambda _: None  # each of our edits comes back as one
