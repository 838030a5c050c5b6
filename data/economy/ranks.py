"""Scores kept in order by an index. A size, a rank or a deep page reads the rows before it."""

from collections.abc import Mapping
from datetime import date

from sqlalchemy import bindparam, delete, func, select

from data.db.transaction import Prepared, Tx, upsert
from data.schema import board_rows as rows

COINS, RATING = 1, 2
FIRST_WEEK = date(1970, 1, 1).toordinal()

_ON_BOARD = (rows.c.guild_id == bindparam("guild")) & (rows.c.board == bindparam("which"))
_THEIRS = _ON_BOARD & (rows.c.account_id == bindparam("account"))
_ORDER = (rows.c.sort, rows.c.account_id)
_SORT = Prepared(lambda _: select(rows.c.sort).where(_THEIRS))
_DROP = Prepared(lambda _: delete(rows).where(_THEIRS))
_PUT = upsert(rows, "sort")
_SIZE = Prepared(lambda _: select(func.count()).where(_ON_BOARD))
_BETTER = Prepared(lambda _: select(func.count()).where(_ON_BOARD, rows.c.sort < bindparam("sort")))
_TIED_BEFORE = Prepared(
    lambda _: select(func.count()).where(
        _ON_BOARD, rows.c.sort == bindparam("sort"), rows.c.account_id < bindparam("account")
    )
)
_WINDOW = Prepared(
    lambda _: (
        select(*_ORDER)
        .where(_ON_BOARD)
        .order_by(*_ORDER)
        .limit(bindparam("take"))
        .offset(bindparam("skip"))
    )
)


def week(day: date) -> int:
    """The board of the week, from Monday, that holds this day."""
    return day.toordinal() - day.weekday()


def season(number: int) -> int:
    """The board of a past season."""
    return -number


async def score(tx: Tx, guild_id: int, board: int, account_id: int) -> int | None:
    found = await tx.fetch(_SORT, guild=guild_id, which=board, account=account_id)
    return -found[0][0] if found else None


async def put(tx: Tx, guild_id: int, board: int, scores: Mapping[int, int | None]) -> None:
    """Set these accounts' scores. None takes an account off the board."""
    kept = []
    for account_id, new in scores.items():
        if new is None:
            await tx.fetch(_DROP, guild=guild_id, which=board, account=account_id)
        else:
            row = {"guild_id": guild_id, "board": board, "account_id": account_id}
            kept.append(row | {"sort": -new})
    await tx.run_many(_PUT, kept)


async def size(tx: Tx, guild_id: int, board: int) -> int:
    return int((await tx.fetch(_SIZE, guild=guild_id, which=board))[0][0])


async def better(tx: Tx, guild_id: int, board: int, value: int) -> int:
    """How many rows have a higher score."""
    return int((await tx.fetch(_BETTER, guild=guild_id, which=board, sort=-value))[0][0])


async def tied_before(tx: Tx, guild_id: int, board: int, value: int, account_id: int) -> int:
    """How many rows with this score are listed before the account's."""
    found = await tx.fetch(
        _TIED_BEFORE, guild=guild_id, which=board, sort=-value, account=account_id
    )
    return int(found[0][0])


async def window(tx: Tx, guild_id: int, board: int, skip: int, take: int) -> list[tuple[int, int]]:
    """(account id, score) for `take` rows after the first `skip`, best first."""
    found = await tx.fetch(_WINDOW, guild=guild_id, which=board, skip=skip, take=take)
    return [(account_id, -sort) for sort, account_id in found]


async def drop_weeks_before(tx: Tx, guild_id: int, board: int) -> None:
    old = rows.c.board.between(FIRST_WEEK, board - 1)
    await tx.execute(delete(rows).where(rows.c.guild_id == guild_id, old))


async def boards_of(tx: Tx, guild_id: int) -> list[int]:
    """Every board of this server that lists anyone."""
    # One step through the index for each board, where DISTINCT would read every row.
    found: list[int] = []
    query = first = select(func.min(rows.c.board)).where(rows.c.guild_id == guild_id)
    while (board := await tx.scalar(query)) is not None:
        found.append(board)
        query = first.where(rows.c.board > board)
    return found
