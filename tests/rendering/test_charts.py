from datetime import UTC, datetime, timedelta

import pytest

from cogs.locales.texts import LANGUAGES, words
from rendering.charts import BOTTOM, LEFT, RIGHT, TOP, draw_chances, draw_coins
from tests.support.scenes import opened

EN = words("en")
START = datetime(2026, 3, 1, tzinfo=UTC)


def history(coins, step=timedelta(days=1)):
    return [(START + n * step, amount) for n, amount in enumerate(coins)]


@pytest.mark.parametrize(
    "points",
    [[], history([0]), history([5, 5]), history([1, 9], timedelta()), history([0, 2**63 - 1])],
)
def test_odd_histories_are_drawn(points):
    assert opened(draw_coins(points, words("zh-TW"), "jpeg")).size == (720, 400)


def test_the_coins_are_told_in_order_of_time():
    assert draw_coins(history([3000, 120, 9000, 4500])[::-1], EN, "jpeg").alt == (
        "Coins went from 3,000 on 3/1 to 4,500 on 3/4; lowest 120, highest 9,000."
    )


def test_a_long_history_keeps_its_peak():
    coins = [0] * 10_001
    coins[5001] = 4000
    chart = opened(draw_coins(history(coins), EN, "png"))
    assert chart.getpixel(((LEFT + RIGHT) // 2, TOP + 2))[0] > 200


@pytest.mark.parametrize(("chance", "red"), [(0.9, True), (0.1, False)])
def test_the_landlords_share_fills_from_the_bottom(chance, red):
    chart = opened(draw_chances([chance] * 9, 0, [], EN, "png"))
    r, _, b = chart.getpixel((RIGHT - 40, (TOP + BOTTOM) // 2 + 10))
    assert (r > b) is red


def test_the_chances_are_told():
    assert draw_chances([0.5, 0.62, 0.3, 1], 1, [2, 99], EN, "jpeg").alt == (
        "Chance to win at move 1 of 3: landlord 62%, peasants 38%. Better play missed: Move 2."
    )


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("chances", [[], [0.5], [float("nan"), -1, 2] * 60])
def test_odd_chances_are_drawn(language, chances):
    picture = draw_chances(chances, 500, range(-1, 200), words(language), "jpeg")
    assert opened(picture).size == (720, 400)
    assert len(picture.alt) <= 1024
