"""A person's own preferences, which hold on every server."""

from typing import Any

from pydantic import AwareDatetime, BaseModel, ConfigDict
from sqlalchemy import bindparam, func, select

from data.db.transaction import CHANGED_PERSON, Prepared, Tx, upsert
from data.guilds import Language, Snowflake
from data.schema import people


class Preferences(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    language: Language | None = None  # chosen by the person; overrides `locale`
    locale: Language | None = None  # their client's, when last seen
    panel_in_channel: bool = False
    nudges: bool = True
    auto_pass: bool = True
    pictures: bool = True
    modes_known: tuple[str, ...] = ("happy",)  # those that need no introduction
    newcomer: bool = True  # until they play a turn or finish the lesson
    dm_channel_id: Snowflake | None = None
    dms_closed_at: AwareDatetime | None = None


_STORED = Prepared(select(people.c.preferences).where(people.c.user_id == bindparam("user_id")))
_SAVE = upsert(people, "preferences")


async def preferences(tx: Tx, user_id: int) -> Preferences:
    rows = await tx.fetch(_STORED, user_id=user_id)
    return Preferences.model_validate_json(rows[0][0] if rows else "{}")


async def update(tx: Tx, user_id: int, **changes: Any) -> Preferences:
    old = await preferences(tx, user_id)
    new = Preferences.model_validate(old.model_dump() | changes)
    if new != old:
        stored = new.model_dump_json(exclude_defaults=True)
        await tx.fetch(_SAVE, user_id=user_id, preferences=stored)
    return new


async def tell_workers(tx: Tx, user_id: int) -> None:
    """Once this commits, each one reads the person's preferences anew. For PostgreSQL only."""
    await tx.execute(select(func.pg_notify(CHANGED_PERSON, str(user_id))))
