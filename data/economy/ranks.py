"""Scores kept in order, so that a rank or a deep page costs about the same at any size.

A board's rows are ordered by (sort, account_id) and cut into counted buckets, twice over: small
leaves, and groups of whole leaves. A bucket is named by the first key that it covers. The rows
before a key are then the earlier groups' sizes, plus those of the earlier leaves in its group,
plus a count within one leaf. Ties need no care, since the account id is part of the key.
"""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any

from sqlalchemy import BigInteger, Table, bindparam, delete, func, insert, select, tuple_, update

from data.db.transaction import Prepared, Tx
from data.schema import board_buckets as buckets
from data.schema import board_rows as rows

COINS, RATING = 1, 2
FIRST_WEEK = date(1970, 1, 1).toordinal()
LEAF, GROUP = 0, 1
CAPACITY = {LEAF: 64, GROUP: 4096}

Key = tuple[int, int]
_START: Key = (-(2**63), 0)
_END: Key = (2**63 - 1, 0)


def week(day: date) -> int:
    """The board of the week, from Monday, that holds this day."""
    return day.toordinal() - day.weekday()


def season(number: int) -> int:
    """The board of a past season."""
    return -number


def _bound(name: str) -> Any:
    return bindparam(name, type_=BigInteger)


def _on_board(table: Any) -> Any:
    return (table.c.guild_id == _bound("guild")) & (table.c.board == _bound("which"))


def _key(table: Any) -> Any:
    return tuple_(table.c.sort, table.c.account_id)


def _at(prefix: str) -> Any:
    return tuple_(_bound(f"{prefix}_sort"), _bound(f"{prefix}_id"))


def _values(**keys: Key) -> dict[str, int]:
    return {
        f"{prefix}_{part}": value
        for prefix, key in keys.items()
        for part, value in zip(("sort", "id"), key, strict=True)
    }


def _covering(table: Any) -> Any:
    return (
        select(table.c.sort, table.c.account_id)
        .where(_on_board(table), table.c.level == _bound("tier"), _key(table) <= _at("at"))
        .order_by(table.c.sort.desc(), table.c.account_id.desc())
        .limit(1)
    )


def _between(table: Table) -> Any:
    return _on_board(table) & (_key(table) >= _at("low")) & (_key(table) < _at("high"))


_IN_TIER = buckets.c.level == _bound("tier")
_COVERING = Prepared(lambda _: _covering(buckets))
_RESIZE = Prepared(
    lambda _: (
        update(buckets)
        .where(_on_board(buckets), _IN_TIER)
        .where(_key(buckets) == _covering(buckets.alias()).scalar_subquery())
        .values(size=buckets.c.size + _bound("step"))
    )
)
_OVERFULL = Prepared(
    lambda _: (
        select(*buckets.c["board", "level", "sort", "account_id", "size"])
        .where(buckets.c.guild_id == _bound("guild"), buckets.c.size > buckets.c.capacity)
        .limit(1)
    )
)
_BUCKETS = Prepared(
    lambda _: (
        select(*buckets.c["sort", "account_id", "size"])
        .where(_between(buckets), _IN_TIER)
        .order_by(buckets.c.sort, buckets.c.account_id)
    )
)
_SUM = Prepared(lambda _: select(func.sum(buckets.c.size)).where(_between(buckets), _IN_TIER))
_COUNT = Prepared(lambda _: select(func.count()).where(_between(rows)))
_ROWS = Prepared(
    lambda _: (
        select(*rows.c["sort", "account_id"])
        .where(_on_board(rows), _key(rows) >= _at("low"))
        .order_by(rows.c.sort, rows.c.account_id)
        .limit(_bound("take"))
        .offset(_bound("skip"))
    )
)
_SORT = Prepared(
    lambda _: select(rows.c.sort).where(_on_board(rows), rows.c.account_id == _bound("account"))
)
_PUT = Prepared(
    lambda insert: insert(rows).on_conflict_do_update(
        index_elements=["guild_id", "board", "account_id"],
        set_={"sort": insert(rows).excluded.sort},
    )
)
_DROP = Prepared(
    lambda _: delete(rows).where(_on_board(rows), rows.c.account_id == _bound("account"))
)
_OPEN = Prepared(lambda insert: insert(buckets).on_conflict_do_nothing())


def _bucket(guild_id: int, board: int, level: int, key: Key, size: int) -> dict[str, int]:
    where = {"guild_id": guild_id, "board": board, "level": level}
    return where | {"sort": key[0], "account_id": key[1], "size": size, "capacity": CAPACITY[level]}


async def score(tx: Tx, guild_id: int, board: int, account_id: int) -> int | None:
    found = await tx.fetch(_SORT, guild=guild_id, which=board, account=account_id)
    return -found[0][0] if found else None


async def put(tx: Tx, guild_id: int, board: int, scores: Mapping[int, int | None]) -> None:
    """Set these accounts' scores. None takes an account off the board."""
    here = {"guild": guild_id, "which": board}
    steps, kept, dropped, arrivals = [], [], [], False
    for account_id, new in scores.items():
        old = await score(tx, guild_id, board, account_id)
        if old == new:
            continue
        arrivals |= old is None
        steps += [
            here | {"tier": level, "step": step} | _values(at=(-value, account_id))
            for value, step in ((old, -1), (new, 1))
            if value is not None
            for level in CAPACITY
        ]
        if new is None:
            dropped.append(here | {"account": account_id})
        else:
            row = {"guild_id": guild_id, "board": board, "account_id": account_id}
            kept.append(row | {"sort": -new})
    if arrivals:
        await tx.run_many(_OPEN, [_bucket(guild_id, board, level, _START, 0) for level in CAPACITY])
    await tx.run_many(_PUT, kept)
    await tx.run_many(_DROP, dropped)
    await tx.run_many(_RESIZE, steps)
    while kept and (overfull := await tx.fetch(_OVERFULL, guild=guild_id)):
        which, level, sort, account_id, held = overfull[0]
        await _split(tx, guild_id, which, level, (sort, account_id), held)


