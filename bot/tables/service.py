"""Every way to change a table, and the life of tables from opening to disposal."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVarTuple
from weakref import WeakValueDictionary

from bot.rules.actions import Verb
from bot.rules.mode import Mode
from bot.rules.modes import HAPPY
from bot.rules.shuffle import new_seed
from bot.tables import changes, evening, seating
from bot.tables.autoplay import AUTO_PLAY_LEVEL
from bot.tables.clock import Clock, Time
from bot.tables.deals import CommittedSeed, DealSource
from bot.tables.denial import Denial, Denied
from bot.tables.other_shards import OtherShards
from bot.tables.registry import Registry
from bot.tables.stakes import Coins, Practice, Stakes
from bot.tables.state import TableState
from bot.tables.store import Store
from bot.tables.table import STORAGE_RETRY_S, Table
from bot.tables.timer import Dependencies
from bot.tables.view import (
    Closing,
    LiveTable,
    Player,
    Rotation,
    Stage,
    TableView,
    TournamentDeal,
    computer,
)
from data.db.database import Database
from data.errors import StorageError
from data.guilds import GuildSettings

log = logging.getLogger(__name__)
Ts = TypeVarTuple("Ts")


class Watcher:
    """Told of what happens. Each call must return at once, since a table's lock may be held."""

    def added(self, table: LiveTable, messages: dict[str, Any] | None) -> None:
        """It was opened or, with what was saved of its messages, recovered."""

    def changed(self, table: LiveTable) -> None:
        """Its state or its clock is new."""

    def halfway(self, table: LiveTable) -> None:
        """Half of a turn's time has gone."""

    def forgotten(self, table: LiveTable) -> None:
        """Its end has been shown, and it is gone."""

    def erased(self, table: LiveTable, user_id: int) -> None:
        """Nothing more may be kept of this person."""

    def halt(self, tables: Iterable[LiveTable]) -> None:
        """These, which are all the tables, go on in another worker. Nothing more may be sent."""

    def backlog(self) -> int:
        """How many of its messages are behind their table."""
        return 0


@dataclass(frozen=True, slots=True)
class Opening:
    """What is asked for in opening a table."""

    guild_id: int
    channel_id: int
    locale: str | None
    settings: GuildSettings
    players: Sequence[Player]  # the opener, then any computers
    base: int | None = None  # by default, the server's lowest
    practice: bool = False
    rematch_of: int | None = None
    rotation: Rotation = Rotation.LOSER
    invite_only: bool = False
    invited: Sequence[int] = ()
    mode: Mode = HAPPY
    fast: bool = False


