"""`ddz engine` and `ddz arena`."""

import json
import re
import shlex
import sys

import numpy as np
import pytest
from typer.testing import CliRunner

from bot.ai import weights
from bot.ai.arena import Result, summary
from bot.ai.position import state_of
from bot.ai.protocol import read_position, write_position
from bot.cli import app
from tests.bot.ai.games import random_positions, to_move

OPENING = {"hand": "33445566789TJQKA2BR2", "bottom": "34K", "plays": []}
PEASANT = "3355778899TTJJQQA"


def line(**changes):
    return json.dumps({**OPENING, **changes}).encode()


BAD_LINES = [
    (b"", "not JSON"),
    (b"{", "not JSON"),
    (b"\xff\xfe", "not JSON"),
    (b"[" * 50_000, "not JSON"),
    (b"3" * 200_000, "bytes long"),
    (b"[]", "not a JSON object"),
    (b"{}", "hand must be"),
    (line(hand=33), "hand must be"),
    (line(hand="3X"), "hand must be"),
    (line(hand=""), "holds 20"),
    (line(plays=["7"]), "holds 17"),
    (line(bottom="34"), "three cards"),
    (line(bottom="777"), "bottom cards are not"),
    (line(plays="3"), "must be a list"),
    (line(plays=[None]), "plays[0] must be"),
    (line(hand="33333566789TJQKA2BR4"), "more of 3"),
    (line(hand=PEASANT, plays=[""]), "must lead"),
    (line(hand=PEASANT, plays=["46"]), "plays[0] is not a play"),
    (line(hand=PEASANT, plays=["6", "4"]), "plays[1] does not beat"),
    (line(hand=PEASANT, plays=["33445566778899TTJJQQ"]), "game is over"),
]


def test_the_engine_gives_each_bad_line_its_reason_and_goes_on():
    lines = [bad for bad, _ in BAD_LINES] + [b"\xef\xbb\xbf" + line() + b"\r", line()]
    run = CliRunner().invoke(app, ["engine"], input=b"\n".join(lines))
    *errors, answer, again = map(json.loads, run.stdout.splitlines())
    assert run.exit_code == 0
    for error, (_, reason) in zip(errors, BAD_LINES, strict=True):
        assert reason in error["error"]
    assert answer == again
    assert answer["play"] in [play.ranks for play in read_position(line()).legal_plays()]


@pytest.mark.parametrize(
    ("hand", "plays", "answer"),
    [("3345", ["66", "", "88"], ""), ("99", ["66", "", "88"], "99"), ("77", ["66"], "77")],
)
def test_a_short_hand_is_played_as_given(hand, plays, answer, caplog):
    run = CliRunner().invoke(app, ["engine"], input=line(hand=hand, plays=plays))
    assert run.stdout == json.dumps({"play": answer}) + "\n"
    assert not caplog.records


def test_a_line_holds_all_that_the_players_use():
    for game in random_positions(seed=1, games=3):
        seen = to_move(game)
        read = read_position(write_position(seen).encode())
        np.testing.assert_array_equal(state_of(read), state_of(seen))


def arena(*args):
    return CliRunner().invoke(app, ["arena", *args])


def overall_wins(run):
    assert run.exit_code == 0, run.output
    return tuple(map(float, re.search(r"overall +wins (\S+) ± (\S+)", run.stdout).groups()))


def python(*args):
    return shlex.join([sys.executable, *args])


def test_a_level_ties_with_itself_behind_the_protocol():
    program = python("-m", "bot", "engine", "--level", "easy")
    assert overall_wins(arena(program, "easy", "--deals", "3")) == (0.5, 0)


def test_the_shipped_weights_clearly_beat_the_easy_level():
    wins, margin = overall_wins(arena(f"policy:{weights.SHIPPED}", "easy", "--deals", "60"))
    assert wins - margin > 0.58


@pytest.mark.parametrize(
    ("entrant", "reason"),
    [
        ("expret", "not easy, normal, expert"),
        ("", "not easy, normal, expert"),
        ("missing.npz", "cannot be read"),
        (python("-c", "pass"), "ended without an answer"),
        (python("-c", "print('hello')"), "not JSON"),
        (python("-c", """print('{"play": "33333"}')"""), "illegal"),
    ],
)
def test_a_bad_entrant_gets_a_reason(entrant, reason):
    run = arena(entrant, "easy")
    assert run.exit_code == 2 and reason in run.stderr


def test_a_silent_program_is_given_up_on():
    run = arena(python("-c", "import time; time.sleep(60)"), "easy", "--patience", "0.2")
    assert run.exit_code == 2 and "no answer in 0.2 s" in run.stderr


def test_weights_of_another_size_are_refused(tmp_path):
    learned = weights.load()
    weights.save(tmp_path / "short.npz", learned._replace(play=learned.play[:-1]))
    run = arena(str(tmp_path / "short.npz"), "easy")
    assert run.exit_code == 2 and "another version" in run.stderr


def test_intervals_take_the_deal_as_their_unit():
    text = summary("A", "B", [Result(2, 4), Result(2, -2), Result(-2, -8), Result(4, 2)])
    assert "overall      wins 0.6250 ± 0.4691   points +0.250 ± 3.699" in text
