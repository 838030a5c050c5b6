"""Ranks are counted from `board_rows` alone."""

from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.drop_table("board_buckets")
