"""One player's private panel: in their DMs, in the channel for their eyes only, or both."""

import logging
from datetime import timedelta
from functools import partial
from typing import TYPE_CHECKING

from bot.rules.actions import Verb
from cogs.delivery.draft import Draft
from cogs.delivery.message_sync import MessageSync, Place
from cogs.delivery.routes import Channel
from cogs.locales.texts import Words, words_for
from cogs.screens import panel as screen
from cogs.screens.board import deadline
from rendering.hand import draw_hand
from rendering.workers.renderer import Sketch

if TYPE_CHECKING:
    from cogs.delivery.table_sync import TableSync

log = logging.getLogger(__name__)

_CLOSED_DMS_REST = timedelta(hours=1)


class Panel:
    def __init__(self, sync: "TableSync", user_id: int) -> None:
        self.user_id = user_id
        self.dm_channel_id: int | None = None
        self.starting = True  # until the player's preferences are known
        self._asked = False
        self._reopened = False
        self._refusal_noted = False
        self._courier = sync
        self._post = sync.post
        self._hand: Sketch | None = None
        self._hint: tuple[str, int] | None = None
        name = f"panel at table {sync.table.id}"
        self.dm = MessageSync(Place.DM, self, self._post, name)
        self.ephemeral = MessageSync(Place.EPHEMERAL, self, self._post, name)

    async def _start(self) -> None:
        try:
            preferences = await self._post.preferences.get(self.user_id)
            self.dm.closed = preferences.panel_in_channel and self.dm.message_id is None
            closed_at = preferences.dms_closed_at
            if closed_at and self._post.bot.time.now() - closed_at < _CLOSED_DMS_REST:
                self.dm.refused = self._refusal_noted = True
        except Exception as error:
            await self.fault(error)
        self.starting = False
        self.refresh()
        self._courier.attempted()

    @property
    def words(self) -> Words:
        preferences = self._post.preferences.known(self.user_id)
        return words_for(preferences.language, preferences.locale, self._courier.words.language)

    @property
    def busy(self) -> bool:
        return (self.starting and self._asked) or self.dm.busy or self.ephemeral.busy

    @property
    def on_its_way(self) -> bool:
        return (self.starting and self._asked) or self.dm.on_its_way or self.ephemeral.on_its_way

    @property
    def in_channel(self) -> bool:
        """The player cannot be written to, or prefers not to be."""
        return self.dm.refused or not self.dm.open

    @property
    def link(self) -> str | None:
        if self.in_channel or not self.dm.message_id:
            return None
        return f"https://discord.com/channels/@me/{self.dm_channel_id}/{self.dm.message_id}"

    def refresh(self, *, force: bool = False) -> None:
        if not self.starting:
            self.dm.refresh(force=force)
            self.ephemeral.refresh(force=force)
        elif not self._asked:
            self._asked = True
            self._post.tasks.start(self._start(), f"panel at table {self._courier.table.id}")

    def show_hint(self, decision: str, number: int) -> None:
        self._hint = (decision, number)
        self.refresh(force=True)

    @property
    def ended(self) -> bool:
        return self._courier.ended

    async def draft(self) -> Draft:
        await self._post.preferences.get(self.user_id)
        table, words = self._courier.table, self.words
        state, seat = table.state, table.state.seat_of(self.user_id)
        if seat is None:
            return Draft(words("panel-left"))
        hinted = self._hint and self._hint[0] == state.decision(seat, Verb.PLAY)
        hint = self._hint[1] if self._hint and hinted else None
        shown = screen.compose(state, seat, words, self._courier.speech, hint)
        sketches = self._courier.sketches()
        if shown.view and shown.view.cards and not state.ended:
            kind = self._post.bot.settings.picture_format
            hand = Sketch(
                (shown.view.cards, words, shown.raised),
                partial(draw_hand, shown.view, words, kind, shown.raised),
            )
            self._hand = hand.unless_same_as(self._hand)
            sketches = (*sketches, self._hand)
        return Draft(
            shown.text,
            shown.controls,
            sketches,
            table.clock,
            deadline(table.clock, self._post.bot.time.now(), words),
            choosing=shown.view is not None and shown.view.turn == seat,
        )

    async def channel(self) -> Channel:
        if self.dm_channel_id is None:
            self.dm_channel_id = await self._post.dm_channel_id(self.user_id, anew=self._reopened)
        return self._post.channel(self.dm_channel_id)

    def shown(self, draft: Draft) -> None:
        table = self._courier.table
        seat = table.state.seat_of(self.user_id)
        if draft.clock and seat is not None:
            table.shown(draft.clock, seat)

    def attempted(self) -> None:
        if self.dm.refused and not self._refusal_noted:
            self._refusal_noted = True
            log.warning(
                "Table %s: Discord refused a DM. If that is so for all players, the bot may be "
                "barred from opening DMs; they can play from My hand.",
                self._courier.table.id,
            )
            noting = self._post.preferences.notice(
                self.user_id, dms_closed_at=self._post.bot.time.now()
            )
            self._post.tasks.start(noting, "noting closed DMs")
        if self.dm.gone and not self._reopened:
            self._reopened, self.dm.gone, self.dm_channel_id = True, False, None
            self.dm.lose()
            self.dm.refresh()
        self._courier.attempted()

    async def fault(self, error: Exception) -> None:
        await self._courier.fault(error)
