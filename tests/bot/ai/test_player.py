import logging
import os
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from bot.ai import player, sensible, weights
from bot.ai.level import Level
from bot.ai.player import decide
from bot.rules.actions import Action, Verb
from bot.rules.game import SEATS, Game, Phase, act, deal_to, finish_dealing, new_game
from bot.rules.view import view
from tests.bot.ai.games import HURRIED, after, dealt, fresh, played, random_positions, to_move

WEAK, STRONG = "33445578899JJQQK3", "BR2222AAAKKKQQQJJ"


def hidden_cards_swapped(game, seat, rng):
    """The same game to `seat`, with the cards that it cannot see dealt afresh."""
    others = [other for other in SEATS if other != seat]
    shown = game.deal.bottom if game.landlord is not None else ()
    pool = [card for other in others for card in game.hands[other] if card not in shown]
    pool += [] if shown else game.deal.bottom
    swap = dict(zip(pool, rng.sample(pool, len(pool)), strict=True))

    def swapped(cards):
        return tuple(swap.get(card, card) for card in cards)

    hands, bottom = tuple(map(swapped, game.deal.hands)), swapped(game.deal.bottom)
    deal = replace(game.deal, hands=hands, bottom=bottom)
    return replace(game, deal=deal, hands=tuple(map(swapped, game.hands)))


@pytest.mark.parametrize("level", Level)
def test_swapping_hidden_cards_changes_no_decision(brain, level, caplog):
    rng, phases = random.Random(0), set()
    for seed in range(3):
        for game in played(fresh(seed), [level] * 3):
            for seat in game.deciding():
                other = hidden_cards_swapped(game, seat, rng)
                a, b = (decide(view(each, seat), level, 7, share=HURRIED) for each in (game, other))
                assert a == b
                if other.hands != game.hands:
                    phases.add(game.phase)
    assert phases == {Phase.CALL, Phase.ROB, Phase.DOUBLE, Phase.PLAY}
    assert not caplog.records


@pytest.mark.parametrize("level", Level)
def test_no_level_needs_its_fallback_in_games_of_random_moves(brain, level, caplog):
    for game in random_positions(seed=4, games=4):
        assert isinstance(act(game, decide(to_move(game), level, -(2**70), share=HURRIED)), Game)
    assert not caplog.records


@pytest.mark.parametrize("face_up", [(0,), (1,), (0, 1, 2)])
def test_whole_games_with_hands_face_up(brain, face_up, caplog):
    game = new_game(fresh(5).deal)
    for seat in face_up:
        game = act(game, Action(seat, Verb.REVEAL))
    *_, end = played(finish_dealing(game), list(Level))
    assert end.phase is Phase.OVER
    assert not caplog.records


@pytest.mark.parametrize("level", [Level.NORMAL, Level.EXPERT])
def test_a_face_up_hand_changes_the_lead(brain, level):
    """The landlord has A and 55 left. One peasant can beat only the ace, or only the pair."""
    opening = ["3456789TJQK", "", "", "TTJJQQ", "", ""]
    leads = []
    for left in ("66779", "6789R"):
        game = after(dealt("3456789TJQKTTJJQQ", bottom="A55"), *opening)
        cards = dealt(left, "3478").hands
        game = replace(game, hands=(game.hands[0], cards[0][:5], cards[1][:4]))
        game = replace(game, reveals=(Action(1, Verb.REVEAL), Action(2, Verb.REVEAL)))
        leads.append(decide(to_move(game), level, 0).ranks)
    assert leads[0] != "55" == leads[1]


@pytest.mark.parametrize("level", Level)
def test_a_bad_hand_declines_and_a_great_one_bids(brain, level):
    def says(hand, *bids):
        game = finish_dealing(new_game(replace(dealt(hand), first=-len(bids) % 3)))
        for verb in bids:
            game = act(game, Action(game.turn, verb))
        return decide(view(game, 0), level, 0).verb

    assert says(WEAK) is says(WEAK, Verb.NO_CALL, Verb.NO_CALL) is Verb.NO_CALL
    assert says(WEAK, Verb.CALL) is Verb.NO_ROB
    assert says(WEAK, Verb.CALL, Verb.NO_ROB, Verb.NO_ROB) is Verb.NO_DOUBLE
    assert says(STRONG) is Verb.CALL
    assert says(STRONG, Verb.CALL) is Verb.ROB
    assert says(STRONG, Verb.CALL, Verb.NO_ROB, Verb.NO_ROB) is Verb.DOUBLE


