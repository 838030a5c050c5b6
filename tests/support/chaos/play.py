"""Puts parties through failures, and checks what they played."""

import asyncio
from contextlib import suppress

from data.errors import StorageError


async def _progress(party):
    while True:
        with suppress(StorageError):
            return await party.progress()
        await asyncio.sleep(0.2)


async def _moves_on(party):
    before = await _progress(party)

    async def has_moved():
        return await _progress(party) not in (before, None)

    await party.party.eventually(has_moved)


async def _look_for_timeouts(parties):
    """One is stored until its player's next move."""
    while True:
        for party in parties:
            await _progress(party)
        await asyncio.sleep(0.5)


async def play_through(group, parties, failures, note=lambda failure: None):
    """Each failure is a call with no arguments. Returns how many games were played."""
    await asyncio.gather(*(party.open() for party in parties))
    async with asyncio.TaskGroup() as tasks:
        playing = [tasks.create_task(party.play()) for party in parties]
        playing.append(tasks.create_task(_look_for_timeouts(parties)))
        await asyncio.gather(*map(_moves_on, parties))
        for failure in failures:
            await failure()
            await group.even()
            await asyncio.gather(*map(_moves_on, parties))
            note(failure)
        for party in parties:
            party.finish_quickly()
        for party in parties:
            await party.party.eventually(party.at_rest)
        for task in playing:
            task.cancel()
    timeouts = [name for party in parties for name in party.timeouts]
    assert not timeouts, f"These lost on time: {timeouts}"
    status, said = await group.ddz("audit")
    assert status == 0, said
    return sum([await party.assert_paid_once() for party in parties])
