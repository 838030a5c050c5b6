"""The networks' inputs, as lists of the binary features that are on.

A list's entry 0 is its length and entry 1 the first feature of the next group; the features follow.
`seat_features` and `move_features` read only what the seat to move may know.
"""

from bot.ai.fast.cards import (
    BOMB,
    PAIR,
    SINGLE,
    TRIO,
    TRIO_PAIR,
    at_least,
    bombs_in,
    higher,
    low_rank,
    shape_size,
    size,
)
from bot.ai.fast.jit import Ints, kernel, popcount
from bot.ai.fast.plan import outlook
from bot.ai.fast.state import (
    BOTTOM,
    HAND,
    LAST,
    LED,
    OWNER,
    PASSED,
    PLAYED,
    SPARED_PAIR,
    SPARED_SINGLE,
    TABLE,
    TURN,
)

LIST_SIZE = 160


@kernel("void(I, i8, i8)")
def _one_of(out: Ints, value: int, options: int) -> None:
    """A group with one feature on; larger values share the last, and negative ones have none."""
    if value >= 0:
        out[2 + out[0]] = out[1] + min(value, options - 1)
        out[0] += 1
    out[1] += options


@kernel("void(I, i8)")
def _cards(out: Ints, cards: int) -> None:
    ranks = at_least(cards, 1)
    while ranks:
        rank = low_rank(ranks)
        ranks &= ranks - 1
        out[2 + out[0]] = out[1] + min(4 * rank, 39 + rank) + (cards >> 4 * rank & 15) - 1
        out[0] += 1
    out[1] += 54


@kernel("void(I, i8)")
def _shape(out: Ints, shape: int) -> None:
    _one_of(out, shape >> 8, 15)
    _one_of(out, shape & 15 if shape else -1, 15)


@kernel("i8(i8)")
def _top(ranks: int) -> int:
    """The highest of a set of ranks, as a set."""
    for shift in (4, 8, 16, 32):
        ranks |= ranks >> shift
    return ranks - (ranks >> 4)


@kernel("i8(I)")
def _situation(state: Ints) -> int:
    """One of nine: the seat to move, and whose play it faces."""
    return int(3 * state[TURN] + state[OWNER])


@kernel("UniTuple(i8, 2)(I)")
def _unseen(state: Ints) -> tuple[int, int]:
    """The other two hands together, and the size of the largest opposing hand."""
    seat = state[TURN]
    cards = state[HAND + (seat + 1) % 3] + state[HAND + (seat + 2) % 3]
    most = size(state[HAND]) if seat else max(size(state[HAND + 1]), size(state[HAND + 2]))
    return cards, most


@kernel("i8(I, I)")
def seat_features(state: Ints, out: Ints) -> int:
    """Also returns the plays that the hand needs, for `move_features`."""
    out[0] = out[1] = 0
    seat = state[TURN]
    hand = state[HAND + seat]
    unseen, most = _unseen(state)
    plays, losers, _, _ = outlook(hand, unseen, 0, most)
    _one_of(out, _situation(state), 9)
    _cards(out, hand)
    _cards(out, unseen)
    _cards(out, state[BOTTOM] if seat else 0)
    _shape(out, state[TABLE])
    _one_of(out, plays, 11)
    _one_of(out, losers, 9)
    _one_of(out, size(hand) - 1, 20)
    _one_of(out, bombs_in(unseen) if most > 1 else 0, 4)
    for step in (1, 2):
        other = (seat + step) % 3
        left = size(state[HAND + other])
        _cards(out, state[PLAYED + other])
        _one_of(out, left - 1, 20)
        _one_of(out, 7 * seat + min(left - 1, 6), 21)
        _shape(out, state[LED + other])
        _shape(out, state[LAST + other])
        _one_of(out, state[SPARED_SINGLE + other] - 1, 15)
        _one_of(out, state[SPARED_PAIR + other] - 1, 15)
        for kind in range(TRIO, TRIO + 5):
            _one_of(out, (state[PASSED + other] >> kind & 1) - 1, 1)
    return plays


