"""Whole games of random moves on one core, beside OpenSpiel's dou_dizhu in the same run.

    pip install -e ".[bench]"
    python -m tests.bench.playouts

Both sides deal, list every legal move at each turn, and pick one uniformly. OpenSpiel is timed
driven from Python, and again without its deal and bids, which is the figure that favours it most.
"""

import random
import statistics
import time

import numpy as np
import pyspiel

from bot.ai.fast.state import random_playouts

ROUNDS = 5


def ours(games, seed):
    started = time.process_time()
    random_playouts(games, np.array([seed]))
    return games / (time.process_time() - started)


def open_spiel(games, seed):
    """Games a second: whole, and counting only the play of the cards."""
    game, rng = pyspiel.load_game("dou_dizhu"), random.Random(seed)
    playing, started = 0.0, time.process_time()
    for _ in range(games):
        state = game.new_initial_state()
        while state.is_chance_node():
            state.apply_action(rng.choice(state.legal_actions()))
        # The highest bid ends the auction, so that no deal is thrown in.
        state.apply_action(state.legal_actions()[-1])
        dealt = time.process_time()
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
        playing += time.process_time() - dealt
    return games / (time.process_time() - started), games / playing


def main():
    rounds = [(ours(100_000, seed), *open_spiel(3000, seed)) for seed in range(ROUNDS)]
    fast, whole, play_only = map(statistics.median, zip(*rounds, strict=True))
    print(f"Games a CPU second, the median of {ROUNDS} alternating rounds")
    print(f"doudizhu-bot          {fast:>8,.0f}")
    print(f"OpenSpiel             {whole:>8,.0f}   we are {fast / whole:.1f} times as fast")
    print(f"OpenSpiel, play only  {play_only:>8,.0f}   we are {fast / play_only:.1f} times as fast")


if __name__ == "__main__":
    main()
