"""One live table: a lock, and a state that changes only once it is stored."""

import asyncio
import json
import logging
from collections.abc import Callable
from functools import partial

from bot.rules.record import write_deal
from bot.tables import seating
from bot.tables.changes import Change
from bot.tables.clock import Clock, running_s
from bot.tables.denial import Denial, Denied
from bot.tables.state import TableState
from bot.tables.store import Store
from bot.tables.timer import Dependencies, Event, Timer
from bot.tables.view import Closing, TableView
from data.errors import StorageError

log = logging.getLogger(__name__)

STORAGE_RETRY_S = 5

Listener = Callable[["Table", bool], None]  # True where it is only that half a turn has gone


class Table:
    def __init__(
        self, state: TableState, store: Store, dependencies: Dependencies, listener: Listener
    ) -> None:
        self.id = state.id
        self.state = state
        self._store = store
        self._tasks = dependencies.tasks
        self._listener = listener
        self._lock = asyncio.Lock()
        self._fault: Exception | None = None  # for which the table has yet to be closed
        self.timer = Timer(self, self._lock, dependencies)

    @property
    def clock(self) -> Clock | None:
        return self.timer.clock

    def view(self, user_id: int | None = None) -> TableView:
        return self.state.view(None if user_id is None else self.state.seat_of(user_id))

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
                    self._become(await self._store.commit(self.state, wanted))
            except Denied:
                raise
            except StorageError as error:
                log.warning("Table %s waits for the database: %s", self.id, error)
                # Nobody loses a turn to our trouble.
                self.timer.restart_clock(STORAGE_RETRY_S)
                raise Denied(Denial.STORAGE) from error
            except asyncio.CancelledError:
                if self._store.in_doubt(self.id):
                    self.timer.reset()
                raise
            except Exception as error:
                await self._stop(error)
                raise Denied(Denial.FAULT) from error
            return self.state

    async def _settle_doubt(self) -> None:
        state = self.state
        if not state.ended and (stored := await self._store.settle_doubt(self.id, state.guild_id)):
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
                await self._store.commit(state, seating.close(state, Closing.FAULT))
        except StorageError as trouble:
            log.warning("Table %s waits for the database to close: %s", self.id, trouble)
            self._fault = self._fault or error
            self.timer.restart_clock()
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
        self._become(seating.close(state, Closing.FAULT))
        log.error(
            "Table %s, game %s, was stopped by a fault. Its record: %s",
            *(self.id, state.game_id, json.dumps(record)),
            exc_info=error,
        )

    def _become(self, state: TableState) -> None:
        self.state = state
        self.timer.follow()

    def repair(self, clock: Clock) -> tuple[float, Event] | None:
        """What has to be put right before time goes on, and when to try."""
        if self._fault:
            return clock.made_s + STORAGE_RETRY_S, partial(self.fail, self._fault)
        if self._store.in_doubt(self.id):
            # The game may have moved on, or have been paid out, with nobody told.
            return running_s() + STORAGE_RETRY_S, partial(self.change, lambda state: state)
        return None

    def announce(self, *, halfway: bool = False) -> None:
        """A watcher's fault stops this table, and not whatever was going through all tables."""
        try:
            self._listener(self, halfway)
        except Exception as error:
            if self.state.ended or self._fault:
                log.exception("Table %s could not be shown", self.id)
            else:
                self._fault = error
                self._tasks.start(self.fail(error), f"closing of table {self.id}")
