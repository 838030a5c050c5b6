"""A table at one moment, as an immutable value."""

from dataclasses import dataclass, field
from enum import StrEnum

from bot.ai.level import Level
from bot.rules.actions import Verb
from bot.rules.game import SEATS, Game, Phase
from bot.rules.view import View, from_seat, view
from data.games import Receipt
from data.guilds import GuildSettings


class Stage(StrEnum):
    LOBBY = "lobby"
    READY = "ready"
    PLAYING = "playing"
    OVER = "over"
    CLOSED = "closed"


_ENDINGS = (Stage.OVER, Stage.CLOSED)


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


@dataclass(frozen=True, slots=True)
class Wait:
    """What a table's clock is for."""

    key: tuple[object, ...]  # the same for as long as one clock runs
    seconds: int
    seats: tuple[int, ...]  # who has yet to act


@dataclass(frozen=True, slots=True)
class TableState:
    id: int
    guild_id: int
    channel_id: int
    locale: str | None  # the server's own, for where no language is set
    settings: GuildSettings  # as they were when the table opened
    base: int
    practice: bool
    seed: str
    rematch_of: int | None = None
    stage: Stage = Stage.LOBBY
    players: tuple[Player, ...] = ()
    fillings: int = 0  # how often the third seat has been filled
    face_up: tuple[int, ...] = ()  # seats that pressed Ready face up, in order
    deal_number: int = 0
    deal_step: int = 0
    idle_deals: int = 0  # deals in a row, this one included, in which no person has acted
    game_id: int | None = None
    game: Game | None = None  # None while PLAYING asks the store for a new deal
    receipt: Receipt | None = None
    closing: Closing | None = None
    # A move's messages and pictures all ask for the same few.
    _views: dict[int | None, View] = field(
        default_factory=dict, init=False, repr=False, compare=False
    )

    @property
    def ended(self) -> bool:
        return self.stage in _ENDINGS

    @property
    def people(self) -> tuple[int, ...]:
        return tuple([player.user_id for player in self.players if player.user_id is not None])

    @property
    def minimum(self) -> int:
        return 0 if self.practice else dict(self.settings.stakes)[self.base]

    def seat_of(self, user_id: int) -> int | None:
        for seat, player in enumerate(self.players):
            if player.user_id == user_id:
                return seat
        return None

    def view(self, seat: int | None = None) -> View | None:
        if self.game and seat not in self._views:
            public = self._views[None] = self._views.get(None) or view(self.game)
            if seat is not None:
                self._views[seat] = from_seat(public, self.game, seat)
        return self._views.get(seat)

    def plays_itself(self, seat: int) -> bool:
        player = self.players[seat]
        return self.stage is Stage.PLAYING and (player.auto or player.user_id is None)

    def decision(self, seat: int, verb: Verb) -> str:
        """Names the seat's pending choice. Other seats' actions leave it as it is."""
        if self.game is None:
            return ""
        if verb is Verb.REVEAL:
            return f"{self.deal_number}r{len(self.game.hands[seat])}"
        made = sum(a.seat == seat and a.verb is not Verb.REVEAL for a in self.game.actions)
        return f"{self.deal_number}a{made}"

    def wait(self) -> Wait | None:
        settings, game = self.settings, self.game
        if self.stage is Stage.LOBBY:
            return Wait((self.stage, self.fillings), settings.lobby_s, ())
        if self.stage is Stage.READY:
            unready = tuple(seat for seat in SEATS if not self.players[seat].ready)
            return Wait((self.stage, self.fillings), settings.ready_s, unready)
        if self.ended or game is None:
            return None
        seconds = {
            Phase.DEAL: settings.deal_step_s,
            Phase.DOUBLE: settings.double_s,
            Phase.PLAY: settings.play_s,
        }.get(game.phase, settings.bid_s)
        key = (self.deal_number, self.deal_step, game.phase, len(game.bids), len(game.moves))
        return Wait(key, seconds, game.deciding())
