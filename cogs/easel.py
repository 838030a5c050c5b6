"""Draws pictures off the event loop."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import ParamSpec

from rendering.scene import Picture

log = logging.getLogger(__name__)

P = ParamSpec("P")

# Threads of its own: a queue of pictures must not hold up a computer player.
_PAINTERS = ThreadPoolExecutor(2, "easel")


async def draw(picture: Callable[P, Picture], *args: P.args, **kwargs: P.kwargs) -> list[Picture]:
    """The picture, or none if it cannot be drawn: every message can be read without it."""
    try:
        work = partial(picture, *args, **kwargs)
        return [await asyncio.get_running_loop().run_in_executor(_PAINTERS, work)]
    except Exception:
        log.exception("A picture could not be drawn")
        return []


class Sketch:
    """A picture that is drawn when first needed, and once however many messages show it."""

    def __init__(self, subject: object, picture: Callable[[], Picture]) -> None:
        """`subject` is all that the picture depends on."""
        self._subject = subject
        self._picture = picture
        self._drawing: asyncio.Task[list[Picture]] | None = None

    def unless_same_as(self, last: "Sketch | None") -> "Sketch":
        return last if last and last._subject == self._subject else self

    async def pictures(self) -> list[Picture]:
        self._drawing = self._drawing or asyncio.create_task(draw(self._picture))
        return await asyncio.shield(self._drawing)
