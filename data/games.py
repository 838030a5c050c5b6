"""The game log: a deal and its actions while live, one compact row once finished."""

import json
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import BigInteger, Text, bindparam, delete, insert, select, update

from data import results, schema
from data.db.transaction import Prepared, Tx
from data.economy import accounts, deferred
from data.errors import LedgerError
from data.results import Ending, Participant, Payout, Receipt, Result, StoredSeat
from data.schema import dump_json, games, history, live_actions, live_games, live_players

Settle = Callable[[Tx, Ending], Awaitable[list[Payout]]]


@dataclass(frozen=True)
class Player:
    """A computer has only a level, and an erased person has nothing."""

    user_id: int | None
    level: str | None
    name: str | None


@dataclass(frozen=True)
class FinishedGame:
    id: int
    channel_id: int
    practice: bool
    finished_at: datetime
    record: dict[str, Any]
    players: tuple[Player, ...]
    result: Result
    receipt: Receipt

    @property
    def mode(self) -> str:
        return results.mode_of(self.record)


_GAME = bindparam("game", type_=BigInteger)
_BEGIN = Prepared(lambda insert: insert(live_games))
_SEAT = Prepared(lambda insert: insert(live_players))
_APPEND = Prepared(
    lambda insert: (
        insert(live_actions)
        .from_select(
            ["game_id", "number", "action"],
            select(
                live_games.c.id, bindparam("index", type_=BigInteger), bindparam("text", type_=Text)
            ).where(live_games.c.id == _GAME),
        )
        .on_conflict_do_update(
            index_elements=["game_id", "number"],
            set_={"action": insert(live_actions).excluded.action},
            where=live_actions.c.action == insert(live_actions).excluded.action,
        )
        .returning(live_actions.c.number)
    )
)
_LIVE = Prepared(
    select(*live_games.c["guild_id", "channel_id", "practice", "deal"]).where(
        live_games.c.id == _GAME
    )
)
_ACTIONS = Prepared(
    select(live_actions.c.action)
    .where(live_actions.c.game_id == _GAME)
    .order_by(live_actions.c.number)
)
_PLAYERS = Prepared(
    select(*live_players.c["user_id", "level"])
    .where(live_players.c.game_id == _GAME)
    .order_by(live_players.c.seat)
)
_DROP = Prepared(delete(live_games).where(live_games.c.id == _GAME))
_DROP_OWN = Prepared(
    delete(live_games).where(live_games.c.id == _GAME, live_games.c.table_id == bindparam("table"))
)
_SETTLED = Prepared(select(games.c.seats).where(games.c.id == _GAME))
_LIST = Prepared(lambda insert: insert(history))
_COUNT = Prepared(
    update(schema.accounts)
    .where(schema.accounts.c.id == bindparam("account_id"))
    .values(history_size=bindparam("number"))
)


async def begin(
    tx: Tx,
    game_id: int,
    guild_id: int,
    table_id: int,
    channel_id: int,
    deal: dict[str, Any],
    players: Sequence[Participant],
    practice: bool,
) -> None:
    """Store a deal: a game record without its actions. Its table may repeat that."""
    user_ids = [user_id for user_id, _ in players if user_id is not None]
    if len(players) != len(deal["coins"]) or len(set(user_ids)) != len(user_ids):
        raise ValueError("A game has a different player for each seat.")
    if await tx.fetch(_SETTLED, game=game_id):
        raise ValueError(f"Game {game_id} has already been played.")
    await tx.fetch(_DROP_OWN, game=game_id, table=table_id)
    where = {"guild_id": guild_id, "table_id": table_id, "channel_id": channel_id}
    await tx.fetch(_BEGIN, id=game_id, **where, practice=practice, deal=dump_json(deal))
    seats = [
        {"game_id": game_id, "seat": seat, "user_id": user_id, "level": level}
        for seat, (user_id, level) in enumerate(players)
    ]
    await tx.run_many(_SEAT, seats)


async def append(tx: Tx, game_id: int, index: int, action: str) -> None:
    """Store an action, counted from 0.

    A commit can succeed unheard, so a retry is safe: it does nothing where the same action has
    that index, or once the game has finished. Another action there is never replaced.
    """
    stored = await tx.fetch(_APPEND, game=game_id, index=index, text=action)
    if not stored and not await tx.fetch(_SETTLED, game=game_id):
        await _live(tx, game_id)
        raise ValueError(f"Game {game_id} has another action at {index}.")


