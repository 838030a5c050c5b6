"""The first schema."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
ZERO = sa.text("0")


def upgrade() -> None:
    _servers()
    _live()
    _accounts()
    _results()
    instance = sa.table("instance", sa.column("id", ID), sa.column("salt", sa.LargeBinary()))
    op.bulk_insert(instance, [{"id": 1, "salt": secrets.token_bytes(32)}])


def _servers() -> None:
    op.create_table(
        "instance",
        sa.Column("id", ID, autoincrement=False, nullable=False),
        sa.Column("epoch", sa.BigInteger(), server_default=ZERO, nullable=False),
        sa.Column("salt", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "guilds",
        sa.Column("id", ID, autoincrement=False, nullable=False),
        sa.Column("settings", sa.Text(), server_default="{}", nullable=False),
        sa.Column("removed_at", sa.BigInteger(), nullable=True),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "people",
        sa.Column("user_id", ID, autoincrement=False, nullable=False),
        sa.Column("preferences", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("user_id"),
    )
    op.create_table(
        "admin_log",
        sa.Column("id", ID, nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("admin_id", sa.BigInteger(), nullable=True),
        sa.Column("user_id", sa.BigInteger(), nullable=True),
        sa.Column("action", sa.Text(), nullable=False),
        sa.Column("details", sa.Text(), nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("admin_log_by_guild", "admin_log", ["guild_id", "id"])
    op.create_table(
        "seasons",
        sa.Column("guild_id", ID, autoincrement=False, nullable=False),
        sa.Column("number", ID, autoincrement=False, nullable=False),
        sa.Column("ended_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("guild_id", "number"),
    )
    op.create_table(
        "erased",
        sa.Column("guild_id", ID, autoincrement=False, nullable=False),
        sa.Column("digest", sa.LargeBinary(), nullable=False),
        sa.Column("balance", sa.BigInteger(), nullable=True),
        sa.Column("daily_day", sa.BigInteger(), server_default=ZERO, nullable=False),
        sa.Column("relief_day", sa.BigInteger(), server_default=ZERO, nullable=False),
        sa.Column("reliefs", sa.BigInteger(), server_default=ZERO, nullable=False),
        sa.Column("computer_day", sa.BigInteger(), server_default=ZERO, nullable=False),
        sa.Column("computer_net", sa.BigInteger(), server_default=ZERO, nullable=False),
        sa.Column("losing_week", sa.BigInteger(), server_default=ZERO, nullable=False),
        sa.Column("week_net", sa.BigInteger(), server_default=ZERO, nullable=False),
        sa.Column("rated_games", sa.BigInteger(), server_default=ZERO, nullable=False),
        sa.Column("mu", sa.Double(), nullable=True),
        sa.Column("sigma", sa.Double(), nullable=True),
        sa.PrimaryKeyConstraint("guild_id", "digest"),
    )


def _live() -> None:
    op.create_table(
        "live_tables",
        sa.Column("id", ID, autoincrement=False, nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("messages", sa.Text(), server_default="{}", nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "seats",
        sa.Column("user_id", ID, autoincrement=False, nullable=False),
        sa.Column("table_id", sa.BigInteger(), nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["table_id"], ["live_tables.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("user_id"),
    )
    op.create_index("seats_by_table", "seats", ["table_id"])
    op.create_table(
        "live_games",
        sa.Column("id", ID, autoincrement=False, nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("table_id", sa.BigInteger(), nullable=False),
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        sa.Column("practice", sa.Boolean(), nullable=False),
        sa.Column("deal", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("live_games_by_table", "live_games", ["table_id"])
    op.create_table(
        "live_players",
        sa.Column("game_id", ID, autoincrement=False, nullable=False),
        sa.Column("seat", ID, autoincrement=False, nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=True),
        sa.Column("level", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(["game_id"], ["live_games.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("game_id", "seat"),
        sqlite_with_rowid=False,
    )
    op.create_index("live_players_by_user", "live_players", ["user_id"])
    op.create_table(
        "live_actions",
        sa.Column("game_id", ID, autoincrement=False, nullable=False),
        sa.Column("number", ID, autoincrement=False, nullable=False),
        sa.Column("action", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["game_id"], ["live_games.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("game_id", "number"),
        sqlite_with_rowid=False,
    )


def _accounts() -> None:
    op.create_table(
        "accounts",
        sa.Column("id", ID, nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=True),
        sa.Column("name", sa.Text(), nullable=True),
        sa.Column("balance", sa.BigInteger(), server_default=ZERO, nullable=False),
        sa.Column("daily_day", sa.BigInteger(), server_default=ZERO, nullable=False),
        sa.Column("relief_day", sa.BigInteger(), server_default=ZERO, nullable=False),
        sa.Column("reliefs", sa.BigInteger(), server_default=ZERO, nullable=False),
        sa.Column("computer_day", sa.BigInteger(), server_default=ZERO, nullable=False),
        sa.Column("computer_net", sa.BigInteger(), server_default=ZERO, nullable=False),
        sa.Column("history_size", sa.BigInteger(), server_default=ZERO, nullable=False),
        sa.Column("landlord_games", sa.BigInteger(), server_default=ZERO, nullable=False),
        sa.Column("landlord_wins", sa.BigInteger(), server_default=ZERO, nullable=False),
        sa.Column("peasant_games", sa.BigInteger(), server_default=ZERO, nullable=False),
        sa.Column("peasant_wins", sa.BigInteger(), server_default=ZERO, nullable=False),
        sa.Column("bombs", sa.BigInteger(), server_default=ZERO, nullable=False),
        sa.Column("springs", sa.BigInteger(), server_default=ZERO, nullable=False),
        sa.Column("best_multiplier", sa.BigInteger(), server_default=ZERO, nullable=False),
        sa.Column("streak", sa.BigInteger(), server_default=ZERO, nullable=False),
        sa.Column("best_streak", sa.BigInteger(), server_default=ZERO, nullable=False),
        sa.Column("rated_games", sa.BigInteger(), server_default=ZERO, nullable=False),
        sa.Column("mu", sa.Double(), nullable=True),
        sa.Column("sigma", sa.Double(), nullable=True),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("accounts_by_guild", "accounts", ["guild_id", "user_id"], unique=True)
    op.create_index("accounts_by_user", "accounts", ["user_id"])
    op.create_table(
        "ledger",
        sa.Column("id", ID, nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("account_id", sa.BigInteger(), nullable=False),
        sa.Column("amount", sa.BigInteger(), nullable=False),
        sa.Column("balance", sa.BigInteger(), nullable=True),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("ledger_by_account", "ledger", ["account_id", "id"])
    op.create_index("ledger_by_key", "ledger", ["guild_id", "key", "account_id"], unique=True)
    op.create_table(
        "waiting",
        sa.Column("id", ID, nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("amount", sa.BigInteger(), nullable=False),
        sa.Column("season", sa.Integer(), nullable=True),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("waiting_by_user", "waiting", ["user_id"])


def _results() -> None:
    op.create_table(
        "games",
        sa.Column("id", ID, autoincrement=False, nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        sa.Column("practice", sa.Boolean(), nullable=False),
        sa.Column("finished_at", sa.BigInteger(), nullable=False),
        sa.Column("result", sa.Text(), nullable=False),
        sa.Column("seats", sa.Text(), nullable=False),
        sa.Column("record", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("games_by_guild", "games", ["guild_id", "id"])
    op.create_table(
        "history",
        sa.Column("account_id", ID, autoincrement=False, nullable=False),
        sa.Column("number", ID, autoincrement=False, nullable=False),
        sa.Column("game_id", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("account_id", "number"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "board_rows",
        sa.Column("guild_id", ID, autoincrement=False, nullable=False),
        sa.Column("board", ID, autoincrement=False, nullable=False),
        sa.Column("account_id", ID, autoincrement=False, nullable=False),
        sa.Column("sort", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("guild_id", "board", "account_id"),
        sqlite_with_rowid=False,
    )
    op.create_index(
        "board_rows_in_order", "board_rows", ["guild_id", "board", "sort", "account_id"]
    )
    op.create_table(
        "board_buckets",
        sa.Column("guild_id", ID, autoincrement=False, nullable=False),
        sa.Column("board", ID, autoincrement=False, nullable=False),
        sa.Column("level", ID, autoincrement=False, nullable=False),
        sa.Column("sort", ID, autoincrement=False, nullable=False),
        sa.Column("account_id", ID, autoincrement=False, nullable=False),
        sa.Column("size", sa.BigInteger(), nullable=False),
        sa.Column("capacity", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("guild_id", "board", "level", "sort", "account_id"),
        sqlite_with_rowid=False,
    )
    op.create_index(
        "board_buckets_overfull",
        "board_buckets",
        ["guild_id"],
        sqlite_where=sa.text("size > capacity"),
        postgresql_where=sa.text("size > capacity"),
    )
