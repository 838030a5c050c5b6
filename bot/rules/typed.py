"""Cards and bids as people type them, and ranks as we print them."""

import re
from enum import StrEnum
from typing import NamedTuple

from bot.rules.actions import Verb
from bot.rules.cards import CHAIN_RANKS, HEIGHT, JOKERS, RANKS, SUITS, sort_ranks
from bot.rules.plays import Play

LONGEST = 200


class Misread(StrEnum):
    UNKNOWN = "unknown"  # text: the first character, or the word, that is no card
    EMPTY = "empty"
    X_OR_ONE = "x-or-one"  # text: "X" or "1"
    WHICH_JOKER = "which-joker"
    TOO_MANY = "too-many"  # text: the rank
    TOO_LONG = "too-long"


class Unreadable(NamedTuple):
    reason: Misread
    text: str = ""


# Not NFKC, which would also turn "²" and "②" into cards.
_FOLD = {
    **{wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)},
    **str.maketrans("對個張條帶過雙鉤鈎搶兩倆兒紅塊", "对个张条带过双钩钩抢两俩儿红块"),
    **str.maketrans("､–—−〜’‘`", "、---~'''"),
    **dict.fromkeys(map(ord, "\ufe0e\ufe0f\u200b\ufeff")),  # invisible: emoji styles and the like
}
_SUIT = re.compile("[♠♥♦♣♤♡♢♧❤]|黑桃|红桃|红心|方块|方片|梅花|草花")

_ANY_JOKER = "?"
_PLAIN = {
    **{rank.lower(): rank for rank in RANKS[:13]},
    **dict(zip("二三四五六七八九十勾钩圈尖0", "23456789TJJQAT", strict=True)),
    "10": "T",
    "老k": "K",
}
_JOKER_NAMES = {
    "B": "b,xw,小王,小鬼,small joker,little joker,black joker",
    "R": "r,dw,大王,大鬼,big joker,red joker",
    JOKERS: "王炸,火箭,双王,双鬼,鬼王,大小王,大小鬼,rocket,jokers,both jokers",
    _ANY_JOKER: "王,鬼,joker,🃏",
}
_NAMES = _PLAIN | {
    name: ranks for ranks, names in _JOKER_NAMES.items() for name in names.split(",")
}
_NUMBERS = dict(zip("一二两俩三仨四", (1, 2, 2, 2, 3, 3, 4), strict=True))


def _any_of(names: dict[str, str]) -> str:
    return "|".join(sorted(names, key=len, reverse=True))


_RANK = _any_of(_PLAIN)
_COUNT = "(?:[一1] ?)?对[儿子]?|[1-9一二两三四] ?[个张条]|[俩仨]"
_TO = " ?[~到至] ?"
_CARDS = (
    f"(?P<low3>{_RANK})(?P=low3){{2}}{_TO}(?P<high3>{_RANK})(?P=high3){{2}}"  # 333~555
    f"|(?P<low2>{_RANK})(?P=low2){_TO}(?P<high2>{_RANK})(?P=high2)"  # 33~55
    f"|(?P<low1>{_RANK}){_TO}(?:(?P=count) ?)?(?P<high1>{_RANK})"  # 3~7, 对3到对5
    f"|(?P<name>{_any_of(_NAMES)})"
)
_TOKEN = re.compile(
    f"[ ,、+带-]|(?:(?P<count>{_COUNT}) ?)?(?:{_CARDS})|(?P<doubtful>[x1])|(?P<unknown>.)"
)
_DASHED = re.compile(f"({_RANK}) ?- ?({_RANK})")

_WORDS = {
    Verb.PASS: "pass,p,过,过牌,不出,不要,要不起",
    Verb.CALL: "call,叫,叫地主",
    Verb.NO_CALL: "dontcall,nocall,不叫,不叫地主",
    Verb.ROB: "rob,抢,抢地主,我抢",
    Verb.NO_ROB: "dontrob,norob,不抢,不抢地主",
    Verb.DOUBLE: "double,加倍",
    Verb.NO_DOUBLE: "dontdouble,nodouble,不加倍,不加",
    Verb.REVEAL: "reveal,faceup,gofaceup,明牌",
}
_READY = ("ready", "准备", "準備", "开始", "開始", "开始游戏", "開始遊戲")
_READY_FACE_UP = ("readyfaceup", "明牌开始", "明牌開始")
_VERBS = {word: verb for verb, words in _WORDS.items() for word in words.split(",")}

# Whole lines that spell cards but are only ever said as talk. "k", "88" and "666" are not
# here: they are also the usual way to type those cards.
_CHAT = re.compile(
    r"""(?i: at|ta|jk|brb|bar|art|rat|bat|tab|tar|tat|tart|bark|brat|aka|tbt|tba|rt|qaq|brr+ )
    |[Jj]aja(?:ja)*j?|[Aa]jaj(?:aj)*a?|[Kk]aka(?:ka)*k?  # laughter
    |[+-][0-9]+|[AaBb][+-]+  # votes and marks
    |100+|[1-9][0-9]?,000  # amounts
    |(.)对\1  # "3对3" is three against three
    |王八""",
    re.VERBOSE,
)


