"""Keeps a tournament's one message up to date."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from pydantic import ValidationError

from bot.events.tournament.live import LiveTournament
from cogs.delivery.address import Place
from cogs.delivery.content import Draft, link_to
from cogs.delivery.message_sync import MessageSync
from cogs.delivery.routes import Channel, Token
from cogs.delivery.saved import Saved
from cogs.delivery.table_sync import TableSync
from cogs.delivery.temporary import TemporaryMessages
from cogs.delivery.transport import Transport
from cogs.locales.texts import words_for
from cogs.screens import tournament as screen
from data.errors import StorageError
from rendering.board import draw_board
from rendering.workers.renderer import Renderer, Sketch

log = logging.getLogger(__name__)

_GATHERING_S = 2  # so that one message calls everyone whose hand was refused


class TournamentSync:
    """It sends nothing until the tournament changes or it is told to."""

    def __init__(
        self, live: LiveTournament, transport: Transport, renderer: Renderer, saved: str | None
    ) -> None:
        self.live = live
        self.terms = live.tournament.terms
        self.words = words_for(self.terms.settings.language, self.terms.locale)
        self.name = f"message of tournament {live.id}"
        self.message = MessageSync(Place.CHANNEL, self, transport, self.name)
        # Of each entrant's latest click or command here, to show their next hand in the channel.
        self.tokens: dict[int, Token] = {}
        self.called: set[int] = set()  # to press My hand, since their last click here
        self.in_order = asyncio.Lock()  # so that no click overtakes an earlier Join
        self.on_done: Callable[[], None] = lambda: None
        self._transport = transport
        self._tournaments = transport.bot.tournaments
        self._renderer = renderer
        self._sketch: Sketch | None = None
        self._saving = self._cancelling = self._done = False
        self._saved = Saved()
        with suppress(ValidationError):  # without it, a new message is posted
            self._saved = Saved.model_validate_json(saved or "{}")
        self.message.restored = saved is not None
        self.message.address.message_id = self._saved.table
        self.message.posts = self._saved.posts.get(0, 0)
        self._to_call: list[int] = []
        self._calls = TemporaryMessages(
            transport, lambda _: self.message.address, self.attempted, self._saved.notices
        )
        live.on_change = self.changed

    @property
    def link(self) -> str:
        return link_to(self.terms.guild_id, self.terms.channel_id, self.message.address.message_id)

    def take_in(self, table: TableSync) -> None:
        """A tournament's table has no message of its own to link to or to ping beside."""
        table.content.public_id = lambda: self.message.address.message_id
        table.on_unreachable = self._call

    def _call(self, user_id: int) -> None:
        if user_id not in self.called:
            self.called.add(user_id)
            self._to_call.append(user_id)
            if len(self._to_call) == 1:
                self._calls.start(self._send_call)

    async def _send_call(self) -> None:
        await self._transport.bot.time.sleep(_GATHERING_S)
        people, self._to_call = [each for each in self._to_call if each in self.called], []
        if people and not self.ended:
            who = " ".join(f"<@{user_id}>" for user_id in people)
            heard = self._transport.bot.sharing.dms_arrive
            key = "tournament-ping" if heard else "tournament-ping-unheard"
            text = self.words(key, who=who, link=self.link)
            await self._calls.send(None, text, people, lambda: self.called.isdisjoint(people))

    def changed(self) -> None:
        if not self.live.tournament.draw:
            self.message.address.bring_down()
        self.message.refresh()
        self.attempted()

    def channel_gone(self) -> None:
        self.message.address.gone = True
        self.attempted()

    @property
    def ended(self) -> bool:
        return self.live.tournament.ended

    async def fail(self, error: Exception) -> None:
        log.error("Tournament %s could not be shown", self.live.id, exc_info=error)

    async def draft(self) -> Draft:
        state, words = self.live.tournament, self.words
        text, controls = screen.text(state, words), screen.controls(state, words)
        if not state.scored:
            return Draft(text, controls)
        board = screen.board(state, words)
        work = partial(draw_board, *board, None, words, self._renderer.format)
        self._sketch = self._renderer.sketch(board, work, self._sketch)
        return Draft(text, controls, (self._sketch,))

    async def channel(self) -> Channel:
        return self._transport.channel(self.terms.channel_id)

    def shown(self, draft: Draft) -> None:
        """Nothing waits for it."""

    def attempted(self) -> None:
        tasks = self._transport.tasks
        if self._done:
            return
        self._calls.remove_served(all_of_them=self.ended)
        if self.ended and not (self.message.busy or self._calls.busy):
            self._done = True
            self.on_done()
            tasks.start(self._tournaments.end_shown(self.live.id), self.name)
        elif self.message.address.gone and not (self._cancelling or self.ended):
            self._cancelling = True
            cancel = partial(self._tournaments.cancel, self.live.id, None)
            tasks.start(self._transport.bot.tables.until_stored(cancel), self.name)
        elif not self._saving and self._to_save() != self._saved:
            self._saving = True
            tasks.start(self._save(), self.name)

    def _to_save(self) -> Saved:
        message_id, posts = self.message.address.message_id, {0: self.message.posts}
        return Saved(table=message_id, posts=posts, notices=self._calls.to_save())

    async def _save(self) -> None:
        with suppress(StorageError):
            while not self._done and (saving := self._to_save()) != self._saved:
                await self._tournaments.save_messages(self.live.id, saving.model_dump_json())
                self._saved = saving
        self._saving = False
