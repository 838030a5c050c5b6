import pytest

import rendering
from rendering import text
from rendering.text import headline, lettering, printable, readable_name, tag


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        ("Ann🎉🃏", "Ann"),
        ("👨\u200d👩\u200d👧 Ann ♥\ufe0f", "Ann ♥"),
        ("\u202eAnn\u200f\u200b\ufeff", "Ann"),
        ("A\x00n\x1bn\ud800", "Ann"),
        ("Ann\n\tLee", "Ann Lee"),
        ("Z\u0336\u0353oe\u0301", "Zoé"),
        ("𝓐𝓷𝓷", "Ann"),
        ("歡樂斗地主 한글 Жук", "歡樂斗地主 한글 Жук"),
    ],
)
def test_characters_the_font_lacks_are_dropped(given, kept):
    assert printable(given) == kept
    assert lettering(given, 26).tobytes() == lettering(kept, 26).tobytes()


@pytest.mark.parametrize("name", ["", " ", "🎉", "\u3164\u2800", "\u200b", "مرحبا"])
def test_a_name_with_nothing_left_falls_back(name):
    assert readable_name(name, "Seat 1") == "Seat 1"


@pytest.mark.parametrize("long", ["W" * 80, "龘" * 80, "i" * 300, "9,223,372,036,854,775,807"])
def test_text_never_outgrows_its_width(long):
    assert lettering(long, 26, 120).width <= 120
    assert headline(long, 26, 120).width <= 120
    assert tag(long, width=120).width <= 120


def test_a_long_name_is_cut_rather_than_made_small():
    cut = lettering("W" * 32, 26, 190, cut=True)
    assert cut.width <= 190
    assert cut.height == lettering("W", 26).height


def test_the_font_check_fails_without_the_font(monkeypatch, tmp_path):
    assert rendering.check_font() == "WenQuanYi Micro Hei"
    monkeypatch.setattr(text, "FONT", tmp_path / "missing.ttc")
    with pytest.raises(OSError, match="cannot open"):
        rendering.check_font()
