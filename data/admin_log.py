"""What each server's admins have changed."""

import json
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import insert, select

from data.db.transaction import Tx
from data.schema import admin_log, dump_json, guilds


@dataclass(frozen=True)
class Change:
    id: int
    admin_id: int | None  # None once erased
    user_id: int | None  # whom it was done to, if anyone
    action: str
    details: dict[str, Any]
    at: datetime


async def add(
    tx: Tx,
    guild_id: int,
    admin_id: int,
    action: str,
    details: dict[str, Any],
    now: datetime,
    *,
    user_id: int | None = None,
) -> None:
    """Log a change. Keep names and user ids out of `details`, where erasing cannot reach."""
    await tx.execute(tx.insert(guilds).values(id=guild_id).on_conflict_do_nothing())
    row = {"guild_id": guild_id, "admin_id": admin_id, "user_id": user_id, "action": action}
    await tx.execute(insert(admin_log), row | {"details": dump_json(details), "at": now})


async def latest(
    tx: Tx, guild_id: int, limit: int = 10, *, before: int | None = None
) -> list[Change]:
    """Newest first. Pass the last change's id as `before` for the next page."""
    query = select(admin_log).where(admin_log.c.guild_id == guild_id)
    if before is not None:
        query = query.where(admin_log.c.id < before)
    return [
        Change(row.id, row.admin_id, row.user_id, row.action, json.loads(row.details), row.at)
        for row in await tx.execute(query.order_by(admin_log.c.id.desc()).limit(limit))
    ]
