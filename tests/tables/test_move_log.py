import asyncio

from bot.rules.game import Phase
from bot.tables import changes
from bot.tables.denial import Denial
from bot.tables.state import Closing
from tests.tables.house import opening, person, reason


def tables_in_play(hall, count=4):
    found = []
    for first in range(10, 10 + 3 * count, 3):
        table = hall.run(hall.room.open(opening(first, reveal_before_deal_only=True)))
        for user_id in (first + 1, first + 2):
            hall.run(hall.room.join(table, person(user_id)))
        hall.do(table, changes.time_up)
        while table.state.game.phase is not Phase.PLAY:
            hall.run(move(hall, table))
        found.append(table)
    return found


def move(hall, table):
    seat, verb, ranks = hall.next_move(table)
    return table.change(lambda state: changes.act(state, state.people[seat], verb, ranks))


def move_all(hall, tables):
    return hall.together(*(move(hall, table) for table in tables))


def made(tables):
    return [len(table.state.game.moves) for table in tables]


def test_moves_made_together_share_a_commit_and_outlive_a_restart(hall):
    tables, commits = tables_in_play(hall), []
    hall.disk.after_commit = lambda: commits.append(1)
    assert move_all(hall, tables) == [None] * 4
    assert len(commits) == 1
    assert made(hall.restart()) == [1] * 4


def test_a_shared_commit_that_fails_moves_nobody(hall):
    tables = tables_in_play(hall)
    hall.disk.down = True
    assert move_all(hall, tables) == [Denial.STORAGE] * 4
    hall.disk.down = False
    assert made(tables) == made(hall.restart()) == [0] * 4


def test_a_shared_commit_that_goes_unheard_is_found_by_every_table(hall):
    tables = tables_in_play(hall)
    hall.disk.unheard = 1
    assert move_all(hall, tables) == [Denial.STORAGE] * 4
    hall.wait(6)
    assert made(tables) == [1] * 4


def test_one_tables_fault_does_not_stop_those_that_share_its_commit(hall):
    tables = tables_in_play(hall)
    hall.disk.sql.execute("DELETE FROM live_games WHERE table_id = ?", [tables[1].id])
    assert move_all(hall, tables) == [None, Denial.FAULT, None, None]
    assert tables[1].state.closing is Closing.FAULT
    assert made(table for table in hall.restart() if not table.state.ended) == [1] * 3


def test_a_move_cancelled_while_it_waits_is_not_stored(hall):
    first, second = tables_in_play(hall, 2)

    async def race():
        ahead = asyncio.create_task(move(hall, first))
        await asyncio.sleep(0.0005)  # its commit is on its way
        behind = asyncio.create_task(reason(move(hall, second)))
        await asyncio.sleep(0.0001)
        behind.cancel()
        await ahead

    hall.run(race())
    hall.wait(6)
    assert made([first, second]) == made(hall.restart()) == [1, 0]
