"""A game record: one deal and its actions as JSON values, and the verdict on it."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from typing import Any

from bot.rules.actions import Refusal, Verb, read_action
from bot.rules.cards import DECK, Cards, read_cards, write_cards
from bot.rules.game import (
    HAND_SIZE,
    SEATS,
    Deal,
    Game,
    Phase,
    act,
    deal_to,
    finish_dealing,
    new_game,
)
from bot.rules.plays import Kind
from bot.rules.settle import TASKS, outcome
from bot.rules.shuffle import Proof, is_fair

FORMAT = 1
_MOST_DIGITS = 100  # far above any balance, far below what Python refuses to print


class BrokenRecord(ValueError):
    """The value is not a game record; the message says why."""


@dataclass(frozen=True, slots=True)
class Replay:
    steps: tuple[Game, ...]  # before the first action, then after each legal one
    refusal: Refusal | None = None  # why the next action was illegal, if one was

    @property
    def game(self) -> Game:
        return self.steps[-1]


def write_deal(deal: Deal, proof: Proof | None = None) -> dict[str, Any]:
    """A record, less its `actions`."""
    record: dict[str, Any] = {
        "format": FORMAT,
        "base": deal.base,
        "coins": list(deal.coins),
        "hands": [write_cards(hand) for hand in deal.hands],
        "bottom": write_cards(deal.bottom),
        "first": deal.first,
        "task": deal.task and deal.task.value,
    }
    if deal.reveal_before_deal_only:
        record["reveal_before_deal_only"] = True
    if proof:
        record["proof"] = asdict(proof) | {"joins": list(proof.joins)}
    return record


def _field(record: Mapping[str, Any], key: str) -> Any:
    if key not in record:
        raise BrokenRecord(f'"{key}" is missing')
    return record[key]


def _require(holds: bool, key: str, expected: str) -> None:
    if not holds:
        raise BrokenRecord(f'"{key}" must be {expected}')


def _is_list(value: Any, kind: type, length: int | None = None) -> bool:
    sized = isinstance(value, list) and length in (None, len(value))
    return sized and all(type(item) is kind for item in value)


def _cards(text: str, key: str, size: int) -> Cards:
    try:
        cards = read_cards(text)
    except ValueError as error:
        raise BrokenRecord(f'"{key}": {error}') from None
    if len(cards) != size:
        raise BrokenRecord(f'"{key}": {len(cards)} cards where there must be {size}')
    return cards


def read_deal(record: Any) -> Deal:
    if not isinstance(record, Mapping):
        raise BrokenRecord("a record must be a JSON object")
    version = _field(record, "format")
    _require(type(version) is int and version == FORMAT, "format", f"the number {FORMAT}")
    base, coins, hands, bottom, first, task = (
        _field(record, key) for key in ("base", "coins", "hands", "bottom", "first", "task")
    )
    variant = record.get("reveal_before_deal_only", False)
    _require(type(base) is int and base > 0, "base", "a whole number above 0")
    _require(_is_list(coins, int, 3) and min(coins) >= 0, "coins", "three whole numbers, 0 or more")
    for key, amount in (("base", base), ("coins", max(coins))):
        _require(amount < 10**_MOST_DIGITS, key, f"at most {_MOST_DIGITS} digits long")
    _require(_is_list(hands, str, 3), "hands", "three strings of cards")
    _require(isinstance(bottom, str), "bottom", "a string of cards")
    _require(type(first) is int and first in SEATS, "first", "0, 1 or 2")
    _require(task in (None, *TASKS), "task", f"null or one of {', '.join(TASKS)}")
    _require(isinstance(variant, bool), "reveal_before_deal_only", "true or false")
    deal = Deal(
        hands=tuple(_cards(hand, "hands", HAND_SIZE) for hand in hands),
        bottom=_cards(bottom, "bottom", 3),
        first=first,
        task=task and Kind(task),
        base=base,
        coins=tuple(coins),
        reveal_before_deal_only=variant,
    )
    dealt = [card for cards in (*deal.hands, deal.bottom) for card in cards]
    if twice := [card for card in DECK if dealt.count(card) > 1]:
        raise BrokenRecord(f"{twice[0]} is dealt more than once")
    return deal


def read_proof(record: Mapping[str, Any]) -> Proof | None:
    proof = record.get("proof")
    if proof is None:
        return None
    _require(isinstance(proof, Mapping), "proof", "a JSON object")
    for key, kind, expected in (
        ("seed", str, "a string"),
        ("commitment", str, "a string"),
        ("deal", int, "a whole number"),
        ("tasks", bool, "true or false"),
    ):
        _require(type(proof.get(key)) is kind, f"proof.{key}", expected)
    _require(_is_list(proof.get("joins"), str, 3), "proof.joins", "three strings")
    text = "".join([proof["seed"], proof["commitment"], *proof["joins"]])
    _require(text.isascii() and text.isprintable(), "proof", "printable ASCII")
    joins = tuple(proof["joins"])
    return Proof(proof["seed"], proof["commitment"], joins, proof["deal"], proof["tasks"])


def _step(game: Game, text: str) -> Game | Refusal:
    action = read_action(text)
    if action is None:
        return Refusal.NOT_A_PLAY
    # A record does not list the steps of the deal: its actions say how far dealing had gone.
    dealt = deal_to(game, action.seen) if action.verb is Verb.REVEAL else finish_dealing(game)
    return act(dealt, action)


def replay_actions(deal: Deal, actions: Iterable[str]) -> Replay:
    steps = [new_game(deal)]
    for text in actions:
        after = _step(steps[-1], text)
        if isinstance(after, Refusal):
            return Replay(tuple(steps), after)
        steps.append(after)
    return Replay(tuple(steps))


def replay(record: Any) -> Replay:
    deal = read_deal(record)
    actions = _field(record, "actions")
    _require(_is_list(actions, str), "actions", "a list of strings")
    return replay_actions(deal, actions)


def verdict(record: Any) -> dict[str, Any]:
    replayed = replay(record)
    game = replayed.game
    judged: dict[str, Any]
    if replayed.refusal:
        judged = {"status": "illegal", "action": len(game.actions)}
    elif result := outcome(game):
        judged = {
            "status": "finished",
            "landlord": result.landlord,
            "winner": "landlord" if result.landlord_won else "peasants",
            "multiplier": result.multiplier.total,
            "changes": list(result.changes),
        }
    else:
        judged = {"status": "redeal" if game.phase is Phase.REDEAL else "unfinished"}
    if proof := read_proof(record):
        judged["fair"] = is_fair(game.deal, proof)
    return judged
