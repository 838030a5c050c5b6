"""Cards packed in one integer, four bits a rank, and shapes of plays packed in another.

A set of ranks has the lowest of each rank's four bits set, so it is also one card of each.
A shape is `kind << 8 | ranks in the main part << 4 | top rank`; 0 is a pass or an empty table.
"""

import numpy as np

from bot.ai.fast.jit import kernel, popcount

ACE, TWO, SMALL_JOKER, BIG_JOKER = 11, 12, 13, 14
RANKS = 0x111111111111111
CHAINABLE = 0x111111111111
JOKERS = 0x11 << 4 * SMALL_JOKER
DECK = 0x114444444444444

(
    PASS,
    SINGLE,
    PAIR,
    TRIO,
    TRIO_SINGLE,
    TRIO_PAIR,
    STRAIGHT,
    PAIR_CHAIN,
    TRIO_CHAIN,
    AIRPLANE_SINGLES,
    AIRPLANE_PAIRS,
    FOUR_TWO,
    FOUR_TWO_PAIRS,
    BOMB,
    ROCKET,
) = range(15)

# By kind: cards of each main rank, fewest main ranks, cards in a kicker, kickers per main rank.
WIDTH = np.array([0, 1, 2, 3, 3, 3, 1, 2, 3, 3, 3, 4, 4, 4, 2])
SHORTEST = np.array([0, 1, 1, 1, 1, 1, 5, 3, 2, 2, 2, 1, 1, 1, 1])
KICKER_WIDTH = np.array([0, 0, 0, 0, 1, 2, 0, 0, 0, 1, 2, 1, 2, 0, 0])
KICKERS = np.array([0, 0, 0, 0, 1, 1, 0, 0, 0, 1, 1, 2, 2, 0, 0])


@kernel("i8(i8, i8)")
def at_least(cards: int, count: int) -> int:
    """The ranks held `count` times or more."""
    return (cards + (8 - count) * RANKS) >> 3 & RANKS


@kernel("i8(i8)")
def size(cards: int) -> int:
    return (
        popcount(cards & RANKS) + 2 * popcount(cards & 2 * RANKS) + 4 * popcount(cards & 4 * RANKS)
    )


@kernel("i8(i8)")
def low_rank(cards: int) -> int:
    """The lowest rank held, or 15 for no cards."""
    return min(popcount((cards & -cards) - 1) >> 2, 15)


@kernel("i8(i8, i8)")
def lowest(cards: int, count: int) -> int:
    """The `count` lowest cards, or all of them."""
    taken = 0
    for _ in range(count):
        ranks = at_least(cards - taken, 1)
        taken += ranks & -ranks
    return taken


@kernel("i8(i8)")
def above(rank: int) -> int:
    return RANKS >> 4 * (rank + 1) << 4 * (rank + 1)


@kernel("i8(i8, i8)")
def run_of(top: int, length: int) -> int:
    """The `length` ranks that end at `top`."""
    return RANKS >> 4 * (15 - length) << 4 * (top + 1 - length)


@kernel("i8(i8)")
def bombs_in(cards: int) -> int:
    return popcount(at_least(cards, 4)) + (cards & JOKERS == JOKERS)


@kernel("i8(i8)")
def shape_size(shape: int) -> int:
    kind = shape >> 8
    return int(WIDTH[kind] + KICKER_WIDTH[kind] * KICKERS[kind]) * (shape >> 4 & 15)


@kernel("i8(i8, i8)")
def higher(cards: int, shape: int) -> int:
    """The top ranks of the main parts in `cards` that beat `shape` in its own kind."""
    tops = at_least(cards, WIDTH[shape >> 8])
    for _ in range((shape >> 4 & 15) - 1):
        tops &= tops << 4 & CHAINABLE
    return tops & above(shape & 15)
