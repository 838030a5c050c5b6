"""Live tables and who sits at them. State and messages are the caller's JSON, stored unread."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, bindparam, delete, select, true
from sqlalchemy import update as sql_update

from data import games
from data.db.shard import Shard
from data.db.transaction import Prepared, Tx, upsert
from data.economy import deferred
from data.errors import Seated
from data.schema import dump_json, live_games, live_tables, seats


@dataclass(frozen=True, repr=False)  # it holds the seed
class StoredTable:
    id: int
    guild_id: int
    state_json: str
    messages_json: str

    # Parsed when asked for, so that damage to one row costs only that row.
    @property
    def state(self) -> Any:
        return json.loads(self.state_json)

    @property
    def messages(self) -> Any:
        return json.loads(self.messages_json)


_EVERY_TABLE = true()
_THIS = live_tables.c.id == bindparam("table")
_SAVE = upsert(live_tables, "state")
_SET_STATE = Prepared(sql_update(live_tables).where(_THIS).values(state=bindparam("to")))
_SET_MESSAGES = Prepared(sql_update(live_tables).where(_THIS).values(messages=bindparam("to")))
_REMOVE = Prepared(delete(live_tables).where(_THIS))
_SITTING = Prepared(select(seats.c.user_id).where(seats.c.table_id == bindparam("table")))
_SEAT_OF = Prepared(select(seats.c.table_id).where(seats.c.user_id == bindparam("user")))
_SIT = Prepared(lambda insert: insert(seats).on_conflict_do_nothing().returning(seats.c.user_id))
_STAND = Prepared(delete(seats).where(seats.c.user_id == bindparam("user")))
_GAMES = Prepared(select(live_games.c.id).where(live_games.c.table_id == bindparam("table")))


async def save(
    tx: Tx, table_id: int, guild_id: int, state: dict[str, Any], seated: Sequence[int]
) -> None:
    """Store a table and its people. Raises `Seated` if one of them sits at another."""
    before = {row[0] for row in await tx.fetch(_SITTING, table=table_id)}
    arrived, left = sorted(set(seated) - before), sorted(before - set(seated))
    await tx.fetch(_SAVE, id=table_id, guild_id=guild_id, state=dump_json(state), messages="{}")
    for user_id in arrived:
        if not await tx.fetch(_SIT, user_id=user_id, table_id=table_id, guild_id=guild_id):
            raise Seated(user_id)
    await tx.run_many(_STAND, [{"user": user_id} for user_id in left])
    await deferred.release(tx, left)


async def update(tx: Tx, table_id: int, state: dict[str, Any]) -> None:
    """Store the state of a table whose seats are unchanged."""
    await tx.fetch(_SET_STATE, table=table_id, to=dump_json(state))


async def save_messages(tx: Tx, table_id: int, messages: dict[str, Any]) -> None:
    """Does nothing if the table has gone."""
    await tx.fetch(_SET_MESSAGES, table=table_id, to=dump_json(messages))


async def remove(tx: Tx, table_id: int) -> None:
    await free(tx, table_id)
    await tx.fetch(_REMOVE, table=table_id)


async def free(tx: Tx, table_id: int) -> None:
    """Free the seats. A game still live there is abandoned."""
    left = [row[0] for row in await tx.fetch(_SITTING, table=table_id)]
    await tx.run_many(_STAND, [{"user": user_id} for user_id in left])
    await deferred.release(tx, left)
    for (game_id,) in await tx.fetch(_GAMES, table=table_id):
        await games.abandon(tx, game_id)


async def table_of(tx: Tx, user_id: int) -> int | None:
    found = await tx.fetch(_SEAT_OF, user=user_id)
    return int(found[0][0]) if found else None


def on_shard(shard: Shard) -> ColumnElement[bool]:
    return shard.has(live_tables.c.guild_id)


def on_server(guild_id: int) -> ColumnElement[bool]:
    return live_tables.c.guild_id == guild_id


async def load_all(tx: Tx, where: ColumnElement[bool] = _EVERY_TABLE) -> list[StoredTable]:
    """Every live table, oldest first."""
    return [
        StoredTable(row.id, row.guild_id, row.state, row.messages)
        for row in await tx.execute(select(live_tables).where(where).order_by(live_tables.c.id))
    ]