async def _split(tx: Tx, guild_id: int, board: int, level: int, start: Key, held: int) -> None:
    here = {"guild": guild_id, "which": board}
    half = held // 2
    ((sort, account_id),) = await tx.fetch(_ROWS, **here, **_values(low=start), skip=half, take=1)
    middle = (sort, account_id)
    if level == GROUP:
        # A group must begin where a leaf does, so the leaf under the cut is cut there too.
        leaf = await _find(tx, here, LEAF, middle)
        if leaf != middle:
            ((*_, size),) = await _list(tx, here, LEAF, leaf, middle)
            ((before,),) = await tx.fetch(_COUNT, **here, **_values(low=leaf, high=middle))
            await _cut(tx, guild_id, board, LEAF, leaf, middle, size - before)
    await _cut(tx, guild_id, board, level, start, middle, held - half)
    await _sweep(tx, guild_id, board)


async def _cut(
    tx: Tx, guild_id: int, board: int, level: int, start: Key, middle: Key, gives: int
) -> None:
    step = {"guild": guild_id, "which": board, "tier": level, "step": -gives}
    await tx.run_many(_RESIZE, [step | _values(at=start)])
    await tx.run_many(_OPEN, [_bucket(guild_id, board, level, middle, gives)])


async def _sweep(tx: Tx, guild_id: int, board: int) -> None:
    """Drop emptied buckets, whose keys then fall to the bucket before."""
    here = {"guild": guild_id, "which": board}
    groups = buckets.alias()
    starts = select(*groups.c["sort", "account_id"]).where(
        _on_board(groups), groups.c.level == GROUP
    )
    empty = delete(buckets).where(
        _on_board(buckets), buckets.c.size == 0, buckets.c.sort != _START[0]
    )
    await tx.execute(empty.where(buckets.c.level == GROUP), here)
    await tx.execute(empty.where(buckets.c.level == LEAF, _key(buckets).not_in(starts)), here)


async def _find(tx: Tx, here: dict[str, int], level: int, key: Key) -> Key:
    found = await tx.fetch(_COVERING, **here, tier=level, **_values(at=key))
    return (found[0][0], found[0][1]) if found else _START


async def _list(
    tx: Tx, here: dict[str, int], level: int, low: Key, high: Key
) -> Sequence[Sequence[int]]:
    return await tx.fetch(_BUCKETS, **here, tier=level, **_values(low=low, high=high))


async def position(tx: Tx, guild_id: int, board: int, value: int, account_id: int = 0) -> int:
    """How many rows come before this one. With no account: how many have a higher score."""
    here = {"guild": guild_id, "which": board}
    key = (-value, account_id)
    before, low = 0, _START
    for level in (GROUP, LEAF):
        high = await _find(tx, here, level, key)
        ((total,),) = await tx.fetch(_SUM, **here, tier=level, **_values(low=low, high=high))
        before, low = before + int(total or 0), high
    ((count,),) = await tx.fetch(_COUNT, **here, **_values(low=low, high=key))
    return before + int(count)


async def size(tx: Tx, guild_id: int, board: int) -> int:
    span = _values(low=_START, high=_END)
    ((total,),) = await tx.fetch(_SUM, guild=guild_id, which=board, tier=GROUP, **span)
    return int(total or 0)


async def window(tx: Tx, guild_id: int, board: int, skip: int, take: int) -> list[tuple[int, int]]:
    """(account id, score) for `take` rows after the first `skip`, best first."""
    here = {"guild": guild_id, "which": board}
    low, high = _START, _END
    for level in (GROUP, LEAF):
        found = await _list(tx, here, level, low, high)
        for index, (sort, account_id, held) in enumerate(found):
            if skip < held:
                low = (sort, account_id)
                if index + 1 < len(found):
                    high = (found[index + 1][0], found[index + 1][1])
                break
            skip -= held
        else:
            return []
    found = await tx.fetch(_ROWS, **here, **_values(low=low), skip=skip, take=take)
    return [(account_id, -sort) for sort, account_id in found]


async def rebuild(tx: Tx, guild_id: int, board: int) -> None:
    """Cut the buckets afresh, after a board's rows were written in bulk."""
    here = {"guild": guild_id, "which": board}
    await tx.execute(delete(buckets).where(_on_board(buckets)), here)
    keys = await tx.fetch(_ROWS, **here, **_values(low=_START), skip=0, take=2**31 - 1)
    leaf = CAPACITY[LEAF] * 3 // 4
    strides = {LEAF: leaf, GROUP: CAPACITY[GROUP] * 3 // 4 // leaf * leaf}
    made = [
        _bucket(
            guild_id,
            board,
            level,
            (keys[index][0], keys[index][1]) if index else _START,
            min(stride, len(keys) - index),
        )
        for level, stride in strides.items()
        for index in range(0, len(keys), stride)
    ]
    if made:
        await tx.execute(insert(buckets), made)


async def drop_weeks_before(tx: Tx, guild_id: int, board: int) -> None:
    for table in (rows, buckets):
        old = table.c.board.between(FIRST_WEEK, board - 1)
        await tx.execute(delete(table).where(table.c.guild_id == guild_id, old))


async def boards_of(tx: Tx, guild_id: int) -> list[int]:
    """Every board that this server has."""
    firsts = select(buckets.c.board).where(
        buckets.c.guild_id == guild_id, buckets.c.level == GROUP, buckets.c.sort == _START[0]
    )
    return list((await tx.execute(firsts)).scalars())
