"""Keeps one message up to date: one request in flight, only the newest state, and retries."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable
from enum import Enum, auto
from functools import partial
from typing import Any, Protocol

import discord

from bot.tables.clock import running_s
from bot.tasks import Tasks
from cogs.answers import SEND_ERRORS, attach, describe
from cogs.controls import layout
from cogs.delivery.draft import Draft
from cogs.delivery.routes import Channel, Route, Token

log = logging.getLogger(__name__)

_UNKNOWN_CHANNEL, _UNKNOWN_MESSAGE = 10003, 10008
_DEAD_TOKEN = (10015, 10062, 50027)
_DMS_CLOSED = (50007, 50278, 40003, 40004)
_NO_MORE_EDITS = (30046, 50083)  # an old message, an archived thread: a new message still works
_LONGEST_BACKOFF_S = 60
_TEXT_ONLY_S = 60
_FAILURES_TO_TEXT_ONLY = 3
_FAILURES_TO_GIVE_UP = 12  # once the table has ended; about seven minutes
_BETWEEN_MOVES_DOWN_S = 45


class Place(Enum):
    CHANNEL = auto()
    DM = auto()
    EPHEMERAL = auto()


_BURIED_UNDER = {Place.CHANNEL: 8, Place.DM: 3}


class Source(Protocol):
    """Where an outlet gets its drafts, and whom it reports to."""

    @property
    def ended(self) -> bool: ...

    async def draft(self) -> Draft: ...

    async def channel(self) -> Channel: ...

    def shown(self, draft: Draft) -> None: ...

    def attempted(self) -> None: ...

    async def fault(self, error: Exception) -> None: ...


class Outlet:
    def __init__(self, place: Place, source: Source, tasks: Tasks, name: str) -> None:
        self.place = place
        self.message_id: int | None = None
        self.tried = False
        self.closed = False  # for good: a deleted channel, or closed DMs
        self.refused = False  # closed because Discord will not let us write there
        self._source = source
        self._tasks = tasks
        self._name = name
        self._token: Token | None = None
        self._shown: Draft | None = None
        self._stale = False
        self._forced = False
        self._worker: asyncio.Task[None] | None = None
        self._backing_off = False
        self._failures = 0
        self._text_only_until_s = 0.0
        self._has_pictures = False
        self._nonce = secrets.token_hex(12)
        self._posted_s = running_s()
        self._messages_below = 0

    @property
    def busy(self) -> bool:
        return self._worker is not None

    @property
    def open(self) -> bool:
        if self.place is Place.EPHEMERAL:
            return self._token is not None and self._token.alive
        return not self.closed

    def adopt(self, interaction: discord.Interaction, message_id: int | None) -> None:
        """Take as ours the message that this interaction's first answer addresses."""
        if message_id != self.message_id or message_id is None:
            self.message_id, self._shown, self._has_pictures = message_id, None, False
        self._token = Token(interaction, original=True)
        self.closed = self.refused = False
        if self._worker and self._backing_off:
            self._worker.cancel()
            self._worker, self._backing_off, self._failures = None, False, 0
            self.refresh()

    def lend(self, interaction: discord.Interaction) -> None:
        """Post through this interaction, which was answered silently in the same channel."""
        self._token = Token(interaction, original=False)

    def lose(self) -> None:
        """The message is gone."""
        self.message_id, self._shown, self._has_pictures = None, None, False
        if self.place is Place.EPHEMERAL:
            self._token = None
        elif self._token:
            self._token.original = False

    def count_message_below(self) -> bool:
        """Note a newer message in the same channel, and say whether ours is now buried."""
        self._messages_below += 1
        return self._buried

    @property
    def _buried(self) -> bool:
        rested = running_s() - self._posted_s >= _BETWEEN_MOVES_DOWN_S
        deep = self._messages_below >= _BURIED_UNDER.get(self.place, float("inf"))
        return rested and deep and self.message_id is not None

    def refresh(self, *, force: bool = False) -> None:
        self._stale = True
        self._forced |= force
        if self.open and not self._worker:
            self._worker = self._tasks.start(self._work(), self._name)

    async def _work(self) -> None:
        try:
            while self._stale and self.open:
                wait_s = await self._attempt()
                self.tried = True
                if self._source.ended and self._failures >= _FAILURES_TO_GIVE_UP:
                    break
                if wait_s:
                    self._source.attempted()
                    self._backing_off = True
                    await asyncio.sleep(wait_s)
                    self._backing_off = False
        except Exception as error:
            self.tried = True
            await self._source.fault(error)
        self._worker = None
        self._source.attempted()

    async def _attempt(self) -> float:
        """Bring the message up to date. Returns how long to wait before the next attempt."""
        self._stale, forced, self._forced = False, self._forced, False
        draft = await self._source.draft()
        if not forced and draft.can_wait(self._shown):
            return 0
        # The token first, then the channel, and so on in turn.
        by_token = self.place is Place.EPHEMERAL or self._failures % 2 == 0
        fields = await self._fields(draft)
        route = None
        try:
            if not self.open:
                return 0
            if self._needs_posting:
                route = await self._route(by_token)
                await self._post(route, fields)
            else:
                route = await self._route(by_token and self._token_reaches)
                if not await self._edit(route, fields):
                    return 0
        except SEND_ERRORS as error:
            self._stale, self._shown, self._has_pictures = True, None, False
            return self._recover(error, route)
        self._shown, self._failures = draft, 0
        self._has_pictures = fields.get("attachments") != []
        self._source.shown(draft)
        return 0

    @property
    def _token_reaches(self) -> bool:
        return self._token is not None and self._token.reaches(self.message_id)

    @property
    def _needs_posting(self) -> bool:
        return self._buried or (self.message_id is None and not self._token_reaches)

    async def _route(self, by_token: bool) -> Route:
        token = self._token
        if token and (self.place is Place.EPHEMERAL or (by_token and token.alive)):
            return token
        return await self._source.channel()

    async def _fields(self, draft: Draft) -> dict[str, Any]:
        fields = {"content": draft.content, "view": layout(draft.controls)}
        if running_s() < self._text_only_until_s or self._failures >= _FAILURES_TO_TEXT_ONLY:
            return fields | attach((), stacked=False)
        unchanged = self._has_pictures and self._shown and self._shown.sketches == draft.sketches
        if unchanged and not self._buried:
            return fields
        pictures = [picture for sketch in draft.sketches for picture in await sketch.pictures()]
        return fields | attach(pictures, stacked=self.place is not Place.CHANNEL)

    async def _edit(self, route: Route, fields: dict[str, Any]) -> bool:
        """False if another message became ours while this one was being edited."""
        before = self.message_id
        if before is None and not isinstance(route, Token):
            self.lose()
            self._stale = True
            return False
        edited = await route.edit(before, fields)
        if self.message_id != before or (before is None and route is not self._token):
            self._stale = True
            return False
        self.message_id = edited
        return True

    async def _post(self, route: Route, fields: dict[str, Any]) -> None:
        message_id = await route.post(fields, self._nonce)
        old, self.message_id = self.message_id, message_id
        self._nonce, self._posted_s, self._messages_below = secrets.token_hex(12), running_s(), 0
        if self._failures:
            # The nonce may have brought back what an earlier attempt sent.
            self._stale = self._forced = True
        reaches_old = self._token is not None and self._token.reaches(old)
        remover = await self._route(reaches_old)
        if self._token:
            self._token.original = False
        if old is not None:
            self._tasks.start(_quietly(remover.delete(old)), self._name)

    def _recover(self, error: Exception, route: Route | None) -> float:
        status, code = getattr(error, "status", 0), getattr(error, "code", 0)
        log.info("%s: %s", self._name, describe(error))
        if isinstance(route, Token) and (code in _DEAD_TOKEN or status == 401):
            self._token = None if route is self._token else self._token
            return 0
        if code == _UNKNOWN_CHANNEL or (self.place is Place.DM and code in _DMS_CLOSED):
            self.closed, self.refused, self._token = True, code != _UNKNOWN_CHANNEL, None
            return 0
        if code == _UNKNOWN_MESSAGE or code in _NO_MORE_EDITS:
            if self.place is not Place.EPHEMERAL or route is self._token:
                self.lose()
        elif status in (400, 403, 413):
            self._text_only_until_s = running_s() + _TEXT_ONLY_S
        self._failures += 1
        return 0 if self._failures == 1 else min(2 ** (self._failures - 2), _LONGEST_BACKOFF_S)

    async def aside(self, text: str, *ping: int) -> Callable[[], Awaitable[None]] | None:
        """Send a short message of its own beside this one. Returns what removes it."""
        mentions = discord.AllowedMentions.none()
        mentions.users = [discord.Object(user_id) for user_id in ping]
        fields = {"content": text, "allowed_mentions": mentions}
        for by_token in (True, False):
            route = None
            try:
                route = await self._route(by_token)
                return partial(_remove, route, await route.post(fields))
            except SEND_ERRORS as error:
                log.info("%s: %s", self._name, describe(error))
                if not isinstance(route, Token):
                    self._close_if_refused(error)
                    break
        return None

    def _close_if_refused(self, error: Exception) -> None:
        if self.place is Place.DM and getattr(error, "code", 0) in _DMS_CLOSED:
            self.closed = self.refused = True
            self._source.attempted()


async def _remove(route: Route, message_id: int) -> None:
    await _quietly(route.delete(message_id))


async def _quietly(request: Awaitable[None]) -> None:
    try:
        await request
    except SEND_ERRORS as error:
        log.info("A message could not be removed: %s", describe(error))
