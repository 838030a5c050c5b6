import pytest

from bot.rules.cards import ranks_of
from bot.rules.plays import Kind, read_play
from cogs.locales.texts import LANGUAGES, words
from rendering.lessons import draw_kinds, example
from tests.support.scenes import opened


@pytest.mark.parametrize("kind", Kind)
def test_each_example_is_a_real_play_of_its_kind(kind):
    cards = [card for group in example(kind) for card in group]
    assert len(set(cards)) == len(cards)
    assert read_play(ranks_of(cards)).kind is kind


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_kind_is_named(language):
    said = words(language)
    for first in (0, 5, 9):
        kinds = list(Kind)[first : first + 5]
        picture = draw_kinds(kinds, said, "jpeg")
        assert opened(picture).size == (720, 562)
        assert all(said(f"kind-{kind}") in picture.alt for kind in kinds)


@pytest.mark.parametrize("count", [0, 6])
def test_too_few_or_too_many_kinds_are_refused(count):
    with pytest.raises(ValueError, match="1 to 5"):
        draw_kinds(list(Kind)[:count], words("en"), "jpeg")
