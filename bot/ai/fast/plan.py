"""A good way to split a hand into plays, and how many of them others could beat."""

from bot.ai.fast.cards import (
    ACE,
    CHAINABLE,
    JOKERS,
    SHORTEST,
    STRAIGHT,
    TRIO_CHAIN,
    WIDTH,
    above,
    at_least,
    bombs_in,
    higher,
    low_rank,
    run_of,
    shape_size,
)
from bot.ai.fast.jit import kernel, popcount

_PLAY_COST = 16
_BELOW_JACK = 0x11111111


@kernel("i8(i8)")
def _small_groups(cards: int) -> int:
    """The ranks that are a single or a pair, the rocket aside."""
    ranks = at_least(cards, 1) - at_least(cards, 3)
    return ranks - JOKERS if cards & JOKERS == JOKERS else ranks


@kernel("UniTuple(i8, 3)(i8, i8, i8)")
def _split(cards: int, first_shape: int, chained_trios: int) -> tuple[int, int, int]:
    trios = popcount(at_least(cards, 3) - at_least(cards, 4))
    small = _small_groups(cards)
    weak = max(0, popcount(small & CHAINABLE) - trios - chained_trios)
    best = (
        _PLAY_COST * (weak + trios - bombs_in(cards))
        + 2 * popcount(small & _BELOW_JACK)
        + popcount(small & ~at_least(cards, 2))
    )
    loose, chains = cards, 0
    for kind in range(max(STRAIGHT, first_shape >> 8), TRIO_CHAIN + 1):
        tops = at_least(cards, WIDTH[kind]) & CHAINABLE
        length = 1
        while tops:
            tops &= tops << 4
            length += 1
            left = tops if length >= SHORTEST[kind] else 0
            while left:
                top = low_rank(left)
                left &= left - 1
                shape = kind << 8 | length << 4 | top
                if shape < first_shape:
                    continue
                cost, rest, more = _split(
                    cards - run_of(top, length) * WIDTH[kind],
                    shape,
                    chained_trios + (length if kind == TRIO_CHAIN else 0),
                )
                if cost + _PLAY_COST - 1 < best:
                    best, loose, chains = cost + _PLAY_COST - 1, rest, more << 12 | shape
    return best, loose, chains


@kernel("UniTuple(i8, 2)(i8)")
def split(cards: int) -> tuple[int, int]:
    """The cards left outside chains, and the chains' shapes at 12 bits each."""
    _, loose, chains = _split(cards, 0, 0)
    return loose, chains


@kernel("UniTuple(i8, 4)(i8, i8, i8, i8)")
def outlook(cards: int, rival: int, other_rival: int, most: int) -> tuple[int, int, int, int]:
    """Plays to go out, how many a rival with `most` cards beats without a bomb, the cards that
    are neither in chains nor kickers, and the number of chains."""
    loose, chains = split(cards)
    plays = losers = 0
    carriers = popcount(at_least(loose, 3) - at_least(loose, 4))
    while chains:
        shape = chains & 0xFFF
        chains >>= 12
        plays += 1
        if shape >> 8 == TRIO_CHAIN:
            carriers += shape >> 4 & 15
        if shape_size(shape) <= most and higher(rival, shape) | higher(other_rival, shape):
            losers += 1
    chain_count = plays
    for _ in range(carriers):
        small = _small_groups(loose)
        if popcount(at_least(loose, 1)) > 3:
            small &= ~above(ACE)
        loose &= ~((small & -small) * 15)
    plays += bombs_in(loose)
    groups = _small_groups(loose) | at_least(loose, 3) - at_least(loose, 4)
    while groups:
        rank = low_rank(groups)
        groups &= groups - 1
        count = loose >> 4 * rank & 15
        plays += 1
        if count <= most and (at_least(rival, count) | at_least(other_rival, count)) & above(rank):
            losers += 1
    return plays, losers, loose, chain_count
