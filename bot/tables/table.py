"""One live table: a lock, a state that changes only once stored, and one timer."""

import asyncio
import json
import logging
import random
from collections.abc import Awaitable, Callable
from contextlib import suppress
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
from data.database import StorageError

log = logging.getLogger(__name__)

Change = Callable[[TableState], TableState]

UNREACHABLE_S = 600
STORAGE_RETRY_S = 5


class Watcher(Protocol):
    """Told of what happens. Both calls must return at once: the table's lock may be held."""

    def changed(self, table: "Table") -> None: ...

    def halfway(self, table: "Table") -> None: ...


@dataclass(slots=True)
class House:
    """What all tables share."""

    store: Store
    time: Time
    think: autoplay.Think
    dice: random.Random = field(default_factory=random.Random)
    tasks: Tasks = field(default_factory=Tasks)


class Table:
    def __init__(self, state: TableState, house: House, watcher: Watcher) -> None:
        self.state = state
        self.clock: Clock | None = None
        self._house = house
        self._watcher = watcher
        self._lock = asyncio.Lock()
        self._timer: asyncio.Task[None] | None = None
        self._paused = False
        self._pause_s = 0.0

    @property
    def id(self) -> int:
        return self.state.id

    async def change(self, change: Change) -> TableState:
        """Apply a change, store it, and only then show it. Raises `Denied`."""
        async with self._lock:
            try:
                if stored := await self._house.store.settle_doubt(self.id):
                    self._become(stored)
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
            except Exception as error:
                self._stop(error)
                raise Denied(Denial.FAULT) from error
            return self.state

    async def fail(self, error: Exception) -> None:
        """Stop this table for a fault found outside it."""
        async with self._lock:
            self._stop(error)

    def _stop(self, error: Exception) -> None:
        state = self.state
        if state.ended:
            log.error("Table %s met a fault after it ended", self.id, exc_info=error)
            return
        record = state.game and {
            **write_deal(state.game.deal),
            "actions": [str(action) for action in state.game.actions],
        }
        # Closed first: from here on the hands in the log are no longer live.
        self._become(changes.close(state, Closing.FAULT))
        log.error(
            "Table %s, game %s, was stopped by a fault. Its record: %s",
            *(self.id, state.game_id, json.dumps(record)),
            exc_info=error,
        )
        self._house.tasks.start(self._store_closing(state), f"closing of table {self.id}")

    async def _store_closing(self, before: TableState) -> None:
        while True:
            with suppress(StorageError):
                await self._house.store.commit(before, self.state)
                return
            await self._house.time.sleep(STORAGE_RETRY_S)

    def _become(self, state: TableState) -> None:
        self.state = state
        wait = state.wait()
        if self.clock and wait and self.clock.wait.key == wait.key:
            self.clock.wait = wait
            self._set_timer()
            self._watcher.changed(self)
        else:
            self.restart_clock()

    def restart_clock(self, extra_pause_s: float = 0) -> None:
        wait = self.state.wait()
        self.clock = Clock(wait) if wait else None
        self._pause_s = autoplay.pause_s(self._house.dice) + extra_pause_s
        self._set_timer()
        self._watcher.changed(self)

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
        if seat is not None:
            clock.shown_to.add(seat)
            players = self.state.players
            concerned = clock.wait.seats or range(len(players))
            if any(players[s].user_id and s not in clock.shown_to for s in concerned):
                return
        clock.started_s = running_s()
        self._set_timer()

    @property
    def has_timer(self) -> bool:
        return self._timer is not None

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
        for seat in clock.wait.seats:
            if self.state.plays_itself(seat):
                return clock.made_s + self._pause_s, partial(self._play_for, clock, seat)
        if clock.started_s is None:
            return clock.made_s + UNREACHABLE_S, partial(self._give_up, clock)
        if clock.wait.seats and self.state.stage is Stage.PLAYING and not clock.past_half:
            return clock.started_s + clock.wait.seconds / 2, partial(self._halfway, clock)
        return clock.started_s + clock.wait.seconds, partial(self._on_clock, clock, changes.time_up)

    async def _ring(self, at_s: float, event: Callable[[], Awaitable[None]]) -> None:
        await self._house.time.sleep(max(0.0, at_s - running_s()))
        # In a task of its own, since the event sets the next timer and so cancels this one.
        self._house.tasks.start(self._handle(event), f"timed event of table {self.id}")

    async def _handle(self, event: Callable[[], Awaitable[None]]) -> None:
        try:
            await event()
        except Denied as denied:
            if denied.reason not in (Denial.ENDED, Denial.STORAGE, Denial.FAULT):
                await self.fail(denied)
        except Exception as error:
            await self.fail(error)

    async def _on_clock(self, clock: Clock, change: Change) -> None:
        """A timer that rings late, or twice, finds another clock and does nothing."""
        await self.change(lambda s: change(s) if clock is self.clock and not self._paused else s)

    async def _give_up(self, clock: Clock) -> None:
        await self._on_clock(
            clock, lambda s: changes.close(s, Closing.UNREACHABLE) if clock.started_s is None else s
        )

    async def _halfway(self, clock: Clock) -> None:
        if clock is self.clock and not clock.past_half:
            clock.past_half = True
            self._set_timer()
            self._watcher.halfway(self)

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
