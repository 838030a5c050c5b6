"""Keeps one table's messages up to date: the one in the channel, and a panel for each person."""

from contextlib import suppress
from typing import Any

import discord

from bot.tables.clock import Clock
from bot.tables.view import Stage
from cogs.delivery.address import Place
from cogs.delivery.content import Content, Draft
from cogs.delivery.message_sync import MessageSync
from cogs.delivery.notices import Notices
from cogs.delivery.panel_sync import PanelSync
from cogs.delivery.routes import Channel, Token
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
        self.notices = Notices(content, transport, self.public, self.panel)
        self._transport = transport
        self._tables = transport.bot.tables
        self._shown_clock: Clock | None = None  # on the table message
        self._saved = saved or {}
        self._saving = self._closing_lobby = self._done = False
        self.public.restored = saved is not None
        self.public.address.message_id = self._saved.get("table")
        self.notices.pinged = self._saved.get("pinged", 0)
        for user_id, channel_id, message_id in self._saved.get("panels", ()):
            panel = self.panel(user_id)
            panel.dm_channel_id, panel.dm.address.message_id = channel_id, message_id

    def _to_save(self) -> dict[str, Any]:
        panels = [
            [p.user_id, p.dm_channel_id, p.dm.address.message_id] for p in self.panels.values()
        ]
        table = self.public.address.message_id
        return {"table": table, "panels": panels, "pinged": self.notices.pinged}

    @property
    def link(self) -> str:
        return self.notices.table_link

    @property
    def messages(self) -> list[MessageSync]:
        return [self.public, *(m for p in self.panels.values() for m in (p.dm, p.ephemeral))]

    def panel(self, user_id: int) -> PanelSync:
        if user_id not in self.panels:
            self.panels[user_id] = PanelSync(user_id, self.content, self._transport, self.attempted)
            self.panels[user_id].dm.restored = self.public.restored
        return self.panels[user_id]

    def changed(self) -> None:
        table, token = self.table.view(), self.public.address.token
        if table.stage in (Stage.READY, Stage.PLAYING):
            for user_id in table.people:
                self.panel(user_id)
        self.content.follow(lambda: None if self._done else self.redraw())
        self.notices.withdraw_nudges()
        if table.stage is Stage.OVER and table.game_id and token:
            self._transport.last_tokens[table.game_id] = token
        self.redraw()

    def redraw(self) -> None:
        self.public.refresh()
        for panel in self.panels.values():
            panel.refresh()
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

    async def draft(self) -> Draft:
        return self.content.table_draft()

    async def channel(self) -> Channel:
        return self._transport.channel(self.table.view().channel_id)

    def shown(self, draft: Draft) -> None:
        self._shown_clock = draft.clock
        self._start_clock()

    def _start_clock(self) -> None:
        """The table message starts it, unless a panel that it waits on is merely slower."""
        clock = self._shown_clock
        if clock is None or clock is not self.table.clock or clock.started_s is not None:
            return
        players = self.table.view().players
        waiting = (seat for seat in clock.wait.seats if seat not in clock.shown_to)
        panels = (self.panels.get(players[seat].user_id or 0) for seat in waiting)
        if not any(panel and panel.on_its_way for panel in panels):
            self._tables.shown(self.id, clock, None)

    def attempted(self) -> None:
        """After each try at a message: do what was waiting for it."""
        if self._done:
            return
        table, tasks, name = (
            self.table.view(),
            self._transport.tasks,
            f"delivery of table {self.id}",
        )
        if table.ended:
            if not self.public.busy and not any(panel.busy for panel in self.panels.values()):
                self._done = True
                tasks.start(self._tables.end_shown(self.id), name)
            return
        # Nobody can join a lobby whose channel has gone. A game goes on in the DMs.
        if self.public.address.gone and table.stage is Stage.LOBBY and not self._closing_lobby:
            self._closing_lobby = True
            tasks.start(self._close_lobby(), name)
        self._start_clock()
        self.notices.announce()
        if not self._saving and self._to_save() != self._saved:
            self._saving = True
            tasks.start(self._save(), name)

    async def _close_lobby(self) -> None:
        await self._tables.close_unreachable(self.id, only_a_lobby=True)
        self._closing_lobby = False

    async def _save(self) -> None:
        """If this fails, the next change tries again; at worst a restart posts new messages."""
        with suppress(StorageError):
            while (saving := self._to_save()) != self._saved:
                await self._tables.save_messages(self.id, saving)
                self._saved = saving
        self._saving = False
