"""One live table: a lock, a state that changes only once stored, and one timer."""

import asyncio
import json
import logging
import random
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Protocol

from bot.rules.actions import Verb
from bot.rules.record import write_deal
from bot.tables import autoplay, changes
from bot.tables.clock import Clock, Time, running_s
from bot.tables.denial import Denial, Denied
from bot.tables.state import Closing, Stage, TableState
from bot.tables.store import Store
from bot.tasks import Tasks
from data.errors import StorageError

log = logging.getLogger(__name__)

Change = Callable[[TableState], TableState]

UNREACHABLE_S = 600
STORAGE_RETRY_S = 5


class Watcher(Protocol):
    """Told of what happens. Both calls must return at once: the table's lock may be held."""

    def changed(self, table: "Table") -> None: ...

    def halfway(self, table: "Table") -> None: ...


async def _always_hears(guild_id: int) -> bool:
    return True


@dataclass(slots=True)
class House:
    """What all tables share."""

    store: Store
    time: Time
    think: autoplay.Think
    dice: random.Random = field(default_factory=random.Random)
    tasks: Tasks = field(default_factory=Tasks)
    # Whether a move made now, in this server or in a DM, would reach us.
    hears: Callable[[int], Awaitable[bool]] = _always_hears


class Table:
    def __init__(self, state: TableState, house: House, watcher: Watcher) -> None:
        self.state = state
        self.clock: Clock | None = None
        self._house = house
        self._watcher = watcher
        self._lock = asyncio.Lock()
        self._timer: asyncio.Task[None] | None = None
        self._fault: Exception | None = None  # for which the table has yet to be closed
        self._events = 0  # that a timer has begun and that have not ended
        self._paused = False
        self._pause_s = 0.0

    @property
    def id(self) -> int:
        return self.state.id

    @property
    def paused(self) -> bool:
        return self._paused

    @property
    def has_timer(self) -> bool:
        """Whether something will happen here even if nobody acts."""
        return self._events > 0 or (self._timer is not None and not self._timer.done())

    async def change(self, change: Change) -> TableState:
        """Apply a change, store it, and only then show it. Raises `Denied`."""
        async with self._lock:
            if self._fault and not self.state.ended:
                raise Denied(Denial.FAULT)
            try:
                await self._settle_doubt()
                if self.state.ended:
                    raise Denied(Denial.ENDED)
                wanted = change(self.state)
                if wanted is not self.state:
                    self._become(await self._house.store.commit(self.state, wanted))
            except Denied:
                raise
            except StorageError as error:
                log.warning("Table %s waits for the database: %s", self.id, error)
                # Nobody loses a turn to our trouble.
                self.restart_clock(STORAGE_RETRY_S)
                raise Denied(Denial.STORAGE) from error
            except asyncio.CancelledError:
                if self._house.store.in_doubt(self.id):
                    self._set_timer()
                raise
            except Exception as error:
                await self._stop(error)
                raise Denied(Denial.FAULT) from error
            return self.state

    async def _settle_doubt(self) -> None:
        if not self.state.ended and (stored := await self._house.store.settle_doubt(self.id)):
            self._become(stored)

    async def fail(self, error: Exception) -> None:
        """Stop this table for a fault found outside it."""
        async with self._lock:
            await self._stop(error)

    async def _stop(self, error: Exception) -> None:
        try:
            # Stored first, like any change: a restart must not bring back a game whose players
            # were told that it is off, and whose hands are in the log.
            await self._settle_doubt()
            state = self.state
            if not state.ended:
                await self._house.store.commit(state, changes.close(state, Closing.FAULT))
        except StorageError as trouble:
            log.warning("Table %s waits for the database to close: %s", self.id, trouble)
            self._fault = self._fault or error
            self.restart_clock()
            return
        except Exception:
            # Its row and its seats go when the table is forgotten.
            log.exception("The closing of table %s could not be stored", self.id)
            state = self.state
        if state.ended:
            log.error("Table %s met a fault after it ended", self.id, exc_info=error)
            return
        record = state.game and {
            **write_deal(state.game.deal),
            "actions": [str(action) for action in state.game.actions],
        }
        self._become(changes.close(state, Closing.FAULT))
        log.error(
            "Table %s, game %s, was stopped by a fault. Its record: %s",
            *(self.id, state.game_id, json.dumps(record)),
            exc_info=error,
        )

    def _become(self, state: TableState) -> None:
        self.state = state
        wait = state.wait()
        if self.clock and wait and self.clock.wait.key == wait.key:
            self.clock.wait = wait
            self._start_if_shown(self.clock)
            self._set_timer()
            self._tell(self._watcher.changed)
        else:
            self.restart_clock()

    def _tell(self, watcher: Callable[["Table"], None]) -> None:
        """A watcher's fault stops this table, and not whatever was going through all tables."""
        try:
            watcher(self)
        except Exception as error:
            if self.state.ended or self._fault:
                log.exception("Table %s could not be shown", self.id)
            else:
                self._fault = error
                self._house.tasks.start(self.fail(error), f"closing of table {self.id}")

    def restart_clock(self, extra_pause_s: float = 0) -> None:
        wait = self.state.wait()
        self.clock = Clock(wait) if wait else None
        self._pause_s = autoplay.pause_s(self._house.dice) + extra_pause_s
        self._set_timer()
        self._tell(self._watcher.changed)

    def pause(self) -> None:
        """Stop time while the players cannot reach us."""
        self._paused = True
        self._set_timer()

    def resume(self) -> None:
        if self._paused:
            self._paused = False
            self.restart_clock()

    def shown(self, clock: Clock, seat: int | None) -> None:
        """Note that the table message (no seat), or a seat's panel, now shows this clock."""
        if clock is not self.clock or clock.started_s is not None:
            return
        if seat is None:
            clock.started_s = running_s()
        else:
            clock.shown_to.add(seat)
            self._start_if_shown(clock)
        if clock.started_s is not None:
            self._set_timer()

    def _start_if_shown(self, clock: Clock) -> None:
        """Without the table message, a clock needs the panel of each person whom it concerns."""
        if clock.started_s is not None or not clock.shown_to:
            return
        state = self.state
        present = (seat for seat in range(len(state.players)) if not state.plays_itself(seat))
        concerned = (seat for seat in clock.wait.seats or present if state.players[seat].user_id)
        if clock.shown_to.issuperset(concerned):
            clock.started_s = running_s()

    def _set_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
        if self.clock and not self._paused:
            at_s, event = self._next_event(self.clock)
            self._timer = self._house.tasks.start(
                self._ring(at_s, event), f"timer of table {self.id}"
            )

    def _next_event(self, clock: Clock) -> tuple[float, Callable[[], Awaitable[None]]]:
        if self._fault:
            return clock.made_s + STORAGE_RETRY_S, partial(self.fail, self._fault)
        if self._house.store.in_doubt(self.id):
            # The game may have moved on, or have been paid out, with nobody told.
            return running_s() + STORAGE_RETRY_S, partial(self._on_clock, clock, lambda s: s)
        for seat in clock.wait.seats:
            if self.state.plays_itself(seat):
                return clock.made_s + self._pause_s, partial(self._play_for, clock, seat)
        if clock.started_s is None:
            return clock.made_s + UNREACHABLE_S, partial(self._give_up, clock)
        if clock.wait.seats and self.state.stage is Stage.PLAYING and not clock.past_half:
            return clock.started_s + clock.wait.seconds / 2, partial(self._halfway, clock)
        return clock.started_s + clock.wait.seconds, partial(self._time_up, clock)

    async def _ring(self, at_s: float, event: Callable[[], Awaitable[None]]) -> None:
        await self._house.time.sleep(max(0.0, at_s - running_s()))
        # In a task of its own, since the event sets the next timer and so cancels this one.
        self._events += 1
        self._house.tasks.start(self._handle(event), f"timed event of table {self.id}")

    async def _handle(self, event: Callable[[], Awaitable[None]]) -> None:
        try:
            await event()
        except Denied as denied:
            if denied.reason not in (Denial.ENDED, Denial.STORAGE, Denial.FAULT):
                await self.fail(denied)
        except Exception as error:
            await self.fail(error)
        finally:
            self._events -= 1

    async def _on_clock(self, clock: Clock, change: Change) -> None:
        """A timer that rings late, or twice, finds another clock and does nothing."""
        await self.change(lambda s: change(s) if clock is self.clock and not self._paused else s)

    async def _time_up(self, clock: Clock) -> None:
        on_people = clock.wait.seats or self.state.stage is Stage.LOBBY
        if not on_people or await self._house.hears(self.state.guild_id):
            await self._on_clock(clock, changes.time_up)
        elif clock is self.clock:
            self.restart_clock()

    async def _give_up(self, clock: Clock) -> None:
        await self._on_clock(
            clock, lambda s: changes.close(s, Closing.UNREACHABLE) if clock.started_s is None else s
        )

    async def _halfway(self, clock: Clock) -> None:
        async with self._lock:  # the player may have moved, and be waiting for the database
            if clock is self.clock and not clock.past_half:
                clock.past_half = True
                self._set_timer()
                self._tell(self._watcher.halfway)

    async def _play_for(self, clock: Clock, seat: int) -> None:
        asked, house = self.state, self._house
        if clock is not self.clock or asked.game is None or seat not in clock.wait.seats:
            return
        level, seed = asked.players[seat].level, house.dice.getrandbits(31)
        action = await autoplay.choose(house.think, asked.game, seat, level, seed)

        def unless_overtaken(state: TableState) -> TableState:
            same = state.decision(seat, Verb.PLAY) == asked.decision(seat, Verb.PLAY)
            return changes.apply(state, action) if same and state.plays_itself(seat) else state

        await self._on_clock(clock, unless_overtaken)
