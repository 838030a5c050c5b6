"""How a process ends while the computer players compile."""

import subprocess
import sys

import pytest

from tests.support.loopback.process import FRAGILE_WARM_UP

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It calls the C library.")

COMMAND = """
import sys, typer
from bot.runtime.background import in_background, leaving_safely
sys.stdout.reconfigure(write_through=False)
try:
    with leaving_safely():
        {start}(bot.ai.player.warm_up)
        print("unflushed", end="")
        {ending}
except typer.Exit as chosen:
    sys.exit(chosen.exit_code)
"""


def ended(ending, start="in_background"):
    program = FRAGILE_WARM_UP + COMMAND.format(start=start, ending=ending)
    return subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)


@pytest.mark.parametrize(
    ("ending", "status", "last_words"),
    [("pass", 0, []), ("raise typer.Exit(75)", 75, []), ("{}[3]", 1, ["KeyError: 3"])],
)
def test_the_status_and_the_output_are_kept(ending, status, last_words):
    done = ended(ending)
    assert (done.returncode, done.stdout) == (status, "unflushed")
    assert done.stderr.splitlines()[-1:] == last_words


def test_with_no_warm_up_under_way_the_exit_is_the_ordinary_one():
    assert ended("pass", start="id").returncode == -6
