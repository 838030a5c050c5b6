"""Fills one server with players and games in bulk, as the storage functions would have."""

import hashlib
import itertools
import random
from collections import defaultdict

from data import results, schema
from data.economy import ranks
from data.economy.ledger import HOUSE
from data.economy.ratings import Skill
from data.schema import dump_json
from tests.support.records import CHANNEL, GUILD, NOW, real_games

FIRST_USER, FIRST_GAME = 800_000_000_000_000_000, 2**61
REGULAR = 1  # the account that plays one game in a hundred
START = 3000
AT = int(NOW.timestamp()) * 10**6


def samples():
    """Real games, each given a proof of the real size."""
    for index, (record, ended) in enumerate(real_games()):
        seed, commitment = (hashlib.sha256(f"{index}{n}".encode()).hexdigest() for n in "ab")
        joins = [str(random.Random(index + n).getrandbits(60)) for n in range(3)]
        proof = {"seed": seed, "commitment": commitment, "joins": joins, "deal": 1, "tasks": True}
        yield record | {"proof": proof}, ended


async def _put(tx, table, rows, columns=None):
    columns = columns or [column.name for column in table.c]
    if tx.is_sqlite:
        names, marks = ", ".join(f'"{c}"' for c in columns), ", ".join("?" * len(columns))
        await tx.driver.executemany(f"INSERT INTO {table.name} ({names}) VALUES ({marks})", rows)
    else:
        await tx.driver.copy_records_to_table(table.name, records=rows, columns=columns)


class _Books:
    def __init__(self, players):
        self.balances = dict.fromkeys(range(1, players + 1), 0)
        self.won = defaultdict(int)
        self.played = defaultdict(list)
        self.entries = []

    def enter(self, key, reason, account, amount):
        self.balances[account] += amount
        self.entries.append((GUILD, key, account, amount, self.balances[account], reason, AT))

    def issue(self, key, reason, account, amount):
        self.enter(key, reason, account, amount)
        self.entries.append((GUILD, key, HOUSE, -amount, None, reason, AT))

    def play(self, game_id, table, changes):
        seats = []
        for account, change in zip(table, changes, strict=True):
            if self.balances[account] + change < 0:
                self.issue(f"relief:{account}:{game_id}", "relief", account, 1000)
            if change:
                self.enter(f"game:{game_id}", "game", account, change)
            self.won[account] += change
            self.played[account].append(game_id)
            seats.append(f"[{account},null,{change},0,{self.balances[account]}]")
        return f"[{','.join(seats)}]"

    async def flush(self, tx):
        await _put(tx, schema.ledger, self.entries, [c.name for c in schema.ledger.c][1:])
        self.entries = []


async def fill(db, players, games):
    """A fifth of the players never play, which makes one huge tie on the coins board."""
    rng, books = random.Random(players), _Books(players)
    stock = [(results.pack_record(r), dump_json(ended), ended.changes) for r, ended in samples()]
    active = range(2, players * 4 // 5)
    indexes = [*schema.ledger.indexes, *schema.games.indexes]
    async with db.write() as tx:
        for index in indexes:
            await tx.connection.run_sync(index.drop)
        await _put(tx, schema.guilds, [(GUILD, dump_json({}), None)])
        for account in books.balances:
            books.issue(f"start:{account}", "start", account, START)
        for first in range(0, games, 10_000):
            rows = []
            for number in range(first, min(games, first + 10_000)):
                table = rng.sample(active, 3)
                if number % 100 == 0:
                    table[0] = REGULAR
                game_id = FIRST_GAME + number
                record, ended, changes = stock[number % len(stock)]
                seats = books.play(game_id, table, changes)
                rows.append((game_id, GUILD, CHANNEL, False, AT, ended, seats, record))
            await _put(tx, schema.games, rows)
            await books.flush(tx)
        await _people(tx, rng, books)
        for index in indexes:
            await tx.connection.run_sync(index.create)
        if not tx.is_sqlite:
            await tx.command(f"SELECT setval('accounts_id_seq', {players}); ANALYZE")


async def _people(tx, rng, books):
    skills = {account: Skill(rng.gauss(25, 3), 5.0) for account in books.played}
    columns = ["id", "guild_id", "user_id", "name", "balance", "history_size", "rated_games"]
    rows = [
        (a, GUILD, FIRST_USER + a, f"Player {a}", coins, count, count, *skills.get(a, (None, None)))
        for a, coins in books.balances.items()
        for count in [len(books.played.get(a, ()))]
    ]
    await _put(tx, schema.accounts, rows, [*columns, "mu", "sigma"])
    listed = itertools.chain.from_iterable(
        ((account, number, game_id) for number, game_id in enumerate(books.played[account], 1))
        for account in sorted(books.played)
    )
    await _put(tx, schema.history, listed)
    for board, scores in {
        ranks.COINS: books.balances,
        ranks.RATING: {account: skill.rating for account, skill in skills.items()},
        ranks.week(NOW.date()): books.won,
    }.items():
        await _put(tx, schema.board_rows, [(GUILD, board, a, -s) for a, s in scores.items()])
