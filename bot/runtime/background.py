"""Threads that hold up neither a start nor a stop, and how a process ends while they run."""

import atexit
import logging
import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import typer

_NAME = "warm-up"


def in_background(work: Callable[[], object]) -> threading.Thread:
    """For a command that is wrapped in `leaving_safely`."""
    thread = threading.Thread(target=work, name=_NAME, daemon=True)
    thread.start()
    return thread


@contextmanager
def leaving_safely() -> Iterator[None]:
    """An ordinary exit frees the compiler's memory under a thread that uses it, and crashes."""
    status = 1
    try:
        yield
        status = 0
    except typer.Exit as chosen:
        status = chosen.exit_code
        raise
    finally:
        if any(thread.name == _NAME for thread in threading.enumerate()):
            atexit.register(_leave, status)


def _leave(status: int) -> None:
    try:
        logging.shutdown()
        for stream in (sys.stdout, sys.stderr):
            with suppress(OSError):
                stream.flush()
    finally:
        os._exit(status)
