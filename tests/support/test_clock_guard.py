import re
import subprocess
import sys

from tests.support import ROOT

TESTS = """
import asyncio, itertools, subprocess, sys, threading, time
import pytest

def start_a_process():
    subprocess.run([sys.executable, "-c", "pass"], check=True)

@pytest.fixture(scope="module")
def shared_process():
    start_a_process()

@pytest.fixture
def sleeps_before():
    time.sleep(0.001)

@pytest.fixture
def sleeps_after():
    yield
    time.sleep(0.001)

def test_sleep():
    time.sleep(0.001)

def test_sleep_in_a_fixture(sleeps_before):
    pass

def test_sleep_in_a_teardown(sleeps_after):
    pass

def test_thread_timeout():
    threading.Event().wait(0.001)

def test_sleep_in_a_thread(fake_clock):
    asyncio.run(asyncio.to_thread(time.sleep, 0.001))

def test_timer(monkeypatch):
    # By the real time, a slow machine might find the timer due and never wait.
    monkeypatch.setattr(asyncio.BaseEventLoop, "time", lambda loop: next(times))
    times = itertools.count(step=0.001)
    asyncio.run(asyncio.sleep(0.02))

def test_fake_clock(fake_clock):
    asyncio.run(asyncio.sleep(60))

def test_real_work():
    asyncio.run(asyncio.wait_for(asyncio.to_thread(sum, range(1_000_000)), 600))

def test_own_process():
    time.sleep(0.001)
    start_a_process()

@pytest.mark.parametrize("turn", [1, 2])
def test_shared_process(shared_process, turn):
    time.sleep(0.001)

def test_sleep_after_the_processes_of_others():
    time.sleep(0.001)
"""


def test_just_the_tests_that_wait_with_no_process_fail_by_name(tmp_path):
    (tmp_path / "test_waits.py").write_text(TESTS)
    command = [sys.executable, "-m", "pytest", "-p", "tests.support.clock_guard"]
    command += ["--rootdir", tmp_path, tmp_path]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=300)
    said = re.findall(r"(?m)^test_waits\.py::(\S+) waited on the real clock: (.*?) for", run.stdout)
    assert dict(said) == {
        "test_sleep": "time.sleep",
        "test_sleep_in_a_fixture": "time.sleep",
        "test_sleep_in_a_teardown": "time.sleep",
        "test_thread_timeout": "a thread's wait",
        "test_sleep_in_a_thread": "time.sleep",
        "test_timer": "an idle event loop",
        "test_sleep_after_the_processes_of_others": "time.sleep",
    }, run.stdout + run.stderr
    assert re.search(r"6 failed, 6 passed,.* 1 error", run.stdout)
