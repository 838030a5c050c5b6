"""A pytest plugin that fails a test which waits on the real clock and uses no real process.

It goes by how a wait ended, never by how long it took: a sleep, a thread's wait that timed out, or
an event loop that only a timer woke while it had no real work under way.
"""

import functools
import selectors
import threading
import time

import pytest

from tests.support.real_work import RealWork, bytes_are_in_transit

pytest_plugins = ["tests.support.fake_clock"]


def _record_waits(patch, real_work):
    waits = []
    sleep, wait, select = time.sleep, threading.Condition.wait, selectors.DefaultSelector.select

    def record(what, seconds):
        # Daemons, such as tqdm's monitor, outlive the test that started them and hold up none.
        if seconds and not threading.current_thread().daemon:
            waits.append(f"{what} for {seconds:.3g} s")

    @functools.wraps(sleep)  # so that it can be pickled, and sent to a process
    def recorded_sleep(seconds):
        record("time.sleep", seconds)
        sleep(seconds)

    def recorded_wait(condition, timeout=None):
        if not (notified := wait(condition, timeout)):
            record("a thread's wait", timeout)
        return notified

    def recorded_select(selector, timeout=None):
        if not timeout or real_work.may_wake_the_loop() or bytes_are_in_transit(selector):
            return select(selector, timeout)
        if not (events := select(selector, timeout)):
            record("an idle event loop", timeout)
        return events

    patch.setattr(time, "sleep", recorded_sleep)
    patch.setattr(threading.Condition, "wait", recorded_wait)
    patch.setattr(selectors.DefaultSelector, "select", recorded_select)
    return waits


class ClockGuard:
    def __init__(self):
        self._work = self._waits = None
        # Their processes may have been started for an earlier test.
        self._fixtures_with_processes = {"postgres"}

    @pytest.fixture
    def real_work(self):
        return self._work

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_protocol(self, item):
        with pytest.MonkeyPatch.context() as patch:
            self._work = RealWork(patch)
            self._waits = _record_waits(patch, self._work)
            if self._fixtures_with_processes.intersection(getattr(item, "fixturenames", ())):
                self._work.processes += 1
            return (yield)

    @pytest.hookimpl(wrapper=True)
    def pytest_fixture_setup(self, fixturedef):
        before = self._work.processes
        value = yield
        if fixturedef.scope != "function" and self._work.processes > before:
            self._fixtures_with_processes.add(fixturedef.argname)
        return value

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_call(self, item):
        try:
            result = yield
            self._fail_if_it_waited(item)
            return result
        finally:
            self._waits.clear()

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_teardown(self, item):
        result = yield
        self._fail_if_it_waited(item)
        return result

    def _fail_if_it_waited(self, item):
        if self._waits and not self._work.processes:
            pytest.fail(
                f"{item.nodeid} waited on the real clock: {', '.join(self._waits[:3])}. "
                "Take the `fake_clock` fixture, or wait for an event.",
                pytrace=False,
            )


def pytest_configure(config):
    config.pluginmanager.register(ClockGuard())
