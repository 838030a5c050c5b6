import pytest

from bot.ai._run_outs import run_outs
from bot.ai.hints import hints, ordered_plays
from bot.rules.view import view
from tests.bot.ai.games import after, dealt, random_positions, to_move


def facing(hand, lead):
    return to_move(after(dealt(lead, hand), lead))


def ranks(plays):
    return [play.ranks for play in plays]


def test_every_legal_play_is_listed_once_and_hints_exist_when_plays_do():
    for game in random_positions(seed=1, games=15):
        seen = to_move(game)
        ordered, hinted = ordered_plays(seen), hints(seen)
        assert sorted(ordered) == sorted(seen.legal_plays())
        assert hinted[:1] == ordered[:1] or hinted[0] in run_outs(seen)
        assert hinted[1:] == [play for play in ordered if play in hinted[1:]]
        if seen.hand in ranks(ordered):
            assert ordered[0].ranks == seen.hand


@pytest.mark.parametrize(
    ("hand", "lead", "expected"),
    [
        ("456789JJJJKK2BR33", "3", ["2", "4", "9", "K", "JJJJ", "BR"]),
        ("34567899QQQQAA2BR", "55", ["99", "AA", "QQQQ", "BR"]),
        ("445566999TKK2222R", "3334", ["999T", "2222"]),
    ],
)
def test_hints_leave_bombs_and_chains_whole(hand, lead, expected):
    hinted = ranks(hints(facing(hand, lead)))
    assert sorted(hinted) == sorted(expected) and hinted[-1] == expected[-1]


def test_hints_go_from_loose_cards_to_split_pairs():
    assert ranks(hints(facing("33355799JJKKA22BR", "6")))[:3] == ["7", "A", "9"]


def test_a_chain_is_broken_when_nothing_else_beats_the_table():
    assert ranks(hints(facing("TJQKA334455667788", "K"))) == ["A"]


def test_kickers_of_an_airplane_do_not_crowd_out_the_other_leads():
    seen = to_move(after(dealt("444555666777389JK", bottom="A22")))
    assert len(seen.legal_plays()) > 200
    assert {"3", "22", "344455566677789J"} <= set(ranks(ordered_plays(seen)[:25]))


def test_there_are_no_hints_out_of_turn():
    waiting = view(after(dealt("3")), 1)
    assert hints(waiting) == ordered_plays(waiting) == []
