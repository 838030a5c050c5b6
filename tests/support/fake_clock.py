"""A clock for tests with real sockets and threads, which skips each wait for a timer.

Take the `fake_clock` fixture. While a thread or a socket is busy, time passes at its real speed, so
give timeouts their real lengths: a long one costs nothing, and a short one races with the work.
Once the test has started a process, nothing more is skipped.
"""

import selectors
import time

import pytest
from simcord import _dpy_internals

from tests.support.real_work import bytes_are_in_transit

_ASK_SOCKETS_EVERY_S = 0.001
# Not the guard's wrapper, which could mistake a pause for the sockets for a wait on the clock.
_select = selectors.DefaultSelector.select


class FakeClock:
    def __init__(self, patch, real_work):
        self.skipped_s = 0.0
        monotonic = time.monotonic

        def now():
            return monotonic() + self.skipped_s

        def select_or_skip(selector, timeout=None):
            if not timeout or real_work.may_wake_the_loop():
                return _select(selector, timeout)
            # Nothing wakes the loop when the last acknowledgement arrives.
            if bytes_are_in_transit(selector):
                return _select(selector, min(timeout, _ASK_SOCKETS_EVERY_S))
            if not (events := _select(selector, 0)):
                self.skip(timeout)
            return events

        patch.setattr(time, "monotonic", now)
        # simcord replaces `time.monotonic`, and takes the loop's time from its own copy.
        patch.setattr(_dpy_internals, "_REAL_MONOTONIC", now)
        patch.setattr(selectors.DefaultSelector, "select", select_or_skip)

    def skip(self, seconds):
        """By hand, for a timer that is to run out while a thread is busy."""
        self.skipped_s += seconds


@pytest.fixture
def fake_clock(real_work):
    with pytest.MonkeyPatch.context() as patch:
        yield FakeClock(patch, real_work)
