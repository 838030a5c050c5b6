import pytest

from bot.rules.cards import read_cards
from bot.rules.game import SEATS
from bot.rules.plays import Kind
from bot.rules.settle import BONUS_FACTORS, TASKS, Multiplier, bottom_bonus, multiplier, outcome
from tests.games import TO_PLAY, deal_of, played, random_game

# With the bottom cards 3, 7 and K, seat 0 holds 3456789TJQKA 777 KKK 33 and seat 1 a rocket.
HANDS = ("334567789TJQKKKA7", "456689TJQA2222BR6")
SWEEP = ("0 play 3456789TJQKA", "1 pass", "2 pass", "0 play 777", "1 pass", "2 pass")
LANDLORD_SPRING = (*SWEEP, "0 play KKK33")
PEASANT_OUT = [
    step
    for ranks in ("BR", "2222", "6664", "89TJQ", "5")
    for step in (f"1 play {ranks}", "2 pass", "0 pass")
] + ["1 play A"]
PEASANT_SPRING = ("0 play 3", *PEASANT_OUT)


def result(moves, bidding=TO_PLAY, **deal):
    return outcome(played(deal_of(*HANDS, **deal), *bidding, *moves))


def doubling(*seats):
    return (*TO_PLAY[:3], *(f"{s} {'double' if s in seats else 'no-double'}" for s in SEATS))


@pytest.mark.parametrize(("seen", "factor"), [(0, 5), (1, 4), (9, 4), (10, 3), (16, 3), (17, 2)])
def test_the_earlier_a_reveal_the_larger_its_factor(seen, factor):
    assert multiplier(played(deal_of(), f"0 reveal {seen}")).total == factor


def test_only_the_largest_reveal_counts():
    assert multiplier(played(deal_of(), *TO_PLAY, "0 reveal 20")).total == 2
    assert multiplier(played(deal_of(), "0 reveal 6", "1 reveal 12", *TO_PLAY)).total == 4


def test_a_call_is_worth_nothing_and_each_rob_doubles():
    assert multiplier(played(deal_of(), "0 call")).total == 1
    assert multiplier(played(deal_of(), "0 call", "1 rob", "2 rob", "0 rob")).total == 8


@pytest.mark.parametrize(
    ("bottom", "factor"),
    [
        pytest.param("B R 3s", 4, id="both jokers"),
        pytest.param("2s 2h 2d", 3, id="three of a kind"),
        pytest.param("As Qh Kd", 3, id="three in a row"),
        pytest.param("3s 9s Ks", 3, id="three of one suit"),
        pytest.param("3s 4s 5s", 3, id="only the highest bonus applies"),
        pytest.param("Ks Ah 2d", 1, id="a row lies within 3 to A"),
        pytest.param("2s 3h 4d", 1, id="a row does not wrap"),
        pytest.param("3s 9s B", 2, id="a joker has no suit"),
        pytest.param("As 2h B", 2, id="a joker is in no row"),
        pytest.param("9s 9h 3d", 2, id="a pair"),
        pytest.param("9s 9h R", 2, id="a pair and a joker do not multiply"),
    ],
)
def test_bottom_cards(bottom, factor):
    assert BONUS_FACTORS.get(bottom_bonus(read_cards(bottom)), 1) == factor


def test_the_tasks_and_their_factors():
    threes = ("trio-single", "trio-pair", "straight", "pair-chain", "trio-chain")
    assert {"single": 2, "pair": 2, **dict.fromkeys(threes, 3), "bomb": 4, "rocket": 5} == TASKS


def test_a_task_is_met_by_the_last_play_whoever_makes_it():
    assert result(LANDLORD_SPRING, task=Kind.TRIO_PAIR).multiplier.task == 3
    assert result(PEASANT_SPRING, task=Kind.SINGLE).multiplier.task == 2
    assert result(LANDLORD_SPRING, task=Kind.STRAIGHT).multiplier.task == 1


def test_spring_when_neither_peasant_played_a_card():
    assert result(LANDLORD_SPRING).multiplier == Multiplier(spring=2)
    answered = (*SWEEP[:4], "1 play BR", "2 pass", "0 pass", "1 play 4", "2 pass", "0 play K")
    ending = ("1 pass", "2 pass", "0 play KK", "1 pass", "2 pass", "0 play 33")
    assert result((*answered, *ending)).multiplier == Multiplier(bombs=2)


def test_spring_when_the_landlord_loses_having_made_one_play():
    assert result(PEASANT_SPRING).multiplier == Multiplier(bombs=4, spring=2)
    twice = ("0 play 3", "1 pass", "2 pass", *PEASANT_SPRING)
    assert result(twice).multiplier == Multiplier(bombs=4)


@pytest.mark.parametrize(
    ("seats", "changes"),
    [
        ((), (40, -20, -20)),
        ((1,), (60, -40, -20)),
        ((0,), (80, -40, -40)),
        ((0, 2), (120, -40, -80)),
    ],
)
def test_doubles_count_pair_by_pair(seats, changes):
    assert result(LANDLORD_SPRING, doubling(*seats)).changes == changes


def test_a_peasant_pays_at_most_what_they_have_and_the_other_no_more_for_it():
    assert result(LANDLORD_SPRING, coins=(0, 7, 3000)).changes == (27, -7, -20)


def test_a_winner_is_paid_in_full_however_little_they_have():
    assert result(PEASANT_SPRING, coins=(3000, 0, 1)).changes == (-160, 80, 80)


@pytest.mark.parametrize(
    ("doubled", "coins", "changes"),
    [((), 101, (-101, 51, 50)), ((2,), 100, (-100, 34, 66)), ((1,), 100, (-100, 67, 33))],
)
def test_a_short_landlord_pays_in_proportion_and_the_odd_coin_to_who_went_out(
    doubled, coins, changes
):
    assert result(PEASANT_SPRING, doubling(*doubled), coins=(coins, 5, 5)).changes == changes


def test_coins_sum_to_zero_and_nobody_pays_more_than_they_have_or_owe():
    finished = [(game, outcome(game)) for game in map(random_game, range(60)) if outcome(game)]
    assert len(finished) > 45
    for game, settled in finished:
        assert sum(settled.changes) == 0
        for seat, change in enumerate(settled.changes):
            assert game.deal.coins[seat] + change >= 0
            assert 0 <= (change if settled.won(seat) else -change) <= settled.stakes[seat]
