"""How often a certain win is put at risk. The policy alone is the baseline.

    python -m tests.bench.certain [--positions N] [--cards N] [--games N] [--mode NAME] [--seed N]

Late positions are judged by a plain search of every way that the cards can lie, and count if they
also have a risky move. Whole games of the easy level are searched for sure lines with four times
a player's steps, and there a move is risky if the solver finds a deal that it loses.
"""

import argparse
import random
from collections import Counter
from itertools import islice
from unittest.mock import patch

import numpy as np

from bot.ai import _certain, player, sensible
from bot.ai.advice import likely_moves
from bot.ai.arena import move, random_deal, without_bidding
from bot.ai.level import Level
from bot.rules.modes import MODES
from bot.rules.view import view
from tests.support.certain_wins import cases


def late(args):
    for game, _, risky in islice(cases(args.seed, args.cards, MODES[args.mode]), args.positions):
        yield view(game, game.turn), risky.__contains__


def in_whole_games(args):
    rng = random.Random(args.seed)
    deeper = patch.object(_certain, "_LINE_STEPS", 4 * _certain._PATIENCE * _certain._LINE_STEPS)
    for _ in range(args.games):
        game = without_bidding(random_deal(rng, mode=MODES[args.mode]))
        while game.turn is not None:
            seen, brain = view(game, game.turn), player.brain_for(game.mode)

            def is_risky(ranks, seen=seen, brain=brain):
                play = {each.ranks: each for each in seen.legal_plays()}.get(ranks)
                worlds = brain._deals(seen, brain._state(seen), 64, np.array([0])).worlds
                with deeper:
                    return bool(_certain.is_risky(seen, play, worlds))

            with deeper:
                counts = len(brain.ranked(seen)) > 1 and brain.has_sure_line(seen)
            if counts:
                yield seen, is_risky
            game = move(game, sensible.play(seen))


def count(name, positions):
    risked, total = Counter(), 0
    for total, (seen, is_risky) in enumerate(positions, start=1):
        hint = likely_moves(seen)[0]
        moves = {
            "the policy alone": player.brain_for(seen.mode).ranked(seen)[0],
            "normal": player.decide(seen, Level.NORMAL, total).ranks,
            "expert": player.decide(seen, Level.EXPERT, total).ranks,
            "the first hint": hint.ranks if hint else "",
        }
        risky = {ranks: is_risky(ranks) for ranks in {*moves.values()}}
        risked.update({who: risky[ranks] for who, ranks in moves.items()})
    print(f"{total} {name}:", ", ".join(f"{who} {n}" for who, n in risked.items()), flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=5000)
    parser.add_argument("--cards", type=int, default=14, help="in all hands, at most")
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--mode", choices=("happy", "points", "no-shuffle", "two"), default="happy")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    player.warm_up()
    count("late positions", late(args))
    count("positions with a sure line in whole games", in_whole_games(args))


if __name__ == "__main__":
    main()
