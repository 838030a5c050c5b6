"""A table at one moment, secrets included, as an immutable value."""

from dataclasses import dataclass, field, fields

from bot.rules.actions import Verb
from bot.rules.game import Game, Phase
from bot.rules.view import View, from_seat, view
from bot.tables.clock import Wait
from bot.tables.deals import DealSource
from bot.tables.stakes import Stakes
from bot.tables.view import PublicFacts, Stage, TableView
from data.results import Receipt

_PUBLIC = [each.name for each in fields(PublicFacts)]


@dataclass(frozen=True, slots=True, kw_only=True)
class TableState(PublicFacts):
    stakes: Stakes
    deals: DealSource = field(repr=False)
    deal_step: int = 0
    idle_deals: int = 0  # deals in a row, this one included, in which no person has acted
    game: Game | None = None  # None while PLAYING asks the store for a new deal
    receipt: Receipt | None = None
    # A move's messages and pictures all ask for the same few.
    _views: dict[int | None, TableView] = field(
        default_factory=dict, init=False, repr=False, compare=False
    )

    def view(self, seat: int | None = None) -> TableView:
        if seat not in self._views:
            commitment, seed = self.deals.published(self)
            self._views[seat] = TableView(
                **{name: getattr(self, name) for name in _PUBLIC},
                seat=seat,
                game=self._game_view(seat),
                actions=len(self.game.actions) if self.game else 0,
                wait=self.wait(),
                decision=self.decision(seat, Verb.PLAY),
                reveal_decision=self.decision(seat, Verb.REVEAL),
                practice=not self.stakes.moves_coins,
                minimum=self.stakes.minimum,
                commitment=commitment,
                seed=seed,
                receipt=self.receipt,
            )
        return self._views[seat]

    def _game_view(self, seat: int | None) -> View | None:
        if self.game and seat is not None and (public := self.view().game):
            return from_seat(public, self.game, seat)
        return view(self.game) if self.game else None

    def decision(self, seat: int | None, verb: Verb) -> str:
        """Names the seat's pending choice. Other seats' actions leave it as it is."""
        if self.game is None or seat is None:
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
            unready = tuple(seat for seat, player in enumerate(self.players) if not player.ready)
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
