"""The engine protocol: one JSON line for each position, and one for each answer."""

import json
from collections import Counter
from dataclasses import replace

from bot.ai.arena import deal_of, move, without_bidding
from bot.rules.actions import Refusal
from bot.rules.cards import DECK, RANKS, ranks_of, sort_ranks, take
from bot.rules.game import HAND_SIZE, LANDLORD_HAND_SIZE, SEATS
from bot.rules.view import View, view

LONGEST_LINE = 65_536
_SIZES = (LANDLORD_HAND_SIZE, HAND_SIZE, HAND_SIZE)
_WHOLE_DECK = Counter(ranks_of(DECK))
_REASONS = {
    Refusal.NOT_A_PLAY: "is not a play",
    Refusal.DOES_NOT_BEAT: "does not beat the play before it",
    Refusal.MUST_LEAD: "is a pass by the seat that must lead",
}


class BadLine(ValueError):
    pass


def write_position(seen: View) -> str:
    plays = [each.play.ranks if each.play else "" for each in seen.moves]
    return json.dumps({"hand": seen.hand, "bottom": ranks_of(seen.bottom or ()), "plays": plays})


def read_object(line: bytes) -> dict[str, object]:
    if len(line) > LONGEST_LINE:
        raise BadLine(f"the line is over {LONGEST_LINE} bytes long")
    try:
        found = json.loads(line.decode("utf-8-sig"))
    except (ValueError, RecursionError):
        raise BadLine("the line is not JSON") from None
    if not isinstance(found, dict):
        raise BadLine("the line is not a JSON object")
    return found


def read_ranks(value: object, name: str) -> str:
    if not isinstance(value, str) or not set(value) <= set(RANKS):
        raise BadLine(f"{name} must be a string of the ranks {RANKS}")
    return sort_ranks(value)


def _starting_hands(hand: str, bottom: str, plays: list[str]) -> list[Counter[str]]:
    """Hands that fit the line, the landlord's first. Cards that it leaves open go anywhere."""
    hands = [Counter("".join(plays[seat::3])) for seat in SEATS]
    for seat in SEATS:
        if hands[seat].total() >= _SIZES[seat]:
            raise BadLine(f"the game is over: seat {seat} has played {hands[seat].total()} cards")
    mover = len(plays) % 3
    left = _SIZES[mover] - hands[mover].total()
    if not 0 < len(hand) <= left:
        raise BadLine(f"hand has {len(hand)} cards, but after these plays the seat holds {left}")
    hands[mover].update(hand)
    hands[0] |= Counter(bottom)
    if hands[0].total() > LANDLORD_HAND_SIZE:
        raise BadLine("the bottom cards are not among the landlord's cards")
    used = sum(hands, Counter[str]())
    if extra := used - _WHOLE_DECK:
        raise BadLine(f"there are more of {next(iter(extra))} than the deck has")
    spare = list((_WHOLE_DECK - used).elements())
    for seat in SEATS:
        hands[seat].update([spare.pop() for _ in range(_SIZES[seat] - hands[seat].total())])
    return hands


def read_position(line: bytes) -> View:
    """The view of the seat to move, once the rules have replayed the line. Raises BadLine."""
    fields = read_object(line)
    hand, bottom = (read_ranks(fields.get(name), name) for name in ("hand", "bottom"))
    if len(bottom) != 3:
        raise BadLine("bottom must be three cards")
    listed = fields.get("plays")
    if not isinstance(listed, list):
        raise BadLine("plays must be a list")
    plays = [read_ranks(play, f"plays[{i}]") for i, play in enumerate(listed)]
    landlord, *peasants = _starting_hands(hand, bottom, plays)
    deck, dealt = DECK, []
    for counts in (landlord - Counter(bottom), *peasants, Counter(bottom)):
        cards, deck = take(deck, "".join(counts.elements()))
        dealt += [*cards]
    game = without_bidding(deal_of(tuple(dealt)))
    for i, ranks in enumerate(plays):
        after = move(game, ranks)
        if isinstance(after, Refusal):
            raise BadLine(f"plays[{i}] {_REASONS.get(after, after)}")
        game = after
    seen, mover = view(game, game.turn), len(plays) % 3
    # A line typed by hand may list fewer cards than the plays leave: play from those alone.
    cards, seats = take(seen.cards, hand)[0], list(seen.seats)
    seats[mover] = replace(seats[mover], cards=cards, cards_left=len(cards))
    return replace(seen, seats=tuple(seats), bids=())
