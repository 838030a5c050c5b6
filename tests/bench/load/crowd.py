"""One bot process, the server that it talks to, and all the tables that play on it."""

import asyncio
import gc
import itertools
import os
import platform
import random
import time
from collections import Counter
from contextlib import asynccontextmanager
from copy import deepcopy
from datetime import UTC, datetime
from pathlib import Path
from statistics import mean

from bot.rules.actions import Verb
from bot.rules.modes import MODES
from data import guilds, people
from data.db.database import Database
from tests.bench.load.mix import KINDS, LOCALES, MODE_NAMES, TABLES_IN_A_CHANNEL, Kind
from tests.bench.load.party import Party
from tests.bench.load.tally import Tally, percentile
from tests.support.loopback import BotProcess, Loopback, Strictness

MOVE_S = 5
UPLOAD_DELAY_S = (0.3, 0.8)
_NUDGED_S = 22  # a nudge comes at half of the 40 s for a play
_LONGEST_S = 11  # short of a nudge for a bid
_DOUBLE_S = 1.8  # four must fit in the time before a nudge
_AT_ONCE = 30  # tables being set up
_SET_UP_PATIENCE_S = 180
_GOLDEN = 0.6180339887  # its multiples spread evenly, however few of them are taken


class Crowd:
    def __init__(self, server, bot, database):
        self.server, self.bot, self.database = server, bot, database
        self.dice = random.Random(0)
        self.tally = Tally()
        self.earlier_events = Counter()
        self.parties = []
        self.mixed = False  # one turn in ten is nudged, and one player in ten types
        self.growing = False
        self.tokens_lapse = True
        self.go = asyncio.Event()  # while it is clear, nobody clicks
        self.go.set()
        self._tasks = []
        self._places = self._channels()
        self._serial = itertools.count()
        self._turns = itertools.count()
        self._owed, self._owed_at = 0.0, server.now()
        server.hooks.append(self._count_nudges)

    def _channels(self):
        for tables, locale in zip(itertools.cycle(TABLES_IN_A_CHANNEL), itertools.cycle(LOCALES)):
            yield from [self.server.add_channel(self.server.add_guild(locale=locale))] * tables

    def _count_nudges(self, change):
        message = change.message
        self.tally.events["nudges"] += change.kind == "create" and "⏰" in message.content

    def newcomers(self, channel, count):
        number, locale = next(self._serial), channel.guild.locale
        names = ("安然 博文 晨曦 丹青" if locale.startswith("zh") else "Ann Bo Cy Di").split()
        return [self.server.add_user(f"{n} {number:05}", locale=locale) for n in names[:count]]

    def types(self, player):
        return self.mixed and player % 10 == 0

    def answered(self, interaction):
        if interaction.latency is not None:
            self.tally.answers_s.append(interaction.latency)
        return not interaction.overdue

    async def pause(self, seconds):
        await asyncio.sleep(0 if self.growing else seconds)
        await self.go.wait()

    def keep_pace(self):
        """After each move, whoever made it."""
        self._owed -= 1 / len(self.parties)

    def gap_s(self, verb):
        """From one move to the next, steered so that the whole crowd keeps its pace."""
        now = self.server.now()
        self._owed = max(-0.6, min(0.6, self._owed + (now - self._owed_at) / MOVE_S))
        self._owed_at = now
        if verb in (Verb.DOUBLE, Verb.NO_DOUBLE):
            return _DOUBLE_S
        if self.growing:
            self._owed = 0
            return self.dice.uniform(6, _LONGEST_S)
        next_turn = next(self._turns) if self.mixed and verb in (Verb.PLAY, Verb.PASS) else 1
        # One in five, since people's plays and passes are about half of all moves.
        if next_turn % 5 == 0:
            return _NUDGED_S
        usual_s = (3 if self.mixed else 6.2) - 6 * self._owed
        return min(_LONGEST_S, max(2.2, usual_s) * self.dice.uniform(0.65, 1.35))

    async def configure(self, parties, **settings):
        async with self.database.write() as tx:
            for guild in {party.channel.guild for party in parties}:
                await guilds.change(tx, guild.id, 1, datetime.now(UTC), **settings)

    async def gather_parties(self, count, kinds=KINDS, modes=MODE_NAMES):
        """Of regulars, whose DM channels the bot knows."""
        numbers = range(len(self.parties), len(self.parties) + count)
        parties = [
            Party(self, n, next(self._places), kinds[n % len(kinds)], MODES[modes[n % len(modes)]])
            for n in numbers
        ]
        async with self.database.write() as tx:
            for party in parties:
                for user in party.users:
                    known = {
                        "dm_channel_id": user.dm.id,
                        "locale": user.locale,
                        "modes_known": [*MODES],
                    }
                    in_channel = party.kind is Kind.CHANNEL_PANELS
                    await people.update(tx, user.id, panel_in_channel=in_channel, **known)
        self.parties += parties
        return parties

    async def grow_to(self, tables, kinds=KINDS):
        """Adds tables, spread evenly over the course of a game. The others slow down meanwhile."""
        first, room = len(self.parties), asyncio.Semaphore(_AT_ONCE)

        async def seat(number, party):
            async with room, asyncio.timeout(_SET_UP_PATIENCE_S):
                await party.open()
                if party.kind is not Kind.SOLO:  # computers cannot be hurried
                    await party.skip_ahead(number * _GOLDEN % 1)
            self._tasks.append(asyncio.create_task(party.live()))

        parties = await self.gather_parties(tables - first, kinds)
        self.growing = True
        await asyncio.gather(*(seat(*each) for each in enumerate(parties, first)))
        self.growing = False

    async def rush(self, tables, seconds):
        """Sends for more tables, which arrive over this time whether or not the bot keeps up."""

        async def arrive(party):
            await asyncio.sleep(self.dice.uniform(0, seconds))
            await party.open()
            await party.live()

        parties = await self.gather_parties(tables - len(self.parties))
        self._tasks += [asyncio.create_task(arrive(party)) for party in parties]

    def _readings(self):
        pid = self.bot.process.pid
        loop = Path(f"/proc/{pid}/task/{pid}/stat").read_text().rpartition(")")[2].split()
        machine = [int(n) for n in Path("/proc/stat").read_text().split()[1:9]]
        tick_s = 1 / os.sysconf("SC_CLK_TCK")
        return {
            "wall": self.server.now(),
            "bot": self.bot.cpu_seconds(),
            "loop": (int(loop[11]) + int(loop[12])) * tick_s,
            "load": time.process_time(),
            "machine": (sum(machine) - machine[3] - machine[4]) * tick_s,
        }

    def new_tally(self):
        self.earlier_events += self.tally.events
        self.tally = Tally()
        return self.tally

    async def mishaps(self):
        """Since the start, between the stretches as well as in them."""
        for party in self.parties:
            await party.count_unshown()
        events = self.earlier_events + self.tally.events
        return {
            "interactions": self.server.counters.interactions,
            "unanswered": self.server.counters.unanswered,
            "timed_out": events["timed out"],
            "on_a_double": events["timed out on a double"],
            "cut_short": events["cut short"],
            "unshown": events["unshown turns"],
        }

    async def measure(self, seconds, settle_s):
        await asyncio.sleep(settle_s)
        tally = self.new_tally()
        start, before = self._readings(), deepcopy(self.server.counters)
        await asyncio.sleep(seconds)
        end, after = self._readings(), deepcopy(self.server.counters)
        memory = self.bot.memory_bytes()
        self.new_tally()
        # Moves still on their way are waited for, so that the slowest are not left out.
        for _ in range(50):
            await asyncio.sleep(0.2 * any(move.waiting for move in tally.moves))
        for task in self._tasks:
            if task.done():
                task.result()
        spent = {name: end[name] - start[name] for name in end}
        moves, now = len(tally.moves) + tally.events["automatic"], self.server.now()
        lags, public_lags = (
            [now - move.at if move.waiting else move.lag_s for move in made]
            for made in (tally.moves, tally.followed)
        )
        return {
            "tables": len(self.parties),
            "seconds": spent["wall"],
            "moves": moves,
            "games": len(tally.game_lengths),
            "game_length": mean(tally.game_lengths or [0]),
            "cores": {name: spent[name] / spent["wall"] for name in spent if name != "wall"},
            "cpu_ms": 1000 * spent["bot"] / moves,
            "global_requests": (after.global_requests - before.global_requests) / moves,
            "requests": dict(after.requests - before.requests),
            "uploaded_bytes": (after.uploaded_bytes - before.uploaded_bytes) / moves,
            "panel_bytes": mean(tally.panel_bytes),
            "largest_panel_bytes": max(tally.panel_bytes),
            "unanswered": after.unanswered - before.unanswered,
            "violations": dict(after.violations - before.violations),
            "answer_max_s": max(tally.answers_s),
            "lag_p50_s": percentile(lags, 0.5),
            "lag_p99_s": percentile(lags, 0.99),
            "tokenless_p50_s": percentile(public_lags, 0.5),
            "tokenless_p99_s": percentile(public_lags, 0.99),
            "pictures_missed": sum(bool(m.skipped or m.waiting) for m in tally.moves),
            "events": dict(+tally.events),
            "memory_bytes": memory,
        }

    async def close(self):
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)


def machine():
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    model = next((line.partition(": ")[2] for line in lines if line.startswith("model name")), "")
    return f"{os.cpu_count()} cores, {model}, Python {platform.python_version()}"


async def until_idle(bot):
    """It compiles its computer players and draws its sprites after it connects."""
    used = -1.0
    while bot.cpu_seconds() - used > 0.02:
        used = bot.cpu_seconds()
        await asyncio.sleep(1)


@asynccontextmanager
async def open_crowd(strict=None, args=None, **env):
    strict = strict or Strictness(upload_delay=UPLOAD_DELAY_S)
    async with (
        Loopback(strict, keep_files=False) as server,
        BotProcess(server, env=env, args=args) as bot,
    ):
        database = await Database.open(str(bot.database), create=False, patience_s=60)
        crowd = Crowd(server, bot, database)
        await until_idle(bot)
        # A pause of the server's to collect garbage would be laid at the bot's door.
        gc.collect()
        gc.set_threshold(20_000, 10, 1_000_000)
        try:
            yield crowd
            assert "Traceback" not in bot.log, bot.log[bot.log.find("Traceback") :][:4000]
        finally:
            await crowd.close()
            await database.close()