class TableService:
    """A change is stored by the time that its call returns, or the call raises `Denied`."""

    def __init__(self, database: Database, time: Time, max_tables: int) -> None:
        self.dependencies = Dependencies(time)
        self.registry = Registry(max_tables)
        self.watchers: list[Watcher] = []
        self.seeds = new_seed
        self.connected: Callable[[int], bool] = lambda guild_id: True  # whether moves can arrive
        self.other_shards = OtherShards()
        self.other_shards.answers |= {
            "come away": self._come_away_for_another_shard,
            "stand up for a tournament": self._stand_up_for_tournament,
            "forget": self._forget_here,
        }
        self._store = Store(database, time, lambda: self.seeds())
        self._held: set[int] = set()
        self._perhaps_at: dict[int, int] = {}  # people whose arrival may have been stored unheard
        self._rematching: WeakValueDictionary[int | None, asyncio.Lock] = WeakValueDictionary()

    def table_of(self, user_id: int) -> LiveTable | None:
        """Where a person sits or queues."""
        return self.registry.table_of(user_id)

    def is_held(self, user_id: int) -> bool:
        """False where going to another table would simply take them away from this one."""
        table = self.registry.table_of(user_id)
        if table is None or user_id not in table.state.people or table.state.lesson:
            return False
        return table.state.stage is Stage.PLAYING or not table.state.games

    def live(self, guild_id: int | None = None) -> list[TableView]:
        return [table.view() for table in self.registry.live(guild_id)]

    def ended_with(self, user_id: int) -> list[int]:
        """The tables that still hold this person's name, to show their end after a restart."""
        states = (table.state for table in self.registry.tables.values())
        return [state.id for state in states if state.ended and evening.mentions(state, user_id)]

    async def forget(self, user_id: int) -> None:
        """Take a person who is not held out of every table's seats, queue and totals."""
        await self.other_shards.ask_all("forget", user_id)
        await self._forget_here(user_id)

    async def _forget_here(self, user_id: int) -> None:
        await self._store.release_alone(user_id)
        for table in self.registry.live():
            if evening.mentions(table.state, user_id):
                await self._unless_gone(table.id, evening.forget, user_id)
            for watcher in self.watchers:
                watcher.erased(table, user_id)

    async def open(self, opening: Opening) -> LiveTable:
        settings, minimums = opening.settings, dict(opening.settings.stakes)
        base = opening.base or min(minimums)
        if base not in minimums:
            raise Denied(Denial.NO_SUCH_STAKE, stakes=" / ".join(map(str, minimums)))
        coins = Coins(minimum=minimums[base], computer_cap=settings.computer_cap)
        opener = opening.players[0].user_id
        stakes = Practice() if opening.practice else coins
        empty = self._empty(opening, base, CommittedSeed(self.seeds()), stakes, opener=opener)
        return await self._open(empty, opening)

    async def open_lesson(self, opening: Opening, deals: DealSource, stakes: Stakes) -> LiveTable:
        empty = self._empty(opening, 1, deals, stakes, lesson=True)
        return await self._open(empty, opening)

    async def _open(self, empty: TableState, opening: Opening) -> LiveTable:
        opener = opening.players[0].user_id
        assert opener is not None
        state = seating.invite(seating.arrange(empty, opening.players, ()), opener, opening.invited)
        await self._come_away(opener, empty, state)
        with self.registry.reserve_seat(opener), self.registry.reserve_table():
            return await self._begin(empty, state)

    async def open_for_tournament(
        self, opening: Opening, part: TournamentDeal, deals: DealSource, stakes: Stakes
    ) -> LiveTable | None:
        """A computer stands in for whoever is in another game. With nobody left, none opens.

        The limit on tables does not apply, since it would stop an event halfway.
        """
        empty = self._empty(opening, opening.base or 1, deals, stakes, tournament=part)
        for user_id in filter(None, (p.user_id for p in opening.players if not p.auto)):
            await self._stand_up_for_tournament(user_id)
            with suppress(Denied):
                await self.other_shards.ask_at_table("stand up for a tournament", user_id)
        players = [
            computer(AUTO_PLAY_LEVEL, player.join_id)
            if player.user_id and await self.other_shards.has_at_table(player.user_id)
            else player
            for player in opening.players
        ]
        with ExitStack() as seats:
            for seat, player in enumerate(players):
                try:
                    if player.user_id:
                        seats.enter_context(self.registry.reserve_seat(player.user_id))
                except Denied:
                    players[seat] = computer(AUTO_PLAY_LEVEL, player.join_id)
            state = seating.arrange(empty, players, ())
            return None if state.ended else await self._begin(empty, state)

    async def _stand_up_for_tournament(self, user_id: int) -> None:
        if (there := self.registry.table_of(user_id)) and not there.state.tournament:
            with suppress(Denied):
                await there.change(partial(seating.stand_up, user_id=user_id))

    def _empty(
        self, opening: Opening, base: int, deals: DealSource, stakes: Stakes, **facts: Any
    ) -> TableState:
        return TableState(
            id=self.dependencies.time.new_id(),
            guild_id=opening.guild_id,
            channel_id=opening.channel_id,
            locale=opening.locale,
            settings=opening.settings,
            base=base,
            mode=opening.mode,
            fast=opening.fast,
            stakes=stakes,
            deals=deals,
            rematch_of=opening.rematch_of,
            rotation=opening.rotation,
            invite_only=opening.invite_only,
            **facts,
        )

    async def _begin(self, empty: TableState, state: TableState) -> Table:
        try:
            state = await self._store.commit(empty, state)
        except StorageError as error:
            log.warning("A table could not be opened: %s", error)
            removal = self.until_stored(partial(self._store.remove, empty.id, empty.guild_id))
            self.dependencies.tasks.start(removal, f"removal of table {empty.id}")
            raise Denied(Denial.STORAGE) from error
        return self._add(state, None)

    async def rematch(self, opening: Opening) -> tuple[LiveTable, bool]:
        """Join the game's table or its rematch, or open one. The flag says that it is new."""
        game_id = opening.rematch_of
        async with self._rematching.setdefault(game_id, asyncio.Lock()):
            live = self.registry.live(opening.guild_id)
            table = next(
                (t for t in live if t.state.rematch_of == game_id or t.state.has_played(game_id)),
                None,
            )
            if table is None:
                return await self.open(opening), True
        await self.queue_up(table.id, opening.players[0])
        return table, False

    async def recover(self) -> None:
        """Bring back each stored table, on a fresh clock."""
        for state, messages in await self._store.load_all():
            self._add(state, messages)
        self.follow_connection()  # they began paused, and resuming shows them
        while self._store.placed_elsewhere:
            table_id, user_id = self._store.placed_elsewhere.pop()
            leaving = self.until_stored(partial(self.stand_up, table_id, user_id))
            self.dependencies.tasks.start(leaving, f"second place at table {table_id}")

    async def join(self, table_id: int, player: Player) -> None:
        await self._arrive(table_id, seating.sit, player)

    async def queue_up(self, table_id: int, player: Player) -> None:
        """Or sit down, if there is room."""
        await self._arrive(table_id, seating.queue_up, player)

    async def _arrive(
        self, table_id: int, change: Callable[[TableState, Player], TableState], player: Player
    ) -> None:
        table = self._table(table_id)
        assert player.user_id is not None
        if table.state.ended:
            raise Denied(Denial.ENDED)
        await self._come_away(player.user_id, table.state, change(table.state, player))
        with self.registry.reserve_seat(player.user_id, table):
            try:
                await self._change(table_id, change, player)
            finally:
                if self._store.in_doubt(table_id):
                    self._perhaps_at[player.user_id] = table_id

    async def _come_away(self, user_id: int, before: TableState, after: TableState) -> None:
        """For another table, which is asked first, so that a refusal costs them no place."""
        table = await self._surely_at(user_id)
        if table is None and await self.other_shards.has_at_table(user_id):
            if not before.players:
                self.registry.check_room()
            await self._store.check_admission(before, after)
            await self.other_shards.ask_at_table("come away", user_id)
        elif table and table.id != before.id and not self.is_held(user_id):
            if not before.players and len(table.state.present) > 1:
                self.registry.check_room()
            await self._store.check_admission(before, after)
            await self._unless_gone(table.id, seating.stand_up, user_id)

    async def _come_away_for_another_shard(self, user_id: int) -> None:
        await self._store.release_alone(user_id)
        if table := await self._surely_at(user_id):
            if self.is_held(user_id):
                raise Denied(Denial.SEATED_ELSEWHERE)
            await self._unless_gone(table.id, seating.stand_up, user_id)

    async def _surely_at(self, user_id: int) -> Table | None:
        while table_id := self._perhaps_at.get(user_id):
            await self._unless_gone(table_id, lambda state, _: state, user_id)  # reads it back
            if self._perhaps_at.get(user_id) == table_id:
                del self._perhaps_at[user_id]
        return self.registry.table_of(user_id)

    async def _unless_gone(
        self, table_id: int, change: Callable[[TableState, int], TableState], user_id: int
    ) -> None:
        try:
            await self._change(table_id, change, user_id)
        except Denied as denied:
            if denied.reason not in (Denial.ENDED, Denial.NOT_SEATED):
                raise

    async def add_computer(self, table_id: int, user_id: int, player: Player, seat: int) -> None:
        await self._change(table_id, seating.add_computer, user_id, player, seat)

    async def stand_up(self, table_id: int, user_id: int) -> None:
        await self._change(table_id, seating.stand_up, user_id)

    async def leave(self, table_id: int, user_id: int) -> TableView:
        return (await self._change(table_id, seating.leave, user_id)).view()

    async def cancel(self, table_id: int, user_id: int) -> None:
        await self._change(table_id, seating.cancel, user_id)

    async def ready(
        self,
        table_id: int,
        user_id: int,
        face_up: bool,
        click_id: int | None = None,
        games: int | None = None,
    ) -> None:
        await self._change(table_id, seating.ready, user_id, face_up, click_id, games)

    async def invite(self, table_id: int, user_id: int, guests: Sequence[int]) -> None:
        await self._change(table_id, seating.invite, user_id, guests)

    async def set_rotation(self, table_id: int, user_id: int, rotation: Rotation) -> None:
        await self._change(table_id, seating.set_rotation, user_id, rotation)

    async def set_game(
        self, table_id: int, user_id: int, mode: Mode | None = None, fast: bool | None = None
    ) -> None:
        await self._change(table_id, seating.set_game, user_id, mode, fast)

    async def set_invite_only(self, table_id: int, user_id: int, on: bool) -> None:
        await self._change(table_id, seating.set_invite_only, user_id, on)

    async def move_to(self, table_id: int, channel_id: int) -> None:
        await self._change(table_id, seating.move_to, channel_id)

    async def set_auto_pass(self, user_id: int, on: bool) -> None:
        if table := self.registry.table_of(user_id):
            await self._unless_gone(table.id, partial(seating.set_auto_pass, on=on), user_id)

    async def set_auto(self, table_id: int, user_id: int, auto: bool) -> None:
        await self._change(table_id, changes.set_auto, user_id, auto)

    async def set_away(self, table_id: int, user_id: int) -> None:
        await self.until_stored(partial(self._change, table_id, changes.set_away, user_id))

    async def act(
        self, table_id: int, user_id: int, verb: Verb, ranks: str, decision: str | None = None
    ) -> None:
        await self._change(table_id, changes.act, user_id, verb, ranks, decision)

    async def close(self, table_id: int, why: Closing) -> None:
        await self._change(table_id, seating.close, why)

    async def close_unreachable(self, table_id: int, *, between_games: bool = False) -> None:
        """As soon as that can be stored, unless the table has ended by then."""

        def closed(state: TableState) -> TableState:
            spared = between_games and state.stage is Stage.PLAYING
            return state if spared else seating.close(state, Closing.UNREACHABLE)

        await self.until_stored(partial(self._change, table_id, closed))

    async def fail(self, table_id: int, error: Exception) -> None:
        """Stop a table for a fault found outside it."""
        if table := self.registry.tables.get(table_id):
            await table.fail(error)
        else:
            log.error("Table %s met a fault after it ended", table_id, exc_info=error)

    def follow_connection(self) -> None:
        """Clocks run only while their server is connected."""
        for table in self.registry.live():
            self._pause_or_resume(table)

    def restart_clocks(self) -> None:
        """After a change in how people have to make their moves."""
        for table in self.registry.live():
            table.timer.restart_clock()

    def hold(self, table_id: int, held: bool) -> None:
        """Stop one table's clock for as long as its players cannot reach it."""
        if held != (table_id in self._held):
            self._held ^= {table_id}
            self._pause_or_resume(self._table(table_id))

    def _pause_or_resume(self, table: Table) -> None:
        table.timer.set_paused(table.id in self._held or not self.connected(table.state.guild_id))

    def shown(self, table_id: int, clock: Clock, seat: int | None) -> None:
        """Note that the table message (no seat), or a seat's panel, now shows this clock."""
        if table := self.registry.tables.get(table_id):
            table.timer.shown(clock, seat)

    async def save_messages(self, table_id: int, messages: dict[str, Any]) -> None:
        await self._store.save_messages(table_id, messages)

    async def end_shown(self, table_id: int) -> None:
        """Until now, an ended table has stayed stored for a restart."""
        table = self.registry.tables.pop(table_id)
        self._held.discard(table_id)
        self.registry.update(table)
        try:
            for watcher in self.watchers:
                watcher.forgotten(table)
        finally:
            await self.until_stored(partial(self._store.remove, table_id, table.state.guild_id))

    async def until_stored(self, write: Callable[[], Awaitable[object]]) -> None:
        """Tries again while the database is in trouble. Any other denial ends it quietly."""
        while True:
            try:
                await write()
                return
            except (StorageError, Denied) as error:
                if isinstance(error, Denied) and error.reason is not Denial.STORAGE:
                    return
            await self.dependencies.time.sleep(STORAGE_RETRY_S)

    def _table(self, table_id: int) -> Table:
        if table_id not in self.registry.tables:
            raise Denied(Denial.ENDED)
        return self.registry.tables[table_id]

    async def _change(
        self, table_id: int, change: Callable[[TableState, *Ts], TableState], *args: *Ts
    ) -> TableState:
        return await self._table(table_id).change(lambda state: change(state, *args))

    def _add(self, state: TableState, messages: dict[str, Any] | None) -> Table:
        table = Table(state, self._store, self.dependencies, self._announce)
        self.registry.tables[table.id] = table
        table.timer.restart_clock()
        table.timer.set_paused(messages is not None or not self.connected(state.guild_id))
        for watcher in self.watchers:
            watcher.added(table, messages)
        return table

    def _announce(self, table: Table, halfway: bool) -> None:
        self.registry.update(table)
        for watcher in self.watchers:
            (watcher.halfway if halfway else watcher.changed)(table)
