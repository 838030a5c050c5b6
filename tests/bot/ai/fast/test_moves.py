from collections import Counter

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from bot.ai.fast.moves import MAX_MOVES, generate
from bot.ai.fast.state import random_playouts
from bot.ai.position import pack, shape_of, unpack
from bot.rules.cards import DECK, RANKS, ranks_of, sort_ranks
from bot.rules.plays import legal_plays, read_play

shuffled = st.lists(st.sampled_from(DECK), min_size=1, max_size=20, unique=True).map(ranks_of)


@st.composite
def clumped(draw):
    """Neighbouring trios and fours, where plays have two readings."""
    counts = draw(st.lists(st.sampled_from([0, 1, 2, 3, 3, 3, 4, 4]), min_size=4, max_size=9))
    ranks = RANKS[draw(st.integers(0, 10)) :]
    held = (r * min(n, 1 if r in "BR" else 4) for r, n in zip(ranks, counts, strict=False))
    return "".join(held)[:20] or "3"


def generated(hand, over=None, pruned=False):
    out = np.zeros(2 * MAX_MOVES, np.int64)
    n = generate(pack(hand), shape_of(over), pruned, out)
    return Counter((unpack(cards), shape) for cards, shape in out.reshape(-1, 2)[:n].tolist())


def expected(hand, over=None):
    plays = [(play.ranks, shape_of(play)) for play in legal_plays(hand, over)]
    return Counter(plays + [("", 0)] * bool(over))


@settings(max_examples=150, derandomize=True, deadline=None)
@given(shuffled | clumped(), shuffled | clumped())
@example("444555666777888", "333444555777")
@example("33334444555566667777", "33334444")
@example("QQQKKKAAA222BR", "333444555666")
def test_the_fast_generator_equals_the_rules_core(hand, other):
    one_of_each_shape = {(play.kind, len(play.ranks)): play for play in legal_plays(other)[::-1]}
    for over in (None, *one_of_each_shape.values()):
        full = generated(hand, over)
        assert full == expected(hand, over)
        pruned = generated(hand, over, pruned=True)
        assert pruned <= full
        assert bool(pruned.keys() - {("", 0)}) == bool(full.keys() - {("", 0)})


@pytest.mark.parametrize("over", ["BR", "2222", "3333"])
def test_bombs_answer_only_lower_bombs(over):
    hand = "4444AAAA5"
    assert generated(hand, read_play(over)) == expected(hand, read_play(over))


@pytest.mark.parametrize("trios", range(2, 7))
def test_the_hands_with_most_plays_leave_room_in_the_list(trios):
    hand = sort_ranks((RANKS[:trios] * 3 + RANKS[trios:])[:20])
    assert generated(hand).total() < 0.7 * MAX_MOVES


def test_random_playouts_end_and_follow_their_seed():
    wins = [random_playouts(2000, np.array([seed])) for seed in (1, 1, 2)]
    assert wins[0] == wins[1] != wins[2]
    assert 600 < wins[0] < 800
