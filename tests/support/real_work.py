"""Tells waiting for a thread, a socket or a process from waiting for time alone."""

import asyncio
import multiprocessing.util
import queue
import selectors
import socket
import subprocess
import sys
import threading
import weakref
from contextlib import suppress

import aiosqlite.core


class RealWork:
    """What one test has under way outside its event loop."""

    def __init__(self, patch):
        self.processes = 0
        # Weak, or a finished job would keep its cursor, and so its database, from closing.
        self._jobs = set()
        self._watch_executors(patch)
        self._watch_sqlite(patch)
        for owner, name in (subprocess.Popen, "__init__"), (multiprocessing.util, "spawnv_passfds"):
            patch.setattr(owner, name, self._counted(getattr(owner, name)))

    def may_wake_the_loop(self):
        """Whether a thread or a process has work whose end the running event loop may await."""
        # A loop in another thread may be waiting for a server in the main one.
        if self.processes or threading.current_thread() is not threading.main_thread():
            return True
        self._jobs -= {ref for ref in self._jobs.copy() if (job := ref()) is None or job.done()}
        return bool(self._jobs)

    def _counted(self, start):
        def counted(*args, **options):
            started = start(*args, **options)
            self.processes += 1
            return started

        return counted

    def _watch_executors(self, patch):
        wrap_future = asyncio.futures.wrap_future

        def watched(job, *, loop=None):
            result = wrap_future(job, loop=loop)
            # Both, since a job ends before its result arrives, and runs on if that is cancelled.
            self._jobs |= {weakref.ref(job), weakref.ref(result)}
            return result

        patch.setattr(asyncio.futures, "wrap_future", watched)

    def _watch_sqlite(self, patch):
        jobs = self._jobs

        class WatchedQueue(queue.SimpleQueue):
            def put_nowait(self, call):
                if isinstance(call, tuple) and call[0] is not None:
                    jobs.add(weakref.ref(call[0]))
                super().put_nowait(call)

        patch.setattr(aiosqlite.core, "SimpleQueue", WatchedQueue)


def bytes_are_in_transit(selector):
    """Even on loopback the kernel may pace what was sent, and deliver it later."""
    keys = list(selector.get_map().values())
    # Twice, since asking one end is what makes it acknowledge the other's bytes.
    return any([*map(_is_sending, keys)]) and any(map(_is_sending, keys))


def _is_sending(key):
    with suppress(OSError):  # a pipe, or a socket that listens
        return key.events & selectors.EVENT_WRITE or _has_unacknowledged_bytes(key.fd)
    return False


def _has_unacknowledged_bytes(descriptor):
    connection = socket.socket(fileno=descriptor)
    try:
        if connection.family not in (socket.AF_INET, socket.AF_INET6):
            return False
        if sys.platform != "linux":
            return True  # there is no telling, so time passes at its real speed
        import fcntl
        import termios

        # Or the peer's bytes would stay unacknowledged for 40 ms after they arrived.
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_QUICKACK, 1)
        return any(fcntl.ioctl(descriptor, termios.TIOCOUTQ, bytes(4)))
    finally:
        connection.detach()