@kernel("void(I, i8, i8, i8, I)")
def move_features(state: Ints, cards: int, shape: int, plays_before: int, out: Ints) -> None:
    out[0] = out[1] = 0
    seat, kind = state[TURN], shape >> 8
    hand = state[HAND + seat] - cards
    unseen, most = _unseen(state)
    plays, losers, loose, chains = outlook(hand, unseen, 0, most)
    length = shape_size(shape)
    answers = popcount(higher(unseen, shape)) if shape and length <= most else 0
    group = kind if kind <= PAIR else 3 if kind <= TRIO_PAIR else 4 if kind < BOMB else 5
    holds = 2 if shape == 0 else int(answers == 0)
    _cards(out, hand)
    _cards(out, loose)
    _one_of(out, kind, 15)
    _one_of(out, 15 * min(group - 1, 2) + (shape & 15) if shape else -1, 45)
    _one_of(out, 6 * _situation(state) + group, 54)
    _one_of(out, 6 * (group - 1) + min(answers, 5) if shape else -1, 30)
    _one_of(out, plays, 11)
    _one_of(out, max(0, plays - plays_before + 2), 6)
    _one_of(out, 8 * holds + min(losers, 7), 24)
    _one_of(out, plays - losers, 6)
    _one_of(out, size(hand), 20)
    _one_of(out, chains, 3)
    _one_of(out, bombs_in(hand), 3)
    _one_of(out, popcount(at_least(loose, 1) - at_least(loose, 2)), 6)
    _one_of(out, popcount(at_least(loose, 2) - at_least(loose, 3)), 5)
    for step in (1, 2):
        could_go_out = shape and size(state[HAND + (seat + step) % 3]) == length
        _one_of(out, 2 * seat + (higher(unseen, shape) != 0) if could_go_out else -1, 6)
    ranks = at_least(hand + unseen, 1)
    for _ in range(4):
        top = _top(ranks)
        ranks -= top
        shift = 4 * low_rank(top)
        _one_of(out, 3 * min(hand >> shift & 15, 2) + min(unseen >> shift & 15, 2), 9)


@kernel("i8(I, i8, i8)")
def _holders(state: Ints, rank: int, count: int) -> int:
    """A bit for each seat with `count` cards of the one rank in the set `rank`."""
    seats = 0
    for seat in range(3):
        seats |= (at_least(state[HAND + seat], count) & rank != 0) << seat
    return seats


@kernel("void(I, I)")
def table_features(state: Ints, out: Ints) -> None:
    """For the critic, which sees all three hands."""
    out[0] = out[1] = 0
    table = state[TABLE]
    _one_of(out, _situation(state), 9)
    _shape(out, table)
    for seat in range(3):
        hand = state[HAND + seat]
        rival, other = (state[HAND], 0) if seat else (state[HAND + 1], state[HAND + 2])
        plays, losers, loose, chains = outlook(hand, rival, other, 20)
        answers = 0
        if table and seat != state[OWNER]:
            fits = table >> 8 <= TRIO_PAIR and higher(loose, table) & ~at_least(
                loose, min(table >> 8, TRIO) + 1
            )
            answers = 3 if fits else 2 if higher(hand, table) else 1
        _cards(out, hand)
        _cards(out, loose)
        _one_of(out, size(hand) - 1, 20)
        _one_of(out, plays - 1, 10)
        _one_of(out, 2 * min(losers, 7) + (seat == state[TURN]), 16)
        _one_of(out, plays - losers, 6)
        _one_of(out, chains, 3)
        _one_of(out, bombs_in(hand), 3)
        _one_of(out, answers, 4)
        singles = at_least(loose, 1) - at_least(loose, 2)
        pairs = at_least(loose, 2) - at_least(loose, 3)
        for kind, ranks in ((SINGLE, singles), (PAIR, pairs)):
            best = _top(at_least(rival, kind) | at_least(other, kind))
            beaten = ranks & best - 1 if best else 0
            _one_of(out, 3 * min(popcount(beaten), 4) + min(popcount(ranks - beaten), 2), 15)
    for count, depth in ((1, 5), (2, 3), (3, 1)):
        ranks = 0
        for seat in range(3):
            ranks |= at_least(state[HAND + seat], count)
        _one_of(out, _holders(state, ranks & -ranks, count), 8)
        for _ in range(depth):
            top = _top(ranks)
            ranks -= top
            _one_of(out, _holders(state, top, count), 8)
