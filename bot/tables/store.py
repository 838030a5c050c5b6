"""Writes each change of a table in one transaction, and reads tables back."""

import logging
from dataclasses import asdict, fields, replace
from operator import attrgetter
from typing import Any

from bot.ai.level import Level
from bot.rules.game import SEATS, Game
from bot.rules.record import replay, write_deal
from bot.rules.settle import outcome
from bot.rules.shuffle import Proof, commitment, shuffled_deal
from bot.tables import changes
from bot.tables.clock import Time
from bot.tables.denial import Denial, Denied
from bot.tables.move_log import Entry, MoveLog
from bot.tables.state import Closing, Player, Stage, TableState
from data import games, tables
from data.db.database import Database
from data.db.transaction import Tx
from data.economy import accounts, allowances, deferred
from data.errors import Seated
from data.guilds import GuildSettings

log = logging.getLogger(__name__)

# More than any stake can reach, so that a practice game scores in full.
_PRACTICE_COINS = 10**15
_PLAIN_FIELDS = (
    *("channel_id", "locale", "base", "practice", "seed", "rematch_of", "fillings"),
    *("deal_number", "deal_step", "idle_deals", "game_id"),
)
_but_the_game = attrgetter(*(f.name for f in fields(TableState) if f.compare and f.name != "game"))


class Store:
    def __init__(self, database: Database, time: Time) -> None:
        self._database = database
        self._time = time
        self._moves = MoveLog(database)
        # Tables whose last commit may or may not have happened, and their rows once read back.
        self._doubts: dict[int, tables.StoredTable | None] = {}

    async def commit(self, old: TableState, new: TableState) -> TableState:
        """Store the step from `old` to `new`, and return `new` with its deal or payout."""
        if entry := _plain_move(old, new):
            try:
                await self._moves.append(entry)
            except BaseException:
                if entry.sent:
                    self._doubts[new.id] = None
                raise
            return new
        written = False
        try:
            async with self._database.write() as tx:
                new = await self._seat_newcomers(tx, old, new)
                new = await self._log_game(tx, old, new)
                if _seated(new) != _seated(old):
                    await tables.save(tx, new.id, new.guild_id, _to_json(new), _seated(new))
                elif _but_the_game(new) != _but_the_game(old):
                    await tables.update(tx, new.id, _to_json(new))
                written = True
        except Seated:
            raise Denied(Denial.SEATED_ELSEWHERE) from None
        except BaseException:  # a cancelled caller does not hear the answer either
            if written:
                self._doubts[new.id] = None
            raise
        return new

    def in_doubt(self, table_id: int) -> bool:
        return table_id in self._doubts

    async def settle_doubt(self, table_id: int) -> TableState | None:
        """A commit whose answer was lost may have happened; if there was one, what is stored."""
        if table_id not in self._doubts:
            return None
        # As a writer, to come after that commit if it is still on its way.
        async with self._database.write() as tx:
            if self._doubts.get(table_id) is None:
                # A full disk puts every table in doubt, so one reading serves them all.
                rows = await tables.load_all(tx)
                self._doubts.update({row.id: row for row in rows if row.id in self._doubts})
            stored = self._doubts.get(table_id)
            state = None if stored is None else await _with_game(tx, _from_json(stored))
        self._doubts.pop(table_id, None)
        if state is None:
            raise LookupError(f"Table {table_id} is no longer stored.")
        return state

    async def _seat_newcomers(self, tx: Tx, old: TableState, new: TableState) -> TableState:
        if new.players is old.players:
            return new
        players = list(new.players)
        for seat, player in enumerate(players):
            if player.user_id is None or player.user_id in old.people:
                continue
            who, now = (new.guild_id, player.user_id), self._time.now()
            coins = await accounts.ensure(tx, *who, player.name, now)
            if not new.practice:
                # One game between two seasons would carry the old coins into the new.
                if old.people and await deferred.in_old_season(tx, new.guild_id, old.people):
                    raise Denied(Denial.OLD_SEASON)
                relief = await allowances.relief(tx, *who, now)
                if coins + relief < new.minimum:
                    raise Denied(Denial.TOO_POOR, minimum=new.minimum, balance=coins)
                players[seat] = replace(player, coins=coins + relief, relief=relief)
        return replace(new, players=tuple(players))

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
            result, cap = _result(new.game), new.settings.computer_cap
            receipt = await games.finish(tx, new.game_id, result, self._time.now(), cap)
            return replace(new, receipt=receipt)
        return new

    async def _deal(self, tx: Tx, state: TableState) -> TableState:
        joins = tuple(str(player.join_id) for player in state.players)
        number, settings = state.deal_number + 1, state.settings
        proof = Proof(state.seed, commitment(state.seed), joins, number, settings.tasks)
        coins = await _coins(tx, state)
        deal = shuffled_deal(proof, state.base, coins, settings.reveal_before_deal_only)
        game_id = self._time.new_id()
        await games.begin(
            tx,
            game_id,
            state.guild_id,
            state.id,
            state.channel_id,
            write_deal(deal, proof),
            [games.Participant(player.user_id, player.level) for player in state.players],
            state.practice,
        )
        return changes.begin_deal(state, game_id, deal)

    async def load_all(self) -> list[tuple[TableState, dict[str, Any]]]:
        """Each table with what was saved of its messages. One that cannot be read is dropped."""
        loaded = []
        async with self._database.write() as tx:
            for stored in await tables.load_all(tx):
                try:
                    loaded.append((await _with_game(tx, _from_json(stored)), stored.messages))
                except (ValueError, LookupError, TypeError):
                    log.exception("Table %s cannot be read back; no coins move", stored.id)
                    await tables.remove(tx, stored.id)
        return loaded

    async def save_messages(self, table_id: int, messages: dict[str, Any]) -> None:
        async with self._database.write() as tx:
            await tables.save_messages(tx, table_id, messages)

    async def remove(self, table_id: int) -> None:
        async with self._database.write() as tx:
            await tables.remove(tx, table_id)
        self._doubts.pop(table_id, None)


