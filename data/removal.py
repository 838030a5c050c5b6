"""A server's data goes 30 days after the bot is removed from it, unless the bot is back."""

from collections.abc import Collection
from datetime import datetime, timedelta

from sqlalchemy import delete, exists, select, update

from data import schema
from data.database import Database
from data.schema import accounts, guilds, history, people
from data.transaction import Tx

KEPT_FOR = timedelta(days=30)


async def mark_removed(tx: Tx, guild_id: int, now: datetime) -> None:
    """For a removal, never for an outage. A repeat does not restart the 30 days."""
    unmarked = update(guilds).where(guilds.c.id == guild_id, guilds.c.removed_at.is_(None))
    await tx.execute(unmarked.values(removed_at=now))


async def mark_present(tx: Tx, guild_id: int) -> None:
    await tx.execute(update(guilds).where(guilds.c.id == guild_id).values(removed_at=None))


async def reconcile(tx: Tx, present: Collection[int], now: datetime) -> None:
    """Catch up at start. `present` is every server of every shard, unavailable ones included."""
    present = set(present)
    for guild_id, removed_at in await tx.execute(select(guilds.c.id, guilds.c.removed_at)):
        if guild_id in present and removed_at is not None:
            await mark_present(tx, guild_id)
        elif guild_id not in present and removed_at is None:
            await mark_removed(tx, guild_id, now)


async def purge_due(db: Database, now: datetime) -> list[int]:
    """Delete the servers whose time is up, each in its own transaction. Returns their ids."""
    due = select(guilds.c.id).where(guilds.c.removed_at <= now - KEPT_FOR).limit(1)
    purged: list[int] = []
    while True:
        async with db.write() as tx:
            guild_id = await tx.scalar(due)
            if guild_id is None:
                return purged
            await _purge(tx, guild_id)
        purged.append(guild_id)


async def _purge(tx: Tx, guild_id: int) -> None:
    here = accounts.c.guild_id == guild_id
    other = accounts.alias()
    elsewhere = exists().where(other.c.user_id == accounts.c.user_id, other.c.guild_id != guild_id)
    only_here = select(accounts.c.user_id).where(here, ~elsewhere)
    await tx.execute(delete(people).where(people.c.user_id.in_(only_here)))
    await tx.execute(
        delete(history).where(history.c.account_id.in_(select(accounts.c.id).where(here)))
    )
    for table in reversed(schema.metadata.sorted_tables):
        if "guild_id" in table.c:
            await tx.execute(delete(table).where(table.c.guild_id == guild_id))
    await tx.execute(delete(guilds).where(guilds.c.id == guild_id))
