"""Lines that win against every way that the unseen cards can lie, for one plain deck.

An opponent may play whatever the unseen cards allow, and a partner is asked only to pass or to
play its last card. The three places count from the seat that is asking, and an empty one is a
partner.
"""

import numpy as np

from bot.ai.fast._endgame import MOVES_ROOM
from bot.ai.fast._three_hands import KNOWN_SIZE, mixed
from bot.ai.fast.cards import (
    AIRPLANE_SINGLES,
    BOMB,
    CHAINABLE,
    JOKERS,
    SINGLE,
    above,
    at_least,
    higher,
    low_rank,
    shape_size,
    size,
)
from bot.ai.fast.jit import Ints, kernel, popcount
from bot.ai.fast.moves import generate

# One entry a place: the cards known to be there, and how many more it holds from POOL.
KNOWN, HIDDEN = 0, 3
# SPRING is the factor for a game in which no opponent plays again.
# REPLIES is how many more plays of the opponents a line may allow for.
POOL, TURN, TABLE, OWNER, SPRING, REPLIES = range(6, 12)
# What a line does not change. A SPARE is how many cards a side may keep and yet win.
PARTNER, TASK, TASK_FACTOR, MY_SPARE, THEIR_SPARE = range(12, 17)
LINE_SIZE = 17
_MOST_REPLIES = 4
_LONGEST_LINE = 3 * (20 + _MOST_REPLIES + 1)
_MOST_LISTED = 20  # cards, as for `generate`
_STAKE_BITS = 12


@kernel("i8(i8, i8)")
def _shared(one: int, other: int) -> int:
    both = 0
    for count in range(1, 5):
        both += at_least(one, count) & at_least(other, count)
    return both


@kernel("b1(i8, i8, i8)")
def _may_answer(cards: int, held: int, shape: int) -> bool:
    """Whether `held` of these cards could beat a play. Never wrongly false."""
    if held >= 2 and cards & JOKERS == JOKERS:
        return True
    if held >= 4 and at_least(cards, 4):
        return True
    return held >= shape_size(shape) and higher(cards, shape) != 0


@kernel("i8(i8, i8)")
def _chained(ranks: int, shortest: int) -> int:
    """Those of `ranks` that lie in a run of that many."""
    tops = ranks & CHAINABLE
    for _ in range(shortest - 1):
        tops &= tops << 4
    for _ in range(shortest - 1):
        tops |= tops >> 4
    return tops


