"""A whole training run: the play of the cards, then the guesser, then the bidding."""

import zipfile
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from tqdm import tqdm

from bot.ai.fast.jit import Floats, Ints, Weights
from bot.ai.fast.layers import BELIEF_SHAPES, SHAPES
from bot.ai.training import soap
from bot.ai.training.bidding import learn_bidding
from bot.ai.training.gradients import Shapes, as_layers, gradient_of, rounded
from bot.ai.training.guessing import belief_gradient
from bot.ai.training.selfplay import Knobs, SelfPlay
from bot.ai.weights import Learned, write_arrays

DECISIONS_A_STEP = 4096
_RATE, _DECAY, _WARM_STEPS = 1.5e-3, 0.08, 20
# Weights that are good already need quieter steps.
_REFINING_DECISIONS, _REFINING_RATE = 8192, 8e-4
_COOLING = 0.7  # the share of the steps over which the rate falls to nothing
_SAVE_EVERY = 200


class BadCheckpoint(Exception):
    pass


@dataclass
class Learner:
    shapes: Shapes
    weights: Floats
    memories: list[dict[str, Floats]]
    step: int = 0
    rate: float = _RATE

    @classmethod
    def new(cls, shapes: Shapes, rng: np.random.Generator) -> "Learner":
        layers = []
        for rows, columns in shapes:
            has_bias = rows % 64 == 1
            deviation = 0.01 if columns <= 2 else rows**-0.5 if has_bias else 0.08
            layers.append(rng.normal(0, deviation, rows * columns).astype(np.float32))
        return cls(shapes, np.concatenate(layers), [soap.new_memory(*shape) for shape in shapes])

    def heat(self, steps: int) -> float:
        return min(1.0, (1 - self.step / steps) / _COOLING)

    def learn(self, gradient: Floats, steps: int) -> None:
        rate = self.rate * min((self.step + 1) / _WARM_STEPS, self.heat(steps))
        layers, gradients = as_layers(self.weights, self.shapes), as_layers(gradient, self.shapes)
        for layer, part, memory in zip(layers, gradients, self.memories, strict=True):
            layer *= 1 - rate * _DECAY
            pace = 0.3 * rate if layer.shape[1] <= 2 else rate
            layer -= pace * soap.direction(memory, part, self.step)
        self.step += 1

    def arrays(self) -> dict[str, Floats]:
        named = {f"{i}.{key}": a for i, each in enumerate(self.memories) for key, a in each.items()}
        return {"weights": self.weights, **named}


@dataclass
class Run:
    seed: int
    steps: int
    learner: Learner
    rng: Ints
    games: int = 0
    origin: int = 0  # a checksum of the weights that it trains further

    @classmethod
    def new(cls, seed: int, steps: int, shapes: Shapes = SHAPES) -> "Run":
        rng = np.random.default_rng(seed)
        return cls(seed, steps, Learner.new(shapes, rng), rng.integers(2**62, size=1))

    def save(self, path: Path) -> None:
        counts = np.array([self.seed, self.steps, self.learner.step, self.games, self.rng[0]])
        write_arrays(
            path, {"counts": counts, "origin": np.array(self.origin), **self.learner.arrays()}
        )

    def resume(self, path: Path) -> None:
        try:
            with path.open("rb") as file, np.lib.npyio.NpzFile(file) as saved:
                seed, steps, step, self.games, self.rng[0] = saved["counts"].tolist()
                origin = saved.get("origin", 0)
                for name, array in self.learner.arrays().items():
                    array[:] = saved[name]
        except (ValueError, KeyError, EOFError, zipfile.BadZipFile):
            raise BadCheckpoint(f"{path} is not a checkpoint of these networks.") from None
        # Until cooling starts, runs of any length are the same run.
        same = steps == self.steps or step <= (1 - _COOLING) * min(steps, self.steps)
        if seed != self.seed or not same:
            raise BadCheckpoint(f"{path} belongs to a run with --seed {seed} --steps {steps}.")
        if origin != self.origin:
            raise BadCheckpoint(f"{path} belongs to a run that began with other weights.")
        self.learner.step = step

    def learn_play(
        self, title: str, gradient: Callable[[Knobs], tuple[Floats, int]], checkpoint: Path
    ) -> None:
        """Goes on from the checkpoint, if any. `gradient` plays some games, and says how many."""
        if checkpoint.exists():
            self.resume(checkpoint)
        self.save(checkpoint)
        learner = self.learner
        with tqdm(desc=title, total=self.steps, initial=learner.step, mininterval=1) as bar:
            while learner.step < self.steps:
                found, games = gradient(_knobs(learner.heat(self.steps)))
                learner.learn(found, self.steps)
                self.games += games
                bar.set_postfix_str(f"{self.games:,} games", refresh=False)
                bar.update()
                if learner.step % _SAVE_EVERY == 0 or learner.step == self.steps:
                    self.save(checkpoint)


def _knobs(heat: float) -> Knobs:
    return Knobs(
        temperature=0.01 + 0.015 * heat,
        slips=0.015 + 0.02 * heat,
        curiosity=0.15,
        trace=0.75,
        focus=0.1,
        floor=0.03,
        trust=0.3,
    )


def _learn_guessing(play: Weights, steps: int, seed: int, rng: Ints) -> Weights:
    learner = Learner.new(BELIEF_SHAPES, np.random.default_rng(seed))
    for _ in tqdm(range(steps), desc="Guessing", mininterval=1):
        exact = learner.weights
        learner.learn(belief_gradient(play, rounded(exact), exact, DECISIONS_A_STEP, rng), steps)
    return rounded(learner.weights)


def train(seed: int, steps: int, checkpoint: Path, start: Learned | None = None) -> Learned:
    """The same arguments give the same weights, however often the run is cut short."""
    run, decisions = Run.new(seed, steps), DECISIONS_A_STEP
    if start:
        run.learner.weights[:] = (start.play.astype(np.uint32) << 16).view(np.float32)
        run.origin = zlib.crc32(start.play.tobytes())
        run.learner.rate, decisions = _REFINING_RATE, _REFINING_DECISIONS
    games = SelfPlay(decisions)

    def gradient(knobs: Knobs) -> tuple[Floats, int]:
        batch = games.batch(rounded(run.learner.weights), decisions, knobs, run.rng)
        return gradient_of(run.learner.weights, batch), batch.games

    run.learn_play("Play", gradient, checkpoint)
    play = rounded(run.learner.weights)
    belief = _learn_guessing(play, 1 + steps // 6, seed, run.rng)
    return learn_bidding(play, belief, min(2000 + 20 * steps, 200_000), run.rng)
