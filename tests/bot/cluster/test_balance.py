from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from bot.cluster.balance import to_give_up, to_take
from data.cluster.roster import Lease, Member, Roster


def roster_of(holders, workers):
    """`holders` has each shard's worker, or None."""
    members = {n: Member(n, n, f"w{n}", f"a{n}", "1", 0, True, True, 0) for n in range(workers)}
    leases = {s: Lease(s, s, w, True) for s, w in enumerate(holders) if w in members}
    return Roster(len(holders), "", members, leases)


def given_up(roster, can_log_in=lambda shard: True):
    leases = (to_give_up(roster, worker, can_log_in) for worker in roster.workers)
    return [lease.shard for lease in leases if lease]


@given(st.lists(st.none() | st.integers(0, 5), min_size=1, max_size=20), st.integers(1, 6))
def test_from_any_start_the_shards_even_out_and_none_moves_twice(holders, workers):
    roster, moved = roster_of(holders, workers), []
    while True:
        taken = [(shard, w) for w in roster.workers for shard in to_take(roster, w)]
        assert sorted(s for s, _ in taken) == sorted({*range(len(holders))} - {*roster.leases})
        roster.leases.update({shard: Lease(shard, shard, w, True) for shard, w in taken})
        if not (going := given_up(roster)):
            break
        moved += going
        del roster.leases[going[0]]
        assert len(moved) == len(set(moved)) and 0 not in moved
    loads = [len(roster.held_by(worker)) for worker in roster.workers]
    assert max(loads) - min(loads) < 2


def test_a_connected_shard_is_given_up_only_where_it_can_be_served_at_once():
    roster = roster_of([0, 0, 0], workers=2)
    assert given_up(roster) == [2]
    assert given_up(roster, can_log_in=lambda shard: shard == 1) == [1]
    roster.workers[1] = replace(roster.workers[1], warm=False)
    assert given_up(roster) == []
    roster.leases[1] = replace(roster.leases[1], connected=False)
    assert given_up(roster, can_log_in=lambda shard: False) == [1]


def test_a_silent_worker_is_given_nothing():
    roster = roster_of([0, 0, None], workers=2)
    roster.workers[1] = replace(roster.workers[1], silent_s=3)
    assert (to_take(roster, 0), to_take(roster, 1)) == ([2], [])
