"""A table's one timer: which event its clock leads to next, and when."""

import asyncio
import random
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Protocol

from bot.rules.actions import Verb
from bot.tables import autoplay, changes, seating
from bot.tables.changes import Change
from bot.tables.clock import Clock, Time, running_s, time_of
from bot.tables.denial import Denial, Denied
from bot.tables.state import TableState
from bot.tables.thinking import Thinker
from bot.tables.view import Closing, Stage
from bot.tasks import Tasks

Event = Callable[[], Awaitable[object]]

UNREACHABLE_S = 600
_LAST_CHANCE_S = 60  # to be shown, after a pause
LESSON_KEPT_S = 3 * 3600
LESSON_IDLE_S = 1800


@dataclass(slots=True)
class Dependencies:
    """All that reaches the tables from outside but people's moves. A simulation has its own."""

    time: Time
    think: autoplay.Think = field(default_factory=Thinker)
    dice: random.Random = field(default_factory=random.Random)
    tasks: Tasks = field(default_factory=Tasks)
    # Asked before a timeout: whether a move made now, in this server or a DM, would reach us.
    hears: Callable[[int], Awaitable[bool]] | None = None


class Timed(Protocol):
    state: TableState

    async def change(self, change: Change) -> TableState: ...

    async def fail(self, error: Exception) -> None: ...

    def repair(self, clock: Clock) -> tuple[float, Event] | None: ...

    def announce(self, *, halfway: bool = False) -> None: ...


