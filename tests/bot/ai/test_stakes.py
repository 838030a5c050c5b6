"""Choices that are made for coins, and not only for the win."""

from dataclasses import replace

import numpy as np
import pytest

from bot.ai._prizes import coins_of, room_to_rise, with_bombs_priced, with_endings
from bot.ai.arena import without_bidding
from bot.ai.level import Level
from bot.ai.player import decide
from bot.ai.position import pack, shape_of
from bot.rules.actions import Verb
from bot.rules.game import act
from bot.rules.plays import Kind, read_play
from tests.bot.ai.games import after, dealt, to_move

pytestmark = pytest.mark.usefixtures("brain")
WEAK, STRONG = "33445578899JJQQK3", "BR2222AAAKKKQQQJJ"


def opening(hand, **changes):
    return without_bidding(replace(dealt(hand), **changes))


def test_only_an_expert_with_a_great_hand_goes_face_up_and_only_if_it_may():
    def verb(game, level=Level.EXPERT, may_reveal=True):
        return decide(to_move(game), level, 0, may_reveal=may_reveal).verb

    great = opening(STRONG)
    assert verb(great) is Verb.REVEAL
    shown = act(great, decide(to_move(great), Level.EXPERT, 0, may_reveal=True))
    others = verb(shown), verb(great, Level.NORMAL), verb(great, may_reveal=False)
    assert {*others, verb(opening(WEAK))} == {Verb.PLAY}


def test_no_hand_is_shown_for_a_stake_that_the_cap_would_take_back():
    seen = to_move(opening(STRONG))
    capped = replace(seen, cap=seen.base * seen.multiplier.total)
    assert room_to_rise(capped) == 1
    assert decide(capped, Level.EXPERT, 0, may_reveal=True).verb is Verb.PLAY


def test_a_playout_is_paid_for_its_task_and_its_spring():
    def coins(game, points, last, silent):
        row = np.array([np.sign(points), points, shape_of(read_play(last)), silent], float)
        return coins_of(to_move(game), row)

    game = opening(STRONG, task=Kind.PAIR)
    task = game.mode.tasks[Kind.PAIR]
    assert coins(game, 2, "3", False) == 2
    assert coins(game, 2, "33", False) == 2 * task
    assert coins(game, 1, "33", True) == 2 * task
    assert coins(after(dealt("34", "5"), "3", "5", ""), 1, "3", True) == 1  # a peasant has played
    assert coins(after(dealt("34", "5"), "3", "5", ""), -1, "3", True) == -2  # a counter-spring


@pytest.mark.parametrize(("chance", "chosen"), [(0.8, 2), (0.6, 1)])
def test_a_bomb_may_cost_some_wins_if_it_pays_in_coins(chance, chosen):
    result = 2 * chance - 1
    worths = np.array([[(0.6, 0.9), (0.7, 0.7), (result, 2 * result)]])
    assert with_bombs_priced(worths, np.array([False, False, True])).argmax() == chosen


def test_a_task_is_worth_more_to_the_side_that_can_finish_with_it():
    hands = np.array([[pack("3456BR"), pack("789"), pack("TJQ")]])
    even = np.zeros(1)
    assert with_endings(None, hands, even, even) == 0
    assert with_endings(Kind.ROCKET, hands, even, even) > 0
    assert with_endings(Kind.ROCKET, hands[:, ::-1], even, even) < 0


def test_a_sure_winner_expects_a_spring_now_and_then():
    hands, sure = np.zeros((1, 3), np.int64), np.ones(1)
    assert 1 < with_endings(None, hands, sure, sure) < 2
