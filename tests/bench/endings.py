"""Measures the figures with which the computer players price tasks, springs and going face up.

python -m tests.bench.endings [--games N] [--shown N]
"""

import argparse
import random
from dataclasses import replace
from itertools import cycle, islice

import numpy as np

from bot.ai import player
from bot.ai._prizes import holds_kind
from bot.ai.arena import play_out, random_deal, without_bidding
from bot.ai.level import Level
from bot.ai.position import pack_cards
from bot.rules.actions import Action, Verb
from bot.rules.factors import TASKS
from bot.rules.game import act
from bot.rules.settle import outcome
from bot.rules.view import view


def played(game, level, seed):
    def card(seen, luck):
        return player.decide(seen, level, luck).ranks

    return outcome(play_out(game, card, card, seed))


def tasks_and_springs(brain, rng, games):
    finishes, springs = {task: [] for task in TASKS}, []
    for seed, task in enumerate(islice(cycle(TASKS), games)):
        game = without_bidding(replace(random_deal(rng), task=task))
        end, chance = played(game, Level.NORMAL, seed), brain.chance(view(game, all_open=True))
        if holds_kind(np.array([pack_cards(game.hands[end.went_out])]), task)[0]:
            finishes[task].append(end.multiplier.task > 1)
        springs.append((chance if end.landlord_won else 1 - chance, end.multiplier.spring > 1))
    for task, done in finishes.items():
        print(f"{task:<12}{np.mean(done):.2f} of {len(done)} winners who held one went out with it")
    chances, sprung = np.array(springs).T
    for low, high in ((0, 0.6), (0.6, 0.8), (0.8, 0.9), (0.9, 0.97), (0.97, 1)):
        alike = sprung[(low < chances) & (chances <= high)]
        print(f"a chance of {low} to {high}: {alike.mean():.2f} of {len(alike)} wins were springs")


def going_face_up(brain, rng, games):
    """Of landlords whose own hand promises at least three wins in four."""
    odds, wins = [], 0
    while len(odds) < games:
        game = without_bidding(random_deal(rng))
        game = replace(game, bids=())
        if brain.prospects(view(game, 0), 24, 0)[0].mean() > 0.5:
            odds.append(2 * np.arctanh(brain.prospects(view(game, 0), 128, 1)[0]))
            shown = act(game, Action(0, Verb.REVEAL, seen=len(game.hands[0])))
            wins += played(shown, Level.EXPERT, len(odds)).landlord_won
    costs = np.arange(0, 4, 0.05)
    expected = [np.mean(1 / (1 + np.exp(cost - np.array(odds)))) for cost in costs]
    cost = costs[np.argmin(np.abs(np.array(expected) - wins / games))]
    print(f"face up, {wins / games:.2f} won instead of {expected[0]:.2f}: {cost:.2f} in log-odds")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4500)
    parser.add_argument("--shown", type=int, default=400, help="games with the landlord face up")
    args, brain = parser.parse_args(), player.shared_brain()
    tasks_and_springs(brain, random.Random(0), args.games)
    going_face_up(brain, random.Random(1), args.shown)


if __name__ == "__main__":
    main()
