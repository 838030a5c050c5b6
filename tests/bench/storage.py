"""Storage at 100,000 players and 1,000,000 games, against a tenth of that in the same run.

    python -m tests.bench.storage [--postgres] [--players N] [--rare]

Exits 1 where a leaderboard page takes over 150 ms, or anything else takes over 100 ms or costs
over twice as much at the larger size.
"""

import argparse
import asyncio
import contextlib
import itertools
import random
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median, quantiles

from sqlalchemy import select, text

from data import checks, games, guilds, removal, schema, stats, tables
from data.db.database import Database
from data.economy import accounts, boards, ledger, seasons
from data.economy.boards import Board
from tests.bench.storage_fill import FIRST_GAME, FIRST_USER, REGULAR, fill, samples
from tests.support.databases import running_server
from tests.support.records import ADMIN, GUILD, NOW, call, join, play_real, result, settle, sit

ROUNDS = 200
MOST_RATIO, MOST_MS, MOST_PAGE_MS = 2, 100, 150
PAYOUT = "write: pay out a game"


async def listed_last(db):
    """Whose rank takes the most counting."""
    account = schema.accounts.c
    async with db.read() as tx:
        return await tx.scalar(
            select(account.user_id).order_by(account.balance, account.id.desc()).limit(1)
        )


