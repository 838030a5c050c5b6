"""Wins that are certain from what a seat can see, against a plain search by the rules."""

import json
import random
from dataclasses import replace
from itertools import islice

import numpy as np
import pytest

from bot.ai._open_hands import Seen, rows_of, solve_each
from bot.ai.advice import likely_moves, likely_plays
from bot.ai.arena import move, random_deal, without_bidding
from bot.ai.hints import hints
from bot.ai.level import Level
from bot.ai.player import brain_for, decide
from bot.ai.position import unpack
from bot.ai.protocol import read_position
from bot.ai.review import review
from bot.rules.actions import Action, Verb
from bot.rules.cards import take
from bot.rules.modes import MODES
from bot.rules.plays import Kind
from tests.bot.ai.games import ending, played, to_move
from tests.games import cases as lines_of
from tests.support.certain_wins import cases, judged, late_positions, ways_to_lie

pytestmark = pytest.mark.usefixtures("brain")
WINNING = [{"R"}, {""}, {"456789", "KKKA"}, {"77", "88"}, {"7777T2"}, {"77"}, {"33"}]


def choices(seen, seed=0):
    """Of the normal level, the expert level and the first hint."""
    hint = likely_moves(seen)[0]
    levels = (decide(seen, level, seed).ranks for level in (Level.NORMAL, Level.EXPERT))
    return {*levels, seen.write(hint) if hint else ""}


@pytest.mark.parametrize(
    ("line", "winning"), [*zip(lines_of("certain.jsonl"), WINNING, strict=True)]
)
def test_wins_that_the_networks_miss_are_taken(line, winning):
    seen = read_position(json.dumps(line).encode())
    for seed in range(5):
        assert choices(seen, seed) <= winning


@pytest.mark.parametrize(("mode", "count"), [("happy", 2000), ("no-shuffle", 100), ("two", 100)])
def test_no_certain_win_is_put_at_risk(mode, count):
    by_the_policy = 0
    for seed, (game, certain, _) in enumerate(islice(cases(0, 9, MODES[mode]), count)):
        seen = to_move(game)
        assert choices(seen, seed) <= certain, seed
        by_the_policy += brain_for(seen.mode).ranked(seen)[0] not in certain
    assert by_the_policy or mode != "happy"


@pytest.mark.parametrize("mode", ["happy", "two"])
def test_only_a_certain_win_is_called_certain(mode):
    called = set()
    for game in islice(late_positions(1, 9, MODES[mode]), 200):
        seen, certain = to_move(game), judged(game).certain
        found = brain_for(seen.mode).certain(seen, ())
        assert found in (certain or [None])
        called.add(found is None)
    assert called == {True, False}


def test_a_safe_move_that_leaves_a_guess_is_no_sure_line(brain):
    seen = to_move(move(move(move(ending("344669T", "779", "3"), "3"), "9"), ""))
    assert brain.certain(seen, ()) == "T" and not brain.has_sure_line(seen)


def test_a_player_finds_a_line_that_is_too_long_for_a_hint():
    line = {"hand": "4455566688TTTABR", "bottom": "568", "plays": ["33", "99", "", "22", "", ""]}
    seen = read_position(json.dumps(line).encode())
    assert {decide(seen, level, 0).ranks for level in (Level.NORMAL, Level.EXPERT)} == {"TTTA"}


@pytest.mark.parametrize(("last", "sure"), [("6", True), ("3", False)])
def test_a_single_that_a_partners_last_card_must_beat_is_a_sure_line(brain, last, sure):
    game = ending("4789KK", "35A", last)
    for ranks in ("4", "A", "", ""):
        game = move(game, ranks)
    assert brain.has_sure_line(to_move(game)) is sure


def test_a_pass_is_a_likely_move_but_no_play():
    seen = read_position(json.dumps(lines_of("certain.jsonl")[1]).encode())
    assert likely_moves(seen) == [None, *likely_plays(seen)]


def test_the_solver_and_its_deals_agree_with_the_plain_search():
    for game in islice(late_positions(2, 11), 60):
        seen = to_move(game)
        deals = Seen.of(seen).deals(10_000).tolist()
        assert sorted(tuple(map(unpack, hands)) for hands in deals) == sorted(ways_to_lie(seen))
        shown = replace(game, reveals=tuple(Action(seat, Verb.REVEAL) for seat in range(3)))
        plays, winning = [*seen.legal_plays(), *[None] * bool(seen.to_beat)], judged(shown).certain
        (solved,) = solve_each(seen, Seen.of(to_move(shown)).deals(1), rows_of(plays), 10**6)
        expected = [1 if (play.ranks if play else "") in winning else -1 for play in plays]
        np.testing.assert_array_equal(solved, expected)


@pytest.mark.parametrize("mode", ["wild", "four"])
def test_plays_that_nobody_can_beat_run_out_where_there_is_no_solver(mode):
    game = without_bidding(random_deal(random.Random(0), mode=MODES[mode]))
    jokers = "BR" if mode == "wild" else "BBRR"
    hand, _ = take(game.mode.deck, "3" + jokers)
    seen = to_move(replace(game, hands=(hand, *game.hands[1:])))
    assert choices(seen) == {jokers} == {hints(seen)[0].ranks}


@pytest.mark.parametrize("level", [Level.NORMAL, Level.EXPERT])
@pytest.mark.parametrize("task", [Kind.SINGLE, Kind.PAIR])
def test_a_certain_win_ends_with_the_task(level, task):
    *_, end = played(ending("22R", "345", "678", task=task), [level] * 3)
    assert end.moves[-1].play.kind is task


@pytest.mark.parametrize("level", [Level.NORMAL, Level.EXPERT])
def test_a_bomb_that_cannot_cost_the_game_is_played_for_its_stake(level):
    game = ending("555522", "67", "89")
    *_, end = played(game, [level] * 3)
    assert {m.play.ranks for m in end.moves[len(game.moves) :] if m.play} == {"5555", "22"}


def test_a_review_marks_each_certain_win_that_was_put_at_risk_and_no_safe_move():
    hidden = (case for case in cases(3, 9) if not case.game.reveals)
    for game, certain, risky in islice(hidden, 6):
        for ranks in (min(risky), min(certain)):
            *_, end = played(move(game, ranks), [Level.NORMAL] * 3)
            seen, made = to_move(game), end.moves[len(game.moves)].play
            missed = brain_for(seen.mode).risked(seen, made, False, 8, 0)
            assert missed[0] in certain if ranks in risky else missed is None
    *_, end = played(move(game, min(risky)), [Level.NORMAL] * 3)
    marks = [each for each in review(end).mistakes if each.certain]
    assert marks and all(each.reason for each in marks)