class Timer:
    def __init__(self, table: Timed, lock: asyncio.Lock, dependencies: Dependencies) -> None:
        self.clock: Clock | None = None
        self.paused = False
        self._table = table
        self._lock = lock
        self._deps = dependencies
        self._waiting: asyncio.Task[None] | None = None
        self._events = 0  # that have begun and not ended
        self._trouble_s = self._pause_s = 0.0
        self._forced_pass_s: float | None = None
        self._unshown_s = 0.0  # of this wait before any pause, so that pauses keep no table alive

    @property
    def pending(self) -> bool:
        """Whether something will happen at the table even if nobody acts."""
        return self._events > 0 or (self._waiting is not None and not self._waiting.done())

    def follow(self) -> None:
        """After a change. A clock runs on for as long as the table waits for the same thing."""
        wait = self._table.state.wait()
        if self.clock and wait and self.clock.wait.key == wait.key:
            self.clock.wait = wait
            self._start_if_shown(self.clock)
            self.reset()
            self._table.announce()
        else:
            self._unshown_s = 0
            self.restart_clock()

    def restart_clock(self, extra_pause_s: float = 0) -> None:
        wait = self._table.state.wait()
        self.clock = Clock(wait) if wait else None
        dice, stuck = self._deps.dice, self._table.state.cannot_beat()
        self._trouble_s, self._pause_s = extra_pause_s, autoplay.pause_s(dice)
        self._forced_pass_s = autoplay.forced_pass_s(dice) if stuck else None
        self.reset()
        self._table.announce()

    def set_paused(self, paused: bool) -> None:
        """Time stands still while the players cannot reach us, and then starts afresh."""
        if paused and not self.paused and self.clock:
            unshown_s = self._unshown_s + running_s() - self.clock.made_s
            self._unshown_s = unshown_s if self.clock.started_s is None else 0
        resuming, self.paused = self.paused and not paused, paused
        if resuming:
            self.restart_clock()
        elif paused:
            self.reset()

    def shown(self, clock: Clock, seat: int | None) -> None:
        if clock is not self.clock or clock.started_s is not None:
            return
        if seat is None:
            clock.started_s = running_s()
        else:
            clock.shown_to.add(seat)
            self._start_if_shown(clock)
        if clock.started_s is not None:
            self.reset()

    def _start_if_shown(self, clock: Clock) -> None:
        """Without the table message, a clock needs the panel of each person whom it concerns."""
        if clock.started_s is not None or not clock.shown_to:
            return
        state = self._table.state
        present = (seat for seat in range(len(state.players)) if not state.plays_itself(seat))
        concerned = (seat for seat in clock.wait.seats or present if state.players[seat].user_id)
        if clock.shown_to.issuperset(concerned):
            clock.started_s = running_s()

    def reset(self) -> None:
        if self._waiting:
            self._waiting.cancel()
            self._waiting = None
        if self.clock and not self.paused:
            ringing = self._ring(*self._table.repair(self.clock) or self._next_event(self.clock))
            name = f"timer of table {self._table.state.id}"
            self._waiting = self._deps.tasks.start(ringing, name)

    def _next_event(self, clock: Clock) -> tuple[float, Event]:
        state, from_s = self._table.state, clock.made_s + self._trouble_s
        if state.lesson:
            # Counted from its deal, since each reconnection or restart makes a new clock.
            age_s = (self._deps.time.now() - time_of(state.game_id or 0)).total_seconds()
            expire = partial(seating.close, why=Closing.EXPIRED)
            at_s = from_s + max(LESSON_KEPT_S - age_s, LESSON_IDLE_S)
            return at_s, partial(self._on_clock, clock, expire)
        for seat in clock.wait.seats:
            if state.plays_itself(seat):
                pause_s = 0 if state.deserted else self._pause_s
                return from_s + pause_s, partial(self._play_for, clock, seat)
            if self._forced_pass_s and state.players[seat].auto_pass:
                return from_s + self._forced_pass_s, partial(
                    self._on_clock, clock, changes.pass_for
                )
        if state.deserted:
            return from_s, partial(self._on_clock, clock, changes.time_up)
        if clock.started_s is None:
            left_s = max(UNREACHABLE_S - self._unshown_s, _LAST_CHANCE_S)
            return clock.made_s + left_s, partial(self._give_up, clock)
        if state.stage is Stage.PLAYING and not clock.wait.seats:
            # Otherwise the time that it takes to show each step of the deal would add up.
            shown_after_s = min(clock.started_s - clock.made_s, clock.wait.seconds / 4)
            at_s = clock.started_s - shown_after_s + clock.wait.seconds
            return at_s, partial(self._time_up, clock)
        if clock.wait.seats and (state.game or state.games) and not clock.past_half:
            return clock.started_s + clock.wait.seconds / 2, partial(self._halfway, clock)
        return clock.started_s + clock.wait.seconds, partial(self._time_up, clock)

    async def _ring(self, at_s: float, event: Event) -> None:
        await self._deps.time.sleep(max(0.0, at_s - running_s()))
        # In a task of its own, since the event sets the next timer and so cancels this one.
        self._events += 1
        self._deps.tasks.start(self._handle(event), f"event of table {self._table.state.id}")

    async def _handle(self, event: Event) -> None:
        try:
            await event()
        except Denied as denied:
            if denied.reason not in (Denial.ENDED, Denial.STORAGE, Denial.FAULT):
                await self._table.fail(denied)
        except Exception as error:
            await self._table.fail(error)
        finally:
            self._events -= 1

    async def _on_clock(self, clock: Clock, change: Change) -> None:
        """A timer that rings late, or twice, finds another clock and does nothing."""
        await self._table.change(
            lambda state: change(state) if clock is self.clock and not self.paused else state
        )

    async def _time_up(self, clock: Clock) -> None:
        state, hears = self._table.state, self._deps.hears
        on_people = clock.wait.seats or state.stage is not Stage.PLAYING
        if not (on_people and hears) or await hears(state.guild_id):
            await self._on_clock(clock, changes.time_up)
        elif clock is self.clock:
            self.restart_clock()

    async def _give_up(self, clock: Clock) -> None:
        await self._on_clock(
            clock, lambda s: seating.close(s, Closing.UNREACHABLE) if clock.started_s is None else s
        )

    async def _halfway(self, clock: Clock) -> None:
        async with self._lock:  # the player may have moved, and be waiting for the database
            if clock is self.clock and not clock.past_half:
                clock.past_half = True
                self.reset()
                self._table.announce(halfway=True)

    async def _play_for(self, clock: Clock, seat: int) -> None:
        asked, deps = self._table.state, self._deps
        if clock is not self.clock or asked.game is None or seat not in clock.wait.seats:
            return
        level, seed = asked.players[seat].level, deps.dice.getrandbits(31)
        action = await autoplay.choose(deps.think, asked.game, seat, level, seed)

        def unless_overtaken(state: TableState) -> TableState:
            same = state.decision(seat, Verb.PLAY) == asked.decision(seat, Verb.PLAY)
            return changes.apply(state, action) if same and state.plays_itself(seat) else state

        await self._on_clock(clock, unless_overtaken)
