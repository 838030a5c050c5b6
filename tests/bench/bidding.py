"""What the expert level's choices of stakes gain over counting high cards, in whole games.

    python -m tests.bench.bidding [--deals N] [--seed N]

Two seats bid and double by counting high cards, as the easy level does. The third does the same,
and then on the same deal uses more and more of the expert level's choices. Every seat plays its
cards at the normal level. Coins are in base stakes, with tasks, and a deal nobody calls counts 0.
"""

import argparse
import random
from dataclasses import replace
from functools import cache

from bot.ai import player
from bot.ai.arena import mean_and_margin, play_out, random_deal, without_bidding
from bot.ai.level import Level
from bot.rules.actions import Verb
from bot.rules.game import Phase, act, finish_dealing, new_game
from bot.rules.modes import HAPPY
from bot.rules.settle import outcome
from bot.rules.view import view

# The phases in which seat 0 chooses as the expert level does.
WAYS = {
    "calls and robs": {Phase.CALL, Phase.ROB},
    "and doubles": {Phase.CALL, Phase.ROB, Phase.DOUBLE},
    "and going face up": {Phase.CALL, Phase.ROB, Phase.DOUBLE, Phase.PLAY},
}


def gains(deal, seed):
    decide = cache(player.decide)

    def card(seen, luck):
        return player.decide(seen, Level.NORMAL, luck).ranks

    @cache
    def ending(landlord, reveal):
        """The normal level plays alike whatever was bid."""
        game = without_bidding(replace(deal, first=landlord))
        return play_out(act(game, reveal) if reveal else game, card, card, seed)

    def coins(phases):
        game, reveal = finish_dealing(new_game(deal)), None
        while game.phase not in (Phase.PLAY, Phase.REDEAL):
            seat = game.deciding()[0]
            level = Level.EXPERT if seat == 0 and game.phase in phases else Level.EASY
            game = act(game, decide(view(game, seat), level, seed))
        if game.phase is Phase.REDEAL:
            return 0
        if game.landlord == 0 and Phase.PLAY in phases:
            action = decide(view(game, 0), Level.EXPERT, seed, may_reveal=True)
            reveal = action if action.verb is Verb.REVEAL else None
        end = replace(ending(game.landlord, reveal), bids=game.bids, doubles=game.doubles)
        return outcome(end).changes[0]

    counting = coins(())
    return [coins(phases) - counting for phases in WAYS.values()]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=6000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    rng = random.Random(args.seed)
    player.warm_up()
    deals = (random_deal(rng, i % 3) for i in range(args.deals))
    rows = [
        gains(replace(deal, task=rng.choice(HAPPY.dealer.tasks)), i) for i, deal in enumerate(deals)
    ]
    print(f"{args.deals} deals: base stakes gained a deal, with 95% intervals")
    for name, column in zip(WAYS, zip(*rows, strict=True), strict=True):
        print("{:<20}{:+.2f} ± {:.2f}".format(name, *mean_and_margin(column)))


if __name__ == "__main__":
    main()
