"""The learned player of `HAPPY`. Importing this compiles its kernels, or loads them."""

from collections.abc import Sequence

import numpy as np

from bot.ai._imagined import Imagined, in_bidding_order, relative_fit
from bot.ai._imagined import stream as stream
from bot.ai._prizes import doubling
from bot.ai._searcher import Effort as Effort
from bot.ai._searcher import Searcher
from bot.ai.auction import Deals
from bot.ai.fast._inference import guess_hands, weigh, with_hands
from bot.ai.fast._playouts import COLUMNS, TO_THE_END, play_on
from bot.ai.fast.jit import Doubles, Floats, Ints
from bot.ai.fast.moves import MAX_MOVES
from bot.ai.fast.network import FLOATS_SIZE, INTS_SIZE, best_move, judge, look, spread
from bot.ai.fast.pricing import _weigh
from bot.ai.fast.search import try_moves
from bot.ai.fast.state import BOTTOM, HAND, PLAYED, STATE_SIZE, TURN, advance, apply, choices
from bot.ai.level import Level
from bot.ai.position import pack, pack_cards, shape_of, state_of, unpack
from bot.ai.weights import Learned
from bot.rules.actions import Verb
from bot.rules.game import SEATS, Phase
from bot.rules.plays import Play
from bot.rules.view import View

FULL_EFFORT, NO_SEARCH = Effort(), Effort(rounds=0)
_BID_DEALS = {Level.NORMAL: 128, Level.EXPERT: 768}
_GUESSES_A_DEAL = 4  # most guesses fit the play so far too badly to be drawn
_YES_NO = {Phase.CALL: (Verb.CALL, Verb.NO_CALL), Phase.ROB: (Verb.ROB, Verb.NO_ROB)}


def scratch() -> tuple[Ints, Floats]:
    return np.empty(INTS_SIZE, np.int64), np.empty(FLOATS_SIZE, np.float32)


def _said(view: View) -> str:
    return "".join("y" if bid.verb in (Verb.CALL, Verb.ROB) else "n" for bid in view.bids)


def _past(view: View, state: Ints) -> Ints:
    """Each move of the other seats, the latest first, behind the state in which it was made."""
    then, rows = np.zeros(STATE_SIZE + 2, np.int64), []
    then[HAND : HAND + 3] = state[HAND : HAND + 3] + state[PLAYED : PLAYED + 3]
    then[BOTTOM] = pack_cards(view.bottom)
    for move in view.moves:
        then[STATE_SIZE:] = made = pack(move.play.ranks) if move.play else 0, shape_of(move.play)
        if move.seat != view.seat:
            rows.append(then.copy())
        apply(then, *made)
    return np.array(rows[::-1], np.int64).reshape(-1, len(then))


class Brain(Searcher):
    def __init__(self, learned: Learned, effort: Effort = FULL_EFFORT) -> None:
        self.learned = learned
        self.effort = effort
        self.bidders: dict[str, Searcher] = {}  # for the modes that bid in another way

    def options(self, state: Ints) -> tuple[Ints, Doubles]:
        moves, scores = np.empty(2 * MAX_MOVES, np.int64), np.zeros(MAX_MOVES, np.float32)
        n = choices(state, moves)
        if n > 1:
            best_move(self.learned.play, state, moves, n, scores, *scratch())
        order = np.argsort(-scores[:n], kind="stable")
        return moves.reshape(-1, 2)[order], (scores[order[0]] - scores[order]).astype(np.float64)

    def outcomes(
        self, state: Ints, open_hands: bool, moves: Ints, deals: int, depth: int, rng: Ints
    ) -> Doubles:
        """The result and points of the side to move, by deal and move, on the guesser's word."""
        found, learned = np.empty((deals, len(moves), 2)), self.learned
        try_moves(learned.play, learned.belief, state, open_hands, moves, depth, rng, found)
        return -found if state[TURN] else found

    def _imagine(self, view: View, state: Ints, count: int, rng: Ints) -> Imagined:
        bottom, past = pack_cards(view.bottom), _past(view, state)
        guesses = count * (_GUESSES_A_DEAL if len(past) else 1)
        hands, odds = np.empty(guesses, np.int64), np.empty(guesses)
        guess_hands(self.learned.belief, state, bottom, rng, hands, odds)
        hands, first, counts = np.unique(hands, return_index=True, return_counts=True)
        worlds, weights = with_hands(state, hands), counts.astype(np.float64)
        if view.bids:
            dealt = worlds[:, HAND : HAND + 3] + worlds[:, PLAYED : PLAYED + 3] - [bottom, 0, 0]
            weights *= relative_fit(self._fit_to_bids(view, in_bidding_order(view, dealt)))
        weigh(self.learned.play, state, past, hands, odds[first], rng, weights)
        return Imagined.drawn(worlds, weights, count, rng)

    def _fit_to_bids(self, view: View, hands: Ints) -> Doubles:
        if bidder := self.bidders.get(view.mode.name):
            return bidder._fit_to_bids(view, hands)
        strengths = np.empty(hands.shape)
        _weigh(self.learned.strength, hands.ravel(), strengths.ravel())
        return Deals(hands, strengths, strengths, self.learned.thresholds).likelihood(_said(view))

    def _outcomes(self, worlds: Ints, moves: Ints, depths: Sequence[int], luck: int) -> Doubles:
        found = np.empty((len(worlds), len(moves), COLUMNS))
        play_on(self.learned.play, worlds, moves, np.array(depths), luck, found)
        return found

    def _depths(self, for_coins: bool = False) -> Sequence[int]:
        depths = [sixths * self.effort.depth // 6 for sixths in (4, 6, 9, 13)]
        return [*depths, TO_THE_END] if for_coins else depths

    def _state(self, view: View) -> Ints:
        return state_of(view)

    def _move(self, view: View, play: Play | None) -> list[int]:
        return [pack(play.ranks) if play else 0, shape_of(play)]

    def _written(self, view: View, move: Ints) -> str:
        return unpack(move[0])

    def _spread(self, state: Ints) -> float:
        return spread(look(self.learned.play, state, *scratch())[0])

    def chance(self, view: View) -> float:
        state = state_of(view)
        advance(state, np.empty(2 * MAX_MOVES, np.int64))
        return (1 + judge(self.learned.play, state, *scratch())[0]) / 2

    def bid(self, view: View, level: Level, seed: int, share: float = 1) -> Verb:
        assert view.seat is not None
        first, bids = view.bids[0].seat if view.bids else view.seat, _said(view)
        known = [pack_cards(view.seats[(first + place) % 3].cards) for place in SEATS]
        known.append(pack_cards(view.bottom))
        landlord = -1 if view.landlord is None else (view.landlord - first) % 3
        if landlord >= 0 and known[landlord]:
            known[landlord] -= known[3]
        count = max(_BID_DEALS[Level.NORMAL], round(share * _BID_DEALS[level]))
        deals = Deals.imagined(self.learned, known, count, stream(seed), landlord, view.task)
        if landlord >= 0:
            winnings = deals.winnings((view.seat - first) % 3, landlord)
            return doubling(view, deals.likelihood(bids) * winnings)
        gain = deals._replace(revealer=0 if view.seats[first].face_up else None).gain(bids)
        yes, no = _YES_NO[view.phase]
        return yes if gain.sum() > 0 else no
