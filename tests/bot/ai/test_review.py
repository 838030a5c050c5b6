import pytest

from bot.ai.arena import move
from bot.ai.level import Level
from bot.ai.review import CLEAR_GAIN, MOST_MISTAKES, review
from bot.rules.actions import Action, Verb
from bot.rules.game import act, finish_dealing, new_game
from tests.bot.ai.games import after, dealt, fresh, played, random_positions, to_move


def test_a_review_follows_the_game_and_names_legal_improvements():
    positions = list(random_positions(seed=1, games=1))
    end = move(positions[-1], to_move(positions[-1]).hand)
    found = review(end)
    assert found == review(end)
    assert len(found.chances) == len(end.moves) + 1
    assert all(0 <= chance <= 1 for chance in found.chances)
    assert found.chances[-1] == found.chances[-2] == (end.moves[-1].seat == end.landlord)
    assert 1 <= len(found.mistakes) <= MOST_MISTAKES
    for mistake in found.mistakes:
        seen, made = to_move(positions[mistake.index]), end.moves[mistake.index]
        assert mistake.seat == made.seat and mistake.better != made.play
        assert mistake.better in seen.legal_plays() or (mistake.better is None and seen.to_beat)
        assert CLEAR_GAIN <= mistake.gain <= 1


def test_throwing_away_a_sure_win_is_found():
    deal = dealt("3456789TJQKA222BR", "3456789TJQKA2JJ55", bottom="344")
    opening = ["3456789TJQKA", "", "", "3222", "", "", "4", "2", ""]
    found = review(after(deal, *opening, "", "3456789TJQKA", "", "", "55", "", "", "JJ"))
    assert found.chances[len(opening)] > 0.9 and found.chances[-1] == 0
    assert any(m.seat == 0 and m.better.ranks == "BR" for m in found.mistakes)


def test_a_game_with_a_reveal_is_reviewed(brain):
    game = finish_dealing(act(new_game(fresh(2).deal), Action(1, Verb.REVEAL)))
    *_, end = played(game, [Level.EASY] * 3)
    assert len(review(end).chances) == len(end.moves) + 1


def test_an_unfinished_game_is_refused():
    with pytest.raises(ValueError, match="finished"):
        review(fresh(0))
