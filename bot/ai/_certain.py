"""Wins that are certain from what one seat can see. Moves are written as the ranks of an action.

A *sure line* wins whatever the opponents hold and do, and asks only that a partner passes or
plays its last card. A *safe move* is the weaker thing: each way that the cards can lie is then won
with best play all round.
"""

from collections.abc import Sequence

import numpy as np

from bot.ai._open_hands import Seen, is_solvable, place_of, rows_of, solve_all, solve_each
from bot.ai._prizes import spring_is_open
from bot.ai._run_outs import run_outs
from bot.ai.fast import _sure_lines as lines
from bot.ai.fast._three_hands import LOST, WON
from bot.ai.fast.jit import Ints
from bot.ai.position import _KIND_NUMBER, shape_of
from bot.rules.plays import Play
from bot.rules.view import View

# Counts of moves listed, so that a slow host gives the same answers.
_LINE_STEPS, _SAFE_STEPS = 64_000, 25_000
# Times the steps: off the event loop where no line is found, and where so few cards rarely need it.
_PATIENCE, _FEW_CARDS = 8, 16
_MOST_DEALS, _STEPS_A_WORLD = 1_500, 4_000
# With more cards than this in all hands, the steps would be spent and nothing proved.
_MOST_CARDS, _MOST_CARDS_IN_FEW_DEALS, _FEW_DEALS = 24, 32, 40


def _moves(view: View) -> list[Play | None]:
    return [*view.legal_plays(), *[None] * bool(view.to_beat)]


def _written(view: View, play: Play | None) -> str:
    return view.write(play) if play else ""


def _line(view: View, seen: Seen) -> Ints:
    me, over = place_of(view, view.seat), view.to_beat
    line, places = np.zeros(lines.LINE_SIZE, np.int64), [(me + step) % 3 for step in range(3)]
    line[lines.KNOWN : lines.HIDDEN] = [seen.known[place] for place in places]
    line[lines.HIDDEN : lines.POOL] = [seen.hidden[place] for place in places]
    line[lines.POOL], line[lines.SPRING] = seen.pool, 1 + spring_is_open(view, me == 0)
    if over:
        line[lines.TABLE] = shape_of(over.play)
        line[lines.OWNER] = places.index(place_of(view, over.seat))
    if me or len(view.seats) == 2:
        line[lines.PARTNER] = places.index(1 if me == 2 else 2)
    if view.task:
        line[lines.TASK] = _KIND_NUMBER[view.task]
        line[lines.TASK_FACTOR] = view.mode.tasks[view.task]
    line[lines.MY_SPARE if me else lines.THEIR_SPARE] = view.head_start
    return line


def _sure_lines(view: View, steps: int) -> dict[str, tuple[int, ...]]:
    """The first move of each, with its merits: the greater, the better."""
    if not is_solvable(view):
        return {view.write(play): (stake,) for play, stake in run_outs(view).items()}
    moves = _moves(view)
    line, rows = _line(view, Seen.of(view)), rows_of(moves)
    found, alone = np.zeros((2, len(moves), 2), np.int64)
    lines.sure_stakes(line, rows, steps, found)
    if found.any() and view.seat != view.landlord and len(view.seats) == 3:
        # A person may overtake, so no higher stake is worth relying on a partner.
        line[lines.PARTNER] = 0
        lines.sure_stakes(line, rows, steps, alone)
    else:
        alone = found
    return {
        _written(view, move): (own, -own_replies) if own else (0, -replies, stake)
        for move, (stake, replies), (own, own_replies) in zip(
            moves, found.tolist(), alone.tolist(), strict=True
        )
        if stake or own
    }


def sure_move(view: View, preferred: Sequence[str], share: float = 0) -> str | None:
    """The start of the sure line that pays most. `preferred` settles a tie.

    `share` is how much to spend of the effort for a longer search.
    """
    merits = _sure_lines(view, _LINE_STEPS)
    if not merits and share * _PATIENCE > 1 and is_solvable(view):
        merits = _sure_lines(view, int(share * _PATIENCE * _LINE_STEPS))
    moves = [*filter(merits.__contains__, preferred), *merits]
    return max(moves, key=merits.__getitem__, default=None)


def safe_move(view: View, preferred: Sequence[str]) -> str | None:
    """The first safe move of `preferred` or, failing those, any other."""
    cards = sum(seat.cards_left for seat in view.seats)
    if cards > _MOST_CARDS_IN_FEW_DEALS or not is_solvable(view):
        return None
    deals = Seen.of(view).deals(_MOST_DEALS if cards <= _MOST_CARDS else _FEW_DEALS)
    if not len(deals):
        return None
    legal = {_written(view, move): move for move in _moves(view)}
    order = list(dict.fromkeys([*preferred, *legal]))
    steps = _SAFE_STEPS * (_PATIENCE if cards <= _FEW_CARDS else 1)
    worst = solve_all(view, deals, rows_of([legal[each] for each in order]), steps)
    return order[int(worst.argmax())] if worst.max() == WON else None


def certain_move(view: View, preferred: Sequence[str]) -> str | None:
    sure = sure_move(view, preferred)
    return safe_move(view, preferred) if sure is None else sure


def is_risky(view: View, play: Play | None, worlds: Ints) -> bool | None:
    """Whether a move loses one of the ways that the cards can lie. None if that is not known.

    `worlds` are some of those ways, for when there are too many to try.
    """
    if _written(view, play) in _sure_lines(view, _LINE_STEPS):
        return False
    if not is_solvable(view):
        return None
    rows = rows_of([play])
    deals = Seen.of(view).deals(_MOST_DEALS)
    if len(deals) and (worst := solve_all(view, deals, rows, _PATIENCE * _SAFE_STEPS)[0]):
        return bool(worst == LOST)
    return LOST in solve_each(view, worlds, rows, _STEPS_A_WORLD) or None
