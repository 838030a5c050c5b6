"""What may be known of a table. All that is outside this package sees a table only so."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol

from bot.ai.level import Level
from bot.rules.mode import Mode
from bot.rules.modes import HAPPY
from bot.rules.view import View
from bot.tables.clock import Clock, Wait
from data.guilds import GuildSettings
from data.results import Receipt


class Stage(StrEnum):
    LOBBY = "lobby"
    READY = "ready"
    PLAYING = "playing"
    OVER = "over"
    CLOSED = "closed"


class Closing(StrEnum):
    """Why a table ended with no coins moved."""

    CANCELLED = "cancelled"
    EXPIRED = "expired"
    IDLE = "idle"
    UNREACHABLE = "unreachable"
    ADMIN = "admin"
    FAULT = "fault"


@dataclass(frozen=True, slots=True)
class Player:
    user_id: int | None  # None for a computer
    name: str
    join_id: int  # of the click or command that filled the seat; it goes into the shuffle
    avatar_url: str | None = None
    level: Level | None = None
    coins: int | None = None
    relief: int = 0  # granted on sitting down
    ready: bool = False
    auto: bool = False
    timeouts: int = 0  # in a row


def computer(level: Level, join_id: int) -> Player:
    return Player(None, "", join_id, level=level, ready=True)


@dataclass(frozen=True, slots=True, kw_only=True)
class PublicFacts:
    """A field put here is shown to everyone."""

    id: int
    guild_id: int
    channel_id: int
    locale: str | None  # the server's own, for where no language is set
    settings: GuildSettings  # as they were when the table opened
    base: int
    mode: Mode = HAPPY
    rematch_of: int | None = None
    stage: Stage = Stage.LOBBY
    players: tuple[Player, ...] = ()
    fillings: int = 0  # how often the last seat has been filled
    face_up: tuple[int, ...] = ()  # seats that pressed Ready face up, in order
    deal_number: int = 0
    game_id: int | None = None
    closing: Closing | None = None

    @property
    def ended(self) -> bool:
        return self.stage in (Stage.OVER, Stage.CLOSED)

    @property
    def people(self) -> tuple[int, ...]:
        return tuple([player.user_id for player in self.players if player.user_id is not None])

    def seat_of(self, user_id: int) -> int | None:
        return next((n for n, player in enumerate(self.players) if player.user_id == user_id), None)

    def plays_itself(self, seat: int) -> bool:
        player = self.players[seat]
        return self.stage is Stage.PLAYING and (player.auto or player.user_id is None)


@dataclass(frozen=True, slots=True, kw_only=True)
class TableView(PublicFacts):
    """All that one audience may see: one seat, or the public."""

    seat: int | None
    game: View | None
    actions: int  # how many the game has had
    wait: Wait | None
    decision: str  # names the seat's pending choice, so that a control for an older one is stale
    reveal_decision: str
    practice: bool
    minimum: int  # the balance that a seat takes
    commitment: str
    seed: str | None  # once a result has published it
    receipt: Receipt | None


class LiveTable(Protocol):
    """A table to look at. Only the `TableService` changes one."""

    id: int

    @property
    def clock(self) -> Clock | None: ...

    def view(self, user_id: int | None = None) -> TableView:
        """The public's, unless this person has a seat."""
