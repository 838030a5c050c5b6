"""The two faces that the rest of the bot sees of other workers."""

import asyncio
import time
from collections.abc import Awaitable
from contextlib import suppress
from typing import Any

from cachetools import LRUCache

from bot.cluster.context import Context
from bot.cluster.dm_route import Route
from bot.gateway.sharing import Sharing
from bot.tables.denial import Denial, Denied
from bot.tables.other_shards import Answer, OtherShards
from data.db.shard import Shard
from data.errors import StorageError

_MOST_STRANDED = 1000


class WorkerSharing(Sharing):
    def __init__(self, context: Context) -> None:
        self.stranded: LRUCache[int, None] = LRUCache(_MOST_STRANDED)
        self._context = context
        self._free_at_s: dict[str, float] = {}

    def follow_dms(self) -> bool:
        """Whether `dms_arrive` has changed."""
        before, state = self.dms_arrive, self._context.dms.state
        if state is not Route.AWAITED:
            self.dms_arrive = state is Route.OPEN
        return self.dms_arrive != before

    def is_stranded(self, event_id: int) -> bool:
        return event_id in self.stranded

    async def wait_s(self, limit: str, per_second: float, burst: int) -> float:
        if self._context.renewed:
            with suppress(StorageError):
                line_s = await self._context.limits.add(limit, 1 / per_second)
                return max(line_s - burst / per_second, 0)
        # Without the database, each shard keeps to an equal share.
        now_s = time.monotonic()
        turn_s = max(self._free_at_s.get(limit, now_s), now_s)
        self._free_at_s[limit] = turn_s + self._context.roster.shards / per_second
        return turn_s - now_s


class WorkerShards(OtherShards):
    def __init__(self, context: Context, own: Shard, answers: dict[str, Answer]) -> None:
        self.answers = answers
        self._context = context
        self._own = own

    async def _shard_of(self, user_id: int) -> int | None:
        try:
            guild_id = await self._context.directory.server_of_person(user_id)
        except StorageError as error:
            raise Denied(Denial.STORAGE) from error
        shard = Shard.of(guild_id, self._own.total) if guild_id else self._own
        return None if shard == self._own else shard.number

    async def has_at_table(self, user_id: int) -> bool:
        return await self._shard_of(user_id) is not None

    async def ask_at_table(self, question: str, user_id: int) -> Any:
        if (shard := await self._shard_of(user_id)) is None:
            return None
        try:
            return await self._context.calls.call(shard, question, [user_id])
        except Denied as denied:
            # That much the database has told us, and `/leave` works in that table's server.
            unheard = denied.reason is Denial.OUT_OF_REACH
            raise (Denied(Denial.SEATED_OUT_OF_REACH) if unheard else denied) from None

    async def ask_all(self, question: str, user_id: int, *details: object) -> None:
        others = set(range(self._own.total)) - {self._own.number}
        asking: list[Awaitable[Any]] = [
            self._context.calls.call(shard, question, [user_id, *details]) for shard in others
        ]
        for outcome in await asyncio.gather(*asking, return_exceptions=True):
            if isinstance(outcome, Denied) and outcome.reason is Denial.OUT_OF_REACH:
                raise Denied(Denial.PARTLY_OUT_OF_REACH)
            if isinstance(outcome, BaseException):
                raise outcome
