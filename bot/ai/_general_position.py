"""From a mode and a seat's view to the general kernels' state."""

from functools import cache

import numpy as np

from bot.ai.fast._general.layers import MOST_SEATS
from bot.ai.fast._general.plan import ROCKET_FORCE, SOFT_FORCE, WILD, WILD_AT, WILD_FORCE
from bot.ai.fast._general.state import (
    ASIDE,
    BOTTOM,
    DECKS,
    FACTORS,
    HAND,
    HEAD_START,
    KINDS,
    KNOWN,
    PLACES,
    SEATS,
    STAKE,
    STATE_SIZE,
    WILD_RANK,
    WINNER,
    apply,
    redeal,
)
from bot.ai.fast.cards import BIG_JOKER, BOMB
from bot.ai.fast.jit import Ints
from bot.ai.position import _KIND_NUMBER, pack, pack_cards, shape_of, unpack
from bot.rules.mode import Mode
from bot.rules.plays import AnyKind, Kind, Play, WildKind
from bot.rules.view import View

_FORCES: dict[AnyKind, int] = {
    WildKind.SOFT_BOMB: SOFT_FORCE,
    WildKind.WILD_BOMB: WILD_FORCE,
    Kind.ROCKET: ROCKET_FORCE,
}


def fits_the_kernels(mode: Mode) -> bool:
    plays = mode.plays(mode.dealer.wilds[:1])
    return len(mode.seats) <= MOST_SEATS and plays.decks <= (1 if plays.wild else 2)


def general_shape(play: Play | None) -> int:
    if play is None or not play.is_bomb:
        return shape_of(play)
    force = _FORCES.get(play.kind, len(play.ranks))
    return BOMB << 8 | force << 4 | {WILD_FORCE: 0, ROCKET_FORCE: BIG_JOKER}.get(force, play.height)


@cache
def _rules(mode: Mode) -> Ints:
    state, plays = np.zeros(STATE_SIZE, np.int64), mode.plays("")
    state[[SEATS, DECKS, STAKE]] = len(mode.seats), plays.decks, 1
    state[KINDS] = sum(1 << _KIND_NUMBER[kind] for kind in plays.kinds)
    bombs = [Play("3" * size, Kind.BOMB, "3") for size in range(4, 9)]
    for bomb in bombs + [Play("3333", kind, "3") for kind in _FORCES]:
        state[FACTORS + (general_shape(bomb) >> 4 & 15)] = mode.bomb_factor(bomb)
    return state


def _fill(state: Ints, known: list[int], sizes: list[int], unseen: int) -> None:
    """Each place gets what is known of it, and any of the unseen cards up to its size."""
    pool = unpack(unseen)
    for place, (cards, size) in enumerate(zip(known, sizes, strict=True)):
        room = size - len(unpack(cards))
        state[KNOWN + place], state[HAND + place] = cards, cards + pack(pool[:room])
        pool = pool[room:]


def _in_places(seats: list[int], aside: int, bottom: int) -> list[int]:
    return [*seats, *[0] * (ASIDE - len(seats)), aside, bottom]


def with_wilds_apart(cards: Ints, wild: Ints) -> Ints:
    """`wild` is the wild rank as a set, or 0."""
    held: Ints = (cards & 15 * wild) // np.maximum(wild, 1)
    return cards + held * (WILD - wild)


def worlds_like(state: Ints, count: int, stickiness: float, rng: Ints) -> Ints:
    worlds = np.tile(state, (count, 1))
    redeal(worlds, stickiness, rng)
    return worlds


def dealt(mode: Mode, hands: list[int], bottom: int = 0) -> Ints:
    """A state before there is a landlord, with these cards known."""
    state, known = _rules(mode).copy(), _in_places(hands, 0, bottom)
    sizes = _in_places([mode.hand_size] * len(hands), mode.aside_size, mode.bottom_size)
    _fill(state, known, sizes, pack_cards(mode.deck) - sum(known))
    return state


def any_wilds(mode: Mode, count: int, rng: Ints) -> Ints:
    ranks = np.array([pack(rank) for rank in mode.dealer.wilds] or [0])
    return np.random.default_rng(abs(int(rng[0]))).choice(ranks, count)


def begun(deals: Ints, landlord: int, wilds: Ints, head_start: int | Ints) -> Ints:
    """States from `dealt`, as they are at the landlord's first lead."""
    states, seats = deals.copy(), deals[0, SEATS]
    states[:, :seats] = np.roll(deals[:, :seats], -landlord, axis=1)
    states[:, HAND] += states[:, BOTTOM]
    states[:, :PLACES] = with_wilds_apart(states[:, :PLACES], wilds[:, None])
    states[:, WILD_RANK], states[:, HEAD_START] = wilds, head_start
    return states


def as_dealt(view: View, worlds: Ints) -> Ints:
    """Each world's hands as they were in the bidding, the landlord's first."""
    assert view.landlord is not None
    hands = worlds[:, : len(view.seats)].copy()
    hands += (hands >> WILD_AT) * (pack(view.wild) - WILD)
    hands[:, 0] -= pack_cards(view.bottom)
    for move in view.moves:
        hands[:, (move.seat - view.landlord) % len(view.seats)] += pack_cards(move.cards)
    return hands


def general_state(view: View) -> Ints:
    """Hands that the view hides get the unseen cards in an arbitrary but possible split."""
    assert view.landlord is not None
    mode, state = view.mode, _rules(view.mode).copy()
    state[WILD_RANK], state[HEAD_START] = pack(view.wild), view.head_start
    state[BOTTOM], unseen = pack_cards(view.bottom), pack_cards(mode.deck)
    for move in view.moves:
        cards = pack_cards(move.cards)
        state[HAND:ASIDE] = cards  # the hands are filled in below
        apply(state, cards, general_shape(move.play))
        unseen -= cards
    state[WINNER] = 0
    seats = view.seats[view.landlord :] + view.seats[: view.landlord]
    hands, bottom = [pack_cards(seat.cards) for seat in seats], int(state[BOTTOM])
    hands[0] = hands[0] or bottom
    sizes = _in_places([seat.cards_left for seat in seats], mode.aside_size, len(unpack(bottom)))
    _fill(state, _in_places(hands, 0, bottom), sizes, unseen - sum(hands))
    if view.wild:
        state[: 2 * PLACES] = with_wilds_apart(state[: 2 * PLACES], state[WILD_RANK])
    return state
