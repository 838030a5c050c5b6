"""The learned player of any other mode. Importing this compiles its kernels."""

from collections.abc import Sequence

import numpy as np

from bot.ai._auction_tree import tree_of
from bot.ai._general_auction import Auction, Habits, general_scratch, judged
from bot.ai._general_position import (
    any_wilds,
    as_dealt,
    dealt,
    general_shape,
    general_state,
    worlds_like,
)
from bot.ai._imagined import Imagined, in_bidding_order, relative_fit, stream
from bot.ai._prizes import doubling
from bot.ai._searcher import Effort, Searcher
from bot.ai.fast._general import network
from bot.ai.fast._general.moves import MAX_MOVES, choices
from bot.ai.fast._general.plan import WILD, WILD_AT
from bot.ai.fast._playouts import COLUMNS, RESULT
from bot.ai.fast.jit import Doubles, Ints
from bot.ai.fast.network import spread
from bot.ai.level import Level
from bot.ai.position import pack, pack_cards, unpack
from bot.ai.weights import ModeLearned
from bot.rules.actions import AS, Verb
from bot.rules.cards import sort_ranks
from bot.rules.plays import Play
from bot.rules.view import View

_BID_DEALS = {Level.NORMAL: 128, Level.EXPERT: 384}
_GUESSES_A_DEAL = 3


class GeneralBrain(Searcher):
    def __init__(self, learned: ModeLearned, effort: Effort) -> None:
        self.learned = learned
        self.effort = effort

    def options(self, state: Ints) -> tuple[Ints, Doubles]:
        weights, (ints, floats) = self.learned.play, general_scratch()
        listed = np.empty(3 * MAX_MOVES, np.int64)
        moves = listed.reshape(-1, 3)[: choices(state, listed, ints[network.MEMO :])]
        network.look(weights, state, ints, floats)
        scores = np.array(
            [network.score(weights, state, cards, shape, ints, floats) for cards, shape, _ in moves]
        )
        order = np.argsort(-scores, kind="stable")
        return moves[order], scores[order[0]] - scores[order]

    def _worlds(self, state: Ints, count: int, rng: Ints) -> Ints:
        return worlds_like(state, count, float(self.learned.stickiness), rng)

    def _imagine(self, view: View, state: Ints, count: int, rng: Ints) -> Imagined:
        if not view.bids:
            return Imagined(self._worlds(state, count, rng), np.arange(count))
        worlds = self._worlds(state, _GUESSES_A_DEAL * count, rng)
        fit = self._fit_to_bids(view, in_bidding_order(view, as_dealt(view, worlds)))
        return Imagined.drawn(worlds, relative_fit(fit), count, rng)

    def _fit_to_bids(self, view: View, hands: Ints) -> Doubles:
        tree = tree_of(view.mode, view.seats[view.bids[0].seat].face_up)
        return Habits(self.learned, tree, hands).likelihood(tuple(b.verb for b in view.bids))

    def _outcomes(self, worlds: Ints, moves: Ints, depths: Sequence[int], luck: int) -> Doubles:
        found = np.empty((len(depths), len(worlds), len(moves), COLUMNS))
        for depth, each in zip(depths, found, strict=True):
            network.try_moves(self.learned.play, worlds, moves, depth, *general_scratch(), each)
        last: Doubles = found[-1]
        last[..., RESULT] = found[..., RESULT].mean(axis=0)
        return last

    def _depths(self, for_coins: bool = False) -> Sequence[int]:
        return (self.effort.depth,)

    def _state(self, view: View) -> Ints:
        return general_state(view)

    def _spread(self, state: Ints) -> float:
        return spread(network.look(self.learned.play, state, *general_scratch()))

    def _move(self, view: View, play: Play | None) -> list[int]:
        if play is None:
            return [0, 0, 0]
        cards = view.write(play).partition(AS)[0]
        packed = sum(WILD if rank == view.wild else pack(rank) for rank in cards)
        return [packed, general_shape(play), pack(play.ranks)]

    def _written(self, view: View, move: Ints) -> str:
        cards = sort_ranks(unpack(move[0]) + view.wild * int(move[0] >> WILD_AT))
        ranks = unpack(move[2])
        return cards if cards == ranks else f"{cards}{AS}{ranks}"

    def chance(self, view: View) -> float:
        return (1 + float(judged(self.learned.play, general_state(view)[None])[0, 0])) / 2

    def bid(self, view: View, level: Level, seed: int, share: float = 1) -> Verb:
        assert view.seat is not None
        mode, rng = view.mode, stream(seed)
        count = max(_BID_DEALS[Level.NORMAL], round(share * _BID_DEALS[level]))
        first = view.bids[0].seat if view.bids else view.seat
        order = mode.seats[first:] + mode.seats[:first]
        bottom, hands = pack_cards(view.bottom), [pack_cards(view.seats[s].cards) for s in order]
        landlord = None if view.landlord is None else order.index(view.landlord)
        if landlord is not None and hands[landlord]:
            hands[landlord] -= bottom
        deals = self._worlds(dealt(mode, hands, bottom), count, rng)
        wilds = np.full(count, pack(view.wild)) if view.wild else any_wilds(mode, count, rng)
        tree, said = tree_of(mode, view.seats[first].face_up), tuple(b.verb for b in view.bids)
        auction = Auction(self.learned, tree, deals, wilds, view.task)
        if landlord is None:
            return tree.turns[said].options[int(np.argmax(auction.worths(said).sum(axis=1)))]
        winnings = auction.winnings(order.index(view.seat), landlord, view.head_start)
        return doubling(view, auction.likelihood(said) * winnings)
