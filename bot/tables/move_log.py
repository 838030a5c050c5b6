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
    sent: bool = False  # from then on it may be stored, whatever its caller hears
    stored: asyncio.Future[None] = field(default_factory=asyncio.Future)


class MoveLog:
    """A transaction takes several turns of the event loop, and turns are slow under load."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: list[Entry] = []
        self._writer: asyncio.Task[None] | None = None

    async def append(self, entry: Entry) -> None:
        """Returns once it is durable."""
        self._waiting.append(entry)
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write_all(), name="storing of moves")
        await entry.stored

    async def _write_all(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            await self._write(batch)

    async def _write(self, batch: list[Entry]) -> None:
        try:
            async with self._database.write() as tx:
                await _send(tx, _awaited(batch))
        except asyncio.CancelledError:
            for entry in (*batch, *self._waiting):
                entry.stored.cancel()
            raise
        except Exception as error:
            if len(batch) > 1 and not isinstance(error, StorageError):
                # One table's fault must stop that table alone.
                for entry in batch:
                    await self._write([entry])
                return
            if isinstance(error, StorageError):
                # As in the database's own queue: nobody adds a wait of their own to a failure.
                batch, self._waiting = [*batch, *self._waiting], []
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
