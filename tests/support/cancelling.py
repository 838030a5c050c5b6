"""Cancels work at a chosen point, where a timer would choose one by chance."""

import asyncio
import itertools
import types


async def cancel_at_wait(number, work):
    """Cancels `work` during its wait of that number, from 1. False if it ends before that one."""

    @types.coroutine
    def counted():
        resume, value = work.send, None
        for waits in itertools.count(1):
            try:
                awaited = resume(value)
            except StopIteration:
                return
            if waits == number:
                task.cancel()
            try:
                resume, value = work.send, (yield awaited)
            except BaseException as error:
                resume, value = work.throw, error

    async def run():
        await counted()

    await asyncio.wait([task := asyncio.create_task(run())])
    if not task.cancelled():
        task.result()
    return bool(task.cancelling())
