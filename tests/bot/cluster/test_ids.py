from datetime import UTC, datetime

from bot.cluster.ids import WorkerTime
from bot.tables.clock import time_of
from data.cluster.membership import MOST_WORKERS

NOW = datetime(2030, 1, 1, tzinfo=UTC)


def test_workers_in_one_millisecond_issue_different_ids_that_still_tell_the_time():
    times = [WorkerTime(now=lambda: NOW, slot=slot) for slot in (0, 1, MOST_WORKERS - 1)]
    issued = [[time.new_id() for _ in range(200)] for time in times]
    assert len({id_ for ids in issued for id_ in ids}) == 600
    assert all(ids == sorted(ids) and time_of(ids[0]) == NOW for ids in issued)
