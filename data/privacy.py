"""Everything stored about a person, on every server: exporting it and erasing it."""

import json
from dataclasses import asdict
from datetime import date, datetime
from typing import Any

from sqlalchemy import delete, insert, select, update

from data import guilds, people, puzzles, schema, stats, tables, tournaments
from data.db.transaction import Tx
from data.economy import accounts, by_mode, deferred, ledger, ranks, titles
from data.economy.accounts import Account
from data.economy.ledger import Reason
from data.economy.ratings import Skill
from data.errors import Seated
from data.schema import ALLOWANCES, COUNTS, admin_log, erased, history

_GAMES_AT_ONCE = 100


async def _accounts(tx: Tx, user_id: int) -> list[Account]:
    theirs = select(schema.accounts).where(schema.accounts.c.user_id == user_id)
    return list(await tx.execute(theirs.order_by(schema.accounts.c.guild_id)))


async def newest_account(tx: Tx, user_id: int) -> int:
    """The id of the person's latest account, or 0. It changes if they erase and begin again."""
    return max((account.id for account in await _accounts(tx, user_id)), default=0)


async def servers(tx: Tx, user_id: int) -> list[int]:
    return [account.guild_id for account in await _accounts(tx, user_id)]


async def _scores(tx: Tx, account: Account) -> dict[int, int]:
    """The account's score on each board that lists it."""
    scores = {}
    for board in await ranks.boards_of(tx, account.guild_id):
        if (score := await ranks.score(tx, account.guild_id, board, account.id)) is not None:
            scores[board] = score
    return scores


async def export(tx: Tx, user_id: int) -> dict[str, Any]:
    """Ready for `json.dumps`. It names nobody else, and holds nothing of a live game."""
    mine = (admin_log.c.admin_id == user_id) | (admin_log.c.user_id == user_id)
    logged = await tx.execute(select(admin_log).where(mine).order_by(admin_log.c.id))
    table_id = await tables.table_of(tx, user_id)
    return {
        "user_id": str(user_id),
        "preferences": (await people.preferences(tx, user_id)).model_dump(mode="json"),
        "seated_at_table": table_id and str(table_id),
        "admin_log": [
            {
                "server_id": str(row.guild_id),
                "action": row.action,
                "details": json.loads(row.details),
                "by_you": row.admin_id == user_id,
                "at": row.at.isoformat(),
            }
            for row in logged
        ],
        "servers": [await _export_account(tx, a) for a in await _accounts(tx, user_id)],
    }


async def _export_account(tx: Tx, account: Account) -> dict[str, Any]:
    scores = await _scores(tx, account)
    entries = await ledger.latest(tx, account.guild_id, account.user_id, None)
    past: list[stats.PastGame] = []
    for number in range(-(-account.history_size // _GAMES_AT_ONCE)):
        page = await stats.history(tx, account.guild_id, account.user_id, number, _GAMES_AT_ONCE)
        past += page.games
    return {
        "server_id": str(account.guild_id),
        "name": account.name,
        "balance": account.balance,
        "stats": {name: getattr(account, name) for name in COUNTS},
        "skill": {"mu": account.mu, "sigma": account.sigma, "rating": scores.get(ranks.RATING)},
        "modes": {
            mode: figures._asdict() | {"skill": figures.skill._asdict(), "rating": figures.rating}
            for mode, figures in by_mode.read(account).items()
        },
        "titles": dict(titles.earned(by_mode.read(account))),
        "allowances": {
            name: _day(getattr(account, name)) if name.endswith("_day") else getattr(account, name)
            for name in ALLOWANCES
        },
        "weeks": {_day(board): s for board, s in scores.items() if board >= ranks.FIRST_WEEK},
        "seasons": {str(-board): score for board, score in scores.items() if board < 0},
        "tournaments": await tournaments.export(tx, account.id),
        "tournaments_opened": await tournaments.opened(tx, account.guild_id, account.id),
        "puzzles": await puzzles.export(tx, account.id),
        "ledger": [
            asdict(entry)
            | {"at": entry.at.isoformat(), "game_id": entry.game_id and str(entry.game_id)}
            for entry in reversed(entries)
        ],
        "games": [
            {
                "id": str(one.game.id),
                "channel_id": str(one.game.channel_id),
                "finished_at": one.game.finished_at.isoformat(),
                "practice": one.game.practice,
                "seat": one.seat,
                "record": one.game.record,
            }
            for one in reversed(past)
        ],
    }


def _day(ordinal: int) -> str | None:
    return date.fromordinal(ordinal).isoformat() if ordinal else None


async def erase(tx: Tx, user_id: int, now: datetime) -> int:
    """Forget a person, and return on how many servers they had an account.

    Their games and entries stay, tied to a nameless account. Raises `Seated` while they sit at
    a table or are in a tournament, since what they may be losing has to be paid first.
    """
    # First, since another worker may be opening an account to seat them.
    theirs = await _accounts(tx, user_id)
    if await deferred.is_seated(tx, user_id) or await tournaments.is_entered(tx, user_id):
        raise Seated(user_id)
    for account in theirs:
        await _erase_account(tx, account, now)
    await tx.execute(delete(schema.people).where(schema.people.c.user_id == user_id))
    for column in (admin_log.c.admin_id, admin_log.c.user_id):
        await tx.execute(update(admin_log).where(column == user_id).values({column: None}))
    return len(theirs)


async def _erase_account(tx: Tx, account: Account, now: datetime) -> None:
    guild_id = account.guild_id
    kept = {name: getattr(account, name) for name in (*ALLOWANCES, "balance")}
    scores = await _scores(tx, account)
    # Only what counts against them is kept, so that erasing is no way to drop a bad run.
    week = ranks.week((await guilds.settings(tx, guild_id)).today(now))
    if scores.get(week, 0) < 0:
        kept |= {"losing_week": week, "week_net": scores[week]}
    low = {m: f for m, f in by_mode.read(account).items() if f.skill.mu < Skill().mu}
    kept |= by_mode.columns({mode: f._replace(games=0, wins=0) for mode, f in low.items()})
    digest = await accounts.digest(tx, guild_id, account.user_id)
    await tx.execute(insert(erased), kept | {"guild_id": guild_id, "digest": digest})
    key = f"erase:{account.id}"
    await ledger.issue(tx, guild_id, key, Reason.ERASE, account.id, -account.balance, now)
    for board in scores:
        await ranks.put(tx, guild_id, board, {account.id: None})
    await tx.execute(delete(history).where(history.c.account_id == account.id))
    await tournaments.erase(tx, account.id)
    await puzzles.erase(tx, account.id)
    zeros = dict.fromkeys((*ALLOWANCES, *COUNTS, "history_size"), 0)
    await accounts.change(tx, account.id, user_id=None, name=None, **zeros | by_mode.columns({}))
