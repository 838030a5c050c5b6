"""One player's private panel: in their DMs, in the channel for their eyes only, or both."""

import logging
from collections.abc import Callable
from datetime import timedelta

import discord

from bot.tables.view import TableView
from cogs.delivery.address import Place
from cogs.delivery.content import Content, Draft
from cogs.delivery.message_sync import MessageSync
from cogs.delivery.routes import Channel, Token
from cogs.delivery.transport import Transport
from cogs.locales.texts import Words, words_for
from cogs.screens.moves import Asked

log = logging.getLogger(__name__)

_CLOSED_DMS_REST = timedelta(hours=1)


def _has_moved(table: TableView) -> bool:
    return table.game is not None and any(move.seat == table.seat for move in table.game.moves)


class PanelSync:
    def __init__(
        self, user_id: int, content: Content, transport: Transport, attempted: Callable[[], None]
    ) -> None:
        self.user_id = user_id
        self.content = content
        self.dm_channel_id: int | None = None
        self.starting = True  # until the player's preferences are known
        self._asked = False
        self._reopened = self._no_channel = False
        self._refusal_noted = False
        self._transport = transport
        self._bot = transport.bot
        self._attempted = attempted
        self._asked_for: dict[str, Asked] = {}
        self._spare: Token | None = None  # of their latest click in the table's channel
        name = f"panel at table {content.table.id}"
        self.dm = MessageSync(Place.DM, self, transport, name)
        self.ephemeral = MessageSync(Place.EPHEMERAL, self, transport, name)

    async def _start(self) -> None:
        try:
            preferences = await self._bot.preferences.get(self.user_id)
            in_channel = preferences.panel_in_channel and not self._no_channel
            self.dm.address.closed = in_channel and self.dm.address.message_id is None
            closed_at = preferences.dms_closed_at
            if closed_at and abs(self._bot.time.now() - closed_at) < _CLOSED_DMS_REST:
                self.dm.address.refused = self._refusal_noted = True
        except Exception as error:
            await self.fail(error)
        self.starting = False
        self.refresh()
        self._attempted()

    @property
    def words(self) -> Words:
        preferences = self._bot.preferences.known(self.user_id)
        return words_for(preferences.language, preferences.locale, self.content.words.language)

    @property
    def busy(self) -> bool:
        return (self.starting and self._asked) or self.dm.busy or self.ephemeral.busy

    @property
    def on_its_way(self) -> bool:
        return (self.starting and self._asked) or self.dm.on_its_way or self.ephemeral.on_its_way

    @property
    def in_channel(self) -> bool:
        """The player cannot be written to or heard from in a DM, or prefers not to be."""
        return self.dm.address.refused or not (self.dm.address.open and self.heard_in_dm)

    @property
    def heard_in_dm(self) -> bool:
        return self._bot.sharing.dms_arrive

    @property
    def _is_awaited(self) -> bool:
        table = self.content.table.view()
        waiting = table.wait.seats if table.wait else ()
        return table.game is None or table.seat_of(self.user_id) in waiting

    @property
    def unreachable(self) -> bool:
        return not self.starting and self.dm.refusing and self.ephemeral.refusing

    def offer(self, token: Token) -> None:
        """It can show this panel in the channel, which saves a press of My hand."""
        self._spare = token

    def open_in_channel(self, interaction: discord.Interaction) -> None:
        """As the private answer to this interaction, in place of any earlier one."""
        self._remove_from_channel()
        self.ephemeral.adopt(interaction, None)
        self.refresh()

    def _remove_from_channel(self) -> None:
        address = self.ephemeral.address
        address.messages_below = 0
        if address.message_id and address.open:
            removal = address.remove(address.message_id, address.token)
            self._transport.tasks.start(removal, address.name)

    def _use_spare(self) -> None:
        address, table = self.ephemeral.address, self.content.table.view()
        no_dm = self.in_channel or (self.dm.tried and not self.dm.address.message_id)
        buried = address.scrolled_away and not (table.game and table.game.bids)
        if self._spare and no_dm and (buried or not address.open) and self.user_id in table.people:
            self._remove_from_channel()
            address.token, address.message_id, self._spare = self._spare, None, None
            self.ephemeral.refresh(force=True)

    def channel_lost(self) -> None:
        """Someone who prefers the channel would sooner go on by DM than not at all."""
        self.ephemeral.lose()
        self._spare, self._no_channel, self.dm.address.closed = None, True, False
        self.refresh()

    @property
    def link(self) -> str | None:
        if self.in_channel or not self.dm.address.message_id:
            return None
        return f"https://discord.com/channels/@me/{self.dm_channel_id}/{self.dm.address.message_id}"

    def refresh(self, *, force: bool = False) -> None:
        if not self.starting:
            self._use_spare()
            # After a restart, the table's message and the panel that it waits for come first.
            self.dm.may_wait = self.dm.restored and not (self.dm.tried or self._is_awaited)
            if self._is_awaited:
                self.dm.stop_lagging()
            self.dm.refresh(force=force)
            self.ephemeral.refresh(force=force)
        elif not self._asked:
            self._asked = True
            self._transport.tasks.start(self._start(), self.dm.address.name)

    def show(self, decision: str, asked: Asked) -> None:
        self._asked_for = {decision: asked}
        self.refresh(force=True)

    @property
    def ended(self) -> bool:
        return self.content.table.view().ended

    async def fail(self, error: Exception) -> None:
        await self._bot.tables.fail(self.content.table.id, error)

    async def draft(self) -> Draft:
        preferences = await self._bot.preferences.get(self.user_id)
        table, known = self.content.table.view(self.user_id), preferences.modes_known
        if table.mode.name not in known and _has_moved(table):
            preferences = preferences.model_copy(update={"modes_known": (*known, table.mode.name)})
            noting = self._bot.preferences.notice(self.user_id, modes_known=preferences.modes_known)
            self._transport.tasks.start(noting, "noting a mode as known")
        if preferences.newcomer and (table.last if table.lesson else _has_moved(table)):
            noting = self._bot.preferences.notice(self.user_id, newcomer=False)
            self._transport.tasks.start(noting, "noting a first game")
        return self.content.panel_draft(self.user_id, self.words, self._asked_for, preferences)

    async def channel(self) -> Channel:
        if self.dm_channel_id is None:
            self.dm_channel_id = await self._transport.dm_channel_id(
                self.user_id, anew=self._reopened
            )
        return self._transport.channel(self.dm_channel_id)

    def shown(self, draft: Draft) -> None:
        table = self.content.table
        seat = table.view().seat_of(self.user_id)
        if draft.clock and seat is not None:
            self._bot.tables.shown(table.id, draft.clock, seat)

    def attempted(self) -> None:
        if self.dm.address.refused and not self._refusal_noted:
            self._refusal_noted = True
            log.warning(
                "Table %s: Discord refused a DM. If that is so for all players, the bot may be "
                "barred from opening DMs; they can play from My hand.",
                self.content.table.id,
            )
            noting = self._bot.preferences.notice(self.user_id, dms_closed_at=self._bot.time.now())
            self._transport.tasks.start(noting, "noting closed DMs")
        if self.dm.address.gone and not self._reopened:
            self._reopened, self.dm.address.gone, self.dm_channel_id = True, False, None
            self.dm.lose()
            self.dm.refresh()
        self._use_spare()
        self._attempted()
