"""Which workers there are and which shards each one holds, as of one moment."""

from dataclasses import dataclass, field

from pydantic import TypeAdapter

from data.cluster.session import NOW

LEASE_S = 8  # without a renewal, after which a worker's shards are taken from it


@dataclass(frozen=True, slots=True)
class Member:
    id: int
    slot: int  # a small number that no other worker has
    name: str
    address: str
    protocol: str
    silent_s: float
    warm: bool
    on_nats: bool
    tables: int


@dataclass(frozen=True, slots=True)
class Lease:
    id: int  # never used again, so it fences whoever held the shard before
    shard: int
    worker_id: int
    connected: bool


@dataclass(frozen=True, slots=True)
class Roster:
    shards: int = 0
    commands: str = ""  # the digest of those that Discord was last sent
    workers: dict[int, Member] = field(default_factory=dict)
    leases: dict[int, Lease] = field(default_factory=dict)  # by shard
    waits_s: dict[str, float] = field(default_factory=dict)  # until each rate limit is free

    def holder(self, shard: int) -> Member | None:
        return self.workers.get(self.leases[shard].worker_id) if shard in self.leases else None

    def held_by(self, worker_id: int) -> list[Lease]:
        return [lease for _, lease in sorted(self.leases.items()) if lease.worker_id == worker_id]


# One statement, so that it is one snapshot.
QUERY = f"""
    SELECT json_strip_nulls(json_build_object(
        'shards', (SELECT shards FROM cluster),
        'commands', (SELECT commands FROM cluster),
        'workers', (
            SELECT json_object_agg(id, w ORDER BY id)
            FROM (SELECT *, {NOW} - renewed_at AS silent_s FROM workers) w
        ),
        'leases', (SELECT json_object_agg(shard, leases) FROM leases),
        'waits_s', (SELECT json_object_agg(name, greatest(free_at - {NOW}, 0)) FROM rate_limits)
    ))
"""
read = TypeAdapter(Roster).validate_json
