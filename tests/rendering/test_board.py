import pytest

from cogs.locales.texts import LANGUAGES, words
from rendering.board import BoardRow, draw_board
from tests.support.scenes import opened

EN = words("en")
OWN = BoardRow(2, "Bo", "900", own=True)


def test_the_askers_row_is_shown_once():
    rows = [BoardRow(1, "🎉", "1,000"), OWN]
    picture = draw_board("Coins", rows, OWN, EN, "jpeg")
    assert picture.alt == "Coins. #1 Player: 1,000. #2 Bo (You): 900."
    assert picture == draw_board("Coins", rows, None, EN, "jpeg")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("count", [0, 1, 10])
def test_any_page_has_one_size_and_ends_on_the_askers_row(language, count):
    rows = [BoardRow(999_990 + n, "W" * 99, f"{2**63:,}") for n in range(count)]
    picture = draw_board("龘" * 200, rows, OWN, words(language), "jpeg")
    assert opened(picture).size == (720, 690)
    assert len(picture.alt) <= 1024
    assert picture.alt[:-1].endswith("900")


def test_an_overfull_page_is_refused():
    with pytest.raises(ValueError, match="10 rows"):
        draw_board("Coins", [OWN] * 11, None, EN, "jpeg")