@pytest.mark.parametrize("level", Level)
def test_a_peasant_leads_low_for_a_partner_with_one_card(brain, level):
    deal = dealt("3", "344668899JJQQKK2R", "3456789TJQKATTT5A")
    partner = ["T", "", "", "3456789TJQKA", "", "", "TT", "", "", "5"]
    game = after(deal, "3", "", *partner, "", "R", "", "")
    assert len(game.hands[2]) == 1
    *_, end = played(game, [level] * 3)
    assert (end.hands[0], end.hands[2]) == (game.hands[0], ())


def test_the_easy_player_bombs_a_landlord_who_is_nearly_out_but_never_its_partner():
    deal = dealt("3456789TJQKA34567", "8899TTJJQQKKAA345", "2222BR", bottom="89T")
    opening = ["3456789TJQKA", "", "", "34567", "", "", "8"]
    assert sensible.play(to_move(after(deal, *opening, ""))) != ""
    assert sensible.play(to_move(after(deal, *opening, "A"))) == ""
    assert sensible.play(to_move(after(deal, *opening[:2]))) == ""
    assert sensible.play(to_move(after(deal, *opening[:5]))) == "2222"
    assert sensible.play(to_move(after(deal, *opening[:4], "TJQKA"))) == ""


def test_threads_share_one_brain_and_get_the_same_answers(brain):
    views = [to_move(game) for game in random_positions(seed=6, games=1)]

    def answer(seen):
        return decide(seen, Level.EXPERT, 1)

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(answer, views)) == list(map(answer, views))


@pytest.mark.parametrize("share", [0, 0.05])
def test_the_least_thought_still_gives_the_learned_players_move(brain, share, caplog):
    for game in random_positions(seed=2, games=1):
        seen = to_move(game)
        assert decide(seen, Level.EXPERT, 0, share=share).ranks in brain.ranked(seen)
    assert not caplog.records


def broken(*_):
    raise RuntimeError("broken on purpose")


@pytest.mark.parametrize("fault", [broken, lambda *_: "33333", lambda *_: ""])
def test_a_failure_is_logged_and_the_easy_player_moves(brain, monkeypatch, caplog, fault):
    seen = to_move(after(dealt("34567")))
    monkeypatch.setattr(brain, "play", fault)
    assert decide(seen, Level.EXPERT, 0).ranks == sensible.play(seen)
    assert [record.levelno for record in caplog.records] == [logging.ERROR]


def test_a_game_ends_even_if_every_player_fails(brain, monkeypatch):
    for thinker in (brain, sensible):
        monkeypatch.setattr(thinker, "play", broken)
        monkeypatch.setattr(thinker, "bid", broken)
    game = act(fresh(0), Action(fresh(0).turn, Verb.CALL))
    assert list(played(game, [Level.EXPERT] * 3))[-1].phase is Phase.OVER


def test_a_seat_with_nothing_to_decide_is_refused():
    for seen in (view(after(dealt("3")), 1), view(deal_to(new_game(dealt("3")), 6), 0)):
        with pytest.raises(ValueError, match="nothing to decide"):
            decide(seen, Level.EASY, 0)


def test_damaged_weights_are_reported_and_the_game_goes_on(monkeypatch, caplog, tmp_path):
    assert player.weights_problem() is None
    damaged, load = tmp_path / "weights.npz", weights.load
    damaged.write_bytes(weights.SHIPPED.read_bytes()[:1000])
    monkeypatch.setattr(weights, "load", lambda: load(damaged))
    monkeypatch.setattr(player, "_brain", None)
    player.warm_up()
    assert "damaged" in player.weights_problem() and "could not start" in caplog.text
    seen = to_move(after(dealt("34567")))
    assert decide(seen, Level.EXPERT, 0).ranks == sensible.play(seen)


def test_before_the_warm_up_nothing_heavy_is_imported():
    script = """
import sys
from bot.ai import hints, player, review
from tests.bot.ai.games import fresh, played
assert list(played(fresh(1), ["expert"] * 3))[-1].phase in ("over", "redeal")
assert "numpy" not in sys.modules
assert player.weights_problem() is None and "numba" not in sys.modules
"""
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    subprocess.run([sys.executable, "-c", script], check=True, env=environment)


def test_the_weights_fit_in_ten_megabytes():
    assert weights.SHIPPED.stat().st_size <= 10_000_000


@pytest.mark.parametrize("level", Level)
def test_twenty_cards_that_are_one_play_go_out_at_once(brain, level, caplog):
    *_, end = played(after(dealt("777888999TTTJJJAA", bottom="3Q2")), [level] * 3)
    assert [move.play.ranks for move in end.moves] == ["3777888999TTTJJJQAA2"]
    assert not caplog.records
