import asyncio
import sys

import pytest
from sqlalchemy import text

from data import tables
from data.db.database import Database
from data.errors import ClaimLost, InUse, StorageError
from tests.support import ROOT
from tests.support.records import ANN, BO, GUILD, balances, call, join, problems

HOLDERS = (
    "FROM pg_locks JOIN pg_database ON pg_database.oid = database "
    "WHERE locktype = 'advisory' AND datname = current_database()"
)


@pytest.fixture
async def pair(postgres_url):
    both = [await Database.open(postgres_url) for _ in range(2)]
    yield both
    for db in both:
        await db.close()


async def stand_by(db, poll_s):
    waiting = asyncio.Event()
    claim = asyncio.create_task(db.claim(waiting.set, poll_s=poll_s))
    await asyncio.wait_for(waiting.wait(), 20)
    return claim


async def test_a_kill_frees_the_claim_and_loses_no_acknowledged_payout(db, target):
    child = await asyncio.create_subprocess_exec(
        sys.executable,
        "-m",
        "tests.support.writer",
        target,
        stdout=asyncio.subprocess.PIPE,
        cwd=ROOT,
    )
    try:
        heard = [await asyncio.wait_for(child.stdout.readline(), 60) for _ in range(3)]
        if db.target.path:
            with pytest.raises(InUse, match="already running"):
                await db.claim()
            claim = None
        else:
            claim = await stand_by(db, 0.02)
    finally:
        child.kill()
        rest, _ = await child.communicate()
    await asyncio.wait_for(claim or db.claim(), 20)
    last = int([*heard, *rest.split()][-1])
    assert (await balances(db, ANN))[0] in (last, last + 2)
    assert await problems(db) == []


async def test_closing_frees_the_claim(db, target):
    await db.claim()
    await db.close()
    again = await Database.open(target)
    await asyncio.wait_for(again.claim(poll_s=0.02), 20)
    assert await join(again, ANN) == [3000]
    await again.close()


async def test_a_process_that_lost_the_lock_is_fenced_and_told(pair):
    old, new = pair
    lost = asyncio.Event()
    await old.claim(on_lost=lost.set, poll_s=0.02)
    # Stand in for a freeze: the old process does not look at its lock until the new one has it.
    frozen, hold = asyncio.Lock(), old._claim._lock.hold

    async def hold_once_thawed():
        async with frozen:
            return await hold()

    old._claim._lock.hold = hold_once_thawed
    claim = await stand_by(new, 0.02)
    async with frozen:
        async with new.read() as tx:
            await tx.execute(text(f"SELECT pg_terminate_backend(pid) {HOLDERS}"))
        await asyncio.wait_for(claim, 20)
        with pytest.raises(ClaimLost):
            await join(old, ANN)
        assert not lost.is_set()
    await asyncio.wait_for(lost.wait(), 20)
    assert await join(new, BO) == [3000]
    await new.close()
    with pytest.raises(ClaimLost):
        await join(old, ANN)


async def test_a_server_crash_loses_nothing_and_the_active_process_keeps_its_place(pair, postgres):
    active, standby = pair
    lost = asyncio.Event()
    await active.claim(on_lost=lost.set, poll_s=0.02)
    claim = await stand_by(standby, 0.2)
    await join(active, ANN)
    await balances(active, ANN)
    with pytest.raises(StorageError):
        async with active.write() as tx:
            await tables.save(tx, 1, GUILD, {}, [ANN])
            await asyncio.to_thread(postgres.stop, "immediate")
    with pytest.raises(StorageError):
        await join(active, BO)
    await asyncio.sleep(0.25)
    await asyncio.to_thread(postgres.start)

    assert await balances(active, ANN) == [3000]
    assert await call(active, tables.load_all) == []
    await asyncio.sleep(1.2)
    assert not claim.done()
    assert not lost.is_set()
    assert await join(active, BO) == [3000]
    await active.close()
    await asyncio.wait_for(claim, 20)


async def test_the_first_call_after_an_unnoticed_restart_works(pair, postgres):
    db, _ = pair
    await join(db, ANN)
    await balances(db, ANN)
    postgres.restart()
    assert await join(db, BO) == [3000]
    assert await balances(db, ANN, BO) == [3000, 3000]


async def test_a_takeover_outwaits_a_write_left_open_and_ends_when_closed(pair, postgres_url):
    stuck, later = pair
    new = await Database.open(postgres_url, patience_s=0.1)
    async with stuck.write():
        claim = asyncio.create_task(new.claim(poll_s=0.02))
        await asyncio.sleep(0.4)
        assert not claim.done()
    await asyncio.wait_for(claim, 20)
    waiting = await stand_by(later, 0.02)
    await later.close()
    with pytest.raises(StorageError, match="closed"):
        await asyncio.wait_for(waiting, 20)
    await new.close()
