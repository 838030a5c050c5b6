from bot.tables import changes
from bot.tables.denial import Denial
from bot.tables.state import Closing, Stage
from tests.tables.house import opening, person, reason


def test_tables_opened_at_the_same_moment_keep_to_the_limit(hall):
    hall.start(max_tables=2)
    opened = hall.together(*(hall.room.open(opening(user_id)) for user_id in range(1, 5)))
    assert opened == [None, None, Denial.BOT_FULL, Denial.BOT_FULL]
    hall.run(hall.room.close(hall.room.table_of(1), Closing.ADMIN))
    assert hall.together(hall.room.open(opening(3))) == [None]


def test_of_two_people_after_the_last_seat_one_gets_it(hall):
    table = hall.run(hall.room.open(opening(1, computers=1)))
    joins = (hall.room.join(table, person(user_id)) for user_id in (2, 3))
    assert hall.together(*joins) == [None, Denial.FULL]
    assert hall.room.table_of(2) is table and hall.room.table_of(3) is None


def test_one_person_gets_one_seat_however_fast_they_click(hall):
    room = hall.room
    here, there = (hall.run(room.open(opening(user_id))) for user_id in (1, 2))
    joins = [room.join(table, person(3)) for table in (here, here, there)]
    assert hall.together(*joins, room.open(opening(3))) == [
        None,
        Denial.ALREADY_HERE,
        Denial.SEATED_ELSEWHERE,
        Denial.SEATED_ELSEWHERE,
    ]


def test_standing_up_reopens_the_lobby_and_frees_the_seat(hall):
    table = hall.full_table()
    hall.do(table, changes.ready, 3, True)
    hall.do(table, changes.stand_up, 1)
    assert (table.state.stage, table.state.face_up) == (Stage.LOBBY, ())
    assert not any(player.ready for player in table.state.players)
    elsewhere = hall.run(hall.room.open(opening(1)))
    hall.do(table, changes.cancel, 2)
    hall.run(hall.room.forget(table))
    assert [hall.room.table_of(user_id) for user_id in (1, 2, 3)] == [elsewhere, None, None]
    assert hall.count("live_tables") == 1


def test_someone_too_poor_for_the_stake_gets_no_seat(hall):
    asked = opening(1, stakes=((10, 5000),), starting_coins=5000)
    assert hall.run(reason(hall.room.open(asked))) is Denial.TOO_POOR
    assert not hall.room.tables and hall.count("seats") == 0


def test_rematches_pressed_together_share_one_table_for_each_game(hall):
    presses = [(1, 50), (2, 50), (2, 50), (3, 60)]
    rematches = (hall.room.rematch(opening(who, rematch_of=game)) for who, game in presses)
    assert hall.together(*rematches) == [None, None, Denial.ALREADY_HERE, None]
    assert [table.state.people for table in hall.room.live()] == [(1, 2), (3,)]
    hall.do(hall.room.table_of(1), changes.cancel, 1)
    assert hall.run(hall.room.rematch(opening(2, rematch_of=50)))[1]


def test_a_game_keeps_the_cap_that_its_table_opened_with(hall):
    for user_id in range(1, 30):
        table = hall.run(hall.room.open(opening(user_id, computers=2, computer_cap=0)))
        hall.until(lambda table=table: table.state.ended)
        if table.state.receipt and (payout := table.state.receipt.seats[0]).change > 0:
            break
    assert payout.capped == payout.change > 0
