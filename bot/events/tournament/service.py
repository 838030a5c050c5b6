"""Every way in which people change a tournament, and its life from opening to disposal."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial

from bot.events.tournament import changes, fees, store
from bot.events.tournament.director import Director
from bot.events.tournament.duplicate import seed_of
from bot.events.tournament.live import LiveTournament
from bot.events.tournament.state import Entrant, Person, Terms, Tournament
from bot.tables.denial import Denial, Denied
from bot.tables.service import TableService, Watcher
from bot.tables.view import LiveTable, Player
from data import tournaments
from data.db.database import Database
from data.db.transaction import Tx
from data.economy import accounts
from data.economy.accounts import Account
from data.preference_cache import PreferenceCache

log = logging.getLogger(__name__)


class TournamentService(Watcher):
    """A change is stored by the time that its call returns, or the call raises `Denied`.

    Where a call takes a `user_id` that may be None, that stands for an admin.
    """

    def __init__(
        self, database: Database, tables: TableService, preferences: PreferenceCache
    ) -> None:
        self.live: dict[int, LiveTournament] = {}
        # Told of each that is opened or, with what was saved of its message, recovered.
        self.on_added: Callable[[LiveTournament, str | None], None] = lambda *_: None
        self._database = database
        self._tables = tables
        self._preferences = preferences
        self._time = tables.dependencies.time
        self._opening = asyncio.Lock()
        tables.watchers.append(self)

    def changed(self, table: LiveTable) -> None:
        view = table.view()
        if (
            view.tournament
            and view.ended
            and (live := self.live.get(view.tournament.tournament_id))
        ):
            live.stir()

    def get(self, tournament_id: int) -> LiveTournament:
        if tournament_id not in self.live:
            raise Denied(Denial.TOURNAMENT_OVER)
        return self.live[tournament_id]

    def unfinished(self, guild_id: int | None = None) -> list[Tournament]:
        states = (live.tournament for live in self.live.values())
        return [s for s in states if not s.ended and guild_id in (None, s.terms.guild_id)]

    def playing_in(self, user_id: int) -> int | None:
        """A tournament under way that the person has not left, even if between two deals."""
        for tournament in self.unfinished():
            if tournament.started and (own := tournament.entrant(user_id)) and not own.left:
                return tournament.id
        return None

    async def find(self, tournament_id: int) -> Tournament | None:
        """Live or past."""
        async with self._database.read() as tx:
            return await store.load(tx, tournament_id)

    async def open(self, terms: Terms, opener: Player) -> LiveTournament:
        async with self._opening:
            if any(t.opened_by(opener.user_id or 0) for t in self.unfinished(terms.guild_id)):
                raise Denied(Denial.TOURNAMENT_ALREADY_OPEN)
            self._tables.registry.check_room()
            seed = self._tables.seeds()
            async with self._database.write(terms.guild_id) as tx:
                account = await self._account(tx, terms.guild_id, opener)
                state = Tournament(
                    id=self._time.new_id(),
                    terms=terms,
                    opener=account.id,
                    commitment=seed_of(terms, seed, 0),
                    people={account.id: Person(account.user_id, account.name)},
                )
                await store.add(tx, state, seed)
            return self._add(state, None)

    async def recover(self) -> None:
        """After the tables, or their games would be taken for lost."""
        found = []
        async with self._database.read() as tx:
            for tournament_id, messages in await tournaments.to_resume(tx, self._database.shard):
                try:
                    found.append((await store.load(tx, tournament_id), messages))
                except ValueError:
                    log.error("Tournament %s cannot be read, and is set aside", tournament_id)
        for state, messages in found:
            if state:
                self._add(state, messages)

    def _add(self, state: Tournament, messages: str | None) -> LiveTournament:
        live = self.live[state.id] = LiveTournament(state, self._database, self._time)
        self.on_added(live, messages)
        live.stir = Director(live, self._database, self._tables, self._preferences).stir
        live.stir()
        return live

    async def _account(self, tx: Tx, guild_id: int, player: Player) -> Account:
        assert player.user_id is not None
        await accounts.ensure(tx, guild_id, player.user_id, player.name, self._time.now())
        return await accounts.require(tx, guild_id, player.user_id)

    async def join(self, tournament_id: int, player: Player) -> None:
        async def enter(tx: Tx, state: Tournament) -> Tournament:
            account = await self._account(tx, state.terms.guild_id, player)
            person = Person(account.user_id, account.name)
            entered = changes.join(state, Entrant(account.id, player.join_id), person)
            if state.terms.fee:
                await fees.check_can_pay(tx, account, state.terms.fee, self._time.now())
            return entered

        live = self.get(tournament_id)
        await live.write(enter)
        live.joined_as[player.user_id or 0] = player

    def table_of(self, tournament_id: int, user_id: int) -> LiveTable | None:
        table = self._tables.table_of(user_id)
        part = table.view().tournament if table else None
        return table if part and part.tournament_id == tournament_id else None

    async def leave(self, tournament_id: int, user_id: int) -> Tournament:
        live = self.get(tournament_id)
        state = await live.change(changes.leave, user_id)
        live.joined_as.pop(user_id, None)
        if table := self.table_of(tournament_id, user_id):
            await self._tables.until_stored(partial(self._tables.leave, table.id, user_id))
        return state

    async def come_back(self, tournament_id: int, user_id: int) -> None:
        await self.get(tournament_id).change(changes.come_back, user_id)
        if table := self.table_of(tournament_id, user_id):
            view = table.view(user_id)
            if view.seat is not None and view.players[view.seat].away:
                await self._tables.set_auto(table.id, user_id, False)

    async def start(self, tournament_id: int, user_id: int | None) -> None:
        await self.get(tournament_id).change(changes.start, user_id)

    async def cancel(self, tournament_id: int, user_id: int | None) -> None:
        await self.get(tournament_id).change(changes.cancel, user_id)

    async def save_messages(self, tournament_id: int, messages: str | None) -> None:
        async with self._database.write(tournament_id) as tx:
            await tournaments.change(tx, tournament_id, messages=messages)

    async def end_shown(self, tournament_id: int) -> None:
        del self.live[tournament_id]
        await self._tables.until_stored(partial(self.save_messages, tournament_id, None))
