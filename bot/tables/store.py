"""Writes each change of a table in one transaction, and reads tables back."""

import logging
from collections.abc import Callable
from dataclasses import fields, replace
from operator import attrgetter
from typing import Any

from bot.rules.record import write_deal
from bot.rules.shuffle import new_seed
from bot.tables import changes, evening, set_aside, titles
from bot.tables.clock import Time, time_of
from bot.tables.denial import Denial, Denied
from bot.tables.loading import load
from bot.tables.move_log import Entry, MoveLog
from bot.tables.state import TableState
from bot.tables.stored_json import to_json
from bot.tables.view import Player, Stage
from data import games, places, tables
from data.db.database import Database
from data.db.transaction import Tx
from data.economy import accounts
from data.errors import Seated, StorageError
from data.results import Participant

log = logging.getLogger(__name__)

_but_the_game = attrgetter(*(f.name for f in fields(TableState) if f.compare and f.name != "game"))


class _RollBack(Exception):
    pass


class Store:
    def __init__(
        self, database: Database, time: Time, new_seed: Callable[[], str] = new_seed
    ) -> None:
        self._database = database
        self._time = time
        self._new_seed = new_seed
        self._aside: dict[int, int] = {}  # each one's server
        # A table and a person, who sat down on another worker before that table was loaded.
        self.placed_elsewhere: list[tuple[int, int]] = []
        self._moves = MoveLog(database)
        # Tables whose last commit may or may not have happened, and their rows once read back.
        self._doubts: dict[int, tables.StoredTable | None] = {}

    async def commit(self, old: TableState, new: TableState) -> TableState:
        """Store the step from `old` to `new`, and return `new` with its deal or payout."""
        entry, written = _plain_move(old, new), False
        try:
            if entry:
                await self._moves.append(entry)
                return new
            async with self._database.write(new.guild_id) as tx:
                new = await self._admit(tx, old, new)
                new = await titles.of_newcomers(tx, new)
                new = await self._log_game(tx, old, new)
                if _seated(new) != _seated(old) or not old.players:
                    await tables.save(tx, new.id, new.guild_id, to_json(new), _seated(new))
                elif _but_the_game(new) != _but_the_game(old):
                    await tables.update(tx, new.id, to_json(new))
                if _present(new) != _present(old) and await self._place(tx, new):
                    raise Denied(Denial.SEATED_ELSEWHERE)
                written = True
        except Seated:
            raise Denied(Denial.SEATED_ELSEWHERE) from None
        except BaseException:  # a cancelled caller does not hear the answer either
            if written or (entry and entry.sent):
                self._doubts[new.id] = None
            raise
        return new

    async def _place(self, tx: Tx, state: TableState) -> list[int]:
        """Returns those of its people whom another worker has at a table."""
        if not self._database.shared:
            return []
        return await places.save(tx, state.id, state.guild_id, _present(state))

    def in_doubt(self, table_id: int) -> bool:
        return table_id in self._doubts

    async def settle_doubt(self, table_id: int, guild_id: int) -> TableState | None:
        """A commit whose answer was lost may have happened; if there was one, what is stored."""
        if table_id not in self._doubts:
            return None
        # As a writer, to come after that commit if it is still on its way.
        async with self._database.write(guild_id) as tx:
            if self._doubts.get(table_id) is None:
                # A full disk puts every table in doubt, so one reading serves all whose commits
                # it comes after.
                only = [tables.on_server(guild_id)] if self._database.shared else []
                rows = await tables.load_all(tx, *only)
                self._doubts.update({row.id: row for row in rows if row.id in self._doubts})
            stored = self._doubts.get(table_id)
            state = None if stored is None else await load(tx, stored)
        self._doubts.pop(table_id, None)
        if state is None:
            raise LookupError(f"Table {table_id} is no longer stored.")
        return state

    async def _admit(self, tx: Tx, old: TableState, new: TableState) -> TableState:
        """Those who have just come, and those who have just asked for another game."""
        if new.players is old.players and new.queue is old.queue:
            return new
        was_ready = {player.user_id for player in old.players if player.ready}
        # Those in a game will have crossed into a new season before anyone else sits down.
        among = replace(old, players=()) if old.stage is Stage.PLAYING or old.games else old

        async def admitted(player: Player) -> Player:
            again = old.games and player.ready and player.user_id not in was_ready
            if player.user_id is None or (player.user_id in old.present and not again):
                return player
            await self.release(tx, player.user_id)
            if player.user_id not in old.present and await tables.table_of(tx, player.user_id):
                raise Denied(Denial.SEATED_ELSEWHERE)
            now = self._time.now()
            coins = await accounts.ensure(tx, new.guild_id, player.user_id, player.name, now)
            return await new.stakes.admit(tx, among, replace(player, coins=coins), now)

        players = tuple([await admitted(player) for player in new.players])
        queue = tuple([await admitted(player) for player in new.queue])
        return replace(new, players=players, queue=queue)

    async def check_admission(self, old: TableState, new: TableState) -> None:
        """Raises `Denied` where `commit` would turn a newcomer away, and stores nothing."""
        try:
            async with self._database.write(new.guild_id) as tx:
                await self._admit(tx, old, new)
                raise _RollBack
        except _RollBack:
            pass
        except StorageError as error:
            raise Denied(Denial.STORAGE) from error

    async def release(self, tx: Tx, user_id: int) -> None:
        """From a table that was set aside, if they sat at one."""
        if self._aside and (held := await tables.table_of(tx, user_id)) and held in self._aside:
            await set_aside.give_up(tx, held)

    async def release_alone(self, user_id: int) -> None:
        if self._aside:
            async with self._database.write(*self._aside.values()) as tx:
                await self.release(tx, user_id)

    async def _log_game(self, tx: Tx, old: TableState, new: TableState) -> TableState:
        logged = len(old.game.actions) if old.game else 0
        if new.game is None:
            if old.game and old.game_id:
                await games.abandon(tx, old.game_id)
            if new.stage is not Stage.PLAYING:
                return new
            new, logged = await self._deal(tx, new), 0
        assert new.game is not None and new.game_id is not None
        for index, action in enumerate(new.game.actions[logged:], logged):
            await games.append(tx, new.game_id, index, str(action))
        if new.stage is Stage.OVER:
            receipt = await new.stakes.file(tx, new, new.game, self._time.now())
            new = await titles.after_game(tx, new)
            return evening.after_game(new, receipt, self._new_seed())
        return new

    async def _deal(self, tx: Tx, state: TableState) -> TableState:
        deal, proof = state.deals.deal(state, await state.stakes.coins(tx, state))
        game_id, practice = self._time.new_id(), not state.stakes.moves_coins
        where = (game_id, state.guild_id, state.id, state.channel_id)
        held = _seated(state)
        players = [Participant(p.user_id if held else None, p.level) for p in state.players]
        await games.begin(tx, *where, write_deal(deal, proof), players, practice)
        return changes.begin_deal(state, game_id, deal)

    async def load_all(self) -> list[tuple[TableState, dict[str, Any]]]:
        """Each table that can be read, with what was saved of its messages."""
        async with self._database.write() as tx:
            loaded, unreadable = await set_aside.sort_out(tx, self._database.shard)
            for row, _ in unreadable if self._database.shared else ():
                await places.save(tx, row.id, row.guild_id, ())  # or nobody there could move on
            for state, _ in loaded:
                self.placed_elsewhere += [(state.id, u) for u in await self._place(tx, state)]
        for row, reason in unreadable:
            if self._time.now() - time_of(row.id) > set_aside.KEPT_FOR:
                log.warning("Table %s still cannot be read, and is deleted", row.id)
                await self.remove(row.id, row.guild_id)
            else:
                log.error("Table %s cannot be read, and is set aside: %s", row.id, reason)
                self._aside[row.id] = row.guild_id
        return loaded

    async def save_messages(self, table_id: int, messages: dict[str, Any]) -> None:
        async with self._database.write(table_id) as tx:
            await tables.save_messages(tx, table_id, messages)

    async def remove(self, table_id: int, guild_id: int) -> None:
        async with self._database.write(guild_id) as tx:
            await tables.remove(tx, table_id)
        self._doubts.pop(table_id, None)


def _plain_move(old: TableState, new: TableState) -> Entry | None:
    """Where one more action is all that there is to store."""
    if not (old.game and new.game and new.game_id) or _but_the_game(new) != _but_the_game(old):
        return None
    logged = len(old.game.actions)
    if len(new.game.actions) != logged + 1:
        return None
    return Entry(new.game_id, logged, str(new.game.actions[logged]), new.guild_id)


def _present(state: TableState) -> tuple[int, ...]:
    return () if state.ended else state.present


def _seated(state: TableState) -> tuple[int, ...]:
    """Whose coins are held. Between games and in a lesson nobody's are, so nothing waits."""
    held = state.stage is Stage.PLAYING or not (state.games or state.ended)
    return state.people if held and not state.lesson else ()
