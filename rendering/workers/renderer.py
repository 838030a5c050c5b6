"""Draws pictures off the event loop: in other processes while there are any, else in threads."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVarTuple

from rendering.scene import Format, Picture
from rendering.workers.pool import DrawingFailed, NoWorker, Pool

log = logging.getLogger(__name__)

Ts = TypeVarTuple("Ts")
Work = Callable[[], Picture]

# Of their own: a queue of pictures must not hold up a computer player.
_THREADS = ThreadPoolExecutor(2, "drawing")


class Renderer:
    def __init__(self, format: Format) -> None:
        self.format = format
        self.pool = Pool()

    async def draw(self, picture: Callable[[*Ts, Format], Picture], *args: *Ts) -> list[Picture]:
        """For the answer to a command, which gives way to the tables."""
        return await _draw(partial(picture, *args, self.format), self.pool.run_behind_tables)

    def sketch(self, subject: object, work: Work, last: "Sketch | None") -> "Sketch":
        """`subject` is all that the picture depends on: with the same, `last` serves again."""
        if last and last.subject == subject:
            return last
        return Sketch(subject, partial(_draw, work, self.pool.run))


async def _draw(work: Work, run: Callable[[Work], Awaitable[Picture]]) -> list[Picture]:
    """The picture, or none if it cannot be drawn: every message can be read without it."""
    try:
        try:
            return [await run(work)]
        except NoWorker:
            return [await asyncio.get_running_loop().run_in_executor(_THREADS, work)]
    except DrawingFailed as failure:
        log.error("A picture could not be drawn. %s", failure)
    except Exception:
        log.exception("A picture could not be drawn")
    return []


class Sketch:
    """A picture that is drawn when first needed, and once however many messages show it."""

    def __init__(self, subject: object, draw: Callable[[], Awaitable[list[Picture]]]) -> None:
        self.subject = subject
        self._draw = draw
        self._drawing: asyncio.Future[list[Picture]] | None = None

    def begin(self) -> asyncio.Future[list[Picture]]:
        self._drawing = self._drawing or asyncio.ensure_future(self._draw())
        return self._drawing


async def pictures(sketches: Sequence[Sketch]) -> list[Picture]:
    """All are begun at once, so that none queues behind what is asked for in the meantime."""
    drawn = []
    for drawing in [sketch.begin() for sketch in sketches]:
        drawn += drawing.result() if drawing.done() else await asyncio.shield(drawing)
    return drawn
