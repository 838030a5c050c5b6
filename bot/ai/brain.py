"""The learned player. Importing this compiles the kernels, or loads them from the cache."""

from typing import NamedTuple

import numpy as np

from bot.ai.auction import Deals
from bot.ai.fast.jit import Doubles, Floats, Ints, uniform
from bot.ai.fast.moves import MAX_MOVES
from bot.ai.fast.network import FLOATS_SIZE, INTS_SIZE, POINTS_WORTH, best_move, judge, look, spread
from bot.ai.fast.search import try_moves
from bot.ai.fast.state import TURN, advance, choices
from bot.ai.level import Level
from bot.ai.position import pack, pack_cards, sees_all, shape_of, state_of, unpack
from bot.ai.weights import Learned
from bot.rules.actions import Verb
from bot.rules.game import SEATS, Phase
from bot.rules.plays import Play
from bot.rules.view import View


class Effort(NamedTuple):
    """Counts, never time, bound the search, so that a seed gives the same move on a slow host."""

    moves: int = 6  # the policy's best few are tried,
    margin: float = 0.5  # if their scores are this close to the best
    rounds: int = 14
    deals: int = 8  # in each round
    depth: int = 6  # decisions that the policy makes before the critic judges
    prior: float = 12  # deals that the policy's own opinion counts for
    doubt: float = 1.0  # a move this many standard errors behind is dropped


FULL_EFFORT, NO_SEARCH = Effort(), Effort(rounds=0)
# The normal level may take a move that scores this far behind the best. It is also auto-play, and
# the bare policy would play better than the person who walked away.
_SLACK = 0.25
_ALARM = 2  # once a hand is this short, a loose move would look like betrayal
# With every hand known there is one deal to try, so it is played to several depths.
_OPEN_MOVES, _OPEN_DEPTHS = 12, {Level.NORMAL: (0,), Level.EXPERT: (0, 1, 2, 4, 6, 10, 100)}
_BID_DEALS = {Level.NORMAL: 128, Level.EXPERT: 768}
_YES_NO = {
    Phase.CALL: (Verb.CALL, Verb.NO_CALL),
    Phase.ROB: (Verb.ROB, Verb.NO_ROB),
    Phase.DOUBLE: (Verb.DOUBLE, Verb.NO_DOUBLE),
}


def stream(seed: int) -> Ints:
    return np.array([seed % 2**63], np.int64)


def scratch() -> tuple[Ints, Floats]:
    return np.empty(INTS_SIZE, np.int64), np.empty(FLOATS_SIZE, np.float32)


