"""A game record: one deal and its actions as JSON values, and the verdict on it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from functools import partial
from itertools import chain
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from bot.rules.actions import Refusal, Verb, read_action
from bot.rules.cards import Cards, read_cards, sort_cards, write_cards
from bot.rules.factors import TASKS
from bot.rules.game import Deal, Game, Phase, act, deal_to, finish_dealing, new_game
from bot.rules.modes import HAPPY
from bot.rules.plays import Kind
from bot.rules.settle import outcome
from bot.rules.shuffle import Proof, is_fair

FORMAT = 1
_MOST_DIGITS = 100  # far above any balance, far below what Python refuses to print
_Amount = Annotated[int, Field(ge=0, lt=10**_MOST_DIGITS)]
_three = partial(Field, min_length=3, max_length=3)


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
    assert deal.mode_name == HAPPY.name, "Format 1 has no other mode."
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


class _Part(BaseModel):
    """A field's description ends the sentence `"key" must be ...`."""

    model_config = ConfigDict(strict=True, defer_build=True)

    @classmethod
    def read(cls, given: Mapping[str, Any], within: str = "") -> Self:
        try:
            return cls.model_validate(dict(given))
        except ValidationError as error:
            faults = error.errors()
        missing = [fault for fault in faults if fault["type"] == "missing" and not within]
        fault = (faults if faults[0]["loc"] == ("format",) else missing or faults)[0]
        key = str(fault["loc"][0])
        expected = cls.model_fields[key].description
        if fault["type"] == "less_than":
            expected = f"at most {_MOST_DIGITS} digits long"
        reason = "is missing" if fault in missing else f"must be {expected}"
        raise BrokenRecord(f'"{within}{key}" {reason}')


class _Deal(_Part):
    format: int = Field(ge=FORMAT, le=FORMAT, description=f"the number {FORMAT}")
    base: _Amount = Field(gt=0, description="a whole number above 0")
    coins: list[_Amount] = _three(description="three whole numbers, 0 or more")
    hands: list[str] = _three(description="three strings of cards")
    bottom: str = Field(description="a string of cards")
    first: int = Field(ge=0, le=2, description="0, 1 or 2")
    task: str | None = Field(
        pattern=f"^({'|'.join(TASKS)})$", description=f"null or one of {', '.join(TASKS)}"
    )
    reveal_before_deal_only: bool = Field(False, description="true or false")


class _Actions(_Part):
    actions: list[str] = Field(description="a list of strings")


class _Proof(_Part):
    seed: str = Field(description="a string")
    commitment: str = Field(description="a string")
    deal: int = Field(description="a whole number")
    tasks: bool = Field(description="true or false")
    joins: list[str] = _three(description="three strings")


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
    read, mode = _Deal.read(record), HAPPY
    hands = tuple(_cards(hand, "hands", mode.hand_size) for hand in read.hands)
    bottom = _cards(read.bottom, "bottom", mode.bottom_size)
    if extra := Counter(chain(*hands, bottom)) - Counter(mode.deck):
        raise BrokenRecord(f"{sort_cards(extra)[0]} is dealt more than once")
    task, coins = Kind(read.task) if read.task else None, tuple(read.coins)
    return Deal(hands, bottom, read.first, task, read.base, coins, read.reveal_before_deal_only)


def read_proof(record: Mapping[str, Any]) -> Proof | None:
    if record.get("proof") is None:
        return None
    if not isinstance(record["proof"], Mapping):
        raise BrokenRecord('"proof" must be a JSON object')
    read = _Proof.read(record["proof"], within="proof.")
    text = "".join([read.seed, read.commitment, *read.joins])
    if not (text.isascii() and text.isprintable()):
        raise BrokenRecord('"proof" must be printable ASCII')
    return Proof(read.seed, read.commitment, tuple(read.joins), read.deal, read.tasks)


def _step(game: Game, text: str) -> Game | Refusal:
    action = read_action(text, len(game.hands))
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
    return replay_actions(read_deal(record), _Actions.read(record).actions)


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
