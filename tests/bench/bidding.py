"""What learned bidding gains over always and never bidding.

    python -m tests.bench.bidding [--deals N]

One seat changes its calls and robs; the other two keep the learned ones, and the expert level's
bidding is used throughout. Cards are played at the normal level. Every way of bidding meets the
same deals, and a deal that nobody calls counts 0. Coins are in base stakes, without tasks.
"""

import argparse
import random
from dataclasses import replace
from functools import cache

from bot.ai import sensible
from bot.ai.arena import mean_and_margin, play_out, random_deal, without_bidding
from bot.ai.level import Level
from bot.ai.player import shared_brain
from bot.rules.actions import Action, Verb
from bot.rules.game import SEATS, Phase, act, finish_dealing, new_game
from bot.rules.settle import outcome
from bot.rules.view import view

WAYS = {
    "always": lambda seen: Verb.CALL if seen.phase is Phase.CALL else Verb.ROB,
    "always call, never rob": lambda seen: Verb.CALL if seen.phase is Phase.CALL else Verb.NO_ROB,
    "never": lambda seen: Verb.NO_CALL if seen.phase is Phase.CALL else Verb.NO_ROB,
    "counting high cards (easy)": sensible.bid,
}


def winnings(brain, deal, seed):
    """Seat 0's coins for each way of bidding, with no doubles; and with its learned double."""

    @cache
    def learned(seen):
        return brain.bid(seen, Level.EXPERT, seed)

    def card(seen, luck):
        return brain.play(seen, Level.NORMAL, luck)

    @cache
    def ending(landlord):
        return play_out(without_bidding(replace(deal, first=landlord)), card, card, seed)

    def coins(bid, doubles=False):
        game = finish_dealing(new_game(deal))
        while game.turn is not None:
            seen = view(game, game.turn)
            game = act(game, Action(game.turn, learned(seen) if game.turn else bid(seen)))
        if game.phase is Phase.REDEAL:
            return 0
        doubled = doubles and learned(view(game, 0)) is Verb.DOUBLE
        choices = tuple(doubled and seat == 0 for seat in SEATS)
        return outcome(replace(ending(game.landlord), bids=game.bids, doubles=choices)).changes[0]

    found = {name: coins(bid) for name, bid in {"learned": learned, **WAYS}.items()}
    return found | {"learned, and doubling too": coins(learned, doubles=True)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=3000)
    deals, rng, brain = parser.parse_args().deals, random.Random(0), shared_brain()
    rows = [winnings(brain, random_deal(rng, i % 3), i) for i in range(deals)]
    print(f"{deals} deals: base stakes a deal, with 95% intervals")
    for name in rows[0]:
        own = "{:+.2f} ± {:.2f}".format(*mean_and_margin([row[name] for row in rows]))
        gain, margin = mean_and_margin([row[name] - row["learned"] for row in rows])
        print(f"{name:<28}{own}   beside learned {gain:+.2f} ± {margin:.2f}")


if __name__ == "__main__":
    main()
