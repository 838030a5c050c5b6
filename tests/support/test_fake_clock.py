import asyncio
import socket
import sys
import time

import aiosqlite
import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="asks Linux about its sockets")

DAY_S = 86_400
SO_MAX_PACING_RATE = 47
COUNT = """
    WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 100000)
    SELECT count(*) FROM numbers
"""


async def test_timers_run_out_in_order_and_the_clock_moves_with_them(fake_clock):
    start, woken = time.monotonic(), []

    async def sleep(days):
        await asyncio.sleep(days * DAY_S)
        woken.append((days, round((time.monotonic() - start) / DAY_S)))

    await asyncio.gather(*map(sleep, (3, 1, 2)))
    assert woken == [(1, 1), (2, 2), (3, 3)]


async def in_a_thread():
    assert await asyncio.to_thread(sum, range(1_000_000))


async def in_sqlite():
    async with aiosqlite.connect(":memory:") as connection:
        assert await connection.execute_fetchall(COUNT) == [(100_000,)]


async def over_a_socket():
    size = 2 << 20

    async def answer(reader, writer):
        # So that the kernel holds bytes back, as it does on its own now and then.
        writer.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, SO_MAX_PACING_RATE, 100 << 20)
        writer.write(bytes(size))
        await reader.read()
        writer.close()

    async with await asyncio.start_server(answer, "127.0.0.1", 0) as server:
        reader, writer = await asyncio.open_connection(*server.sockets[0].getsockname())
        await reader.readexactly(size)
        writer.write_eof()
        assert await reader.read() == b""
        writer.close()


async def in_a_process():
    process = await asyncio.create_subprocess_exec(sys.executable, "-c", "pass")
    assert await process.wait() == 0


@pytest.mark.parametrize("work", [in_a_thread, in_sqlite, over_a_socket, in_a_process])
async def test_nothing_is_skipped_during_real_work(fake_clock, work):
    async with asyncio.timeout(DAY_S):
        await work()
    assert fake_clock.skipped_s == 0


@pytest.mark.parametrize("work", [in_a_thread, in_sqlite, over_a_socket])
async def test_skipping_goes_on_after_real_work(fake_clock, work):
    await work()
    await asyncio.sleep(60)
    assert fake_clock.skipped_s > 0
