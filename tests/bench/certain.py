"""How often a certain win is put at risk, by a plain search of every way that the cards can lie.

    python -m tests.bench.certain [--positions N] [--cards N] [--mode NAME] [--seed N]

Only positions that also have a risky move count. The policy alone is the baseline.
"""

import argparse
from collections import Counter
from itertools import islice

from bot.ai import player
from bot.ai.advice import likely_plays
from bot.ai.level import Level
from bot.rules.modes import MODES
from bot.rules.view import view
from tests.support.certain_wins import cases


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=10_000)
    parser.add_argument("--cards", type=int, default=16, help="in all hands, at most")
    parser.add_argument("--mode", choices=("happy", "points", "no-shuffle", "two"), default="happy")
    parser.add_argument("--seed", type=int, default=1)
    args, risked = parser.parse_args(), Counter()
    player.warm_up()
    found = islice(cases(args.seed, args.cards, MODES[args.mode]), args.positions)
    for seed, (game, _, risky) in enumerate(found):
        seen = view(game, game.turn)
        hint = likely_plays(seen)[0]
        moves = {
            "the policy alone": player.brain_for(seen.mode).ranked(seen)[0],
            "normal": player.decide(seen, Level.NORMAL, seed).ranks,
            "expert": player.decide(seen, Level.EXPERT, seed).ranks,
            "the first hint": hint.ranks if hint else "",
        }
        risked.update({name: ranks in risky for name, ranks in moves.items()})
    for name, count in risked.items():
        print(f"{name:<18}{count:>5} of {args.positions}")


if __name__ == "__main__":
    main()
