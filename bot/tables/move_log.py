"""Stores plain moves. Those that come while one commit is on its way share the next."""

import asyncio
from dataclasses import dataclass, field

from data import games
from data.db.database import Database
from data.db.transaction import Tx
from data.errors import StorageError


@dataclass(slots=True, eq=False)
class Entry:
    game_id: int
    index: int
    action: str
    guild_id: int = 0
    sent: bool = False  # from then on it may be stored, whatever its caller hears
    stored: asyncio.Future[None] = field(default_factory=asyncio.Future)


class MoveLog:
    """A transaction takes several turns of the event loop, and turns are slow under load."""

    def __init__(self, database: Database) -> None:
        self._database = database
        # By server among workers, where one server's write must not wait for another's.
        self._waiting: dict[int, list[Entry]] = {}
        self._writers: dict[int, asyncio.Task[None]] = {}

    async def append(self, entry: Entry) -> None:
        """Returns once it is durable."""
        lane = entry.guild_id if self._database.shared else 0
        self._waiting.setdefault(lane, []).append(entry)
        if lane not in self._writers or self._writers[lane].done():
            writing = self._write_all(lane)
            self._writers[lane] = asyncio.create_task(writing, name="storing of moves")
        await entry.stored

    async def _write_all(self, lane: int) -> None:
        while batch := self._waiting.pop(lane, None):
            await self._write(lane, batch)
        del self._writers[lane]

    async def _write(self, lane: int, batch: list[Entry]) -> None:
        try:
            async with self._database.write(lane) as tx:
                await _send(tx, _awaited(batch))
        except asyncio.CancelledError:
            for entry in (*batch, *self._waiting.pop(lane, ())):
                entry.stored.cancel()
            raise
        except Exception as error:
            if len(batch) > 1 and not isinstance(error, StorageError):
                # One table's fault must stop that table alone.
                for entry in batch:
                    await self._write(lane, [entry])
                return
            if isinstance(error, StorageError):
                # As in the database's own queue: nobody adds a wait of their own to a failure.
                batch = [*batch, *self._waiting.pop(lane, ())]
            for entry in _awaited(batch):
                entry.stored.set_exception(error)
        else:
            for entry in _awaited(batch):
                entry.stored.set_result(None)


def _awaited(batch: list[Entry]) -> list[Entry]:
    return [entry for entry in batch if not entry.stored.done()]


async def _send(tx: Tx, batch: list[Entry]) -> None:
    for entry in batch:
        entry.sent = True
    if len(batch) == 1 or not tx.is_sqlite:
        for entry in batch:
            await games.append(tx, entry.game_id, entry.index, entry.action)
        return
    # SQLite's thread takes them from a queue, so all can be handed over in one turn.
    sending = (games.append(tx, entry.game_id, entry.index, entry.action) for entry in batch)
    for error in await asyncio.gather(*sending, return_exceptions=True):
        if error:
            raise error
