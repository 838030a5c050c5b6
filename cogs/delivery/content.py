"""What a table's messages should show now."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from bot.tables.clock import Clock, running_s
from bot.tables.view import LiveTable, Stage, TableView
from cogs.delivery.transport import Transport
from cogs.interactions.controls import Rows
from cogs.locales.texts import Words, words_for
from cogs.screens import board, panel, public
from cogs.screens.scene import table_scene
from rendering.hand import draw_hand
from rendering.table import draw_table
from rendering.workers.renderer import Renderer, Sketch, Work

SPEECH_S = 5


@dataclass(frozen=True, slots=True, repr=False)  # it may hold a hand
class Draft:
    """Two drafts are equal when there is no reason to edit from one to the other."""

    text: str
    controls: Rows = ()
    sketches: tuple[Sketch, ...] = ()
    clock: Clock | None = None
    deadline: str = field(default="", compare=False)  # drifts until the clock starts
    choosing: bool = False  # its reader may have a menu open, which an edit would close

    @property
    def content(self) -> str:
        return self.text + self.deadline

    def can_wait(self, shown: "Draft | None") -> bool:
        if shown is None:
            return False
        same_choice = self.clock is shown.clock and self.controls == shown.controls
        return self == shown or (self.choosing and same_choice)


class Content:
    def __init__(self, table: LiveTable, transport: Transport, renderer: Renderer) -> None:
        self.table = table
        self.words = words_for(table.view().settings.language, table.view().locale)
        self._transport = transport
        self._renderer = renderer
        self._speech: dict[int, str] = {}  # each seat's quick phrase
        self._spoke_s: dict[int, float] = {}
        self._avatars: dict[str, bytes | None] = {}
        self._sketches: dict[int | None, Sketch] = {}  # each seat's hand, and the table
        self._sketched: TableView | None = None

    def follow(self, redraw: Callable[[], None]) -> None:
        """After a change of the table. `redraw` is called for each avatar that arrives later."""
        for player in self.table.view().players:
            if player.avatar_url and player.avatar_url not in self._avatars:
                self._avatars[player.avatar_url] = None
                self._transport.tasks.start(self._load_avatar(player.avatar_url, redraw), "avatar")
        self._speech = {seat: s for seat, s in self._speech.items() if self.is_speaking(seat)}
        self._sketched = None

    async def _load_avatar(self, url: str, redraw: Callable[[], None]) -> None:
        if avatar := await self._transport.avatar(url):
            self._avatars[url], self._sketched = avatar, None
            redraw()

    def is_speaking(self, seat: int) -> bool:
        return seat in self._spoke_s and running_s() - self._spoke_s[seat] < SPEECH_S

    def say(self, seat: int, phrase: str) -> None:
        """It stays until the first change of the table after a few seconds."""
        self._speech[seat], self._spoke_s[seat], self._sketched = phrase, running_s(), None

    def _sketch(self, seat: int | None, subject: object, work: Work) -> Sketch:
        self._sketches[seat] = self._renderer.sketch(subject, work, self._sketches.get(seat))
        return self._sketches[seat]

    def _table_sketches(self) -> tuple[Sketch, ...]:
        """The table reads the same from every seat, so one picture serves all four messages."""
        table = self.table.view()
        if table.stage is Stage.CLOSED:
            return ()
        if self._sketched is not table:
            scene, self._sketched = (
                table_scene(table, self.words, self._avatars, self._speech),
                table,
            )
            self._sketch(None, scene, partial(draw_table, scene, self.words, self._renderer.format))
        return (self._sketches[None],)

    def table_draft(self) -> Draft:
        table, clock, words = self.table.view(), self.table.clock, self.words
        text, controls = public.text(table, words, self._speech), public.controls(table, words)
        deadline = board.deadline(clock, self._transport.bot.time.now(), words)
        return Draft(text, controls, self._table_sketches(), clock, deadline)

    def panel_draft(self, user_id: int, words: Words, hints: dict[str, int]) -> Draft:
        """`hints` has the number of the hint to show, by the decision that it was asked for."""
        table, clock = self.table.view(user_id), self.table.clock
        if table.seat is None:
            return Draft(words("panel-left"))
        shown = panel.compose(table, table.seat, words, self._speech, hints.get(table.decision))
        sketches, view = self._table_sketches(), shown.view
        if view and view.cards and not table.ended:
            work = partial(draw_hand, view, words, self._renderer.format, shown.raised)
            sketches += (self._sketch(table.seat, (view.cards, words, shown.raised), work),)
        deadline = board.deadline(clock, self._transport.bot.time.now(), words)
        choosing = view is not None and view.turn == table.seat
        return Draft(shown.text, shown.controls, sketches, clock, deadline, choosing)
