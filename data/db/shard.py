"""A shard, as storage knows it: the servers whose data one lease covers."""

from typing import NamedTuple

from sqlalchemy import ColumnElement

_TIME_BITS = 22  # Discord shards by the time in a server's id


class Shard(NamedTuple):
    number: int
    total: int

    @classmethod
    def of(cls, guild_id: int, total: int) -> "Shard":
        return cls((guild_id >> _TIME_BITS) % total, total)

    def has(self, guild_id: ColumnElement[int]) -> ColumnElement[bool]:
        number: ColumnElement[int] = guild_id // 2**_TIME_BITS % self.total
        return number == self.number


EVERY_SERVER = Shard(0, 1)
