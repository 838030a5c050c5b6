"""Tournaments and their entrants. A tournament's state is the caller's JSON, stored unread."""

from collections.abc import Collection, Mapping
from typing import Any

from sqlalchemy import delete, func, insert, select, update

from data.db.shard import Shard
from data.db.transaction import Tx
from data.schema import accounts, entrants, tournaments

_ENTERED = entrants.join(tournaments, tournaments.c.id == entrants.c.tournament_id)
_NO_MESSAGES = "{}"


async def add(
    tx: Tx, id_: int, guild_id: int, opener: int, fee: int, state: str, sealed: str
) -> None:
    row = {"id": id_, "guild_id": guild_id, "fee": fee, "state": state, "sealed": sealed}
    await tx.execute(
        insert(tournaments), row | {"opener": opener, "ended": False, "messages": _NO_MESSAGES}
    )


async def find(tx: Tx, id_: int) -> Any:
    return (await tx.execute(select(tournaments).where(tournaments.c.id == id_))).first()


async def change(tx: Tx, id_: int, **columns: Any) -> None:
    await tx.execute(update(tournaments).where(tournaments.c.id == id_).values(**columns))


async def to_resume(tx: Tx, shard: Shard) -> list[tuple[int, str]]:
    """The id and the messages of each tournament whose end has yet to be shown."""
    query = select(*tournaments.c["id", "messages"]).where(tournaments.c.messages.is_not(None))
    query = query.where(shard.has(tournaments.c.guild_id))
    return [(id_, messages) for id_, messages in await tx.execute(query.order_by("id"))]


async def set_entrants(
    tx: Tx, id_: int, guild_id: int, results: Mapping[int, tuple[int, int] | None]
) -> None:
    """`results` has each entrant's account, with their final place and match points."""
    await tx.execute(delete(entrants).where(entrants.c.tournament_id == id_))
    rows = [
        {"tournament_id": id_, "guild_id": guild_id, "account_id": account_id}
        | dict(zip(("place", "match_points"), result or (None, None), strict=True))
        for account_id, result in results.items()
    ]
    if rows:
        await tx.execute(insert(entrants), rows)


async def people(tx: Tx, account_ids: Collection[int]) -> dict[int, tuple[int | None, str]]:
    """Each account's user id and name. An erased one has neither."""
    query = select(*accounts.c["id", "user_id", "name"]).where(accounts.c.id.in_(account_ids))
    return {id_: (user_id, name or "") for id_, user_id, name in await tx.execute(query)}


async def _held(tx: Tx, whose: Any) -> int:
    fees = select(func.sum(tournaments.c.fee)).select_from(_ENTERED)
    return int(await tx.scalar(fees.where(whose, ~tournaments.c.ended)) or 0)


async def fees_held(tx: Tx, account_id: int) -> int:
    """What an account has paid into tournaments that have not ended."""
    return await _held(tx, entrants.c.account_id == account_id)


async def any_fees_held(tx: Tx, guild_id: int) -> bool:
    return await _held(tx, tournaments.c.guild_id == guild_id) > 0


async def is_entered(tx: Tx, user_id: int) -> bool:
    """In a tournament that has not ended, on any server."""
    theirs = entrants.c.account_id.in_(select(accounts.c.id).where(accounts.c.user_id == user_id))
    query = select(tournaments.c.id).select_from(_ENTERED).where(theirs, ~tournaments.c.ended)
    return await tx.scalar(query.limit(1)) is not None


async def export(tx: Tx, account_id: int) -> list[dict[str, Any]]:
    query = select(tournaments.c.id, tournaments.c.fee, *entrants.c["place", "match_points"])
    query = query.select_from(_ENTERED).where(entrants.c.account_id == account_id)
    found = await tx.execute(query.order_by(tournaments.c.id))
    return [row._asdict() | {"id": str(row.id)} for row in found]


async def opened(tx: Tx, guild_id: int, account_id: int) -> list[str]:
    theirs = (tournaments.c.guild_id == guild_id) & (tournaments.c.opener == account_id)
    found = await tx.execute(select(tournaments.c.id).where(theirs).order_by(tournaments.c.id))
    return [str(id_) for id_ in found.scalars()]


async def erase(tx: Tx, account_id: int) -> None:
    """The standings keep the account's line, which has no name any more."""
    await tx.execute(delete(entrants).where(entrants.c.account_id == account_id))
