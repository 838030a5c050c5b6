"""Late positions, and a plain search by the rules that says which moves are certain to win."""

import random
from collections import Counter
from dataclasses import replace
from functools import cache, lru_cache
from itertools import chain, combinations
from typing import NamedTuple

from bot.ai.arena import move, random_deal, without_bidding
from bot.rules.actions import Action, Verb
from bot.rules.cards import ranks_of, sort_ranks
from bot.rules.game import Game
from bot.rules.modes import HAPPY
from bot.rules.plays import legal_plays
from bot.rules.view import view

_legal = cache(legal_plays)
_ENDS, _FORK_CARDS = 5, 4


class Case(NamedTuple):
    game: Game
    certain: set  # ranks, and "" for a pass
    risky: set


def less(hand, ranks):
    for rank in ranks:
        hand = hand.replace(rank, "", 1)
    return hand


@lru_cache(maxsize=2**20)
def _landlord_wins(hands, turn, over, owner, spare):
    """Seats count from the landlord."""
    over = None if owner == turn else over
    wins = (
        _landlord_wins_after(hands, turn, over, owner, spare, play)
        for play in [*_legal(hands[turn], over)[::-1], *[None] * bool(over)]
    )
    return all(wins) if turn else any(wins)


def _landlord_wins_after(hands, turn, over, owner, spare, play):
    if play:
        hands = (*hands[:turn], less(hands[turn], play.ranks), *hands[turn + 1 :])
        if len(hands[turn]) <= (spare if turn else 0):
            return turn == 0
        over, owner = play, turn
    return _landlord_wins(hands, (turn + 1) % len(hands), over, owner, spare)


def ways_to_lie(seen):
    """Each set of hands that the seat cannot rule out, the landlord's first."""
    order = [*range(seen.landlord, len(seen.seats)), *range(seen.landlord)]
    played = "".join(m.play.ranks for m in seen.moves if m.play and m.seat == seen.landlord)
    kept = Counter(less(ranks_of(seen.bottom), played))

    def fill(seats, pool):
        if not seats:
            yield ()
            return
        seat = seen.seats[seats[0]]
        hands = [ranks_of(seat.cards)] if seat.cards else combinations(pool, seat.cards_left)
        for hand in dict.fromkeys(map("".join, hands)):
            if seats[0] != seen.landlord or not kept - Counter(hand):
                rest = pool if seat.cards else less(pool, hand)
                yield from ((hand, *more) for more in fill(seats[1:], rest))

    shown = "".join(ranks_of(seat.cards or ()) for seat in seen.seats)
    return list(fill(order, less(sort_ranks(seen.hand + seen.unseen()), shown)))


def judged(game):
    seen = view(game, game.turn)
    seats, ways, over = len(seen.seats), ways_to_lie(seen), seen.to_beat
    turn, owner = ((s - seen.landlord) % seats for s in (seen.seat, (over or seen).seat))
    facing = turn, over and over.play, owner, seen.head_start
    case = Case(game, set(), set())
    for play in [*seen.legal_plays(), *[None] * bool(over)]:
        wins = all(_landlord_wins_after(hands, *facing, play) == (turn == 0) for hands in ways)
        (case.certain if wins else case.risky).add(play.ranks if play else "")
    return case


def _cards(game):
    return sum(map(len, game.hands))


def _random_play(game, most_cards, rng):
    """Each position with a choice. Short hands hold back until all hands are short."""
    while game.turn is not None:
        hand, over = ranks_of(game.hands[game.turn]), game.to_beat
        plays = game.plays.legal(hand, over and over.play)
        if len(plays) + bool(over) > 1:
            yield game
        holds_back = len(hand) < 7 and _cards(game) > most_cards
        if over and (not plays or rng.random() < (0.8 if holds_back else 0.2)):
            game = move(game, "")
        else:
            play = rng.choices(plays, [len(p.ranks) ** (len(hand) > 8) for p in plays])[0]
            game = move(game, game.plays.write(play, hand))


def late_positions(seed, most_cards, mode=HAPPY):
    """Without end, and no two alike in a game.

    Each game is played to several ends, since most of the work is in its long hands.
    """
    rng = random.Random(seed)
    while True:
        game = without_bidding(random_deal(rng, rng.choice(mode.seats), mode))
        if mode.reveals and rng.random() < 0.15:
            game = replace(game, reveals=(Action(rng.choice(mode.seats), Verb.REVEAL),))
        if len(mode.seats) == 2:
            call, refusal = game.bids
            robs = (Action(1 - call.seat, Verb.ROB), Action(call.seat, Verb.ROB))
            game = replace(game, bids=(call, *robs * rng.randrange(2), refusal))
        for fork in _random_play(game, most_cards, rng):
            if _cards(fork) <= most_cards + _FORK_CARDS:
                ends = (_random_play(fork, most_cards, rng) for _ in range(_ENDS))
                late = (each for each in chain(*ends) if _cards(each) <= most_cards)
                yield from {(g.hands, g.turn, g.to_beat): g for g in late}.values()
                break


def cases(seed, most_cards, mode=HAPPY):
    """Positions in which some moves are certain and others are not."""
    found = map(judged, late_positions(seed, most_cards, mode))
    return (case for case in found if case.certain and case.risky)
