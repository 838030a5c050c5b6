"""Seasons: a new one keeps the old coins board and sets everyone back to the starting coins."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import BigInteger, func, insert, literal, select, update

from data import admin_log, guilds
from data.db.transaction import Tx
from data.economy import deferred, ranks
from data.economy.ledger import HOUSE, Reason
from data.schema import Moment, accounts, board_rows, erased, ledger, seasons


@dataclass(frozen=True)
class Season:
    number: int
    ended_at: datetime


@dataclass(frozen=True)
class Started:
    number: int
    waiting: int  # seated people, who cross over when their games end


async def past(tx: Tx, guild_id: int) -> list[Season]:
    """Newest first. `boards.page(..., season=number)` shows one."""
    query = select(seasons).where(seasons.c.guild_id == guild_id).order_by(seasons.c.number.desc())
    return [Season(row.number, row.ended_at) for row in await tx.execute(query)]


async def current(tx: Tx, guild_id: int) -> int:
    last = await tx.scalar(select(func.max(seasons.c.number)).where(seasons.c.guild_id == guild_id))
    return int(last or 0) + 1


async def start(tx: Tx, guild_id: int, admin_id: int, ending: int, now: datetime) -> Started | None:
    """End season `ending` and start the next. None where that is not the current one."""
    if ending != await current(tx, guild_id):
        return None
    coins = (await guilds.settings(tx, guild_id)).starting_coins
    await tx.execute(insert(seasons).values(guild_id=guild_id, number=ending, ended_at=now))
    people = (accounts.c.guild_id == guild_id) & accounts.c.user_id.is_not(None)
    archive = _number(ranks.season(ending))
    final = select(accounts.c.guild_id, archive, accounts.c.id, -accounts.c.balance).where(people)
    await tx.execute(insert(board_rows).from_select(list(board_rows.c), final))

    at_table = accounts.c.user_id.in_(deferred.seated_on(guild_id))
    seated = (await tx.execute(select(accounts).where(people, at_table))).all()
    for account in seated:
        key = f"season:{ending}:{account.id}"
        await deferred.add(tx, guild_id, account.user_id, key, coins, now, season=ending)
    await _reset(tx, guild_id, people & ~at_table, f"season:{ending}", coins, now)
    await tx.execute(update(erased).where(erased.c.guild_id == guild_id).values(balance=None))
    await admin_log.add(tx, guild_id, admin_id, "season", {"number": ending + 1}, now)
    return Started(ending + 1, len(seated))


def _number(value: int) -> Any:
    return literal(value, BigInteger)


async def _reset(tx: Tx, guild_id: int, who: Any, key: str, coins: int, now: datetime) -> None:
    """One movement for everyone, written in bulk since all other writers wait for it."""
    who &= accounts.c.balance != coins
    amount = _number(coins) - accounts.c.balance
    shared = {"guild_id": guild_id, "key": key, "reason": Reason.SEASON.value, "at": now}
    if total := int(await tx.scalar(select(func.sum(amount)).where(who)) or 0):
        await tx.execute(insert(ledger), shared | {"account_id": HOUSE, "amount": -total})
    head = (_number(guild_id), literal(key), literal(Reason.SEASON.value), literal(now, Moment))
    entries = select(*head, accounts.c.id, amount, _number(coins)).where(who)
    await tx.execute(
        insert(ledger).from_select([*shared, "account_id", "amount", "balance"], entries)
    )
    await tx.execute(
        update(board_rows)
        .where(board_rows.c.guild_id == guild_id, board_rows.c.board == ranks.COINS)
        .where(board_rows.c.account_id.in_(select(accounts.c.id).where(who)))
        .values(sort=-coins)
    )
    await tx.execute(update(accounts).where(who).values(balance=coins))
