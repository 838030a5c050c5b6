"""Keeps one message up to date: one request in flight, only the newest state, and retries."""

import asyncio
import logging
from enum import Enum, auto
from typing import Any, Protocol

import discord

from bot.tables.clock import running_s
from cogs.delivery.draft import Draft
from cogs.delivery.failures import Failure, backoff_s, failure_of
from cogs.delivery.routes import Channel, Route, Token
from cogs.delivery.transport import Transport
from cogs.interactions.controls import layout
from cogs.interactions.replies import SEND_ERRORS, attach, describe
from rendering.workers.renderer import pictures

log = logging.getLogger(__name__)

_TEXT_ONLY_S = 60
_FAILURES_TO_TEXT_ONLY = 3
_SECOND_LOOK_S = 20
_BETWEEN_POSTS_S = 45
# Once the table has ended, a refusal is taken at its word, and an outage is sat out.
_REFUSALS_TO_GIVE_UP = 4
_GIVE_UP_S = 3600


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


class MessageSync:
    def __init__(self, place: Place, source: Source, post: Transport, name: str) -> None:
        self.place = place
        self.message_id: int | None = None
        self.tried = False
        self.closed = False  # by our own choice
        self.gone = False  # its channel is
        self.refused = False  # closed DMs: nothing is posted, though edits may still work
        self.restored = False  # any post's nonce may bring back what the last process sent
        self._source = source
        self._tasks = post.tasks
        self._sleep = post.bot.time.sleep
        self._give_way = post.give_way
        self._pacer = post.pacer
        self._name = name
        self._token: Token | None = None
        self._shown: Draft | None = None
        self._unsure = False  # the next post's may bring back what a failed attempt sent
        self._has_pictures = False
        self._stale = False
        self._forced = False
        self._worker: asyncio.Task[None] | None = None
        self._waiting = False
        self._wait_s = 0.0
        self._failures = 0
        self._refusals = 0
        self._losses = 0
        self._needs_second_look = False
        self._give_up_s = float("inf")
        self._text_only_until_s = 0.0
        self._lost_id: int | None = None
        self._posted_s = running_s()
        self._messages_below = 0
        self._frozen = False  # Discord takes no more edits to it

    @property
    def busy(self) -> bool:
        return self._worker is not None and not self._worker.done()

    @property
    def on_its_way(self) -> bool:
        """It is behind, and is not yet backing off."""
        return self.busy and not backoff_s(self._failures)

    @property
    def open(self) -> bool:
        if self.place is Place.EPHEMERAL:
            return self._token is not None and self._token.alive
        return not (self.closed or self.gone or (self.refused and self.message_id is None))

    def adopt(self, interaction: discord.Interaction, message_id: int | None) -> None:
        """Take as ours the message that this interaction's first answer addresses."""
        if message_id != self.message_id or message_id is None:
            self.message_id, self._shown, self._stale = message_id, None, True
        self._token = Token(interaction, original=True)
        self.retry_now()

    def lend(self, interaction: discord.Interaction) -> None:
        """Post through this interaction, which was answered silently in the same channel."""
        self._token = Token(interaction, original=False)

    @property
    def token(self) -> Token | None:
        return self._token

    def inherit(self, token: Token) -> None:
        """Post through the token of an earlier message in the same channel."""
        self._token = Token(token.interaction, original=False, expires_s=token.expires_s)

    def retry_now(self) -> None:
        """There is reason to think that what failed would work."""
        if self._worker and self._waiting:
            self._worker.cancel()
            self._worker, self._waiting, self._failures = None, False, 0
        self._wait_s = 0
        if self._stale:
            self.refresh()

    def lose(self) -> None:
        """The message is gone."""
        if self.message_id is not None:
            # Whoever deletes each new one at once must not draw us into a race.
            self._losses = 1 if self._rested else self._losses + 1
            self._wait_s, self._lost_id = backoff_s(self._losses), self.message_id
        self.message_id, self._shown = None, None
        if self.place is Place.EPHEMERAL:
            self._token = None
        elif self._token:
            self._token.original = False

    def count_message_below(self) -> bool:
        """Note a newer message in the same channel, and say whether ours is now buried."""
        self._messages_below += 1
        return self._moving

    @property
    def _rested(self) -> bool:
        return running_s() - self._posted_s >= _BETWEEN_POSTS_S

    @property
    def _moving(self) -> bool:
        """Whether to post anew and delete the message that there is."""
        if self.message_id is None or self.refused or self.place is Place.EPHEMERAL:
            return False
        return self._frozen or (self._rested and self._messages_below >= _BURIED_UNDER[self.place])

    def refresh(self, *, force: bool = False) -> None:
        self._stale = True
        self._forced |= force
        if self.open and not self.busy:
            self._worker = self._tasks.start(self._work(), self._name)

    async def _work(self) -> None:
        while self._stale and self.open:
            await self._wait_its_turn()
            await self._give_way()
            ended = self._source.ended
            try:
                await self._attempt()
            except Exception as error:
                # This ends the table, which is one more thing to show.
                await self._source.fault(error)
                self._stale, self._failures = not ended, self._failures + 1
                self._wait_s = backoff_s(self._failures)
            self.tried = True
            if ended:
                self._give_up_s = min(self._give_up_s, running_s() + _GIVE_UP_S)
                if self._refusals >= _REFUSALS_TO_GIVE_UP or running_s() >= self._give_up_s:
                    break
        self._worker = None
        self._source.attempted()

    async def _wait_its_turn(self) -> None:
        """Nothing is in flight meanwhile, so a fresh token may cut this short."""
        self._waiting = True
        if wait_s := self._wait_s:
            self._wait_s = 0
            self._source.attempted()
            await self._sleep(wait_s)
        if not (self._token and self._token.alive):
            # People play from their panels. The table message is for those who watch.
            watched = self.place is Place.CHANNEL and self.message_id is not None
            await self._pacer.queue(urgent=not watched)
        self._waiting = False

    async def _attempt(self) -> None:
        self._stale, forced, self._forced = False, self._forced, False
        draft = await self._source.draft()
        if not forced and draft.can_wait(self._shown):
            return
        moving = self._moving
        fields = await self._fields(draft, moving)
        if not self.open:
            self._stale = True
            return
        # The token first, then the channel, and so on in turn.
        by_token, route = self._failures % 2 == 0, None
        try:
            if moving or (self.message_id is None and not self._token_reaches(None)):
                route = await self._route(by_token)
                await self._post(route, fields)
            else:
                route = await self._route(by_token and self._token_reaches(self.message_id))
                if not await self._edit(route, fields):
                    self._stale = True
                    return
        except SEND_ERRORS as error:
            self._stale, self._shown = True, None
            self._recover(error, route, moving)
            return
        self._shown, self._failures, self._refusals = draft, 0, 0
        self._has_pictures = fields.get("attachments") != []
        self._source.shown(draft)
        if self._needs_second_look:
            self._needs_second_look = False
            self._tasks.start(self._second_look(), self._name)

    async def _second_look(self) -> None:
        """A request that we gave up on may land after a newer one, and an outage costs pictures."""
        await self._sleep(_SECOND_LOOK_S)
        if running_s() < self._give_up_s:
            self._shown = None
            self.refresh()

    def _token_reaches(self, message_id: int | None) -> bool:
        return self._token is not None and self._token.reaches(message_id)

    async def _route(self, by_token: bool) -> Route:
        token = self._token
        if token and (self.place is Place.EPHEMERAL or (by_token and token.alive)):
            return token
        return await self._source.channel()

    async def _fields(self, draft: Draft, moving: bool) -> dict[str, Any]:
        fields = {"content": draft.content, "view": layout(draft.controls)}
        if running_s() < self._text_only_until_s or self._failures >= _FAILURES_TO_TEXT_ONLY:
            return fields | attach((), stacked=False)
        unchanged = self._has_pictures and self._shown and self._shown.sketches == draft.sketches
        if unchanged and not moving:
            return fields
        return fields | attach(
            await pictures(draft.sketches), stacked=self.place is not Place.CHANNEL
        )

    async def _edit(self, route: Route, fields: dict[str, Any]) -> bool:
        """False if the message was lost, or another became ours, in the meantime."""
        before = self.message_id
        if before is None and not isinstance(route, Token):
            self.lose()
            return False
        edited = await route.edit(before, fields)
        if self.message_id != before or (before is None and route is not self._token):
            return False
        self.message_id = edited
        return True

    async def _post(self, route: Route, fields: dict[str, Any]) -> None:
        # The same after a restart, so that a post whose id was never stored is found again.
        nonce = f"{self._name} after {self.message_id or self._lost_id}"
        unsure, self._unsure = self._unsure or self.restored, True
        message_id = await route.post(fields, nonce)
        old, self.message_id = self.message_id, message_id
        self._posted_s, self._messages_below = running_s(), 0
        self._unsure = self._frozen = False
        if unsure:
            self._stale = self._forced = True
        if old is not None:
            self._tasks.start(
                self.remove(old, self._token if self._token_reaches(old) else None), self._name
            )
        if self._token:
            self._token.original = False

    def _recover(self, error: Exception, route: Route | None, moving: bool) -> None:
        trouble = self._diagnose(error, route)
        if trouble is Failure.DEAD_TOKEN:
            return
        self._failures += 1
        self._refusals += trouble is not Failure.PASSING
        self._wait_s = max(self._wait_s, backoff_s(self._failures))
        if isinstance(error, TimeoutError) or self._failures >= _FAILURES_TO_TEXT_ONLY:
            self._needs_second_look = trouble is Failure.PASSING
        if moving and (trouble is not Failure.PASSING or self._failures > 1):
            # It is better up to date where it is than not at all.
            self._posted_s, self._frozen = running_s(), False
        elif trouble is Failure.NO_MORE_EDITS:
            self._frozen = True
        elif trouble is Failure.REFUSED:
            self._text_only_until_s = running_s() + _TEXT_ONLY_S
        elif trouble in (Failure.NO_MESSAGE, Failure.DMS_CLOSED) and (
            self.place is not Place.EPHEMERAL or route is self._token
        ):
            self.lose()

    def _diagnose(self, error: Exception, route: Route | None) -> Failure:
        """Notes what holds for every request to this channel, or through this token."""
        log.info("%s: %s", self._name, describe(error))
        trouble = failure_of(error, by_token=isinstance(route, Token), in_dm=self.place is Place.DM)
        if route is self._token and trouble in (Failure.DEAD_TOKEN, Failure.NO_CHANNEL):
            self._token = None
        self.gone |= trouble is Failure.NO_CHANNEL
        self.refused |= trouble is Failure.DMS_CLOSED
        return trouble

    async def aside(self, text: str, *ping: int) -> tuple[int, Token | None] | None:
        """Send a short message of its own beside this one. Returns what `remove` takes."""
        mentions = discord.AllowedMentions.none()
        mentions.users = [discord.Object(user_id) for user_id in ping]
        fields = {"content": text, "allowed_mentions": mentions}
        for by_token in (True, False):
            route = None
            try:
                route = await self._route(by_token)
                return await route.post(fields), route if isinstance(route, Token) else None
            except SEND_ERRORS as error:
                self._diagnose(error, route)
                if not isinstance(route, Token):
                    break
        self._source.attempted()
        return None

    async def remove(self, message_id: int, token: Token | None) -> None:
        """Delete a message in this channel, through a token that reaches it if there is one."""
        try:
            route = token if token and token.alive else await self._source.channel()
            await route.delete(message_id)
        except SEND_ERRORS as error:
            log.info("%s: a message could not be removed: %s", self._name, describe(error))
