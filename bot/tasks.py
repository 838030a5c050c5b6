"""Background tasks that are named, kept referenced and logged when they fail."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any, TypeVar

log = logging.getLogger(__name__)
T = TypeVar("T")


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()
        self._closed = False

    def start(self, work: Coroutine[Any, Any, T], name: str) -> asyncio.Task[T]:
        task = asyncio.create_task(work, name=name)
        self._running.add(task)
        task.add_done_callback(self._done)
        if self._closed:
            task.cancel()
        return task

    def _done(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        if not task.cancelled() and task.exception():
            log.error("%s failed", task.get_name(), exc_info=task.exception())

    def close(self) -> None:
        """Cancel each task now, and each later one before it begins."""
        self._closed = True
        for task in self._running:
            task.cancel()

    async def stop(self) -> None:
        while self._running:
            stopping = list(self._running)
            await cancel_and_wait(*stopping)
            self._running.difference_update(stopping)


async def cancel_and_wait(*tasks: asyncio.Task[Any]) -> None:
    # Python 3.11's `wait_for`, which discord.py logs in with, can swallow a cancellation.
    while running := [task for task in tasks if task.cancel()]:
        await asyncio.wait(running, timeout=1)
    await asyncio.gather(*tasks, return_exceptions=True)