def queries(rng, players, last):
    """Each asks about a new random person, page or game."""
    user = FIRST_USER + rng.randrange(2, players * 4 // 5)
    regular, deep = FIRST_USER + REGULAR, rng.randrange(players * 4 // 50)
    coins = (boards.page, GUILD, Board.COINS)
    return {
        "board, coins: first page, own rank": (*coins, user, NOW),
        "board, coins: own rank in a huge tie": (*coins, FIRST_USER + players, NOW),
        "board, coins: last page, asker last": (*coins, last, NOW, players),
        "board, coins: middle page, asker last": (*coins, last, NOW, players // 20),
        **{f"board, {b}: any page": (boards.page, GUILD, b, user, NOW, deep) for b in Board},
        "stats": (stats.stats, GUILD, user),
        "stats of the busiest player": (stats.stats, GUILD, regular),
        "history": (stats.history, GUILD, user),
        "history: the busiest player's last page": (stats.history, GUILD, regular, players - 1, 10),
        "open a game": (games.finished, GUILD, FIRST_GAME + rng.randrange(players * 10)),
        "latest entries": (ledger.latest, GUILD, user),
    }


async def read_ms(db, query, *arguments):
    start = time.perf_counter()
    async with db.read() as tx:
        found = await query(tx, *arguments)
    assert getattr(found, "total", found), query
    return (time.perf_counter() - start) * 1000


async def time_in_turn(sizes, taken_ms):
    """Times each query on each database in turn, so that both meet the same noise."""
    rng = random.Random(1)
    last = {players: await listed_last(db) for players, db in sizes.items()}
    for _ in range(ROUNDS):
        for players, db in sizes.items():
            for name, query in queries(rng, players, last[players]).items():
                taken_ms[name][players].append(await read_ms(db, *query))
            table = [FIRST_USER + account for account in rng.sample(range(2, players), 3)]
            async with db.read() as tx:
                table.sort(key={u: await accounts.balance(tx, GUILD, u) for u in table}.get)
            game_id = await sit(db, table)
            start = time.perf_counter()
            await settle(db, game_id, result(20, -10, -10))
            taken_ms[PAYOUT][players].append((time.perf_counter() - start) * 1000)


async def time_all_tied(sizes, taken_ms):
    """Just after a new season, when PostgreSQL also has every row's old version to step over."""
    for players, db in sizes.items():
        start = time.perf_counter()
        await call(db, seasons.start, GUILD, ADMIN, 1, NOW)
        print(f"A new season for {players:,} players: {time.perf_counter() - start:.1f} s")
        query = (boards.page, GUILD, Board.COINS, await listed_last(db), NOW)
        for _ in range(ROUNDS):
            for name, number in (("last", players), ("middle", players // 20)):
                taken = await read_ms(db, *query, number)
                taken_ms[f"board, all tied: {name} page, asker last"][players].append(taken)


async def compare(sizes):
    taken_ms = defaultdict(lambda: defaultdict(list))
    await time_in_turn(sizes, taken_ms)
    await time_all_tied(sizes, taken_ms)
    small, large = sizes
    print(f"| Median ms | {small:,} players | {large:,} players | Ratio | Best | p99 |")
    print("|---|---|---|---|---|---|")
    holds = True
    for name, by_size in taken_ms.items():
        few, many = median(by_size[small]), median(by_size[large])
        best, p99 = min(by_size[large]), quantiles(by_size[large], n=100)[-1]
        print(f"| {name} | {few:.2f} | {many:.2f} | {many / few:.2f} | {best:.1f} | {p99:.1f} |")
        most_ms = MOST_PAGE_MS if name.startswith("board") else min(MOST_MS, MOST_RATIO * few)
        holds &= many <= most_ms
    return holds


async def size_bytes(db):
    async with db.read() as tx:
        if tx.is_sqlite:
            query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
            return await tx.scalar(text(query))
    async with db.write() as tx:
        await tx.command("COMMIT")
        await tx.command("VACUUM")
        await tx.command("BEGIN")
        return await tx.scalar(text("SELECT pg_database_size(current_database())"))


async def disk_and_moves(db):
    """Plays real games through the storage functions, among 300 people."""
    rng, stock = random.Random(2), itertools.cycle(list(samples()))
    people = range(FIRST_USER, FIRST_USER + 300)
    await call(db, guilds.change, GUILD, ADMIN, NOW, starting_coins=30_000)
    await join(db, *people)
    sizes = []
    for count in (200, 1000):
        for _ in range(count):
            await play_real(db, rng.sample(people, 3), *next(stock))
        sizes.append(await size_bytes(db))
    print(f"Disk for 1,000 games among three people: {(sizes[1] - sizes[0]) / 1e6:.2f} MB")

    game_id, moves = await sit(db, people[:3]), 2000
    cpu, wall = time.process_time(), time.perf_counter()
    for index in range(moves):
        async with db.write() as tx:
            await games.append(tx, game_id, index, "0 play 33344")
            await tables.update(tx, game_id, {"turn": index, "seats": "x" * 1000})
    cpu, wall = time.process_time() - cpu, time.perf_counter() - wall
    print(
        f"A move's write: {cpu / moves * 1000:.2f} ms of CPU, {wall / moves * 1000:.2f} ms in all"
    )


async def time_purge(db):
    await call(db, removal.mark_removed, GUILD, NOW)
    start = time.perf_counter()
    purge, waits_s = asyncio.create_task(removal.purge_due(db, NOW + removal.KEPT_FOR)), []
    while not purge.done():
        asked = time.perf_counter()
        await call(db, tables.save, 1, GUILD + 1, {}, [])
        waits_s.append(time.perf_counter() - asked)
    assert purge.result() == [GUILD]
    print(
        f"Purging the larger one: {time.perf_counter() - start:.0f} s, in which other writes took "
        f"{median(waits_s) * 1000:.0f} ms at the median and {max(waits_s) * 1000:.0f} ms at most"
    )


async def main(postgres, players, rare):
    async with contextlib.AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))

        async def new_database(name):
            target = running_server().new_database() if postgres else str(folder / f"{name}.db")
            db = await Database.open(target, statement_s=None)
            stack.push_async_callback(db.close)
            return db

        await disk_and_moves(await new_database("played"))
        sizes = {count: await new_database(count) for count in (players // 10, players)}
        start = time.process_time()
        for count, db in sizes.items():
            await fill(db, count, count * 10)
        print(f"Filled in {time.process_time() - start:.0f} s of this process's CPU", flush=True)
        holds = await compare(sizes)
        async with sizes[players // 10].read() as tx:
            assert [problem async for problem in checks.books(tx)] == []
        if rare:
            await time_purge(sizes[players])
    return holds


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgres", action="store_true", help="on a throwaway PostgreSQL server")
    parser.add_argument("--players", type=int, default=100_000, help="at the larger size")
    parser.add_argument("--rare", action="store_true", help="also time a purge")
    options = parser.parse_args()
    sys.exit(0 if asyncio.run(main(options.postgres, options.players, options.rare)) else 1)
