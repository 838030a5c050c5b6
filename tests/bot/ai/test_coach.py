import pytest

from bot.ai._coach import Reason, Why, reason
from bot.ai.arena import move
from bot.rules.game import Game
from bot.rules.plays import Kind, read_play
from tests.bot.ai.games import ending, to_move

# The landlord's hand and the peasants', the moves since, the move made, and the better one.
CASES = [
    (("33", "456", "789"), [], "3", "33", Reason(Why.GOES_OUT)),
    (("3458", "6K", "9TJA"), ["3", "K"], "A", "", Reason(Why.PARTNER_LEADS, 1)),
    (("3458", "67A", "K9"), ["3", "", "K", ""], "A", "", Reason(Why.PARTNER_GOES_OUT, 2)),
    (("3R", "456", "789"), [], "3", "R", Reason(Why.RUNS_OUT)),
    (("3447", "K", "899"), [], "3", "44", Reason(Why.BLOCKS, 1, cards=1)),
    (("3578", "466A", "Q"), ["3", "A", "", ""], "66", "4", Reason(Why.FEEDS_PARTNER, 2, cards=1)),
    (("35555K", "466A", "QQT"), [], "5", "3", Reason(Why.KEEPS_BOMB)),
    (("357R", "466A", "QQT"), [], "3", "R", Reason(Why.KEEPS_LEAD)),
    (("357R", "46666", "QQT"), [], "3", "R", Reason(Why.NEEDS_A_BOMB)),
    (("357R", "466A", "QQT"), ["3"], "", "4", Reason(Why.CONTESTS, 0)),
    (("345679", "88A", "QQ2"), [], "3", "9", Reason(Why.KEEPS_CHAIN, kind=Kind.STRAIGHT)),
    (("3779", "88A", "QQ2"), [], "7", "9", Reason(Why.FEWER_TURNS)),
    (("379A", "88K", "QQ2"), [], "A", "9", Reason(Why.KEEPS_HIGH, rank="A")),
    (("379A", "88K", "QQ2"), [], "7", "9", Reason(Why.HARDER_TO_BEAT)),
    (("379A", "88K", "QQ2"), [], "9", "3", Reason(Why.SHEDS_LOW, rank="3")),
    (("399A", "88K", "QQ2"), [], "3", "99", Reason(Why.SHEDS_MORE, cards=1)),
    (("3JQA", "88K", "TT2"), [], "Q", "J", Reason(Why.KEEPS_CARD, rank="Q")),
    (("357R", "466T", "QQK"), ["3", "4"], "", "K", Reason(Why.COVERS, 1)),
    (("3578B", "466AR", "Q"), ["3", "A", "", ""], "66", "R", Reason(Why.KEEPS_CARD, rank="6")),
    (("2R", "456", "789"), [], "2", "R", Reason(Why.HARDER_TO_BEAT)),
]


@pytest.mark.parametrize(("hands", "moves", "made", "better", "expected"), CASES)
def test_the_most_telling_fact_is_named(hands, moves, made, better, expected):
    game = ending(*hands)
    for ranks in moves:
        game = move(game, ranks)
    assert isinstance(move(game, made), Game) and isinstance(move(game, better), Game)
    plays = (read_play(ranks) if ranks else None for ranks in (made, better))
    assert reason(to_move(game), *plays) == expected


def test_every_reason_has_a_case():
    assert {case[-1].why for case in CASES} == {*Why} - {Why.WINS_MORE}  # for wild cards
