"""The rules take their seats, deck and plays from the mode, and from nowhere else."""

import hashlib
import json
import pickle
import random
from collections import Counter
from dataclasses import asdict, replace

import pytest

from bot.rules.actions import Action, Verb
from bot.rules.cards import DECK, ranks_of
from bot.rules.game import Deal, Move, Phase, act, finish_dealing, new_game
from bot.rules.modes import HAPPY, MODES
from bot.rules.plays import read_play
from bot.rules.record import write_deal
from bot.rules.settle import outcome
from bot.rules.shuffle import shuffled_deal
from bot.rules.view import view
from tests.games import TO_PLAY, deal_of, played, proof_of

TWO = replace(HAPPY, name="two seats", seats=(0, 1), deal_steps=(25,), bottom_size=4)
FOUR = replace(HAPPY, name="four seats", seats=(0, 1, 2, 3), deal_steps=(6, 13), bottom_size=2)
# Of the deals from a hundred seeds. A dealer that gives others needs a new version.
DEALS = {("fair", 1): "db2499a53f650908"}


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("mode", [*MODES.values(), TWO, FOUR], ids=lambda mode: mode.name)
def test_a_game_is_played_and_paid_with_any_number_of_seats(mode, seed, monkeypatch):
    monkeypatch.setitem(MODES, mode.name, mode)
    dice, seats = random.Random(seed), len(mode.seats)
    game = shuffled_deal(proof_of(seed), 10, (10**6,) * seats, mode=mode)
    game = finish_dealing(new_game(game))
    game = act(game, Action(game.turn, Verb.CALL))
    while game.phase is not Phase.OVER:
        seen = view(game, game.deciding()[0])
        choices = [Action(seen.seat, v) for v in sorted(seen.allowed - {Verb.PLAY, Verb.REVEAL})]
        choices += [Action(seen.seat, Verb.PLAY, play.ranks) for play in seen.legal_plays()]
        game = act(game, dice.choice(choices))
        last = game.moves[1 - seats :]
        assert (game.to_beat is None) == (not any(move.play for move in last))
    cards = [card for held in (*game.hands, *(m.cards for m in game.moves)) for card in held]
    assert Counter(cards) == Counter(mode.deck)
    assert [move.seat for move in game.moves[:seats]] == [
        (game.landlord + place) % seats for place in range(seats)
    ]
    changes = outcome(game).changes
    assert len(changes) == seats and sum(changes) == 0 and all(changes)


def test_the_cards_that_leave_a_hand_need_not_be_what_they_stand_for(monkeypatch):
    threes_are_aces = replace(
        HAPPY, read_play=lambda ranks, over: read_play(ranks.replace("3", "A"), over)
    )
    monkeypatch.setitem(MODES, HAPPY.name, threes_are_aces)
    game = played(deal_of("3A"), *TO_PLAY, "0 play 3A")
    assert (game.moves[0].play.ranks, ranks_of(game.moves[0].cards)) == ("AA", "3A")
    assert Counter(ranks_of(DECK)) - Counter(view(game).unseen()) == Counter("3A")


@pytest.mark.parametrize("mode", MODES.values(), ids=MODES)
def test_a_dealer_deals_as_it_did_when_its_version_was_released(mode):
    coins = (0,) * len(mode.seats)
    deals = [write_deal(shuffled_deal(proof_of(n), 1, coins, mode=mode)) for n in range(100)]
    digest = hashlib.sha256(json.dumps(deals).encode()).hexdigest()[:16]
    assert digest == DEALS[mode.dealer.name, mode.dealer.version]
    assert set(mode.dealer.tasks) == set(mode.tasks)


def test_deals_and_views_stay_plain_data():
    game = played(deal_of(), *TO_PLAY, "0 play 3")
    seen = view(game, 0)
    assert pickle.loads(pickle.dumps(seen)) == seen
    assert Deal(**asdict(game.deal)) == game.deal
    assert json.loads(json.dumps(asdict(game)))["deal"]["mode_name"] == "happy"
    assert replace(seen, moves=(Move(0, read_play("3")),)).unseen() == seen.unseen()
