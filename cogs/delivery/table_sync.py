"""Delivers one table: its message in the channel, and a panel for each person."""

from contextlib import suppress
from functools import partial
from typing import Any

import discord

from bot.tables import changes
from bot.tables.clock import Clock, running_s
from bot.tables.denial import Denial, Denied
from bot.tables.state import Closing, Stage, TableState
from bot.tables.table import Table
from cogs.delivery.draft import Draft
from cogs.delivery.message_sync import MessageSync, Place
from cogs.delivery.notices import Notices
from cogs.delivery.panel_sync import Panel
from cogs.delivery.routes import Channel, Token
from cogs.delivery.transport import Transport
from cogs.locales.texts import words_for
from cogs.screens import board, public
from cogs.screens.scene import table_scene
from data.errors import StorageError
from rendering.table import draw_table
from rendering.workers.renderer import Sketch

SPEECH_S = 5
_STORAGE_RETRY_S = 5


class TableSync:
    def __init__(self, table: Table, post: Transport) -> None:
        self.table = table
        self.post = post
        self.words = words_for(table.state.settings.language, table.state.locale)
        self.public = MessageSync(Place.CHANNEL, self, post, f"message of table {table.id}")
        self.panels: dict[int, Panel] = {}
        self.speech: dict[int, str] = {}  # each seat's quick phrase
        self.notices = Notices(self)
        self.done = False
        self._spoke_s: dict[int, float] = {}
        self._avatars: dict[str, bytes | None] = {}
        self._sketch: Sketch | None = None
        self._sketched: TableState | None = None
        self._shown_clock: Clock | None = None  # on the table message
        self._saved: dict[str, Any] = {}
        self._saving = False
        self._restored = False
        self._closing_lobby = False

    def restore(self, saved: dict[str, Any]) -> None:
        self._saved = saved
        self._restored = self.public.restored = True
        self.public.message_id = saved.get("table")
        self.notices.pinged = saved.get("pinged", 0)
        for user_id, channel_id, message_id in saved.get("panels", ()):
            panel = self.panel(user_id)
            panel.dm_channel_id, panel.dm.message_id = channel_id, message_id

    def _to_save(self) -> dict[str, Any]:
        panels = [[p.user_id, p.dm_channel_id, p.dm.message_id] for p in self.panels.values()]
        return {"table": self.public.message_id, "panels": panels, "pinged": self.notices.pinged}

    @property
    def link(self) -> str:
        state = self.table.state
        parts = (state.guild_id, state.channel_id, self.public.message_id)
        return "https://discord.com/channels/" + "/".join(str(part) for part in parts if part)

    def panel(self, user_id: int) -> Panel:
        if user_id not in self.panels:
            self.panels[user_id] = Panel(self, user_id)
            self.panels[user_id].dm.restored = self._restored
        return self.panels[user_id]

    def changed(self) -> None:
        state = self.table.state
        if state.stage in (Stage.READY, Stage.PLAYING):
            for user_id in state.people:
                self.panel(user_id)
        for player in state.players:
            if player.avatar_url and player.avatar_url not in self._avatars:
                self._avatars[player.avatar_url] = None
                self.post.tasks.start(self._load_avatar(player.avatar_url), "avatar")
        self.speech = {seat: s for seat, s in self.speech.items() if self.is_speaking(seat)}
        self.notices.withdraw_nudges()
        if state.stage is Stage.OVER and state.game_id and self.public.token:
            self.post.keep_token(state.game_id, self.public.token)
        self._redraw()

    def _redraw(self) -> None:
        self._sketched = None
        self.public.refresh()
        for panel in self.panels.values():
            panel.refresh()
        self.attempted()

    async def _load_avatar(self, url: str) -> None:
        self._avatars[url] = await self.post.avatar(url)
        if self._avatars[url] and not self.done:
            self._redraw()

    def is_speaking(self, seat: int) -> bool:
        return seat in self._spoke_s and running_s() - self._spoke_s[seat] < SPEECH_S

    def say(self, seat: int, phrase: str) -> None:
        """It stays until the first change of the table after a few seconds."""
        self.speech[seat], self._spoke_s[seat] = phrase, running_s()
        self._redraw()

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
        outlet = self.public if interaction.guild_id else panel and panel.dm
        if outlet and message.id == outlet.message_id:
            outlet.adopt(interaction, message.id)
        elif outlet and message.id < (outlet.message_id or 0):
            # An earlier copy, left by a lost reply or a crash. It would never be up to date.
            removal = outlet.remove(message.id, Token(interaction, original=True))
            self.post.tasks.start(removal, f"stray message of table {self.table.id}")

    def sketches(self) -> tuple[Sketch, ...]:
        """The table reads the same from every seat, so one picture serves all four messages."""
        state = self.table.state
        if state.stage is Stage.CLOSED:
            return ()
        if self._sketch is None or self._sketched is not state:
            scene = table_scene(state, self.words, self._avatars, self.speech)
            kind = self.post.bot.settings.picture_format
            sketch = Sketch(scene, partial(draw_table, scene, self.words, kind))
            self._sketch, self._sketched = sketch.unless_same_as(self._sketch), state
        return (self._sketch,)

    @property
    def ended(self) -> bool:
        return self.table.state.ended

    async def draft(self) -> Draft:
        state, clock = self.table.state, self.table.clock
        return Draft(
            public.text(state, self.words, self.speech),
            public.controls(state, self.words),
            self.sketches(),
            clock,
            board.deadline(clock, self.post.bot.time.now(), self.words),
        )

    async def channel(self) -> Channel:
        return self.post.channel(self.table.state.channel_id)

    def shown(self, draft: Draft) -> None:
        self._shown_clock = draft.clock
        self._start_clock()

    def _start_clock(self) -> None:
        """The table message starts it, unless a panel that it waits on is merely slower."""
        clock = self._shown_clock
        if clock is None or clock is not self.table.clock or clock.started_s is not None:
            return
        players = self.table.state.players
        waiting = (seat for seat in clock.wait.seats if seat not in clock.shown_to)
        panels = (self.panels.get(players[seat].user_id or 0) for seat in waiting)
        if not any(panel and panel.on_its_way for panel in panels):
            self.table.shown(clock, None)

    async def fault(self, error: Exception) -> None:
        await self.table.fail(error)

    def attempted(self) -> None:
        """After each try at a message: do what was waiting for it."""
        if self.done:
            return
        tasks, name = self.post.tasks, f"delivery of table {self.table.id}"
        if self.ended:
            if not self.public.busy and not any(panel.busy for panel in self.panels.values()):
                self.done = True
                tasks.start(self.post.bot.room.forget(self.table), name)
            return
        # Nobody can join a lobby whose channel has gone. A game goes on in the DMs.
        if self.public.gone and self.table.state.stage is Stage.LOBBY and not self._closing_lobby:
            self._closing_lobby = True
            tasks.start(self.close(only_a_lobby=True), name)
        self._start_clock()
        self.notices.announce()
        if not self._saving and self._to_save() != self._saved:
            self._saving = True
            tasks.start(self._save(), name)

    async def close(self, *, only_a_lobby: bool = False) -> None:
        """End the table as unreachable, as soon as that can be stored."""

        def closed(state: TableState) -> TableState:
            spared = only_a_lobby and state.stage is not Stage.LOBBY
            return state if spared else changes.close(state, Closing.UNREACHABLE)

        while True:
            try:
                await self.table.change(closed)
            except Denied as denied:
                if denied.reason is Denial.STORAGE:
                    await self.post.bot.time.sleep(_STORAGE_RETRY_S)
                    continue
            self._closing_lobby = False
            return

    async def _save(self) -> None:
        """If this fails, the next change tries again; at worst a restart posts new messages."""
        with suppress(StorageError):
            while (saving := self._to_save()) != self._saved:
                await self.post.bot.room.house.store.save_messages(self.table.id, saving)
                self._saved = saving
        self._saving = False
