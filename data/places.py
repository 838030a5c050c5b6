"""Where each person sits or queues, stored so that several workers agree on one table.

`seats` has only those whose coins are held. A single process keeps the rest in memory.
"""

from collections.abc import Sequence

from sqlalchemy import bindparam, delete, select

from data.db.transaction import Prepared, Tx
from data.schema import places

_HERE = Prepared(select(places.c.user_id).where(places.c.table_id == bindparam("table")))
_ARRIVE = Prepared(
    lambda insert: insert(places).on_conflict_do_nothing().returning(places.c.user_id)
)
_LEAVE = Prepared(delete(places).where(places.c.user_id == bindparam("user")))


async def save(tx: Tx, table_id: int, guild_id: int, present: Sequence[int]) -> list[int]:
    """Returns those who have a place at another table, and so got none here."""
    before = {row[0] for row in await tx.fetch(_HERE, table=table_id)}
    await tx.run_many(_LEAVE, [{"user": user_id} for user_id in sorted(before - set(present))])
    return [
        user_id
        for user_id in sorted(set(present) - before)
        if not await tx.fetch(_ARRIVE, user_id=user_id, table_id=table_id, guild_id=guild_id)
    ]
