"""Every way to play a puzzle. Only attempts at the day's puzzle are stored."""

from dataclasses import dataclass
from datetime import datetime, time, timedelta
from functools import partial
from typing import NamedTuple

from bot.events.puzzles.attempt import Attempt
from bot.events.puzzles.key import Key
from bot.events.puzzles.thinking import SolverThread, Stock
from bot.tables.clock import Time
from data import guilds, puzzles
from data.db.database import Database
from data.economy import accounts
from data.guilds import GuildSettings
from data.puzzles import Progress, Standing, Status

_GRACE = timedelta(hours=1)  # so that midnight does not cut a try short


class Person(NamedTuple):
    guild_id: int
    user_id: int
    name: str


@dataclass(frozen=True)
class PuzzleView:
    key: Key
    attempt: Attempt
    last_chance: int | None  # of a failed try
    standing: Standing | None  # None where the attempt does not count
    next_at: datetime  # when the next daily puzzle comes


class PuzzleService:
    def __init__(self, database: Database, time: Time) -> None:
        self._database, self._time = database, time
        self._stock = Stock()
        # Apart from the stock's, so that no move waits for a puzzle to be made.
        self._thread = SolverThread("puzzle-moves")

    def stop(self) -> None:
        self._stock.stop()
        self._thread.stop()

    async def open(self, person: Person, key: Key | None = None) -> PuzzleView:
        """By default the day's puzzle, as the person left it."""
        settings = await self._settings(person)
        key = key or Key.of_day(settings.today(self._time.now()))
        counts = self._counts(key, settings)
        progress = await self._stored(person, key) if counts else Progress()
        attempt = Attempt.resume(await self._stock.get(key), progress)
        return await self._view(person, key, attempt, settings, counts)

    async def take(self, person: Person, key: Key, seen: Progress, step: str) -> PuzzleView:
        """Where stored progress has moved on from what the person had `seen`, nothing changes."""
        settings, start = await self._settings(person), await self._stock.get(key)
        counts = self._counts(key, settings)
        progress = await self._stored(person, key) if counts else seen
        attempt = Attempt.resume(start, progress)
        if attempt.progress == seen:
            before, attempt = attempt, await self._thread.run(partial(attempt.after, step))
            if (
                counts
                and attempt != before
                and not await self._save(person, key, progress, attempt)
            ):
                return await self.open(person, key)
        return await self._view(person, key, attempt, settings, counts)

    async def set_shared(self, person: Person, key: Key, shared: bool) -> bool:
        """False where it was so already, or there is no result to share."""
        async with self._database.write(person.guild_id) as tx:
            return await puzzles.set_shared(tx, person.guild_id, person.user_id, key.number, shared)

    async def result(self, person: Person, key: Key) -> PuzzleView:
        """Of any day's puzzle."""
        attempt = Attempt.resume(await self._stock.get(key), await self._stored(person, key))
        return await self._view(person, key, attempt, await self._settings(person), True)

    def _counts(self, key: Key, settings: GuildSettings) -> bool:
        now = self._time.now()
        return key.daily and key.day in (settings.today(now), settings.today(now - _GRACE))

    async def _settings(self, person: Person) -> GuildSettings:
        async with self._database.read() as tx:
            return await guilds.settings(tx, person.guild_id)

    async def _stored(self, person: Person, key: Key) -> Progress:
        async with self._database.read() as tx:
            return await puzzles.progress(tx, person.guild_id, person.user_id, key.number)

    async def _save(self, person: Person, key: Key, old: Progress, attempt: Attempt) -> bool:
        who, now = (person.guild_id, person.user_id), self._time.now()
        async with self._database.write(person.guild_id) as tx:
            await accounts.ensure(tx, *who, person.name, now)
            return await puzzles.advance(tx, *who, key.number, old, attempt.progress, now)

    async def _view(
        self, person: Person, key: Key, attempt: Attempt, settings: GuildSettings, counts: bool
    ) -> PuzzleView:
        now, last_chance, standing = self._time.now(), None, None
        if attempt.status is Status.FAILED:
            last_chance = await self._thread.run(attempt.last_chance)
        if counts:
            who = person.guild_id, person.user_id
            async with self._database.read() as tx:
                standing = await puzzles.standing(tx, *who, key.number, now)
        day = key.day if key.daily else settings.today(now)
        next_at = datetime.combine(day + timedelta(days=1), time(), settings.zone)
        return PuzzleView(key, attempt, last_chance, standing, next_at)
