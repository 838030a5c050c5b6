from collections import Counter
from dataclasses import replace

import pytest

from bot.rules.actions import Action, Refusal, Verb
from bot.rules.cards import DECK, read_cards, take
from bot.rules.game import SEATS, Phase, act, deal_to, finish_dealing, new_game, timeout_action
from bot.rules.view import view
from tests.games import TO_PLAY, deal_of, played, random_steps, refusal

DEAL = deal_of("33344556789TJQKA2", "44BR")


def test_a_reveal_names_the_cards_seen_so_far():
    game = deal_to(new_game(DEAL), 6)
    assert act(game, Action(1, Verb.REVEAL, seen=0)) is Refusal.NOT_NOW
    assert act(game, Action(1, Verb.REVEAL, seen=6)).is_face_up(1)
    assert refusal(DEAL, "0 reveal 9", "1 reveal 8") is Refusal.NOT_NOW
    assert refusal(DEAL, "0 reveal 18") is refusal(DEAL, "0 reveal 20") is Refusal.NOT_NOW


def test_a_player_reveals_once():
    assert refusal(DEAL, "0 reveal 0", "0 reveal 6") is Refusal.ALREADY_CHOSEN
    assert refusal(DEAL, "0 reveal 0", *TO_PLAY, "0 reveal 20") is Refusal.ALREADY_CHOSEN


def test_once_someone_has_spoken_only_the_landlord_reveals_before_his_first_play():
    assert refusal(DEAL, "0 no-call", "1 reveal 17") is Refusal.NOT_NOW
    assert refusal(DEAL, *TO_PLAY[:3], "0 reveal 20") is None
    assert refusal(DEAL, *TO_PLAY, "0 reveal 20") is None
    assert refusal(DEAL, *TO_PLAY, "1 reveal 17") is Refusal.NOT_NOW
    assert refusal(DEAL, *TO_PLAY, "0 play 3", "0 reveal 19") is Refusal.NOT_NOW


def test_the_mobile_variant_allows_only_the_reveal_before_the_deal():
    deal = replace(DEAL, reveal_before_deal_only=True)
    assert refusal(deal, "0 reveal 0") is None
    assert refusal(deal, "0 reveal 6") is Refusal.NOT_NOW
    assert refusal(deal, *TO_PLAY, "0 reveal 20") is Refusal.NOT_NOW


def test_the_first_to_reveal_speaks_first():
    assert finish_dealing(new_game(replace(DEAL, first=1))).turn == 1
    assert finish_dealing(played(DEAL, "2 reveal 6", "1 reveal 6")).turn == 2


@pytest.mark.parametrize(
    ("actions", "landlord"),
    [
        pytest.param("0 call,1 no-rob,2 no-rob", 0, id="with no rob, the caller, unasked"),
        pytest.param("0 call,1 rob,2 no-rob,0 no-rob", 1, id="the caller's chance comes last"),
        pytest.param("0 call,1 rob,2 rob,0 no-rob", 2, id="the last to rob"),
        pytest.param("0 call,1 rob,2 rob,0 rob", 0, id="the caller may rob back"),
        pytest.param("0 no-call,1 call,2 rob,1 no-rob", 2, id="who declined to call may not rob"),
        pytest.param("0 no-call,1 no-call,2 call", 2, id="nobody is left to rob"),
        pytest.param(
            "1 reveal 6,2 reveal 6,1 no-call,2 no-call,0 no-call", 1, id="the first to reveal"
        ),
    ],
)
def test_who_is_landlord(actions, landlord):
    game = played(DEAL, *actions.split(","))
    assert (game.phase, game.landlord) == (Phase.DOUBLE, landlord)
    assert set(game.hands[landlord]) == {*DEAL.hands[landlord], *DEAL.bottom}


def test_when_all_decline_and_nobody_has_revealed_it_is_a_redeal():
    declines = ("0 no-call", "1 no-call", "2 no-call")
    assert played(DEAL, *declines).phase is Phase.REDEAL
    assert refusal(DEAL, *declines, "0 call") is Refusal.NOT_NOW


def test_all_three_choose_whether_to_double_once_in_any_order():
    doubling = (*TO_PLAY[:3], "2 double", "0 no-double")
    assert played(DEAL, *doubling).deciding() == (1,)
    assert refusal(DEAL, *doubling, "2 no-double") is Refusal.ALREADY_CHOSEN
    assert refusal(DEAL, *doubling, "0 play 3") is Refusal.NOT_NOW
    assert played(DEAL, *doubling, "1 double").deciding() == (0,)


@pytest.mark.parametrize(
    ("actions", "reason"),
    [
        ("1 play 4", Refusal.NOT_YOUR_TURN),
        ("0 play R", Refusal.NOT_IN_HAND),
        ("0 play 34", Refusal.NOT_A_PLAY),
        ("0 play 44,1 play 44", Refusal.DOES_NOT_BEAT),
        ("0 pass", Refusal.MUST_LEAD),
        ("0 play 2,1 pass,2 pass,0 pass", Refusal.MUST_LEAD),
        ("0 play 2,1 pass,2 pass,0 play 33", None),
        ("0 play 3,1 pass,2 play A,0 pass,1 play B", None),
    ],
)
def test_a_refused_move_says_why(actions, reason):
    assert refusal(DEAL, *TO_PLAY, *actions.split(",")) is reason


@pytest.mark.parametrize(
    ("actions", "expected"),
    [
        (("0 no-call",), "1 no-call"),
        (("0 call",), "1 no-rob"),
        (TO_PLAY[:3], "0 no-double"),
        (TO_PLAY, "0 play 3"),
        ((*TO_PLAY, "0 play 3"), "1 pass"),
    ],
)
def test_a_timeout_declines_passes_or_leads_the_lowest_card(actions, expected):
    game = played(DEAL, *actions)
    assert str(timeout_action(game, game.deciding()[0])) == expected


def test_the_suit_played_does_not_tell_what_is_left():
    assert take(read_cards("3c 4h 3s"), "3") == (read_cards("3c"), read_cards("4h 3s"))
    seen_by_all = read_cards("Kd")
    assert played(DEAL, *TO_PLAY, "0 play K").moves[-1].cards == seen_by_all


@pytest.mark.parametrize("seed", range(30))
def test_there_are_always_54_cards(seed):
    for game in random_steps(seed):
        cards = [card for move in game.moves for card in move.cards]
        cards += [card for hand in game.hands for card in hand]
        if game.landlord is None:
            cards += game.deal.bottom
            cards += [card for hand in game.deal.hands for card in hand[len(game.hands[0]) :]]
        assert Counter(cards) == Counter(DECK)


@pytest.mark.parametrize("seed", range(8))
def test_the_game_accepts_what_a_view_offers_and_nothing_else(seed):
    for game in random_steps(seed):
        for seat in SEATS:
            seen = view(game, seat)
            for verb in set(Verb) - {Verb.PLAY}:
                after = act(game, Action(seat, verb, seen=len(seen.hand)))
                assert isinstance(after, Refusal) != (verb in seen.allowed)
            listed = {play.ranks for play in seen.legal_plays()}
            runs = {seen.hand[at : at + size] for at in range(20) for size in (1, 2, 4, 5)}
            for ranks in listed | runs | {"BR", "2"}:
                after = act(game, Action(seat, Verb.PLAY, ranks))
                assert isinstance(after, Refusal) != (ranks in listed)
