"""Where the computer players think: in threads, and less deeply the busier they are."""

import asyncio
import math
import threading
import time
from collections.abc import Callable

from bot.ai.level import Level
from bot.ai.player import decide
from bot.rules.actions import Action
from bot.rules.view import View

_LONGEST_THOUGHT_S = 10
# Seconds of thought a second: up to the first, searches are whole; at the second, at their least.
_EASY_LOAD, _FULL_LOAD = 0.08, 0.25
_LEAST_SHARE = 0.05
_MEMORY_S = 2.0


class Thinker:
    """Its load is time on the wall, so it also thinks less on a slow or crowded machine."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock, self._lock = clock, threading.Lock()
        self._load, self._measured_s = 0.0, clock()

    async def __call__(self, seen: View, level: Level, seed: int) -> Action:
        async with asyncio.timeout(_LONGEST_THOUGHT_S):
            return await asyncio.to_thread(self._think, seen, level, seed)

    def _think(self, seen: View, level: Level, seed: int) -> Action:
        spare = (_FULL_LOAD - self._add_load(0)) / (_FULL_LOAD - _EASY_LOAD)
        share, began_s = min(1, max(_LEAST_SHARE, spare)), self._clock()
        try:
            return decide(seen, level, seed, may_reveal=True, share=share)
        finally:
            self._add_load(self._clock() - began_s)

    def _add_load(self, thought_s: float) -> float:
        with self._lock:
            now_s = self._clock()
            self._load *= math.exp((self._measured_s - now_s) / _MEMORY_S)
            self._load, self._measured_s = self._load + thought_s / _MEMORY_S, now_s
            return self._load
