import json

import pytest

from bot.rules.actions import Action
from bot.rules.game import Phase, act
from bot.rules.record import replay
from bot.tables import changes
from bot.tables.denial import Denial
from bot.tables.state import Closing, Stage
from data import tables
from tests.tables.house import opening, person, reason


def explode(*_):
    raise ZeroDivisionError


def before_the_last_move(hall):
    table = hall.table_in(Phase.PLAY)
    while act(table.state.game, Action(*hall.next_move(table))).phase is not Phase.OVER:
        hall.move(table)
    return table


@pytest.mark.parametrize("phase", [phase for phase in Phase if phase is not Phase.REDEAL])
def test_a_restart_brings_back_each_phase_as_it_was_on_a_fresh_clock(hall, phase):
    before = hall.table_in(phase).state
    (table,) = hall.restart()
    assert table.state == before
    assert hall.room.table_of(1) is (None if before.ended else table)
    assert before.ended or round(table.clock.left_s()) == before.wait().seconds


@pytest.mark.parametrize("only_before", [False, True])
def test_a_restart_at_every_change_up_to_the_second_deal_loses_nothing(hall, only_before):
    table = hall.full_table(reveal_before_deal_only=only_before)
    while table.state.deal_number < 2:
        hall.do(table, changes.time_up)
        before = table.state
        (table,) = hall.restart()
        assert table.state == before


def test_a_restart_keeps_a_lobby_and_who_is_ready_face_up(hall):
    lobby, table = hall.run(hall.room.open(opening(9, computers=1))), hall.full_table()
    hall.do(table, changes.ready, 2, True)
    assert [each.state for each in hall.restart()] == [lobby.state, table.state]


def test_a_table_that_cannot_be_read_back_is_dropped_alone(hall):
    broken, sound = hall.table_in(Phase.PLAY), hall.run(hall.room.open(opening(9)))
    hall.disk.sql.execute("UPDATE live_actions SET action = '0 pass'")
    assert [table.id for table in hall.restart()] == [sound.id] != [broken.id]
    assert (hall.count("seats"), hall.count("live_games")) == (1, 0)


def test_nobody_loses_a_turn_while_the_database_is_down(hall):
    table = hall.table_in(Phase.PLAY)
    hall.wait(39)
    hall.disk.down = True
    assert hall.act(table, *hall.next_move(table)) is Denial.STORAGE
    hall.disk.down = False
    hall.wait(39)
    assert not table.state.game.moves
    hall.move(table)


def test_a_join_stored_unheard_and_pressed_again_takes_one_seat(hall):
    table = hall.run(hall.room.open(opening(1)))
    hall.disk.unheard = 1
    joins = [hall.run(reason(hall.room.join(table, person(2)))) for _ in "12"]
    assert joins == [Denial.STORAGE, Denial.ALREADY_HERE]
    assert table.state.people == (1, 2)


def test_a_table_opened_unheard_is_removed(hall):
    hall.disk.unheard = 1
    assert hall.run(reason(hall.room.open(opening(1)))) is Denial.STORAGE
    assert hall.run(reason(hall.room.open(opening(1)))) is None
    assert hall.count("live_tables") == 1


def test_a_payout_stored_unheard_is_shown_within_seconds_and_made_once(hall):
    table = before_the_last_move(hall)
    hall.disk.unheard = 1
    assert hall.act(table, *hall.next_move(table)) is Denial.STORAGE
    hall.wait(6)
    assert table.state.stage is Stage.OVER and table.state.receipt
    assert hall.count("ledger WHERE reason = 'game'") == 3


def test_a_move_whose_caller_is_cancelled_after_the_commit_still_counts(hall):
    table = hall.table_in(Phase.DOUBLE)
    stored = hall.count("live_actions")
    moving = hall.loop.create_task(table.change(changes.time_up))
    hall.until(lambda: hall.count("live_actions") > stored and not hall.disk.sql.in_transaction)
    moving.cancel()
    hall.wait(6)
    assert table.state.game.phase is Phase.PLAY


def test_many_tables_in_doubt_are_read_back_together(hall, monkeypatch):
    opened = [hall.run(hall.room.open(opening(user_id))) for user_id in range(1, 6)]
    for table in opened:
        hall.disk.unheard = 1
        hall.run(reason(hall.room.close(table, Closing.ADMIN)))
    readings, load_all = [], tables.load_all
    monkeypatch.setattr(tables, "load_all", lambda tx: readings.append(tx) or load_all(tx))
    hall.wait(6)
    assert not hall.room.live() and len(readings) == 1


def test_a_fault_stops_one_table_and_logs_a_record_that_replays_it(hall, caplog):
    table, other = hall.table_in(Phase.PLAY), hall.run(hall.room.open(opening(9)))
    hall.move(table)
    game = table.state.game
    assert hall.do(table, explode) is Denial.FAULT
    assert table.state.closing is Closing.FAULT and hall.room.live() == [other]
    assert replay(json.loads(caplog.records[-1].args[-1])).game == game
    assert hall.restart()[0].state.closing is Closing.FAULT
    assert (hall.count("seats"), hall.count("ledger WHERE reason = 'game'")) == (1, 0)


def test_a_fault_while_the_database_is_down_logs_no_hand_until_the_game_is_off(hall, caplog):
    table = hall.table_in(Phase.PLAY)
    hall.disk.down = True
    hall.do(table, explode)
    hall.wait(100)
    assert "hands" not in caplog.text
    hall.disk.down = False
    assert hall.act(table, *hall.next_move(table)) is Denial.FAULT
    hall.wait(6)
    assert table.state.closing is Closing.FAULT and "hands" in caplog.text


def test_a_fault_does_not_call_off_a_game_that_was_paid_unheard(hall):
    table = before_the_last_move(hall)
    hall.disk.unheard = 1
    hall.act(table, *hall.next_move(table))
    hall.run(table.fail(ZeroDivisionError()))
    assert table.state.stage is Stage.OVER


def test_a_watcher_that_raises_stops_the_table_and_not_its_caller(hall):
    table = hall.table_in(Phase.PLAY)
    hall.changed = explode
    table.pause()
    table.resume()
    hall.wait(1)
    assert table.state.closing is Closing.FAULT and hall.count("seats") == 0
