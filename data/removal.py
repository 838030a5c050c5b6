"""A server's data goes 30 days after the bot is removed from it, unless the bot is back."""

from collections.abc import Collection
from datetime import UTC, datetime, timedelta

from sqlalchemy import delete, exists, select, tuple_, update

from data import schema
from data.db.database import Database
from data.db.shard import EVERY_SERVER, Shard
from data.db.transaction import Tx
from data.schema import accounts, guilds, history, people

KEPT_FOR = timedelta(days=30)
SLICE = 1000
# The date of removal of a server whose purge has begun, and cannot be called off.
_PURGING = datetime(1970, 1, 1, tzinfo=UTC)
# Each with the order in which an index lists one server's rows.
_LARGE = {
    schema.games: schema.games.c.id,
    schema.ledger: schema.ledger.c.key,
    schema.board_rows: schema.board_rows.c.board,
    schema.puzzle_attempts: schema.puzzle_attempts.c.day,
}

HALF_PURGED = select(guilds.c.id).where(guilds.c.removed_at == _PURGING)


async def mark_removed(tx: Tx, guild_id: int, now: datetime) -> None:
    """For a removal, never for an outage. A repeat does not restart the 30 days."""
    unmarked = update(guilds).where(guilds.c.id == guild_id, guilds.c.removed_at.is_(None))
    await tx.execute(unmarked.values(removed_at=now))


async def mark_present(tx: Tx, guild_id: int) -> None:
    """The bot is back. If the purge has already begun, it ends now and the server starts anew."""
    while await tx.scalar(HALF_PURGED.where(guilds.c.id == guild_id)):
        await _purge_some(tx, guild_id)
    await tx.execute(update(guilds).where(guilds.c.id == guild_id).values(removed_at=None))


async def reconcile(
    tx: Tx, present: Collection[int], now: datetime, shard: Shard = EVERY_SERVER
) -> None:
    """Catch up at start. `present` is every server of the shard, unavailable ones included."""
    present, ours = set(present), shard.has(guilds.c.id)
    stored = select(guilds.c.id, guilds.c.removed_at).where(ours)
    for guild_id, removed_at in await tx.execute(stored):
        if guild_id in present and removed_at is not None:
            await mark_present(tx, guild_id)
        elif guild_id not in present and removed_at is None:
            await mark_removed(tx, guild_id, now)
    # A removal noted by a clock that was ahead would keep its data for that much longer.
    await tx.execute(update(guilds).where(ours, guilds.c.removed_at > now).values(removed_at=now))


async def purge_due(db: Database, now: datetime) -> list[int]:
    """Delete our servers whose time is up, and return their ids.

    It works in short transactions, so games elsewhere go on, and resumes after a crash.
    """
    due = select(guilds.c.id).where(guilds.c.removed_at <= now - KEPT_FOR)
    due = due.where(db.shard.has(guilds.c.id)).order_by(guilds.c.removed_at).limit(1)
    purged: list[int] = []
    while True:
        async with db.read() as tx:
            if (guild_id := await tx.scalar(due)) is None:
                return purged
        async with db.write(guild_id) as tx:
            still_due = await tx.scalar(due.where(guilds.c.id == guild_id))
            if still_due and await _purge_some(tx, guild_id):
                purged.append(guild_id)


async def _purge_some(tx: Tx, guild_id: int) -> bool:
    """Delete a slice of a server's data. True once nothing is left."""
    await tx.execute(update(guilds).where(guilds.c.id == guild_id).values(removed_at=_PURGING))
    for table, order in _LARGE.items():
        key = list(table.primary_key)
        some = select(*key).where(table.c.guild_id == guild_id).order_by(order).limit(SLICE)
        if (await tx.execute(delete(table).where(tuple_(*key).in_(some)))).rowcount == SLICE:
            return False
    found = select(accounts.c.id).where(accounts.c.guild_id == guild_id).limit(SLICE // 10 + 1)
    if ids := (await tx.execute(found)).scalars().all():
        other = accounts.alias()
        elsewhere = exists().where(
            other.c.user_id == accounts.c.user_id, other.c.id != accounts.c.id
        )
        only_here = select(accounts.c.user_id).where(accounts.c.id.in_(ids), ~elsewhere)
        await tx.execute(delete(people).where(people.c.user_id.in_(only_here)))
        await tx.execute(delete(history).where(history.c.account_id.in_(ids)))
        await tx.execute(delete(accounts).where(accounts.c.id.in_(ids)))
        return False
    for table in reversed(schema.metadata.sorted_tables):
        if "guild_id" in table.c:
            await tx.execute(delete(table).where(table.c.guild_id == guild_id))
    await tx.execute(delete(guilds).where(guilds.c.id == guild_id))
    return True
