"""How a learned player chooses from its networks' scores, whichever kernels run them."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.ai import _certain
from bot.ai._imagined import Imagined, luck_of, stream
from bot.ai._open_hands import is_solvable, solve_each
from bot.ai._prizes import coins_of, room_to_rise, with_bombs_priced
from bot.ai.fast._playouts import FINISH, POINTS, RESULT
from bot.ai.fast.cards import BOMB
from bot.ai.fast.jit import Doubles, Ints, uniform
from bot.ai.fast.network import POINTS_WORTH
from bot.ai.level import Level
from bot.ai.position import sees_all
from bot.rules.actions import Verb
from bot.rules.factors import reveal_factor
from bot.rules.plays import Play
from bot.rules.view import View


class Effort(NamedTuple):
    """Counts, never time, bound the search, so that a seed gives the same move on a slow host."""

    moves: int = 6  # the policy's best few are tried,
    margin: float = 0.5  # if their scores are this close to the best
    rounds: int = 12
    deals: int = 12  # in each round
    depth: int = 6  # decisions that the policy makes before the critic judges
    prior: float = 16  # deals that the policy's own opinion counts for
    doubt: float = 1.0  # a move this many standard errors behind is dropped


# The normal level may take a move that scores this far behind the best. It is also auto-play, and
# the bare policy would play better than the person who walked away.
_SLACK = 0.25
_ALARM = 2  # once a hand is this short, a loose move would look like betrayal
# With every hand known there is one deal to try, so it is played to several depths.
_OPEN_MOVES, _OPEN_DEPTHS = 12, {Level.NORMAL: (0,), Level.EXPERT: (0, 1, 2, 4, 6, 10, 100)}
# With this few cards in all hands each imagined deal is solved too. The solver lets every seat see
# all hands, which none will, so its word counts for only a share beside the policy's playouts.
_ENDGAME_CARDS, _SOLVER_STEPS, _SOLVER_SHARE = 22, 1500, 0.4
# What showing the hand takes from the landlord's log-odds, from `tests.bench.endings`.
_COST_OF_SHOWING, _REVEAL_DEALS = 1.25, 256


class Searcher(ABC):
    """Holds only weights, so any number of threads may share one.

    A move is a row of numbers that begins with its cards and its shape.
    """

    effort: Effort

    @abstractmethod
    def options(self, state: Ints) -> tuple[Ints, Doubles]:
        """The moves, the policy's best first, and how far each scores behind."""

    @abstractmethod
    def chance(self, view: View) -> float:
        """The landlord's chance to win, from a view with all hands open."""

    @abstractmethod
    def bid(self, view: View, level: Level, seed: int, share: float = 1) -> Verb: ...

    @abstractmethod
    def _imagine(self, view: View, state: Ints, count: int, rng: Ints) -> Imagined: ...

    @abstractmethod
    def _fit_to_bids(self, view: View, hands: Ints) -> Doubles:
        """The chance of the bids that were made, for each row of hands in the order of bidding."""

    @abstractmethod
    def _outcomes(self, worlds: Ints, moves: Ints, depths: Sequence[int], luck: int) -> Doubles:
        """By world and move, the columns of `_playouts`. `luck` may loosen the play."""

    @abstractmethod
    def _depths(self, for_coins: bool = False) -> Sequence[int]:
        """After how many decisions a search asks the critic."""

    @abstractmethod
    def _state(self, view: View) -> Ints: ...

    @abstractmethod
    def _spread(self, state: Ints) -> float: ...

    @abstractmethod
    def _move(self, view: View, play: Play | None) -> list[int]: ...

    @abstractmethod
    def _written(self, view: View, move: Ints) -> str:
        """As the ranks of an action, or "" for a pass."""

    def ranked(self, view: View) -> list[str]:
        return [self._written(view, move) for move in self.options(self._state(view))[0]]

    def certain(self, view: View, preferred: Sequence[str]) -> str | None:
        """A move that wins however the unseen cards lie, and of those the first preferred."""
        return _certain.certain_move(view, preferred)

    def has_sure_line(self, view: View) -> bool:
        return _certain.sure_move(view, ()) is not None

    def _deals(self, view: View, state: Ints, count: int, rng: Ints) -> Imagined:
        if sees_all(view):
            return Imagined(state[None], np.zeros(1, np.int64))
        return self._imagine(view, state, count, rng)

    def _worths(
        self, view: View, worlds: Ints, moves: Ints, depths: Sequence[int], luck: int
    ) -> Doubles:
        """To the side to move, by world and move: first for the win, and then for coins."""
        found, side = self._outcomes(worlds, moves, depths, luck), _side(view)
        result, points = side * found[..., RESULT], side * found[..., POINTS]
        # The critic's word on the way is steadier than the end of one playout.
        steadier = (found[..., FINISH] != 0) * (result - np.sign(points))
        coins = side * coins_of(view, found) + steadier
        worths = np.stack([result + POINTS_WORTH * (points - result), coins], axis=-1)
        if sum(seat.cards_left for seat in view.seats) <= _ENDGAME_CARDS and is_solvable(view):
            distinct, rows = np.unique(worlds, axis=0, return_inverse=True)
            solved = solve_each(view, distinct, moves, _SOLVER_STEPS)[rows.ravel()]
            is_solved = solved.all(axis=1, keepdims=True)
            worths += (_SOLVER_SHARE * (solved - result) * is_solved)[..., None]
        return worths

    def _search(
        self, view: View, state: Ints, moves: Ints, behind: Doubles, share: float, rng: Ints
    ) -> int:
        """Tries the likely moves in the same deals, and drops each one that falls behind."""
        effort, spread = self.effort, self._spread(state)
        alive = np.arange(min(effort.moves, int(np.sum(behind <= effort.margin))))
        # A game that is all but decided is worth less thought.
        count = ceil(effort.rounds * effort.deals * share * spread)
        if len(alive) == 1 or count == 0:
            return 0
        worlds, draws = self._imagine(view, state, count, rng)
        prior, found = -behind * spread, np.empty((count, len(alive), 2))
        for start in range(0, count, effort.deals):
            end, bombs = min(count, start + effort.deals), _bombs(moves[alive])
            depths = self._depths(for_coins=bool(bombs.any()))
            found[start:end, alive] = self._worths(
                view, worlds[draws[start:end]], moves[alive], depths, luck_of(rng)
            )
            seen, weight = with_bombs_priced(found[:end, alive], bombs), end + effort.prior
            worth = (seen.sum(axis=0) + effort.prior * prior[alive]) / weight
            best = np.argmax(worth)
            error = (seen - seen[:, best, None]).std(axis=0) / weight**0.5
            order = np.argsort(-worth, kind="stable")
            alive = alive[order[(worth[best] - worth <= effort.doubt * error)[order]]]
            if len(alive) == 1:
                break
        return int(alive[0])

    def _choose(
        self,
        view: View,
        state: Ints,
        moves: Ints,
        behind: Doubles,
        level: Level,
        seed: int,
        share: float,
    ) -> int:
        rng = stream(seed)
        if sees_all(view):
            moves, behind = moves[:_OPEN_MOVES], behind[:_OPEN_MOVES]
            bombs = _bombs(moves) & (behind <= self.effort.margin) & (level is Level.EXPERT)
            worths = self._worths(view, state[None], moves, _OPEN_DEPTHS[level], 0)
            behind = 0.25 * behind - with_bombs_priced(worths, bombs)[0] / self._spread(state)
        elif level is Level.EXPERT:
            return self._search(view, state, moves, behind, share, rng)
        if level is Level.NORMAL and min(map(view.to_go, view.mode.seats)) > _ALARM:
            behind = behind + [_SLACK * uniform(rng) for _ in behind]
        return int(np.argmin(behind))

    def play(self, view: View, level: Level, seed: int, share: float = 1) -> str:
        """`share` is how much of the effort to spend."""
        state = self._state(view)
        moves, behind = self.options(state)
        ranked = [self._written(view, move) for move in moves]
        if ranked == [""] or not (self.effort.rounds or sees_all(view)):
            return ranked[0]
        if (sure := _certain.sure_move(view, ranked, share)) is not None:
            return sure
        chosen = ranked[self._choose(view, state, moves, behind, level, seed, share)]
        safe = _certain.safe_move(view, [chosen, *ranked])
        return chosen if safe is None else safe

    def prospects(self, view: View, deals: int, seed: int) -> tuple[Doubles, Doubles]:
        """By imagined deal, the landlord's result after the policy's move, and what is at stake."""
        state = self._state(view)
        worlds, draws = self._deals(view, state, deals, stream(seed))
        found = self._outcomes(worlds[draws], self.options(state)[0][:1], (0,), 0)[:, 0]
        return found[:, RESULT].clip(-0.999, 0.999), np.maximum(1, np.abs(found[:, POINTS]))

    def reveals(self, view: View, seed: int) -> bool:
        """Whether a landlord about to lead gains by going face up."""
        rise = min(reveal_factor(len(view.cards)) / view.multiplier.reveal, room_to_rise(view))
        if rise <= 1:
            return False
        hidden, stakes = self.prospects(view, _REVEAL_DEALS, seed)
        shown = np.tanh(np.arctanh(hidden) - _COST_OF_SHOWING / 2)
        return rise * float(stakes @ shown) > max(0, float(stakes @ hidden))

    def compare(self, view: View, played: Play | None, deals: int, seed: int) -> tuple[str, float]:
        """The best move, and the chance to win that it surely gains over `played`."""
        state, made = self._state(view), np.array(self._move(view, played))
        written, moves = self._written(view, made), self.options(state)[0][:3]
        differs = [self._written(view, move) != written for move in moves]
        if not differs[0]:
            return written, 0.0
        moves = np.concatenate([[made], moves[differs]])
        chances = self._chances(view, self._deals(view, state, deals, stream(seed)), moves)
        gains = chances - chances[:, :1]
        best = np.argmax(gains.mean(axis=0))
        gain, error = gains[:, best].mean(), gains[:, best].std() / deals**0.5
        return self._written(view, moves[best]), float(gain) if gain > error else 0.0

    def _chances(self, view: View, imagined: Imagined, moves: Ints) -> Doubles:
        """That the side to move wins, by draw and move."""
        worlds, luck = imagined.worlds[imagined.draws], int(len(imagined.draws) > 1)
        results = self._outcomes(worlds, moves, self._depths(), luck)[..., RESULT]
        return (1 + _side(view) * results) / 2

    def risked(
        self, view: View, played: Play | None, lost: bool, deals: int, seed: int
    ) -> tuple[str, float] | None:
        """The move of a certain win that `played` put at risk, and the chance to win that it cost.

        Where the searches cannot tell whether `played` was as good, it counts if the side `lost`.
        """
        made = np.array([self._move(view, played)])
        written = self._written(view, made[0])
        if (certain := self.certain(view, [written, *self.ranked(view)])) in (None, written):
            return None
        assert certain is not None
        imagined = self._deals(view, self._state(view), deals, stream(seed))
        risky = _certain.is_risky(view, played, imagined.worlds)
        if not (lost if risky is None else risky):
            return None
        return certain, float(1 - self._chances(view, imagined, made).mean())


def _side(view: View) -> int:
    return 1 if view.seat == view.landlord else -1


def _bombs(moves: Ints) -> NDArray[np.bool_]:
    return moves[:, 1] >> 8 >= BOMB
