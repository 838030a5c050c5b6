"""Draws pictures off the event loop."""

import asyncio
import logging
import os
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import partial
from typing import ParamSpec

import rendering
from cogs.locales.texts import LANGUAGES, words
from rendering.scene import Format, Picture
from rendering.workers.pool import NoPainter, Spoiled, Studio

log = logging.getLogger(__name__)

P = ParamSpec("P")
Work = Callable[[], Picture]

# As many as it takes to keep up with the event loop.
_PAINTERS: dict[Format, int] = {"jpeg": 1, "webp": 3}
_STUDIO = Studio()
# For when there is no painter. Of its own: a queue of pictures must not hold up a computer player.
_THREADS = ThreadPoolExecutor(2, "easel")


@asynccontextmanager
async def painters(kind: Format) -> AsyncIterator[None]:
    """Meanwhile, pictures are drawn in other processes."""
    _STUDIO.open(min(_PAINTERS[kind], os.cpu_count() or 1))
    try:
        yield
    finally:
        await _STUDIO.close()


async def warm_painters() -> None:
    for language in LANGUAGES:
        await _STUDIO.prepare(partial(rendering.warm_up, words(language)))


async def draw(picture: Callable[P, Picture], *args: P.args, **kwargs: P.kwargs) -> list[Picture]:
    """For the answer to a command, which gives way to the tables."""
    return await _draw(partial(picture, *args, **kwargs), _STUDIO.paint_aside)


async def _draw(work: Work, paint: Callable[[Work], Awaitable[Picture]]) -> list[Picture]:
    """The picture, or none if it cannot be drawn: every message can be read without it."""
    try:
        try:
            return [await paint(work)]
        except NoPainter:
            return [await asyncio.get_running_loop().run_in_executor(_THREADS, work)]
    except Spoiled as spoiled:
        log.error("A picture could not be drawn. %s", spoiled)
    except Exception:
        log.exception("A picture could not be drawn")
    return []


class Sketch:
    """A picture that is drawn when first needed, and once however many messages show it."""

    def __init__(self, subject: object, picture: Work) -> None:
        """`subject` is all that the picture depends on."""
        self._subject = subject
        self._picture = picture
        self._drawing: asyncio.Task[list[Picture]] | None = None

    def unless_same_as(self, last: "Sketch | None") -> "Sketch":
        return last if last and last._subject == self._subject else self

    def begin(self) -> asyncio.Task[list[Picture]]:
        self._drawing = self._drawing or asyncio.create_task(_draw(self._picture, _STUDIO.paint))
        return self._drawing


async def pictures(sketches: Sequence[Sketch]) -> list[Picture]:
    """All are begun at once, so that none queues behind what is asked for in the meantime."""
    drawn = []
    for drawing in [sketch.begin() for sketch in sketches]:
        drawn += drawing.result() if drawing.done() else await asyncio.shield(drawing)
    return drawn
