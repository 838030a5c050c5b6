"""Runs a tournament: starts it on time, seats each deal, and scores it when all have played.

Each step follows from what is stored, so a restart goes on wherever the last process stopped.
"""

import asyncio
import logging
from dataclasses import replace
from functools import partial

from bot.events.tournament import changes, scoring, store
from bot.events.tournament.draw import draw_seats
from bot.events.tournament.duplicate import BASE, DuplicateDeal, MatchPoints, deal_in_play
from bot.events.tournament.filing import score_deal
from bot.events.tournament.live import LiveTournament
from bot.events.tournament.scoring import Standing
from bot.events.tournament.state import Entrant, Stage, Tournament
from bot.rules.game import Game, act, finish_dealing, new_game
from bot.tables import autoplay
from bot.tables.autoplay import AUTO_PLAY_LEVEL
from bot.tables.denial import Denial, Denied
from bot.tables.service import Opening, TableService
from bot.tables.view import Closing, Player, TableView, TournamentDeal, computer
from data.db.database import Database
from data.errors import StorageError
from data.preference_cache import PreferenceCache

log = logging.getLogger(__name__)

BETWEEN_DEALS_S = 8  # for the last table to see its result
_RETRY_S = 5
_LOOK_AGAIN_S = 60  # the date may be corrected, and a failed commit may have happened after all
_COMPUTER = computer(AUTO_PLAY_LEVEL, 0)


class Director:
    def __init__(
        self,
        live: LiveTournament,
        database: Database,
        tables: TableService,
        preferences: PreferenceCache,
    ) -> None:
        self._live = live
        self._database = database
        self._tables = tables
        self._preferences = preferences
        self._deps = tables.dependencies
        self._working = self._stirred = False
        self._alarm: asyncio.Task[None] | None = None

    def stir(self) -> None:
        """There may be something to do."""
        self._stirred = True
        if not self._working:
            self._working = True
            self._deps.tasks.start(self._work(), f"tournament {self._live.id}")

    async def _work(self) -> None:
        live, rest_s = self._live, 0.0
        if self._alarm:
            self._alarm.cancel()
        try:
            while self._stirred and not live.tournament.ended:
                self._stirred = False
                rest_s = await self._step_unless_in_trouble()
        except Exception:
            log.exception("Tournament %s was stopped by a fault", live.id)
            stop = partial(live.change, partial(replace, stage=Stage.FAULT))
            await self._tables.until_stored(stop)
        if not live.tournament.ended:
            self._working = False
            self._alarm = self._deps.tasks.start(self._ring(rest_s), f"tournament {live.id}")
            return
        for table in self._own_tables().values():
            close = partial(self._tables.close, table.id, Closing.CALLED_OFF)
            await self._tables.until_stored(close)

    async def _ring(self, after_s: float) -> None:
        await self._deps.time.sleep(after_s)
        self.stir()

    async def _step_unless_in_trouble(self) -> float:
        try:
            return await self._step()
        except StorageError as error:
            log.warning("Tournament %s waits for the database: %s", self._live.id, error)
        except Denied as denied:
            if denied.reason not in (Denial.STORAGE, Denial.TOURNAMENT_OVER):
                raise
        return _RETRY_S

    async def _step(self) -> float:
        """Returns how long there is nothing more to do."""
        # First, since a table stores its game before it ends.
        live, playing = self._live, self._own_tables()
        state = await live.reload()
        waiting = [n for n in range(len(state.draw)) if n not in (*playing, *state.finished)]
        if state.stage is Stage.ENTRY:
            left_s = (changes.entry_closes(state) - self._deps.time.now()).total_seconds()
            if left_s > 0:
                return min(left_s, _LOOK_AGAIN_S)
            await live.change(changes.time_up, self._deps.time.now())
        elif state.ended:
            pass
        elif not state.draw:
            if state.scored:
                await self._deps.time.sleep(BETWEEN_DEALS_S)
            await live.change(self._draw)
        elif not state.seated:
            await self._seat(state, waiting)
        elif waiting:
            await self._play_without_people(state, waiting[0])
        elif not playing:
            await live.write(partial(score_deal, self._deps.time))
        return _LOOK_AGAIN_S

    def _own_tables(self) -> dict[int, TableView]:
        return {
            table.tournament.table: table
            for table in self._tables.live(self._live.tournament.terms.guild_id)
            if table.tournament and table.tournament.tournament_id == self._live.id
        }

    def _draw(self, state: Tournament) -> Tournament:
        people = [entrant.account_id for entrant in state.entrants]
        earlier = [result.seats for deal in state.scored for result in deal]
        seats = len(state.terms.mode.seats)
        return replace(state, draw=draw_seats(people, seats, earlier, self._deps.dice))

    async def _deal(self, state: Tournament) -> DuplicateDeal:
        async with self._database.read() as tx:
            return deal_in_play(state, (await store.sealed(tx, state.id)).seed)

    async def _seat(self, state: Tournament, tables: list[int]) -> None:
        source = await self._deal(state)
        standings = {each.entrant.account_id: each for each in scoring.standings(state)}
        for number in tables:
            await self._open(state, number, source, standings)
        await self._live.change(partial(replace, seated=True))

    async def _open(
        self, state: Tournament, number: int, source: DuplicateDeal, standings: dict[int, Standing]
    ) -> None:
        seats, terms = [standings.get(each or 0) for each in state.draw[number]], state.terms
        players = [await self._player(state, s.entrant) if s else _COMPUTER for s in seats]
        places = tuple(seat.place if seat and state.scored else None for seat in seats)
        part = TournamentDeal(state.id, state.deal, terms.deals, number, len(standings), places)
        where = (terms.guild_id, terms.channel_id, terms.locale, terms.settings)
        opening = Opening(*where, players, BASE, mode=terms.mode)
        try:
            await self._tables.open_for_tournament(opening, part, source, MatchPoints())
        except Denied as denied:
            if denied.reason is not Denial.SEATED_ELSEWHERE:
                raise

    async def _player(self, state: Tournament, entrant: Entrant) -> Player:
        user_id, name = state.person(entrant)
        if user_id is None or entrant.left:
            return _COMPUTER
        return replace(
            self._live.joined_as.get(user_id) or Player(user_id, name, entrant.join_id),
            ready=True,
            auto=entrant.away,
            timeouts=1,  # so that missing their first clock is enough for auto-play
            auto_pass=(await self._preferences.get(user_id)).auto_pass,
        )

    async def _play_without_people(self, state: Tournament, number: int) -> None:
        """For a table that has none, and for one that closed in mid-game."""
        mode, deps, source = state.terms.mode, self._deps, await self._deal(state)
        game = finish_dealing(new_game(source.cards(mode, state.terms.settings)[0]))
        while seats := game.deciding():
            seed = deps.dice.getrandbits(31)
            after = act(
                game, await autoplay.choose(deps.think, game, seats[0], AUTO_PLAY_LEVEL, seed)
            )
            assert isinstance(after, Game)
            game = after
        players, actions = (_COMPUTER,) * len(mode.seats), tuple(map(str, game.actions))
        async with self._database.write(state.terms.guild_id) as tx:
            await store.seal_game(
                tx, state.id, state.deal, number, players, actions, deps.time.now()
            )
        self.stir()
