"""What several workers share: leases on shards, rate limits, and where each person is."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

_ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def _required(name: str, kind: Any, *args: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, *args, nullable=False)


def upgrade() -> None:
    op.create_table(
        "cluster",
        sa.Column("id", _ID, primary_key=True, autoincrement=False),
        _required("shards", sa.BigInteger()),
        _required("commands", sa.Text()),
    )
    op.create_table(
        "workers",
        sa.Column("id", _ID, primary_key=True),
        _required("slot", sa.BigInteger()),
        _required("name", sa.Text()),
        _required("address", sa.Text()),
        _required("protocol", sa.Text()),
        _required("renewed_at", sa.Double()),
        _required("warm", sa.Boolean()),
        _required("on_nats", sa.Boolean()),
        _required("tables", sa.BigInteger()),
    )
    op.create_table(
        "leases",
        sa.Column("id", _ID, primary_key=True),
        _required("shard", sa.BigInteger()),
        _required("worker_id", sa.BigInteger(), sa.ForeignKey("workers.id", ondelete="CASCADE")),
        _required("connected", sa.Boolean()),
    )
    op.create_index("leases_by_shard", "leases", ["shard"], unique=True)
    op.create_table(
        "rate_limits",
        sa.Column("name", sa.Text(), primary_key=True),
        _required("free_at", sa.Double()),
    )
    op.create_table(
        "places",
        sa.Column("user_id", _ID, primary_key=True, autoincrement=False),
        _required("table_id", sa.BigInteger(), sa.ForeignKey("live_tables.id", ondelete="CASCADE")),
        _required("guild_id", sa.BigInteger()),
    )
    op.create_index("places_by_table", "places", ["table_id"])