def _fold(text: str) -> str:
    return " ".join(text.translate(_FOLD).split())


def _span(first: str, last: str) -> str:
    """The ranks from one to the other, whichever is the higher."""
    if first == "2" or (first, last) == ("A", "5"):
        # Poker's low straights: no play here, and not to be taken for a long one read downwards.
        low_aces = "A2" + CHAIN_RANKS
        return low_aces[low_aces.index(first) : low_aces.rindex(last) + 1]
    low, high = sorted((HEIGHT[first], HEIGHT[last]))
    return RANKS[low : high + 1]


def _times(count: str | None) -> int:
    if count is None:
        return 1
    return 2 if "对" in count else _NUMBERS.get(count[0]) or int(count[0])


def _cards(token: re.Match[str]) -> str:
    ranks = _NAMES.get(token["name"], "")
    for width in (1, 2, 3):
        if low := token[f"low{width}"]:
            ranks = _span(_PLAIN[low], _PLAIN[token[f"high{width}"]]) * width
    return ranks * _times(token["count"])


def _spelled(text: str) -> str | Unreadable:
    if dashed := _DASHED.fullmatch(text):
        first, last = (_PLAIN[name] for name in dashed.groups())
        if "2" not in (first, last) and len(straight := _span(first, last)) >= 5:
            return straight
    tokens = list(_TOKEN.finditer(text))
    for group, reason in (("unknown", Misread.UNKNOWN), ("doubtful", Misread.X_OR_ONE)):
        if found := next((token[group] for token in tokens if token[group]), None):
            return Unreadable(reason, "X" if found == "x" else found)
    return "".join(map(_cards, tokens))


def read_ranks(text: str, hand: str = "") -> str | Unreadable:
    """Typed cards as ascending ranks. `hand` says which joker a lone 王 is."""
    if len(text) > LONGEST:
        return Unreadable(Misread.TOO_LONG)
    ranks = _spelled(_fold(_SUIT.sub(" ", _fold(text).lower())))
    if isinstance(ranks, Unreadable):
        return ranks
    if not ranks:
        return Unreadable(Misread.EMPTY)
    if ranks.count(_ANY_JOKER) > 1:  # 对王 can only be both
        ranks = ranks.replace(_ANY_JOKER, "B", 1).replace(_ANY_JOKER, "R")
    if _ANY_JOKER in ranks:
        held = [joker for joker in JOKERS if joker in hand]
        if len(held) != 1:
            return Unreadable(Misread.WHICH_JOKER)
        ranks = ranks.replace(_ANY_JOKER, held[0])
    for rank in RANKS:
        if ranks.count(rank) > (1 if rank in JOKERS else len(SUITS)):
            return Unreadable(Misread.TOO_MANY, rank)
    return sort_ranks(ranks)


def _as_word(line: str) -> str:
    """A control's label without its spacing, its factor or a full stop: "Rob ×2!" is "rob"."""
    return re.sub("[ '-]|[×x*][2-5](?=[.。!]*$)", "", line.lower()).rstrip(".。!")


def read_ready(text: str) -> bool | None:
    """Before the deal: True for Ready face up, False for Ready, and None for anything else."""
    word = _as_word(_fold(text[:LONGEST]))
    if word in _READY_FACE_UP or _VERBS.get(word) is Verb.REVEAL:
        return True
    return False if word in _READY else None


def read_typed(text: str, hand: str = "") -> str | Verb | Unreadable:
    """A line from a player: a pass or a bid, else ranks. A Verb is a str too: test for it first."""
    if len(text) > LONGEST:
        return Unreadable(Misread.TOO_LONG)
    line = _fold(text)
    if verb := _VERBS.get(_as_word(line)):
        return verb
    if _CHAT.fullmatch(line):
        return Unreadable(Misread.UNKNOWN, line)
    return read_ranks(text, hand)


def show_ranks(ranks: str, jokers: tuple[str, str] = ("B", "R")) -> str:
    """Ranks in the order given, as players write them: "10 10 J J Q Q"."""
    names = {"T": "10", "B": jokers[0], "R": jokers[1]}
    return " ".join(names.get(rank, rank) for rank in ranks)


def show_play(play: Play, jokers: tuple[str, str] = ("B", "R")) -> str:
    """The main part first: "K K K + 3"."""
    main = "".join(rank for rank in play.ranks if rank in play.main)
    attached = "".join(rank for rank in play.ranks if rank not in play.main)
    return " + ".join(show_ranks(part, jokers) for part in (main, attached) if part)
