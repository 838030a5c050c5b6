import random

import pytest

from bot.rules.actions import Verb
from bot.rules.cards import DECK, RANKS, holds, ranks_of, sort_ranks
from bot.rules.plays import legal_plays, read_play
from bot.rules.typed import Misread, Unreadable, read_ranks, read_typed, show_play, show_ranks
from tests.support import ROOT

WHOLE_DECK = ranks_of(DECK)
CASES = (ROOT / "tests/cases/typed.tsv").read_text("utf-8").splitlines()
JOKER_NAMES = [("B", "R"), ("小王", "大王"), ("Small Joker", "Big Joker")]


@pytest.mark.parametrize("read", [read_ranks, read_typed])
@pytest.mark.parametrize("case", CASES)
def test_the_listed_spellings(read, case):
    text, expected = case.split("\t")
    ranks = read(text)
    assert ("refused" if isinstance(ranks, Unreadable) else ranks) == expected


@pytest.mark.parametrize(
    ("ranks", "spellings"),
    [
        ("TT", "对10|對十|一对0|1对T|两个10|兩張10|2个10|俩10|10 10|1010|１０，１０|对 10|对儿10"),
        ("TTT", "三个10|3個10|3 个 10|仨十|三条T|101010|000"),
        ("3JJJ", "鉤鉤鉤帶3|三张钩带一张3|3个j带1个3|JJJ、3|j\nj\tj\u30003"),
        ("44555", "555对4|三个五带对四|3个5+2个4|54545"),
        ("TJQKA", "10到A|10-A|A-10|T~a|十至尖|１０～Ａ|10 – A|♠10-♥A|10jqka|0JQKA|A到10|akqjt"),
        ("334455", "33~55|对3到对5|对3到5|对3对4对5|3-3-4-4-5-5"),
        ("333444", "333到444|三个3三个4|3个33个4"),
        ("33", "3-3|♠\ufe0f3♥\ufe0f3|3♦\ufe0e 3♧|黑桃3 紅心3|对♠3"),
        ("37", "3 7|3-7-|3+7"),
        ("35", "3-5"),
        ("B", "b|XW|小鬼|small joker|Black  Joker"),
        ("R", "r|DW|大鬼|big joker|RED JOKER"),
        (
            "BR",
            "双王|雙王|大小王|对王|一對鬼|两个王|王王|大王小王|B-R|joker joker|jokers|ＲＯＣＫＥＴ",
        ),
        ("6666BR", "四个6带王炸|6666+rocket"),
        ("345A2", "A到5|A-5"),
        ("34562", "2到6"),
        ("JQKA2", "J~2"),
    ],
)
def test_other_spellings(ranks, spellings):
    spellings = spellings.split("|")
    assert {text: read_typed(text) for text in spellings} == dict.fromkeys(spellings, ranks)


@pytest.mark.parametrize("name", ["王", "鬼", "joker", "🃏"])
def test_a_lone_joker_is_the_one_in_the_hand(name):
    assert read_ranks(name, "34B") == "B"
    assert read_typed(f"333带{name}", "333R") == "333R"
    assert read_ranks(name, "BR") == read_ranks(name, "34") == Unreadable(Misread.WHICH_JOKER)


@pytest.mark.parametrize(
    ("verb", "words"),
    [
        (Verb.PASS, "pass|P|ＰＡＳＳ|过|過|不出|不要|要不起| 过。"),
        (Verb.CALL, "叫地主|叫|Call"),
        (Verb.NO_CALL, "不叫|Don't call|don’t call|DONT CALL|no-call"),
        (Verb.ROB, "抢|搶|抢地主|搶地主|Rob"),
        (Verb.NO_ROB, "不抢|不搶|Don't rob|dont rob"),
        (Verb.DOUBLE, "加倍|Double|double!"),
        (Verb.NO_DOUBLE, "不加倍|Don’t double"),
        (Verb.REVEAL, "明牌|Reveal"),
    ],
)
def test_passing_and_bidding_words(verb, words):
    for word in words.split("|"):
        assert read_typed(word) is verb, word
        assert isinstance(read_ranks(word), Unreadable)


