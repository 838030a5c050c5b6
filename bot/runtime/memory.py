"""Hands freed memory back to the system. glibc would keep all that the busiest moment needed."""

import asyncio
import ctypes
import sys

_EVERY_S = 60


async def keep_trimmed() -> None:
    trim = getattr(ctypes.CDLL(None), "malloc_trim", None) if sys.platform == "linux" else None
    while trim:
        await asyncio.to_thread(trim, 0)
        await asyncio.sleep(_EVERY_S)
