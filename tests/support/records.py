"""People and games for the storage tests."""

import itertools
import json
from datetime import UTC, datetime

from sqlalchemy import select

from bot.tables.stakes import Coins, Practice
from data import checks, games, guilds, puzzles, schema, tables
from data.economy import accounts
from data.results import Participant, Result
from tests.support import ROOT

NOW = datetime(2026, 3, 4, 12, tzinfo=UTC)  # a Wednesday
GUILD, OTHER_GUILD, CHANNEL, ADMIN = 900_000_000_000_000_001, 900_000_000_000_000_002, 77, 99
ANN, BO, CY, DEE = (800_000_000_000_000_000 + n for n in range(1, 5))
NAMES = {ANN: "Annabel", BO: "阿波", CY: "Cy", DEE: "Dee"}
DEAL = {"base": 10, "coins": [3000] * 3, "proof": {"seed": "the-secret-seed"}}
CASES = ROOT / "tests/cases"

_ids = itertools.count(2**62)


def deal_in(mode, seats=3):
    return DEAL | {"mode": mode, "coins": [3000] * seats}


def result(*changes, landlord=0, multiplier=2, bombs=None, spring=False):
    bombs = bombs or (0,) * len(changes)
    return Result(landlord, changes[landlord] > 0, multiplier, changes, bombs, spring)


async def join(db, *user_ids, guild=GUILD):
    async with db.write() as tx:
        return [await accounts.ensure(tx, guild, u, NAMES.get(u, str(u)), NOW) for u in user_ids]


async def sit(db, players, *, guild=GUILD, practice=False, deal=DEAL):
    """Seat user ids, None for a computer, and deal. The id returned is the table's and game's."""
    people = [user_id for user_id in players if user_id]
    await join(db, *people, guild=guild)
    game_id = next(_ids)
    seats = [Participant(user_id, None if user_id else "expert") for user_id in players]
    async with db.write() as tx:
        await tables.save(tx, game_id, guild, {}, people)
        await games.begin(tx, game_id, guild, game_id, CHANNEL, deal, seats, practice)
    return game_id


async def finish(tx, game_id, outcome, now, computer_cap=None):
    """At the stakes that the game was begun with, and by default with its server's cap."""

    async def at_its_stakes(tx, ending):
        live = schema.live_games.c
        if await tx.scalar(select(live.practice).where(live.id == game_id)):
            return await Practice().settle(tx, ending)
        cap = computer_cap or (await guilds.settings(tx, ending.guild_id)).computer_cap
        return await Coins(minimum=0, computer_cap=cap).settle(tx, ending)

    return await games.finish(tx, game_id, outcome, now, at_its_stakes)


async def settle(db, game_id, outcome, now=NOW):
    async with db.write() as tx:
        receipt = await finish(tx, game_id, outcome, now)
        await tables.remove(tx, game_id)
    return receipt


async def play(db, players, outcome, *, now=NOW, **options):
    return await settle(db, await sit(db, players, **options), outcome, now)


async def solve_puzzle(db, user_id, *, guild=GUILD, now=NOW, day=None, tries=1):
    """By default, that of `now` in UTC. Returns the person's standing."""
    await join(db, user_id, guild=guild)
    whose = (guild, user_id, day or now.toordinal())
    solved = puzzles.Progress(puzzles.Status.SOLVED, tries, "3")
    await call(db, puzzles.advance, *whose, puzzles.Progress(), solved, now)
    return await call(db, puzzles.standing, *whose, now)


async def call(db, function, *arguments, **options):
    """One storage function in a transaction of its own."""
    async with db.write() as tx:
        return await function(tx, *arguments, **options)


async def balances(db, *user_ids, guild=GUILD):
    async with db.read() as tx:
        return [await accounts.balance(tx, guild, user_id) for user_id in user_ids]


async def problems(db):
    async with db.read() as tx:
        found = [problem async for problem in checks.books(tx)]
        return found + [p async for game in checks.finished_games(tx) for p in game.problems]


async def dump(db):
    """Every lasting row in full: a row's own repr cuts long values short."""
    async with db.read() as tx:
        return {
            table.name: sorted(
                repr(tuple(row)) for row in await tx.execute(select(*await tx.columns(table)))
            )
            for table in await tx.tables()
            if not table.info.get("transient")
        }


def real_games():
    """Finished games that the rules accept, in which nobody loses more than 500 coins."""
    records = (CASES / "games.jsonl").read_text().splitlines()
    verdicts = (CASES / "games.expected.jsonl").read_text().splitlines()
    for record, verdict in zip(records, map(json.loads, verdicts), strict=True):
        if verdict["status"] == "finished" and 0 < max(map(abs, verdict["changes"])) <= 500:
            won, changes = verdict["winner"] == "landlord", tuple(verdict["changes"])
            ended = Result(
                verdict["landlord"], won, verdict["multiplier"], changes, (0,) * 3, False
            )
            yield json.loads(record), ended


async def play_real(db, players, record, outcome, *, moves=None, **options):
    """Store a whole record and settle it, or store only its first `moves`."""
    deal = {key: value for key, value in record.items() if key != "actions"}
    game_id = await sit(db, players, deal=deal, **options)
    async with db.write() as tx:
        for index, action in enumerate(record["actions"][:moves]):
            await games.append(tx, game_id, index, action)
        if moves is None:
            await finish(tx, game_id, outcome, NOW)
            await tables.remove(tx, game_id)
    return game_id
