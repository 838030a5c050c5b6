"""Which shards a worker should take or give up. Every worker gets the same from one roster."""

from collections.abc import Callable

from data.cluster.roster import Lease, Roster

RESPONSIVE_S = 2  # a worker that has been silent for longer is given nothing


def _loads(roster: Roster) -> dict[int, int]:
    responsive = (w.id for w in roster.workers.values() if w.silent_s < RESPONSIVE_S)
    return {worker_id: len(roster.held_by(worker_id)) for worker_id in responsive}


def to_take(roster: Roster, worker_id: int) -> list[int]:
    """Each free shard goes to whoever has fewest. Shard 0, with its DMs, counts a little more."""
    loads: dict[int, float] = dict(_loads(roster))
    if worker_id not in loads:
        return []
    if (first := roster.holder(0)) and first.id in loads:
        loads[first.id] += 0.5
    taken = []
    for shard in sorted(set(range(roster.shards)) - roster.leases.keys()):
        taker = min(loads, key=lambda id_: (loads[id_], id_))
        loads[taker] += 1 if shard else 1.5
        if taker == worker_id:
            taken.append(shard)
    return taken


def to_give_up(roster: Roster, worker_id: int, can_log_in: Callable[[int], bool]) -> Lease | None:
    """The busiest worker gives up one at a time, and a connected one only with no wait ahead."""
    loads = _loads(roster)
    if worker_id not in loads or len(roster.leases) < roster.shards:
        return None
    idlest = min(loads, key=lambda id_: (loads[id_], id_))
    busiest = max(loads, key=lambda id_: (loads[id_], id_))
    if worker_id != busiest or loads[busiest] - loads[idlest] < 2:
        return None
    movable = [lease for lease in reversed(roster.held_by(worker_id)) if lease.shard]
    if waiting := [lease for lease in movable if not lease.connected]:
        return waiting[0]
    if not all(roster.workers[id_].warm for id_ in loads if loads[id_] == loads[idlest]):
        return None
    return next((lease for lease in movable if can_log_in(lease.shard)), None)