async def live_record(tx: Tx, game_id: int) -> dict[str, Any]:
    """The deal and the actions so far. It holds every secret, so it is for recovery only."""
    return await _record(tx, game_id, (await _live(tx, game_id))[3])


async def live_ids(tx: Tx) -> list[int]:
    return list((await tx.execute(select(live_games.c.id).order_by(live_games.c.id))).scalars())


async def abandon(tx: Tx, game_id: int) -> None:
    """Forget a live game. That moves no coins."""
    players = await tx.fetch(_PLAYERS, game=game_id)
    await tx.fetch(_DROP, game=game_id)
    await deferred.release(tx, [user_id for user_id, _ in players if user_id is not None])


async def finish(tx: Tx, game_id: int, result: Result, now: datetime, settle: Settle) -> Receipt:
    """File a game with what `settle` moved. A repeat returns the same receipt and moves nothing."""
    if settled := await tx.fetch(_SETTLED, game=game_id):
        return results.receipt(results.unpack_seats(settled[0][0]))
    guild_id, channel_id, practice, deal = await _live(tx, game_id)
    players = await tx.fetch(_PLAYERS, game=game_id)
    _check(result, len(players))
    seated = [user_id and await accounts.require(tx, guild_id, user_id) for user_id, _ in players]
    record = await _record(tx, game_id, deal)
    mode = results.mode_of(record)
    payouts = await settle(tx, Ending(guild_id, game_id, seated, result, now, mode))
    seats = [
        StoredSeat(account.id if account else None, level, *paid)
        for account, (_, level), paid in zip(seated, players, payouts, strict=True)
    ]
    row = {"id": game_id, "guild_id": guild_id, "channel_id": channel_id, "finished_at": now}
    row |= {"practice": bool(practice), "result": dump_json(result), "seats": dump_json(seats)}
    row["record"] = results.pack_record(record)
    await tx.execute(insert(games), row)
    listed = [
        {"account_id": account.id, "number": account.history_size + 1, "game_id": game_id}
        for account in filter(None, seated)
    ]
    await tx.run_many(_LIST, listed)
    await tx.run_many(_COUNT, listed)
    await abandon(tx, game_id)
    return results.receipt(seats)


async def finished(tx: Tx, guild_id: int, game_id: int) -> FinishedGame | None:
    """The only way to a record for users: None for a live game, or another server's."""
    if not 0 < game_id < 2**63:
        return None
    found = await finished_among(tx, guild_id, [game_id])
    return found[0] if found else None


async def finished_among(tx: Tx, guild_id: int, game_ids: Sequence[int]) -> list[FinishedGame]:
    """Those of these games that finished on this server, in the order given."""
    found = await tx.execute(select(games).where(games.c.id.in_(game_ids)))
    rows = {row.id: row for row in found if row.guild_id == guild_id}
    seats = {game_id: results.unpack_seats(row.seats) for game_id, row in rows.items()}
    ids = {seat.account_id for each in seats.values() for seat in each if seat.account_id}
    named = select(*schema.accounts.c["id", "user_id", "name"]).where(schema.accounts.c.id.in_(ids))
    people = {id_: Player(user_id, None, name) for id_, user_id, name in await tx.execute(named)}
    return [
        FinishedGame(
            row.id,
            row.channel_id,
            row.practice,
            row.finished_at,
            results.unpack_record(row.record),
            tuple(people.get(s.account_id) or Player(None, s.level, None) for s in seats[row.id]),
            Result.unpack(row.result),
            results.receipt(seats[row.id]),
        )
        for row in (rows[game_id] for game_id in game_ids if game_id in rows)
    ]


def _check(result: Result, seats: int) -> None:
    if result.landlord not in range(seats) or {len(result.changes), len(result.bombs)} != {seats}:
        raise ValueError("A result has a landlord, and an entry for each seat.")
    if any(type(change) is not int for change in result.changes) or sum(result.changes) != 0:
        raise LedgerError("A game's changes are whole coins that sum to zero.")


async def _live(tx: Tx, game_id: int) -> Sequence[Any]:
    if found := await tx.fetch(_LIVE, game=game_id):
        return found[0]
    raise LookupError(f"Game {game_id} is not live.")


async def _record(tx: Tx, game_id: int, deal: str) -> dict[str, Any]:
    actions = [row[0] for row in await tx.fetch(_ACTIONS, game=game_id)]
    return {**json.loads(deal), "actions": actions}