@kernel("i8(i8, i8, i8, i8)")
def _exposed(mine: int, theirs: int, held: int, replies: int) -> int:
    """How many singles and pairs of `mine` fit in no longer play, and have more answers in
    `theirs` than a line allows replies."""
    ones, twos, threes = at_least(mine, 1), at_least(mine, 2), at_least(mine, 3)
    loose = ones & ~threes & ~_chained(ones, 5) & ~_chained(twos, 3)
    if mine & JOKERS == JOKERS:
        loose &= ~JOKERS
    singles = pairs = 0
    for rank in range(14):
        if loose >> 4 * rank & 1:
            over = theirs & 15 * above(rank)
            if twos >> 4 * rank & 1:
                pairs += popcount(at_least(over, 2)) + popcount(at_least(over, 4)) > replies
            else:
                singles += size(over) > replies
    return singles + min(pairs, held // 2) - popcount(threes) - popcount(at_least(mine, 4))


@kernel("b1(I)")
def _is_hopeless(line: Ints) -> bool:
    """Each exposed play but the last would cost a reply."""
    for place in (1, 2):
        if place != line[PARTNER]:
            hand = line[KNOWN + place] + (line[POOL] if line[HIDDEN + place] else 0)
            held = size(line[KNOWN + place]) + line[HIDDEN + place]
            exposed = _exposed(line[KNOWN], hand, held, line[REPLIES])
            if exposed > line[REPLIES] + line[MY_SPARE] + 1:
                return True
    return False


@kernel("i8(I, i8, i8)")
def _step(line: Ints, cards: int, shape: int) -> int:
    """Write the position after a move behind this one. Gives the cards that the mover has left,
    or a negative number if it cannot have held these."""
    place, after = line[TURN], line[LINE_SIZE:]
    for i in range(LINE_SIZE):
        after[i] = line[i]
    after[TURN] = (place + 1) % 3
    if shape:
        known = _shared(cards, line[KNOWN + place])
        after[KNOWN + place] -= known
        after[POOL] -= cards - known
        after[HIDDEN + place] -= size(cards - known)
        after[TABLE], after[OWNER] = shape, place
        if place:
            after[SPRING], after[REPLIES] = 1, line[REPLIES] - 1
    elif after[TURN] == line[OWNER]:
        after[TABLE] = 0
    hidden = int(after[HIDDEN + place])
    return hidden if hidden < 0 else hidden + size(after[KNOWN + place])


@kernel("i8(I, i8, i8, I, I, I)")
def _stake(line: Ints, cards: int, shape: int, seen: Ints, moves: Ints, steps: Ints) -> int:
    """The factor that the asking side is sure to win by if the place to move makes this move.

    0 where no win is sure, or the steps ran out. Negative where the move cannot be made.
    """
    mover, left = line[TURN], _step(line, cards, shape)
    factor = 2 if shape >> 8 >= BOMB else 1
    if left < 0:
        return -1
    if shape and mover == 0 and left <= line[MY_SPARE]:
        return int(factor * line[SPRING] * (line[TASK_FACTOR] if shape >> 8 == line[TASK] else 1))
    if shape and mover and (left <= line[THEIR_SPARE] or line[REPLIES] == 0):
        return 0

    now = line[LINE_SIZE:]
    place, table = now[TURN], now[TABLE]
    hand = now[KNOWN + place] + (now[POOL] if now[HIDDEN + place] else 0)
    held = size(now[KNOWN + place]) + now[HIDDEN + place]
    is_partner = place != 0 and place == now[PARTNER]
    if is_partner and table == 0:
        return factor * int(held == 1)
    if is_partner and held == 1 and table >> 8 == SINGLE and low_rank(hand) > table & 15:
        return factor
    if is_partner or (table and not _may_answer(hand, held, table)):
        # A literal 0 would be a type of its own, and break numba's cache of a recursion.
        return factor * _stake(now, cards - cards, shape - shape, seen, moves, steps)
    too_many = size(hand) > _MOST_LISTED and (table == 0 or AIRPLANE_SINGLES <= table >> 8 < BOMB)
    if too_many or steps[0] < 0 or (place and table == 0 and now[REPLIES] == 0):
        return 0

    key = 0
    for i in range(PARTNER):
        key = mixed(key + i, now[i])
    at = key & KNOWN_SIZE - 1
    if seen[at] >> _STAKE_BITS == key >> _STAKE_BITS:
        return factor * int(seen[at] & (1 << _STAKE_BITS) - 1)
    if _is_hopeless(now):
        seen[at] = key >> _STAKE_BITS << _STAKE_BITS
        return 0
    count = generate(hand, table, False, moves)
    steps[0] -= count
    deeper, sure = moves[2 * count :], -1
    # The highest play is likeliest to end a line, and the pass, which is listed last, least.
    plays = count - (table != 0)
    for k in range(count):
        i = plays - 1 - k if k < plays else k
        found = _stake(now, moves[2 * i], moves[2 * i + 1], seen, deeper, steps)
        if found >= 0:
            sure = found if sure < 0 else min(sure, found) if place else max(sure, found)
        if place and sure == 0:
            break
    seen[at] = key >> _STAKE_BITS << _STAKE_BITS | sure
    return factor * sure


@kernel("void(I, i8[:, ::1], i8, i8[:, ::1])", allocates=True)
def sure_stakes(start: Ints, tried: Ints, most_steps: int, found: Ints) -> None:
    """Fill in, for each move, the factor that it is sure to win by and the replies it allows."""
    line = np.empty(LINE_SIZE * (_LONGEST_LINE + 1), np.int64)
    seen, moves = np.zeros(KNOWN_SIZE, np.int64), np.empty(MOVES_ROOM, np.int64)
    steps = np.full(1, most_steps)
    for i in range(LINE_SIZE):
        line[i] = start[i]
    for replies in range(_MOST_REPLIES + 1):
        line[REPLIES] = replies
        for k in range(len(tried)):
            stake = _stake(line, tried[k, 0], tried[k, 1], seen, moves, steps)
            if stake > found[k, 0]:
                found[k, 0], found[k, 1] = stake, replies
