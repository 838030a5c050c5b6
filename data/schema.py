"""The tables. A change here needs a migration, and a test holds the two together."""

import json
from datetime import UTC, datetime, timedelta
from typing import Any

import sqlalchemy as sa
from sqlalchemy import BigInteger, Column, Index, Table, Text

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)


def dump_json(value: object) -> str:
    # ASCII escapes carry what PostgreSQL's text cannot: NUL and lone surrogates.
    return json.dumps(value, separators=(",", ":"))


class Moment(sa.TypeDecorator[datetime]):
    """An aware datetime as microseconds since 1970, which both databases treat alike."""

    impl = BigInteger
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: sa.Dialect) -> int | None:
        return None if value is None else (value - _EPOCH) // _MICROSECOND

    def process_result_value(self, value: int | None, dialect: sa.Dialect) -> datetime | None:
        return None if value is None else _EPOCH + value * _MICROSECOND


# SQLite makes a key the row's own id, and counts it up, only if it is spelled INTEGER.
_Id = BigInteger().with_variant(sa.Integer(), "sqlite")


def _key(name: str, *args: Any) -> Column[Any]:
    return Column(name, _Id, *args, primary_key=True, autoincrement=False)


def _required(name: str, kind: Any, *args: Any) -> Column[Any]:
    return Column(name, kind, *args, nullable=False)


def _counter(name: str, **info: bool) -> Column[int]:
    return Column(name, BigInteger, nullable=False, server_default=sa.text("0"), info=info)


def _modes() -> Column[str]:
    """`added` marks a column or table that a database in `migration.READABLE` may lack."""
    return Column("modes", Text, nullable=False, server_default="{}", info={"added": True})


metadata = sa.MetaData()

# One row. On PostgreSQL a single process locks it for each write, and checks the epoch.
instance = Table(
    "instance",
    metadata,
    _key("id"),
    _counter("epoch"),
    _required("salt", sa.LargeBinary),
)

guilds = Table(
    "guilds",
    metadata,
    _key("id"),
    Column("settings", Text, nullable=False, server_default="{}"),
    Column("removed_at", Moment),
)

people = Table("people", metadata, _key("user_id"), _required("preferences", Text))

admin_log = Table(
    "admin_log",
    metadata,
    Column("id", _Id, primary_key=True),
    _required("guild_id", BigInteger),
    Column("admin_id", BigInteger),
    Column("user_id", BigInteger),
    _required("action", Text),
    _required("details", Text),
    _required("at", Moment),
    Index("admin_log_by_guild", "guild_id", "id"),
)

live_tables = Table(
    "live_tables",
    metadata,
    _key("id"),
    _required("guild_id", BigInteger),
    _required("state", Text),
    Column("messages", Text, nullable=False, server_default="{}"),
)

seats = Table(
    "seats",
    metadata,
    _key("user_id"),
    _required("table_id", BigInteger, sa.ForeignKey("live_tables.id", ondelete="CASCADE")),
    _required("guild_id", BigInteger),
    Index("seats_by_table", "table_id"),
)

# Live games have tables of their own, so no query for users can reach a hand or a seed.
live_games = Table(
    "live_games",
    metadata,
    _key("id"),
    _required("guild_id", BigInteger),
    _required("table_id", BigInteger),
    _required("channel_id", BigInteger),
    _required("practice", sa.Boolean),
    _required("deal", Text),
    Index("live_games_by_table", "table_id"),
)

live_players = Table(
    "live_players",
    metadata,
    _key("game_id", sa.ForeignKey("live_games.id", ondelete="CASCADE")),
    _key("seat"),
    Column("user_id", BigInteger),
    Column("level", Text),
    Index("live_players_by_user", "user_id"),
    sqlite_with_rowid=False,
)

live_actions = Table(
    "live_actions",
    metadata,
    _key("game_id", sa.ForeignKey("live_games.id", ondelete="CASCADE")),
    _key("number"),
    _required("action", Text),
    sqlite_with_rowid=False,
)

games = Table(
    "games",
    metadata,
    _key("id"),
    _required("guild_id", BigInteger),
    _required("channel_id", BigInteger),
    _required("practice", sa.Boolean),
    _required("finished_at", Moment),
    _required("result", Text),
    _required("seats", Text),
    _required("record", sa.LargeBinary),
    Index("games_by_guild", "guild_id", "id"),
)

_FIRST_ALLOWANCES = ("daily_day", "relief_day", "reliefs", "computer_day", "computer_net")
ALLOWANCES = (*_FIRST_ALLOWANCES, "puzzle_day")
COUNTS = (
    "landlord_games",
    "landlord_wins",
    "peasant_games",
    "peasant_wins",
    "bombs",
    "springs",
    "best_multiplier",
    "streak",
    "best_streak",
    "rated_games",
)

# Days are ordinals in the server's time zone. An erased account has no user id and no name.
accounts = Table(
    "accounts",
    metadata,
    Column("id", _Id, primary_key=True),
    _required("guild_id", BigInteger),
    Column("user_id", BigInteger),
    Column("name", Text),
    _counter("balance"),
    *map(_counter, _FIRST_ALLOWANCES),
    _counter("history_size"),
    *map(_counter, COUNTS),
    Column("mu", sa.Double),
    Column("sigma", sa.Double),
    _modes(),
    _counter("puzzle_day", added=True),
    Index("accounts_by_guild", "guild_id", "user_id", unique=True),
    Index("accounts_by_user", "user_id"),
)

