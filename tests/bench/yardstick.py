"""Duplicate deals against RLCard's rule agent, as in the DouZero paper (Zha et al., 2021).

    pip install -e ".[bench]" && pip install --no-deps douzero==1.1.0
    python -m tests.bench.yardstick [PLAYER] [--deals N] [--seed N]

The agent knows fewer kickers than our rules allow, and answers a play that it cannot read at
random. So our player may not use one: it makes its policy's best move that the agent can read.
"""

import argparse
import random
import time
from collections import Counter
from types import SimpleNamespace

from douzero.env.game import GameEnv
from douzero.evaluation.rlcard_agent import EnvCard2RealCard, RealCard2EnvCard, RLCardAgent
from rlcard.games.doudizhu.utils import CARD_TYPE

from bot.ai.arena import duel, summary
from bot.ai.brain import Brain
from bot.ai.entrants import entrant
from bot.ai.weights import load
from bot.rules.plays import read_play

POSITIONS = ("landlord", "landlord_down", "landlord_up")
notes = Counter()


def numbers(move):
    return [RealCard2EnvCard[rank] for rank in move.play.ranks] if move.play else []


def rule_agent(view, seed):
    position = POSITIONS[(view.seat - view.landlord) % 3]
    hand = [RealCard2EnvCard[rank] for rank in view.hand]
    env = GameEnv({})
    env.acting_player_position = position
    env.info_sets[position].player_hand_cards = hand
    env.card_play_action_seq = [numbers(move) for move in view.moves[-2:]]
    last_seat = view.to_beat.seat if view.to_beat else view.seat
    infoset = SimpleNamespace(
        player_hand_cards=list(hand),
        legal_actions=env.get_legal_card_play_actions(),
        last_move=list(env.get_last_move()),
        last_two_moves=[list(move) for move in env.get_last_two_moves()],
        last_pid=POSITIONS[(last_seat - view.landlord) % 3],
    )
    random.seed(seed)
    while True:
        action = RLCardAgent(position).act(infoset)
        ranks = "".join(EnvCard2RealCard[card] for card in action)
        if not ranks or read_play(ranks, view.to_beat.play if view.to_beat else None):
            return ranks
        # The agent has spoilt its input, so from here it draws at random, as it just did.
        notes["agent's plays that our rules refuse, drawn again"] += 1
        infoset.legal_actions.remove(action)


def readable_only(player):
    brain = Brain(load())

    def play(view, seed):
        started = time.process_time()
        ranks = player(view, seed)
        notes["seconds"] += time.process_time() - started
        notes["moves"] += 1
        if not ranks or ranks in CARD_TYPE[0]:
            return ranks
        notes["our plays that the agent cannot read, replaced"] += 1
        return next(other for other in brain.ranked(view) if not other or other in CARD_TYPE[0])

    return play


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("player", nargs="?", default="expert")
    parser.add_argument("--deals", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    with entrant(args.player) as player:
        results = list(duel(readable_only(player), rule_agent, args.deals, args.seed))
    print(summary(args.player, "RLCard's rule agent", results))
    print(f"{1000 * notes.pop('seconds') / notes['moves']:.2f} ms of CPU a move")
    for note, count in notes.items():
        print(f"{note}: {count}")


if __name__ == "__main__":
    main()