class Brain:
    """Holds only weights, so any number of threads may share one."""

    def __init__(self, learned: Learned, effort: Effort = FULL_EFFORT) -> None:
        self.learned = learned
        self.effort = effort

    def options(self, state: Ints) -> tuple[Ints, Doubles]:
        """Rows of cards and shape, the policy's best first, and how far each scores behind."""
        moves, scores = np.empty(2 * MAX_MOVES, np.int64), np.zeros(MAX_MOVES, np.float32)
        n = choices(state, moves)
        if n > 1:
            best_move(self.learned.play, state, moves, n, scores, *scratch())
        order = np.argsort(-scores[:n], kind="stable")
        return moves.reshape(-1, 2)[order], (scores[order[0]] - scores[order]).astype(np.float64)

    def ranked(self, view: View) -> list[str]:
        return [unpack(cards) for cards in self.options(state_of(view))[0][:, 0]]

    def outcomes(
        self, state: Ints, open_hands: bool, moves: Ints, deals: int, depth: int, rng: Ints
    ) -> Doubles:
        """The result and points of the side to move, by deal and move."""
        found = np.empty((deals, len(moves), 2))
        try_moves(
            self.learned.play, self.learned.belief, state, open_hands, moves, depth, rng, found
        )
        return -found if state[TURN] else found

    def _worths(
        self, state: Ints, open_hands: bool, moves: Ints, deals: int, depth: int, rng: Ints
    ) -> Doubles:
        found = self.outcomes(state, open_hands, moves, deals, depth, rng)
        return found[..., 0] + POINTS_WORTH * (found[..., 1] - found[..., 0])

    def _spread(self, state: Ints) -> float:
        return spread(look(self.learned.play, state, *scratch())[0])

    def _search(self, state: Ints, moves: Ints, behind: Doubles, rng: Ints) -> int:
        effort = self.effort
        close = min(effort.moves, int(np.sum(behind <= effort.margin)))
        moves = moves[:close]
        prior = -behind[:close] * self._spread(state)
        seen = np.empty((0, close))
        for _ in range(effort.rounds):
            if len(moves) == 1:
                break
            found = self._worths(state, False, moves, effort.deals, effort.depth, rng)
            seen = np.concatenate([seen, found])
            weight = len(seen) + effort.prior
            worth = (seen.sum(axis=0) + effort.prior * prior) / weight
            best = np.argmax(worth)
            error = (seen - seen[:, best, None]).std(axis=0) / weight**0.5
            order = np.argsort(-worth, kind="stable")
            kept = order[(worth[best] - worth <= effort.doubt * error)[order]]
            moves, prior, seen = moves[kept], prior[kept], seen[:, kept]
        return int(moves[0, 0])

    def play(self, view: View, level: Level, seed: int) -> str:
        state, rng = state_of(view), stream(seed)
        moves, behind = self.options(state)
        if len(moves) > 1 and sees_all(view):
            moves, behind = moves[:_OPEN_MOVES], behind[:_OPEN_MOVES]
            worths = [self._worths(state, True, moves, 1, d, rng)[0] for d in _OPEN_DEPTHS[level]]
            behind = 0.25 * behind - np.mean(worths, axis=0) / self._spread(state)
        elif len(moves) > 1 and level is Level.EXPERT:
            return unpack(self._search(state, moves, behind, rng))
        if level is Level.NORMAL and min(seat.cards_left for seat in view.seats) > _ALARM:
            behind = behind + [_SLACK * uniform(rng) for _ in behind]
        return unpack(moves[np.argmin(behind), 0])

    def chance(self, view: View) -> float:
        """The landlord's chance to win, from a view with all hands open."""
        state = state_of(view)
        advance(state, np.empty(2 * MAX_MOVES, np.int64))
        return (1 + judge(self.learned.play, state, *scratch())[0]) / 2

    def compare(self, view: View, played: Play | None, deals: int, seed: int) -> tuple[str, float]:
        """The best move, and the chance to win that it surely gains over `played`."""
        state, cards = state_of(view), pack(played.ranks) if played else 0
        moves = self.options(state)[0][:3]
        if moves[0, 0] == cards:
            return unpack(cards), 0.0
        moves = np.concatenate([[[cards, shape_of(played)]], moves[moves[:, 0] != cards]])
        known = sees_all(view)
        found = self.outcomes(
            state, known, moves, 1 if known else deals, self.effort.depth, stream(seed)
        )
        gains = (found[:, :, 0] - found[:, :1, 0]) / 2
        best = np.argmax(gains.mean(axis=0))
        gain, error = gains[:, best].mean(), gains[:, best].std() / deals**0.5
        return unpack(moves[best, 0]), float(gain) if gain > error else 0.0

    def bid(self, view: View, level: Level, seed: int) -> Verb:
        assert view.seat is not None
        first = view.bids[0].seat if view.bids else view.seat
        bids = "".join("y" if bid.verb in (Verb.CALL, Verb.ROB) else "n" for bid in view.bids)
        known = [pack_cards(view.seats[(first + place) % 3].cards) for place in SEATS]
        known.append(pack_cards(view.bottom))
        landlord = -1 if view.landlord is None else (view.landlord - first) % 3
        if landlord >= 0 and known[landlord]:
            known[landlord] -= known[3]
        deals = Deals.imagined(self.learned, known, _BID_DEALS[level], stream(seed), landlord)
        if landlord >= 0:
            gain = deals.likelihood(bids) * deals.winnings((view.seat - first) % 3, landlord)
        else:
            gain = deals._replace(revealer=0 if view.seats[first].face_up else None).gain(bids)
        yes, no = _YES_NO[view.phase]
        return yes if gain.sum() > 0 else no
