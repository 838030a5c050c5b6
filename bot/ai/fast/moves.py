"""Move generation. A list of moves is a flat array: cards at 2i, shape at 2i + 1."""

from bot.ai.fast.cards import (
    ACE,
    AIRPLANE_SINGLES,
    BIG_JOKER,
    BOMB,
    CHAINABLE,
    FOUR_TWO_PAIRS,
    JOKERS,
    KICKER_WIDTH,
    KICKERS,
    RANKS,
    ROCKET,
    SHORTEST,
    SINGLE,
    WIDTH,
    above,
    at_least,
    low_rank,
    lowest,
    run_of,
    size,
)
from bot.ai.fast.jit import Ints, kernel
from bot.ai.fast.plan import split

MAX_MOVES = 1024  # about twice what the richest hand of 20 cards has


@kernel("i8(i8, i8, i8)")
def _likely_kickers(rest: int, width: int, count: int) -> int:
    """The cards of `rest` that a good player would think of attaching."""
    if size(rest) <= 5:
        return rest
    loose, _ = split(rest)
    pairs = at_least(loose, 2) - at_least(loose, 3)
    if width == 2:
        pool = 2 * lowest(pairs, count + 1)
    else:
        pool = lowest(at_least(loose, 1) - at_least(loose, 2), count + 2) + 2 * lowest(pairs, 1)
    return pool if size(pool) >= width * count else rest


@kernel("b1(i8, i8, b1)")
def _reads_otherwise(shape: int, kickers: int, leading: bool) -> bool:
    kind, length, top = shape >> 8, shape >> 4 & 15, shape & 15
    if kind == FOUR_TWO_PAIRS:
        return at_least(kickers, 4) & above(top) != 0
    if kind != AIRPLANE_SINGLES:
        return False
    if top < ACE and kickers >> 4 * (top + 1) & 15 == 3:
        return True
    return leading and length == 3 and top >= 3 and kickers == 3 << 4 * (top - 3)


@kernel("i8(i8, i8, b1, b1, I, i8)")
def _add(hand: int, shape: int, leading: bool, pruned: bool, out: Ints, n: int) -> int:
    """Add the main part of `shape` with each choice of kickers."""
    kind, length = shape >> 8, shape >> 4 & 15
    ranks = run_of(shape & 15, length)
    main, width, count = ranks * WIDTH[kind], KICKER_WIDTH[kind], KICKERS[kind] * length
    if count == 0:
        out[2 * n], out[2 * n + 1] = main, shape
        return n + 1
    pool = hand & ~(ranks * 15)
    if pruned:
        pool = _likely_kickers(pool, width, count)
    if width == 2:
        pool = pool >> 1 & 3 * RANKS
    if size(pool) < count:
        return n
    chosen = lowest(pool, count)
    while True:
        if not _reads_otherwise(shape, chosen * width, leading):
            out[2 * n], out[2 * n + 1] = main + chosen * width, shape
            n += 1
        # Like an odometer: move one kicker up, and drop those below it to the bottom.
        free = at_least(pool - chosen, 1) & above(low_rank(chosen))
        if free == 0:
            return n
        step = free & -free
        below = chosen & step - 1
        chosen += step - below + lowest(pool, size(below) - 1)


@kernel("i8(i8, i8, b1, I)")
def generate(hand: int, table: int, pruned: bool, out: Ints) -> int:
    """Write the moves from a hand of at most 20 cards, the pass last, and return how many.

    `pruned` leaves out unlikely kickers.
    """
    n = 0
    leading = table == 0
    first, last = (SINGLE, BOMB - 1) if leading else (table >> 8, min(table >> 8, BOMB - 1))
    for kind in range(first, last + 1):
        tops = at_least(hand, WIDTH[kind])
        length = 1
        while tops:
            if leading:
                left = tops if length >= SHORTEST[kind] else 0
            else:
                left = tops & above(table & 15) if length == table >> 4 & 15 else 0
            while left:
                n = _add(hand, kind << 8 | length << 4 | low_rank(left), leading, pruned, out, n)
                left &= left - 1
            tops = tops & tops << 4 & CHAINABLE if SHORTEST[kind] > 1 else 0
            length += 1
    bombs = at_least(hand, 4) & (above(table & 15) if table >> 8 >= BOMB else RANKS)
    while bombs:
        out[2 * n], out[2 * n + 1] = 4 * (bombs & -bombs), BOMB << 8 | 16 | low_rank(bombs)
        bombs &= bombs - 1
        n += 1
    if hand & JOKERS == JOKERS and table >> 8 != ROCKET:
        out[2 * n], out[2 * n + 1] = JOKERS, ROCKET << 8 | 16 | BIG_JOKER
        n += 1
    if not leading:
        out[2 * n] = out[2 * n + 1] = 0
        n += 1
    return n