@pytest.mark.parametrize(
    ("text", "reason", "detail"),
    [
        ("", Misread.EMPTY, ""),
        (" ,♠带", Misread.EMPTY, ""),
        ("3点见", Misread.UNKNOWN, "点"),
        ("xd", Misread.UNKNOWN, "d"),
        ("3~", Misread.UNKNOWN, "~"),
        ("10个3", Misread.UNKNOWN, "个"),
        ("²②", Misread.UNKNOWN, "²"),
        ("789xj", Misread.X_OR_ONE, "X"),
        ("111", Misread.X_OR_ONE, "1"),
        ("1♠0", Misread.X_OR_ONE, "1"),
        ("5个10", Misread.TOO_MANY, "T"),
        ("对小王", Misread.TOO_MANY, "B"),
        ("王王王", Misread.TOO_MANY, "R"),
        ("3" + " " * 200, Misread.TOO_LONG, ""),
    ],
)
def test_each_misreading_has_its_reason(text, reason, detail):
    assert read_typed(text) == read_ranks(text) == Unreadable(reason, detail)


def test_200_characters_are_not_too_many():
    assert read_typed("3" + " " * 199) == "3"


@pytest.mark.parametrize(
    "line",
    [
        *("at", "bar", "Art", "that", "brb", "ta", "jk", "QAQ", "jajaj", "kakaka", "ok", "king"),
        *("+2", "-5", "A+", "100", "1000", "3,000", "3?", "k.", "<3", "9 to 5", "3:30"),
        *("对", "对对对", "对啊", "三个", "三带一", "3对3", "王八", "过来", "不要啊"),
        *("call me", "pass?", "double what"),
    ],
)
def test_chat_plays_no_card(line):
    assert read_typed(line, WHOLE_DECK[:-1]).reason is Misread.UNKNOWN


def test_chat_that_is_also_the_usual_spelling_stays_cards():
    lines = {"k": "K", "a": "A", "kk": "KK", "666": "666", "88": "88", "2333": "3332", "三": "3"}
    assert {line: read_typed(line) for line in lines} == lines


def test_a_hand_is_never_taken_for_chat():
    assert [read_ranks(hand) for hand in ("jk", "art", "100")] == ["JK", "TAR", "TT"]


def test_ranks_and_plays_are_shown_as_players_write_them():
    assert show_ranks("TTJJQQ") == "10 10 J J Q Q"
    assert show_play(read_play("3KKK")) == "K K K + 3"
    assert show_play(read_play("6666BR"), ("小王", "大王")) == "6 6 6 6 + 小王 大王"
    assert show_play(read_play("BR")) == "B R"


def test_what_we_print_reads_back():
    plays = legal_plays(WHOLE_DECK)
    for play in [play for play in plays if len(play.ranks) < 6] + plays[::40]:
        assert read_typed(play.ranks) == play.ranks
        for jokers in JOKER_NAMES:
            assert read_typed(show_play(play, jokers)) == play.ranks
    for jokers in JOKER_NAMES:
        assert read_typed(show_ranks(WHOLE_DECK, jokers)) == WHOLE_DECK


def test_spelling_order_and_separators_do_not_matter():
    names = {rank: [rank, rank.lower(), chr(ord(rank) + 0xFEE0)] for rank in RANKS}
    for rank, more in zip("23456789TTJJQA", "二三四五六七八九十0勾钩圈尖", strict=True):
        names[rank].append(more)
    names["T"].append("10")
    names["B"] += ["小王", "小鬼", "xw"]
    names["R"] += ["大王", "大鬼", "dw"]
    rng = random.Random(1)
    for _ in range(2000):
        ranks = rng.sample(WHOLE_DECK, rng.randint(3, 20))
        gaps = ["", "", " ", ",", "，", "、", "-", "+", "带", "♠", "♥\ufe0f"]
        text = "".join(rng.choice(names[rank]) + rng.choice(gaps) for rank in ranks)
        assert read_ranks(text) == sort_ranks(ranks), text


def test_any_text_gives_cards_of_the_deck_or_a_reason():
    pieces = [*"0123459ajktbrx 对一两三五十个张俩带到~-+王鬼小大炸?♠İ\0\ud800\n", "10", "joker"]
    rng = random.Random(2)
    read = 0
    for _ in range(20_000):
        text = "".join(rng.choices(pieces, k=rng.randint(0, 6)))
        ranks = read_typed(text, rng.choice(["", "B", "BR"]))
        if not isinstance(ranks, Unreadable):
            read += 1
            assert ranks and holds(WHOLE_DECK, ranks), text
            assert read_typed(show_ranks(ranks)) == ranks == sort_ranks(ranks), text
    assert read > 1000
