import numpy as np
import pytest
from typer.testing import CliRunner

from bot.ai import weights
from bot.ai.fast.layers import SHAPES
from bot.ai.fast.state import HAND, STATE_SIZE, deal
from bot.ai.position import unpack
from bot.ai.training import run
from bot.ai.training.gradients import as_layers, gradient_of, rounded
from bot.ai.training.selfplay import SelfPlay
from bot.cli import app

pytest.importorskip("threadpoolctl", reason="needs the train extra")


def train(folder, *args):
    return CliRunner().invoke(app, ["train", str(folder), "--steps", "3", *args])


def test_a_run_that_is_cut_short_resumes_to_the_same_weights(tmp_path, monkeypatch):
    monkeypatch.setattr(run, "DECISIONS_A_STEP", 128)
    monkeypatch.setattr(run, "_SAVE_EVERY", 2)
    assert train(tmp_path / "whole").exit_code == 0
    learn, steps = run.Learner.learn, []

    def interrupted_once(learner, *args):
        steps.append(learner.step)
        if steps == [0, 1, 2]:
            raise KeyboardInterrupt
        learn(learner, *args)

    monkeypatch.setattr(run.Learner, "learn", interrupted_once)
    assert train(tmp_path / "cut").exit_code == 130
    assert train(tmp_path / "cut").exit_code == 0
    assert steps[:4] == [0, 1, 2, 2]
    whole, cut = (weights.load(tmp_path / name / "weights.npz") for name in ("whole", "cut"))
    for a, b in zip(whole, cut, strict=True):
        np.testing.assert_array_equal(a, b)
    assert np.mean(whole.play != rounded(run.Run.new(0, 3).learner.weights)) > 0.1

    other = train(tmp_path / "cut", "--seed", "1")
    assert other.exit_code == 2 and "--seed 0 --steps 3" in other.stderr


def test_a_damaged_checkpoint_is_refused_and_kept(tmp_path):
    (tmp_path / "checkpoint.npz").write_text("notes")
    refused = train(tmp_path)
    assert refused.exit_code == 2 and "not a checkpoint" in refused.stderr
    assert (tmp_path / "checkpoint.npz").read_text() == "notes"


def outputs_times_errors(flat, batch):
    """A plain forward pass, whose gradient is what backpropagation should give."""
    w = as_layers(flat, SHAPES)

    def inputs(samples, layer):
        return np.array([layer[row[2 : 2 + row[0]]].sum(axis=0) for row in samples.inputs])

    def dense(units, layer):
        return np.maximum(units, 0) @ layer[:-1] + layer[-1]

    seats = inputs(batch.seats, w[0])
    joint = dense(seats, w[1])[batch.decision_of_move] + inputs(batch.moves, w[3])
    critic = dense(dense(dense(inputs(batch.tables, w[6]), w[7]), w[8]), w[9])
    outputs = dense(seats, w[2]), dense(dense(joint, w[4]), w[5]), critic
    return sum((o * s.errors).sum() for o, s in zip(outputs, batch[:3], strict=True)) / len(seats)


def test_backpropagation_agrees_with_finite_differences(brain):
    play = brain.learned.play
    exact = (play.astype(np.uint32) << 16).view(np.float32)
    batch = SelfPlay(20).batch(play, 20, run._knobs(1), np.array([0]))
    gradient = gradient_of(exact, batch).astype(np.float64)
    for layer in range(len(SHAPES)):
        step = np.zeros_like(gradient)
        as_layers(step)[layer][:] = as_layers(gradient)[layer]
        step *= 1e-6 / np.linalg.norm(step)
        rise = outputs_times_errors(exact + step, batch) - outputs_times_errors(exact - step, batch)
        assert rise / 2 == pytest.approx(gradient @ step, rel=0.01)


def test_a_deal_that_is_won_in_one_play_is_left_out(brain):
    seed, state = 173_787, np.zeros(STATE_SIZE, np.int64)
    deal(state, np.array([seed]))
    assert unpack(state[HAND]) == "3777888999TTTJJJQAA2"
    batch = SelfPlay(1).batch(brain.learned.play, 1, run._knobs(1), np.array([seed]))
    assert batch.games == 1