def _plain_move(old: TableState, new: TableState) -> Entry | None:
    """Where one more action is all that there is to store."""
    if not (old.game and new.game and new.game_id) or _but_the_game(new) != _but_the_game(old):
        return None
    logged = len(old.game.actions)
    if len(new.game.actions) != logged + 1:
        return None
    return Entry(new.game_id, logged, str(new.game.actions[logged]))


def _seated(state: TableState) -> tuple[int, ...]:
    return () if state.ended else state.people


async def _coins(tx: Tx, state: TableState) -> tuple[int, ...]:
    if state.practice:
        return (_PRACTICE_COINS,) * len(SEATS)
    balances: dict[int | None, int] = {
        user_id: await accounts.balance(tx, state.guild_id, user_id) or 0
        for user_id in state.people
    }
    house = allowances.house_coins(balances.values())
    return tuple(balances.get(player.user_id, house) for player in state.players)


def _result(game: Game) -> games.Result:
    ending = outcome(game)
    assert ending is not None
    bombers = [move.seat for move in game.moves if move.play and move.play.is_bomb]
    return games.Result(
        landlord=ending.landlord,
        landlord_won=ending.landlord_won,
        multiplier=ending.multiplier.total,
        changes=ending.changes,
        bombs=tuple(bombers.count(seat) for seat in SEATS),
        spring=ending.multiplier.spring > 1,
    )


def _to_json(state: TableState) -> dict[str, Any]:
    return {
        **{name: getattr(state, name) for name in _PLAIN_FIELDS},
        "settings": state.settings.model_dump(mode="json"),
        "stage": state.stage,
        "closing": state.closing,
        "face_up": state.face_up,
        "players": [asdict(player) for player in state.players],
    }


def _from_json(stored: tables.StoredTable) -> TableState:
    saved = stored.state
    return TableState(
        id=stored.id,
        guild_id=stored.guild_id,
        **{name: saved[name] for name in _PLAIN_FIELDS},
        settings=GuildSettings.model_validate(saved["settings"]),
        stage=Stage(saved["stage"]),
        closing=saved["closing"] and Closing(saved["closing"]),
        face_up=tuple(saved["face_up"]),
        players=tuple(
            Player(**player | {"level": player["level"] and Level(player["level"])})
            for player in saved["players"]
        ),
    )


async def _with_game(tx: Tx, state: TableState) -> TableState:
    if state.game_id is None or state.stage is Stage.CLOSED:
        return state
    if state.stage is Stage.OVER:
        finished = await games.finished(tx, state.guild_id, state.game_id)
        if finished is None:
            raise LookupError("its game has been deleted")
        return replace(state, game=replay(finished.record).game, receipt=finished.receipt)
    replayed = replay(await games.live_record(tx, state.game_id))
    if replayed.refusal:
        raise ValueError(f"a stored action is refused: {replayed.refusal}")
    return changes.at_deal_step(replace(state, game=replayed.game), state.deal_step)
