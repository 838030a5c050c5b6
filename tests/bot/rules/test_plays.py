import random
from collections import Counter
from itertools import product

import pytest

from bot.rules.cards import DECK, ranks_of, sort_ranks
from bot.rules.plays import Kind, legal_plays, read_play

EVERY_PLAY = legal_plays(ranks_of(DECK))


def beats(answer, lead):
    return read_play(answer, read_play(lead)) is not None


def test_the_deck_holds_33675_distinct_plays():
    assert len({play.ranks for play in EVERY_PLAY}) == len(EVERY_PLAY) == 33_675
    counts = (15, 13, 13, 182, 156, 36, 52, 45, 24_322, 6_552, 1_339, 936, 13, 1)
    assert Counter(play.kind for play in EVERY_PLAY) == dict(zip(Kind, counts, strict=True))


def test_every_listed_play_leads_as_it_is_listed():
    assert [play for play in EVERY_PLAY if read_play(play.ranks) != play] == []


def test_plays_are_listed_by_kind_then_from_low_to_high():
    order = [(list(Kind).index(play.kind), len(play.ranks), play.height) for play in EVERY_PLAY]
    assert order == sorted(order)


@pytest.mark.parametrize(
    ("ranks", "kind"),
    [
        pytest.param("BR", "rocket", id="the jokers are never a pair"),
        pytest.param("333BR", None, id="nor an attached pair"),
        pytest.param("3456", None, id="a straight has five cards or more"),
        pytest.param("3456789TJQKA", "straight", id="a straight may run from 3 to A"),
        pytest.param("JQKA2", None, id="a straight stops at A"),
        pytest.param("A2345", None, id="an ace is never low"),
        pytest.param("3344", None, id="a pair chain has three pairs or more"),
        pytest.param("KKAA22", None, id="a pair chain stops at A"),
        pytest.param("AAA222", None, id="a trio chain stops at A"),
        pytest.param("3344556677" + "8899TTJJQQKK", None, id="a play has at most 20 cards"),
        pytest.param("333444677", None, id="singles and pairs are not mixed"),
        pytest.param("33344455", "airplane-singles", id="attached singles may be a pair"),
        pytest.param("333444555777", "airplane-singles", id="or a trio"),
        pytest.param("3334445556668888", "airplane-singles", id="or four of a kind"),
        pytest.param("333444BR", "airplane-singles", id="or both jokers"),
        pytest.param("6666BR", "four-two", id="also on four of a kind"),
        pytest.param("777744", "four-two", id="four of a kind may take one pair"),
        pytest.param("33334445", None, id="attached cards lie outside the main part"),
        pytest.param("3334445555", "airplane-pairs", id="four of a kind may be two pairs"),
        pytest.param("333444555666", "trio-chain", id="a lead is the plain chain if it can be"),
        pytest.param("33335", None, id="four of a kind takes no lone card"),
        pytest.param("", None, id="no cards are no play"),
    ],
)
def test_what_cards_are(ranks, kind):
    play = read_play(ranks)
    assert (play and play.kind) == kind


@pytest.mark.parametrize(("ranks", "main"), [("33334444", "4"), ("333444555666777K", "4567")])
def test_otherwise_a_lead_is_the_highest_reading(ranks, main):
    assert read_play(ranks).main == main


def test_an_answer_is_whichever_reading_wins():
    lead = read_play("33344455589T")
    answer = read_play("333444555666", lead)
    assert (answer.kind, answer.main) == (Kind.AIRPLANE_SINGLES, "456")
    assert legal_plays("333444555666", lead) == [answer]


@pytest.mark.parametrize(
    ("high", "low"),
    [
        pytest.param("2", "A", id="2 is above A"),
        pytest.param("R", "B", id="the big joker is above the small"),
        pytest.param("9993", "888A", id="attached cards never count"),
        pytest.param("3333", "3456789TJQKA", id="a bomb beats every other kind"),
        pytest.param("3333", "2222AA", id="four with two is no bomb"),
        pytest.param("4444", "3333", id="a bomb beats a lower bomb"),
        pytest.param("BR", "2222", id="the rocket beats everything"),
    ],
)
def test_what_beats_what(high, low):
    assert beats(high, low)
    assert not beats(low, high)
    assert not beats(high, high)


@pytest.mark.parametrize(
    ("one", "other"),
    [("456789", "34567"), ("44", "3"), ("44455", "3335"), ("44445566", "333356"), ("6666BR", "3")],
)
def test_a_play_needs_the_same_kind_and_number_of_cards(one, other):
    assert not beats(one, other)
    assert not beats(other, one)


@pytest.mark.parametrize("seed", range(6))
def test_every_listed_play_is_accepted_and_no_other(seed):
    rng = random.Random(seed)
    # Few ranks, so that airplanes and bombs are common and every subset can be tried.
    deck = [card for card in DECK if card.rank in ("34567B", "JQKA2BR")[seed % 2]]
    hand = ranks_of(rng.sample(deck, 16))
    choices = [[rank * n for n in range(count + 1)] for rank, count in Counter(hand).items()]
    subsets = [sort_ranks("".join(parts)) for parts in product(*choices)]
    subsets = [ranks for ranks in subsets if read_play(ranks)]
    leads = {(play.kind, len(play.ranks)): play for play in reversed(EVERY_PLAY)}
    for over in (None, *leads.values(), *rng.sample(legal_plays(hand), 5)):
        accepted = {read_play(ranks, over) for ranks in subsets} - {None}
        assert sorted(legal_plays(hand, over)) == sorted(accepted), (hand, over)
