"""Keeps one table's messages up to date: the one in the channel, and a panel for each person."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import discord

from bot.tables.clock import Clock
from bot.tables.view import Stage, TableView
from cogs.delivery.address import Address, Place
from cogs.delivery.content import Content, Draft
from cogs.delivery.message_sync import MessageSync
from cogs.delivery.notices import Notices
from cogs.delivery.panel_sync import PanelSync
from cogs.delivery.routes import Channel, Token
from cogs.delivery.saved import Saved, read_saved
from cogs.delivery.temporary import TemporaryMessages
from cogs.delivery.transport import Transport
from data.errors import StorageError


class TableSync:
    """It sends nothing until the table changes or it is told to."""

    def __init__(
        self, content: Content, transport: Transport, saved: dict[str, Any] | None
    ) -> None:
        self.content = content
        self.table = content.table
        self.id = content.table.id
        self.public = MessageSync(Place.CHANNEL, self, transport, f"message of table {self.id}")
        self.panels: dict[int, PanelSync] = {}
        self._transport = transport
        self._tables = transport.bot.tables
        self._shown_clock: Clock | None = None  # on the table message
        self._saved = read_saved(saved)
        self._saving = self._closing = self._done = self._channel_lost = False
        self._seating: object = None
        self._games = self.table.view().games
        self._offers: dict[int, Token] = {}  # from people who have no panel yet
        self._temporary = TemporaryMessages(
            transport, self._address, self.attempted, self._saved.notices
        )
        self.on_unreachable: Callable[[int], None] = lambda user_id: None
        self._going_away: set[int] = set()
        self._called: set[int] = set()  # to open a panel in the channel
        self.public.address.closed = self.table.view().private
        self.public.restored = saved is not None
        self.public.address.message_id = self._saved.table
        self.public.posts = self._saved.posts.get(0, 0)
        content.public_id = lambda: self.public.address.message_id
        self.notices = Notices(content, transport, self.public, self.panel, self._temporary)
        self.notices.pinged = self._saved.pinged
        for user_id, channel_id, message_id in self._saved.panels:
            panel = self.panel(user_id)
            panel.dm_channel_id, panel.dm.address.message_id = channel_id, message_id
            panel.dm.posts = self._saved.posts.get(user_id, 0)

    def _to_save(self) -> Saved:
        panels = self.panels.values()
        return Saved(
            table=self.public.address.message_id,
            panels=[(p.user_id, p.dm_channel_id, p.dm.address.message_id) for p in panels],
            posts={0: self.public.posts} | {p.user_id: p.dm.posts for p in panels},
            pinged=self.notices.pinged,
            notices=self._temporary.to_save(),
        )

    def _address(self, reader: int | None) -> Address:
        return self.public.address if reader is None else self.panel(reader).dm.address

    @property
    def link(self) -> str:
        return self.content.link()

    @property
    def messages(self) -> list[MessageSync]:
        return [self.public, *(m for p in self.panels.values() for m in (p.dm, p.ephemeral))]

    def panel(self, user_id: int) -> PanelSync:
        if user_id not in self.panels:
            self.panels[user_id] = PanelSync(user_id, self.content, self._transport, self.attempted)
            self.panels[user_id].dm.restored = self.public.restored
            if token := self._offers.pop(user_id, None):
                self.panels[user_id].offer(token)
        return self.panels[user_id]

    def changed(self) -> None:
        table = self.table.view()
        if table.stage in (Stage.READY, Stage.PLAYING) or (table.games and not table.ended):
            for user_id in table.people:
                self.panel(user_id)
        self.content.follow(lambda: None if self._done else self.redraw())
        if table.games != self._games:
            self._games = table.games
            self.notices.game_ended()
        seating: tuple[object, ...] = (
            table.stage,
            table.games,
            table.present,
            len(table.players),
            table.invite_only,
        )
        seating += (table.mode, table.fast)
        if seating != self._seating:
            self._seating = seating
            self._between_games(table)
        self.follow_outage()
        self.redraw()

    def _between_games(self, table: TableView) -> None:
        """Or when someone comes or goes. Until then, those who stand have nothing new to see."""
        self.public.stop_lagging()
        self._offers = {u: offer for u, offer in self._offers.items() if u in table.present}
        if table.game is None or not table.actions:
            for message in self.messages:
                message.address.bring_down()
        for panel in self.panels.values():
            panel.refresh()

    def redraw(self) -> None:
        self.public.refresh()
        for user_id in self.table.view().people:
            if panel := self.panels.get(user_id):
                panel.refresh()
        self.attempted()

    def follow_outage(self) -> None:
        """While a server is out, only its DMs reach us."""
        table = self.table.view()
        guild = self._transport.bot.get_guild(table.guild_id)
        out = guild is not None and guild.unavailable
        by_dm = out and table.game and not any(self.panel(u).in_channel for u in table.people)
        self._tables.hold(self.id, out and not by_dm)

    def offer(self, interaction: discord.Interaction) -> None:
        """An answered click or command of someone here may show their panel in the channel."""
        user_id = interaction.user.id
        if interaction.channel_id != self.table.view().channel_id or not interaction.response.type:
            return
        self.offer_token(user_id, Token(interaction, original=False))

    def offer_token(self, user_id: int, token: Token) -> None:
        if panel := self.panels.get(user_id):
            panel.offer(token)
            panel.refresh()
        else:
            self._offers[user_id] = token

    def forget(self, user_id: int) -> None:
        if self.panels.pop(user_id, None):
            self.attempted()

    def take_token(self, interaction: discord.Interaction) -> None:
        """A silently answered click brings a fresh token for the message that was clicked."""
        message = interaction.message
        silent = discord.InteractionResponseType.deferred_message_update
        if message is None or interaction.response.type is not silent:
            return
        panel = self.panels.get(interaction.user.id)
        if message.flags.ephemeral:
            if panel:
                panel.ephemeral.adopt(interaction, message.id)
            return
        ours = self.public if interaction.guild_id else panel and panel.dm
        if ours and message.id == ours.address.message_id:
            ours.adopt(interaction, message.id)
        elif ours and message.id < (ours.address.message_id or 0):
            # An earlier copy, left by a lost reply or a crash. It would never be up to date.
            removal = ours.address.remove(message.id, Token(interaction, original=True))
            self._transport.tasks.start(removal, f"stray message of table {self.id}")

    @property
    def ended(self) -> bool:
        return self.table.view().ended

    async def fail(self, error: Exception) -> None:
        await self._tables.fail(self.id, error)

    async def draft(self) -> Draft:
        return self.content.table_draft()

    async def channel(self) -> Channel:
        return self._transport.channel(self.table.view().channel_id)

    def shown(self, draft: Draft) -> None:
        self._shown_clock = draft.clock
        self.public.may_lag = draft.clock is self.table.clock or self.public.may_lag
        self._start_clock()

    def _start_clock(self) -> None:
        """The table message starts it, unless a panel that it waits on is merely slower.

        So does another player's panel where nothing can reach those whom it waits on. They go on
        auto-play, and do not escape a loss.
        """
        clock, players = self.table.clock, self.table.view().players
        if clock is None or clock.started_s is not None:
            return
        waiting = (n for n in clock.wait.seats or range(len(players)) if n not in clock.shown_to)
        panels = [panel for n in waiting if (panel := self.panels.get(players[n].user_id or 0))]
        if clock is self._shown_clock or (clock.shown_to and self.table.view().private):
            due = not (clock.wait.seats and any(panel.on_its_way for panel in panels))
        else:
            cut_off = self.public.refusing and all(panel.unreachable for panel in panels)
            due = cut_off and bool(clock.shown_to)
        if due:
            self._tables.shown(self.id, clock, None)

    def attempted(self) -> None:
        """After each try at a message: do what was waiting for it."""
        if self._done:
            return
        table, tasks = self.table.view(), self._transport.tasks
        name = f"delivery of table {self.id}"
        self._temporary.remove_served(all_of_them=table.ended)
        if table.ended:
            busy = self.public.busy or self._temporary.busy
            if not busy and not any(panel.busy for panel in self.panels.values()):
                self._done = True
                tasks.start(self._tables.end_shown(self.id), name)
            return
        if self.public.address.gone:
            self._without_a_channel(table, name)
        if table.tournament:
            self._wait_for_nobody_unreachable(table, name)
        self._start_clock()
        self.notices.announce()
        if not self._saving and self._to_save() != self._saved:
            self._saving = True
            tasks.start(self._save(), name)

    def _wait_for_nobody_unreachable(self, table: TableView, name: str) -> None:
        for player in table.players:
            panel = self.panels.get(player.user_id or 0)
            if panel and not (panel.heard_in_dm or panel.starting or panel.ephemeral.address.open):
                if panel.user_id not in self._called:
                    self._called.add(panel.user_id)
                    self.on_unreachable(panel.user_id)
            elif panel:
                self._called.discard(panel.user_id)
            if panel is None or not panel.unreachable:
                continue
            if panel.dm.address.closed:
                panel.channel_lost()
            elif not player.auto and panel.user_id not in self._going_away:
                self._going_away.add(panel.user_id)
                self._transport.tasks.start(self._set_away(panel.user_id), name)

    async def _set_away(self, user_id: int) -> None:
        self.on_unreachable(user_id)
        await self._tables.set_away(self.id, user_id)
        self._going_away.discard(user_id)

    def _without_a_channel(self, table: TableView, name: str) -> None:
        """Nobody could join or follow it, so a game goes on in the DMs and is the last."""
        if not self._channel_lost:
            self._channel_lost = True
            for panel in self.panels.values():
                panel.channel_lost()
        if table.stage is not Stage.PLAYING and not self._closing:
            self._closing = True
            self._transport.tasks.start(self._close_between_games(), name)

    async def _close_between_games(self) -> None:
        await self._tables.close_unreachable(self.id, between_games=True)
        self._closing = False

    async def _save(self) -> None:
        """If this fails, the next change tries again; at worst a restart posts new messages."""
        with suppress(StorageError):
            while (saving := self._to_save()) != self._saved:
                await self._tables.save_messages(self.id, saving.model_dump(mode="json"))
                self._saved = saving
        self._saving = False
