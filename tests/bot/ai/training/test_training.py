import numpy as np
import pytest
from typer.testing import CliRunner

from bot.ai import weights
from bot.ai._general_position import begun
from bot.ai.fast._general.layers import shapes
from bot.ai.fast.layers import SHAPES
from bot.ai.fast.state import HAND, STATE_SIZE, deal
from bot.ai.position import unpack
from bot.ai.training import run, soap
from bot.ai.training._general_run import _deals
from bot.ai.training._general_selfplay import GeneralSelfPlay, general_gradient
from bot.ai.training.gradients import as_layers, gradient_of, rounded
from bot.ai.training.selfplay import SelfPlay
from bot.cli import app
from bot.rules.modes import MODES

pytest.importorskip("threadpoolctl", reason="needs the train extra")


def train(folder, *args):
    return CliRunner().invoke(app, ["train", str(folder), "--steps", "3", *map(str, args)])


def test_a_run_that_is_cut_short_resumes_to_the_same_weights(tmp_path, monkeypatch):
    monkeypatch.setattr(run, "DECISIONS_A_STEP", 128)
    monkeypatch.setattr(run, "_SAVE_EVERY", 2)
    assert train(tmp_path / "whole", "--mode", "happy").exit_code == 0
    learn, steps = run.Learner.learn, []

    def interrupted_once(learner, *args):
        steps.append(learner.step)
        if steps == [0, 1, 2]:
            raise KeyboardInterrupt
        learn(learner, *args)

    monkeypatch.setattr(run.Learner, "learn", interrupted_once)
    assert train(tmp_path / "cut", "--mode", "happy").exit_code == 130
    assert train(tmp_path / "cut", "--mode", "happy").exit_code == 0
    assert steps[:4] == [0, 1, 2, 2]
    whole, cut = (weights.load(tmp_path / name / "weights.npz") for name in ("whole", "cut"))
    for a, b in zip(whole, cut, strict=True):
        np.testing.assert_array_equal(a, b)
    assert np.mean(whole.play != rounded(run.Run.new(0, 3).learner.weights)) > 0.1

    other = train(tmp_path / "cut", "--seed", "1")
    assert other.exit_code == 2 and "--seed 0 --steps 3" in other.stderr


def test_a_file_of_weights_is_trained_further(tmp_path, monkeypatch):
    monkeypatch.setattr(run, "_REFINING_DECISIONS", 128)
    monkeypatch.setattr(soap, "direction", lambda memory, gradient, step: np.sign(gradient))
    assert train(tmp_path, "--mode", "happy", "--from", weights.SHIPPED).exit_code == 0
    before, after = (
        (weights.load(path).play.astype(np.uint32) << 16).view(np.float32)
        for path in (weights.SHIPPED, tmp_path / "weights.npz")
    )
    assert 0 < np.linalg.norm(after - before) < 0.01 * np.linalg.norm(before)
    for args, reason in [
        (("--from", weights.SHIPPED), "give --mode happy"),
        (("--mode", "happy", "--from", tmp_path / "missing.npz"), "cannot be read"),
        (("--mode", "happy", "--from", tmp_path / "weights.npz"), "began with other weights"),
        (("--mode", "happy"), "began with other weights"),
    ]:
        refused = train(tmp_path, *args)
        assert refused.exit_code == 2 and reason in refused.stderr


def test_one_command_trains_every_mode_and_one_mode_can_be_trained_alone(tmp_path, monkeypatch):
    monkeypatch.setattr(run, "DECISIONS_A_STEP", 128)
    monkeypatch.setattr(soap, "direction", lambda memory, gradient, step: gradient)  # for speed
    assert train(tmp_path / "all").exit_code == 0
    assert train(tmp_path / "one", "--mode", "Two").exit_code == 0
    shipped = weights.load_modes()
    every, one = (weights.load_modes(tmp_path / name / "weights.npz") for name in ("all", "one"))
    assert {*every, "happy"} == {*MODES}
    for name in shipped:
        assert not np.array_equal(every[name].play, shipped[name].play)
        for a, b in zip(one[name], (every if name == "two" else shipped)[name], strict=True):
            np.testing.assert_array_equal(a, b)
    assert np.array_equal(weights.load(tmp_path / "one/weights.npz").play, weights.load().play)
    refused = train(tmp_path, "--mode", "five")
    assert refused.exit_code == 2 and "must be one of" in refused.stderr


def test_a_damaged_checkpoint_is_refused_and_kept(tmp_path):
    (tmp_path / "checkpoint.npz").write_text("notes")
    refused = train(tmp_path)
    assert refused.exit_code == 2 and "not a checkpoint" in refused.stderr
    assert (tmp_path / "checkpoint.npz").read_text() == "notes"


def inputs(samples, layer):
    return np.array([layer[row[2 : 2 + row[0]]].sum(axis=0) for row in samples.inputs])


def dense(units, layer):
    return np.maximum(units, 0) @ layer[:-1] + layer[-1]


def happy_outputs(w, batch):
    seats = inputs(batch.seats, w[0])
    joint = dense(seats, w[1])[batch.decision_of_move] + inputs(batch.moves, w[3])
    critic = dense(dense(dense(inputs(batch.tables, w[6]), w[7]), w[8]), w[9])
    return dense(seats, w[2]), dense(dense(joint, w[4]), w[5]), critic


def general_outputs(w, batch):
    seats = inputs(batch.seats, w[0])
    joint = seats[batch.decision_of_move] + inputs(batch.moves, w[2])
    critic = dense(dense(inputs(batch.tables, w[7]), w[5]), w[6])
    return dense(seats, w[1]), dense(dense(joint, w[3]), w[4]), critic


def check_gradient(play, layers, batch, forward, backward):
    """`forward` is a plain pass, whose gradient is what backpropagation should give."""

    def outputs_times_errors(flat):
        pairs = zip(forward(as_layers(flat, layers), batch), batch[:3], strict=True)
        return sum((o * s.errors).sum() for o, s in pairs) / len(batch.seats.units)

    exact = (play.astype(np.uint32) << 16).view(np.float32)
    gradient = backward(exact, batch).astype(np.float64)
    for layer in range(len(layers)):
        step = np.zeros_like(gradient)
        as_layers(step, layers)[layer][:] = as_layers(gradient, layers)[layer]
        step *= 1e-6 / np.linalg.norm(step)
        rise = outputs_times_errors(exact + step) - outputs_times_errors(exact - step)
        assert rise / 2 == pytest.approx(gradient @ step, rel=0.01)


def test_backpropagation_agrees_with_finite_differences(brain):
    batch = SelfPlay(20).batch(brain.learned.play, 20, run._knobs(1), np.array([0]))
    check_gradient(brain.learned.play, SHAPES, batch, happy_outputs, gradient_of)


def test_it_agrees_for_the_other_modes_networks_too():
    play, layers, rng = weights.load_modes()["four"].play, shapes(4), np.array([0])
    deals, wilds = _deals(MODES["four"], 1, 0.0, rng)
    batch = GeneralSelfPlay(20).batch(play, begun(deals, 0, wilds, 0), run._knobs(1), rng)
    check_gradient(
        play, layers, batch, general_outputs, lambda w, b: general_gradient(w, layers, b)
    )


def test_a_deal_that_is_won_in_one_play_is_left_out(brain):
    seed, state = 173_787, np.zeros(STATE_SIZE, np.int64)
    deal(state, np.array([seed]))
    assert unpack(state[HAND]) == "3777888999TTTJJJQAA2"
    batch = SelfPlay(1).batch(brain.learned.play, 1, run._knobs(1), np.array([seed]))
    assert batch.games == 1
