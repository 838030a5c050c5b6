import random
from dataclasses import replace

import pytest

from bot.rules.cards import DECK, ranks_of, sort_ranks
from bot.rules.game import SEATS, Phase
from bot.rules.view import view
from tests.games import TO_PLAY, deal_of, played, random_steps

VIEWERS = (None, *SEATS)


def with_hidden_cards_swapped(game, viewer, rng):
    known = {card for move in game.moves for card in move.cards}
    for seat in SEATS:
        if seat == viewer or game.is_face_up(seat):
            known.update(game.hands[seat])
    if game.landlord is not None:
        known.update(game.deal.bottom)
    hidden = [card for card in DECK if card not in known]
    swaps = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))

    def swap(cards):
        return tuple(swaps.get(card, card) for card in cards)

    hands, bottom = tuple(map(swap, game.deal.hands)), swap(game.deal.bottom)
    deal = replace(game.deal, hands=hands, bottom=bottom)
    return replace(game, deal=deal, hands=tuple(map(swap, game.hands)))


@pytest.mark.parametrize("seed", range(15))
def test_no_view_changes_when_cards_its_viewer_may_not_see_are_swapped(seed):
    rng = random.Random(seed)
    for game in random_steps(seed):
        if game.phase is not Phase.OVER:
            for viewer in VIEWERS:
                swapped = with_hidden_cards_swapped(game, viewer, rng)
                assert view(swapped, viewer) == view(game, viewer)


@pytest.mark.parametrize("viewer", [None, 0, 2])
def test_doubles_are_shown_only_when_the_phase_ends(viewer):
    doubled, declined = (
        view(played(deal_of(), *TO_PLAY[:4], choice), viewer)
        for choice in ("1 double", "1 no-double")
    )
    assert doubled == declined
    ended = played(deal_of(), *TO_PLAY[:4], "1 double", "2 no-double")
    assert [seat.doubled for seat in view(ended, viewer).seats] == [False, True, False]


def test_a_player_sees_their_own_hand_and_those_face_up():
    game = played(deal_of(), "1 reveal 6")
    shown = [seat.cards and set(seat.cards) for seat in view(game, 0).seats]
    assert shown == [set(game.deal.hands[0][:6]), set(game.deal.hands[1][:6]), None]


def test_the_bottom_cards_and_their_bonus_are_seen_once_there_is_a_landlord():
    deal = deal_of(bottom="3s B R")
    before, after = (view(played(deal, *TO_PLAY[:count])) for count in (2, 3))
    assert (before.bottom, before.bonus, before.multiplier.total) == (None, None, 1)
    assert (after.bottom, after.multiplier.total) == (deal.bottom, 4)


def test_the_card_counter_counts_the_other_hands_and_an_unturned_bottom_alike():
    for game in random_steps(3):
        if game.phase is not Phase.DEAL:
            bottom = game.deal.bottom if game.landlord is None else ()
            others = ranks_of(game.hands[1]) + ranks_of(game.hands[2]) + ranks_of(bottom)
            assert view(game, 0).unseen() == sort_ranks(others)


def test_every_hand_is_shown_at_the_end():
    game = random_steps(3)[-1]
    assert [set(seat.cards) for seat in view(game).seats] == list(map(set, game.hands))