# Numbered for each account, so that any page is one range of the key.
history = Table(
    "history",
    metadata,
    _key("account_id"),
    _key("number"),
    _required("game_id", BigInteger),
    sqlite_with_rowid=False,
)

# One for each daily puzzle in which an account has made a move. `line` is its latest try.
puzzle_attempts = Table(
    "puzzle_attempts",
    metadata,
    _key("account_id"),
    _key("day"),
    _required("guild_id", BigInteger),
    _required("status", Text),
    _required("tries", BigInteger),
    _required("line", Text),
    Column("solved_at", Moment),
    _counter("streak"),
    _counter("prize"),
    _required("shared", sa.Boolean),
    Index("puzzle_attempts_by_day", "guild_id", "day"),
    info={"added": True},
    sqlite_with_rowid=False,
)

# The entries that share a key are one movement and sum to zero. Account 0 is the house.
ledger = Table(
    "ledger",
    metadata,
    Column("id", _Id, primary_key=True),
    _required("guild_id", BigInteger),
    _required("key", Text),
    _required("account_id", BigInteger),
    _required("amount", BigInteger),
    Column("balance", BigInteger),
    _required("reason", Text),
    _required("at", Moment),
    Index("ledger_by_key", "guild_id", "key", "account_id", unique=True),
    Index("ledger_by_account", "account_id", "id"),
)

# Debits, season resets and the credits behind a reset, which wait for a person to leave their seat.
waiting = Table(
    "waiting",
    metadata,
    Column("id", _Id, primary_key=True),
    _required("guild_id", BigInteger),
    _required("user_id", BigInteger),
    _required("key", Text),
    _required("amount", BigInteger),
    Column("season", sa.Integer),
    _required("at", Moment),
    Index("waiting_by_user", "user_id"),
)

seasons = Table(
    "seasons",
    metadata,
    _key("guild_id"),
    _key("number"),
    _required("ended_at", Moment),
)

# What outlives an erasure so that it earns nothing, under a keyed hash of server and user.
erased = Table(
    "erased",
    metadata,
    _key("guild_id"),
    Column("digest", sa.LargeBinary, primary_key=True),
    Column("balance", BigInteger),
    *map(_counter, _FIRST_ALLOWANCES),
    _counter("losing_week"),
    _counter("week_net"),
    _counter("rated_games"),
    Column("mu", sa.Double),
    Column("sigma", sa.Double),
    _modes(),
    _counter("puzzle_day", added=True),
)

# `sort` is the score negated: best first is then plain ascending order of (sort, account_id).
board_rows = Table(
    "board_rows",
    metadata,
    _key("guild_id"),
    _key("board"),
    _key("account_id"),
    _required("sort", BigInteger),
    Index("board_rows_in_order", "guild_id", "board", "sort", "account_id"),
    sqlite_with_rowid=False,
)

# `state` is what anyone may know, and `sealed` the seed and the games of the deal in play.
# `messages` is NULL once the end has been shown.
tournaments = Table(
    "tournaments",
    metadata,
    _key("id"),
    _required("guild_id", BigInteger),
    _required("opener", BigInteger),
    _required("ended", sa.Boolean),
    _required("fee", BigInteger),
    _required("state", Text),
    _required("sealed", Text),
    Column("messages", Text),
    Index("tournaments_by_guild", "guild_id"),
    info={"added": True},
)

entrants = Table(
    "entrants",
    metadata,
    _key("tournament_id"),
    _key("account_id"),
    _required("guild_id", BigInteger),
    Column("place", BigInteger),
    Column("match_points", BigInteger),
    Index("entrants_by_account", "account_id"),
    info={"added": True},
)

# The rest is for several workers, and describes only those that run. A copy leaves it out.
_OF_WORKERS = {"added": True, "transient": True}

# One row. `commands` is the digest of those that Discord was last sent.
cluster = Table(
    "cluster",
    metadata,
    _key("id"),
    _required("shards", BigInteger),
    _required("commands", Text),
    info=_OF_WORKERS,
)

# Times here are seconds since 1970 on PostgreSQL's clock.
workers = Table(
    "workers",
    metadata,
    Column("id", _Id, primary_key=True),
    _required("slot", BigInteger),
    _required("name", Text),
    _required("address", Text),
    _required("protocol", Text),
    _required("renewed_at", sa.Double),
    _required("warm", sa.Boolean),
    _required("on_nats", sa.Boolean),
    _required("tables", BigInteger),
    info=_OF_WORKERS,
)

leases = Table(
    "leases",
    metadata,
    Column("id", _Id, primary_key=True),
    _required("shard", BigInteger),
    _required("worker_id", BigInteger, sa.ForeignKey("workers.id", ondelete="CASCADE")),
    _required("connected", sa.Boolean),
    Index("leases_by_shard", "shard", unique=True),
    info=_OF_WORKERS,
)

rate_limits = Table(
    "rate_limits",
    metadata,
    Column("name", Text, primary_key=True),
    _required("free_at", sa.Double),
    info=_OF_WORKERS,
)

places = Table(
    "places",
    metadata,
    _key("user_id"),
    _required("table_id", BigInteger, sa.ForeignKey("live_tables.id", ondelete="CASCADE")),
    _required("guild_id", BigInteger),
    Index("places_by_table", "table_id"),
    info=_OF_WORKERS,
)
