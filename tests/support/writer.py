"""A process that claims a database and plays until it is killed, printing each payout it makes."""

import asyncio
import sys

from data.db.database import Database
from tests.support.records import ANN, BO, CY, play, result


async def main():
    db = await Database.open(sys.argv[1])
    await db.claim()
    while True:
        receipt = await play(db, [ANN, BO, CY], result(2, -1, -1))
        print(receipt.seats[0].balance, flush=True)


if __name__ == "__main__":
    asyncio.run(main())
