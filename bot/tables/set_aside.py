"""Stored tables that cannot be read. They stay as they are, and a repaired one plays on."""

from contextlib import suppress
from datetime import timedelta
from typing import Any

from pydantic import ValidationError

from bot.tables.loading import UNREADABLE, load
from bot.tables.state import TableState
from data import tables
from data.db.shard import EVERY_SERVER, Shard
from data.db.transaction import Tx
from data.tables import StoredTable

KEPT_FOR = timedelta(days=7)  # from its opening

_GIVEN_UP = "given_up"


async def sort_out(
    tx: Tx, shard: Shard = EVERY_SERVER
) -> tuple[list[tuple[TableState, dict[str, Any]]], list[tuple[StoredTable, str]]]:
    """Each readable table with what was saved of its messages, and why each other is not."""
    readable, unreadable = [], []
    for row in await tables.load_all(tx, tables.on_shard(shard)):
        messages: dict[str, Any] = {}
        with suppress(ValueError, TypeError):  # without them, new messages are posted
            messages = dict(row.messages)
        try:
            state = await load(tx, row)
            if _GIVEN_UP in messages:
                raise LookupError("its players have moved on")
            readable.append((state, messages))
        except UNREADABLE as error:
            unreadable.append((row, _reason(error)))
    return readable, unreadable


def _reason(error: Exception) -> str:
    if isinstance(error, ValidationError):
        first = error.errors()[0]
        return f"{'.'.join(map(str, first['loc']))}: {first['msg']}"
    return f"{type(error).__name__}: {error}"[:200]


async def unreadable_tables(tx: Tx) -> list[tuple[int, str]]:
    return [(row.id, reason) for row, reason in (await sort_out(tx))[1]]


async def give_up(tx: Tx, table_id: int) -> None:
    """Free its people for other tables. Its game moves no coins, and its row stays."""
    await tables.free(tx, table_id)
    await tables.save_messages(tx, table_id, {_GIVEN_UP: True})
