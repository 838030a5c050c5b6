"""Keeps one message up to date: one request in flight, only the newest state, and retries."""

import asyncio
from typing import Any

import discord

from bot.tables.clock import running_s
from cogs.delivery.address import Address, Place, Source
from cogs.delivery.content import Draft
from cogs.delivery.failures import Failure, backoff_s
from cogs.delivery.routes import Route, Token
from cogs.delivery.transport import Transport
from cogs.interactions.controls import layout
from cogs.interactions.errors import SEND_ERRORS
from cogs.interactions.replies import attach
from rendering.workers.renderer import pictures

_TEXT_ONLY_S = 60
_FAILURES_TO_TEXT_ONLY = 3
_SECOND_LOOK_S = 20
# Once the table has ended, a refusal is taken at its word, and an outage is sat out.
_REFUSALS_TO_GIVE_UP = 4
_GIVE_UP_S = 3600


class MessageSync:
    def __init__(self, place: Place, source: Source, transport: Transport, name: str) -> None:
        self.address = Address(place, source, name)
        self.tried = False
        self.restored = False  # any post's nonce may bring back what the last process sent
        self.posts = 0  # so far; it numbers the nonces
        self.may_lag = False  # only onlookers would miss its next edit
        self.may_wait = False  # its next edit goes after the urgent ones
        self._source = source
        self._transport = transport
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
        self._token_failed = False  # at the last attempt
        self._lagging = False

    @property
    def busy(self) -> bool:
        return self._worker is not None and not self._worker.done()

    @property
    def on_its_way(self) -> bool:
        """It is behind, and is not yet backing off."""
        return self.busy and not backoff_s(self._failures)

    @property
    def refusing(self) -> bool:
        """Discord's answers say that it cannot be shown, and that trying again will not help."""
        return not self.address.open or self._refusals >= _FAILURES_TO_TEXT_ONLY + 1

    def stop_lagging(self) -> None:
        self.may_lag = False
        if self._lagging:
            self.retry_now()

    def adopt(self, interaction: discord.Interaction, message_id: int | None) -> None:
        """Take as ours the message that this interaction's first answer addresses."""
        address = self.address
        if message_id != address.message_id or message_id is None:
            address.message_id, self._shown, self._stale = message_id, None, True
        address.token = Token(interaction, original=True)
        self.retry_now()

    def retry_now(self) -> None:
        """There is reason to think that what failed would work."""
        if self._worker and self._waiting:
            self._worker.cancel()
            self._worker, self._failures = None, 0
            self._waiting = self._lagging = False
        self._wait_s = 0
        if self._stale:
            self.refresh()

    def lose(self) -> None:
        """The message is gone."""
        address = self.address
        if address.message_id is not None:
            # Whoever deletes each new one at once must not draw us into a race.
            self._losses = 1 if address.rested else self._losses + 1
            self._wait_s = backoff_s(self._losses)
        address.message_id, self._shown = None, None
        if address.place is Place.EPHEMERAL:
            address.token = None
        elif address.token:
            address.token.original = False

    def refresh(self, *, force: bool = False) -> None:
        self._stale = True
        self._forced |= force
        if self.address.open and not self.busy:
            self._worker = self._transport.tasks.start(self._work(), self.address.name)

    async def _work(self) -> None:
        while self._stale and self.address.open:
            await self._wait_its_turn()
            await self._transport.yield_to_clicks()
            ended = self._source.ended
            try:
                await self._attempt()
            except Exception as error:
                # This ends the table, which is one more thing to show.
                await self._source.fail(error)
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
        address = self.address
        self._waiting = True
        if wait_s := self._wait_s:
            self._wait_s = 0
            self._source.attempted()
            await self._transport.bot.time.sleep(wait_s)
        if not (self._trusts_tokens and address.token and address.token.alive):
            # People play from their panels. The table message is for those who watch.
            watched = self.may_lag and address.message_id is not None
            rate_limit = self._transport.rate_limit
            self._lagging = watched or self.may_wait
            if watched and (lag_s := rate_limit.onlookers_wait_s()):
                await self._transport.bot.time.sleep(lag_s)
            if watched:
                await rate_limit.wait_for_other_onlookers()
            await rate_limit.queue(urgent=not self._lagging)
        self._waiting = self._lagging = False

    @property
    def _trusts_tokens(self) -> bool:
        return self.address.place is Place.EPHEMERAL or not self._transport.tokens.resting

    async def _attempt(self) -> None:
        address = self.address
        self._stale, forced, self._forced = False, self._forced, False
        draft = await self._source.draft()
        if not forced and draft.can_wait(self._shown):
            return
        if draft.nothing:
            await self._remove()
            return
        moving = address.moving
        fields = await self._fields(draft, moving)
        if not address.open:
            self._stale = True
            return
        # The token first, then the channel, and so on in turn.
        by_token, route, sure = self._failures % 2 == 0 and self._trusts_tokens, None, True
        try:
            if moving or (address.message_id is None and not address.token_reaches(None)):
                route = await address.route(by_token)
                sure = await self._post(route, fields)
            else:
                route = await address.route(by_token and address.token_reaches(address.message_id))
                if not await self._edit(route, fields):
                    self._stale = True
                    return
        except SEND_ERRORS as error:
            self._stale, self._shown = True, None
            self._recover(error, route, moving)
            return
        self._shown, self._failures, self._refusals = draft, 0, 0
        if isinstance(route, Token):
            self._transport.tokens.worked()
        elif self._token_failed:
            self._transport.tokens.failed_alone()
        self._token_failed = False
        self._has_pictures = sure and fields.get("attachments") != []
        self._source.shown(draft)
        if self._needs_second_look:
            self._needs_second_look = False
            self._transport.tasks.start(self._second_look(), address.name)

    async def _remove(self) -> None:
        address, message_id = self.address, self.address.message_id
        token = address.token if address.token_reaches(message_id) else None
        if message_id is None or await address.remove(message_id, token):
            address.message_id = None
        else:
            self._stale, self._failures = True, self._failures + 1
            self._wait_s = backoff_s(self._failures)

    async def _second_look(self) -> None:
        """A request that we gave up on may land after a newer one, and an outage costs pictures."""
        await self._transport.bot.time.sleep(_SECOND_LOOK_S)
        if running_s() < self._give_up_s:
            self.send_again()

    def send_again(self) -> None:
        """The message may not be as we left it."""
        self._shown = None
        self.refresh()

    async def _fields(self, draft: Draft, moving: bool) -> dict[str, Any]:
        fields: dict[str, Any] = {"view": layout(draft.controls)}
        unchanged = self._has_pictures and self._shown and self._shown.sketches == draft.sketches
        if running_s() < self._text_only_until_s or self._failures >= _FAILURES_TO_TEXT_ONLY:
            fields |= attach((), stacked=False)
        elif moving or self.address.message_id is None or not unchanged:
            fields |= attach(await pictures(draft.sketches), stacked=False)
        return fields | {"content": draft.content(with_pictures=fields.get("attachments") != [])}

    async def _edit(self, route: Route, fields: dict[str, Any]) -> bool:
        """False if the message was lost, or another became ours, in the meantime."""
        address = self.address
        before = address.message_id
        if before is None and not isinstance(route, Token):
            self.lose()
            return False
        edited = await route.edit(before, fields)
        if address.message_id != before or (before is None and route is not address.token):
            return False
        address.message_id = edited
        return True

    async def _post(self, route: Route, fields: dict[str, Any]) -> bool:
        """False if the message may be an earlier one, with another text and other pictures."""
        address = self.address
        # The same after a restart, so that a post whose id was never stored is found again.
        nonce = f"{address.name}, post {self.posts}"
        if address.place is Place.EPHEMERAL:
            fields = fields | {"ephemeral": True}
        unsure, self._unsure = self._unsure or self.restored, True
        message_id = await route.post(fields, nonce)
        self.posts += 1
        if address.place is Place.EPHEMERAL and route is not address.token:
            # Another became ours in the meantime.
            assert isinstance(route, Token)
            self._transport.tasks.start(address.remove(message_id, route), address.name)
            self._stale = self._forced = True
            return False
        old, address.message_id = address.message_id, message_id
        address.posted_s, address.messages_below = running_s(), 0
        self._unsure = address.frozen = False
        if unsure:
            self._stale = self._forced = True
        if old is not None and old != message_id:
            self._transport.tasks.start(
                address.remove(old, address.token if address.token_reaches(old) else None),
                address.name,
            )
        if address.token:
            address.token.original = False
        return not unsure

    def _recover(self, error: Exception, route: Route | None, moving: bool) -> None:
        address = self.address
        failure = address.diagnose(error, route)
        self._token_failed = isinstance(route, Token) and failure is not Failure.NO_MESSAGE
        if failure is Failure.DEAD_TOKEN:
            return
        if failure is Failure.NO_MESSAGE and (moving or address.message_id is None):
            # The nonce is that of a post whose reply was lost, and which has been deleted since.
            self.posts += 1
            failure = Failure.PASSING
        self._failures += 1
        self._refusals += failure is not Failure.PASSING
        self._wait_s = max(self._wait_s, backoff_s(self._failures))
        if isinstance(error, TimeoutError) or self._failures >= _FAILURES_TO_TEXT_ONLY:
            self._needs_second_look = failure is Failure.PASSING
        if moving and (failure is not Failure.PASSING or self._failures > 1):
            # It is better up to date where it is than not at all.
            address.posted_s, address.frozen = running_s(), False
        elif failure is Failure.NO_MORE_EDITS:
            address.frozen = True
        elif failure is Failure.REFUSED and (
            address.place is Place.EPHEMERAL or not self._token_failed
        ):
            self._text_only_until_s = running_s() + _TEXT_ONLY_S
        elif failure in (Failure.NO_MESSAGE, Failure.DMS_CLOSED) and (
            address.place is not Place.EPHEMERAL or route is address.token
        ):
            self.lose()
