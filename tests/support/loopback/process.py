"""`ddz run` as a separate process, pointed at a loopback server."""

import asyncio
import os
import signal
import sys
import tempfile
from pathlib import Path

from tests.support import ROOT

# The warm-up is half of a start's CPU, and only makes the first games quicker.
_WITHOUT_WARM_UP = (
    "import gc; gc.set_threshold(20_000); import asyncio, bot.cli, bot.runtime.process as p; "
    "p._warm_up = lambda _: asyncio.sleep(0); bot.cli.app()"
)
# Lines to run first. The real compiler crashes only some ordinary exits, and this crashes each.
FRAGILE_WARM_UP = """
import ctypes, sys, threading, bot.ai.player
bot.ai.player.warm_up = threading.Event().wait
if sys.platform == "linux":
    libc = ctypes.CDLL(None)
    libc.__cxa_atexit(libc.abort, None, None)
"""
WITH_FRAGILE_WARM_UP = ("-c", FRAGILE_WARM_UP + "import bot.cli; bot.cli.app()")


class BotProcess:
    """`async with` starts it, waits until it is ready, and kills it at the end.

    `database` is a path or URL, by default a file in the process's temporary folder. A value of
    None in `env` unsets that variable. Ready means that commands are synced, every shard has
    identified and, if `ready_text` is given, this run has logged it.
    """

    def __init__(self, server, database=None, env=None, *, ready_text="", args=None, warm=True):
        self.server = server
        self._folder = tempfile.TemporaryDirectory(prefix="ddz-")
        self.folder = Path(self._folder.name)
        self.database = database or self.folder / "ddz.sqlite3"
        self.env = dict(env or {})
        self.ready_text = ready_text
        self.args = args or (("-m", "bot", "run") if warm else ("-c", _WITHOUT_WARM_UP, "run"))
        self.process = None
        self._log = self.folder / "log.txt"
        self._log.touch()
        self._last_log = None
        server.reporters.append(self._report)

    async def __aenter__(self):
        try:
            await self.start()
        except BaseException:
            await self.close()
            raise
        return self

    async def __aexit__(self, *error):
        await self.close()

    @property
    def log(self):
        """Standard output and error of every run so far."""
        if self._last_log is not None:
            return self._last_log
        return self._log.read_text(encoding="utf-8", errors="replace")

    @property
    def running(self):
        return self.process is not None and self.process.returncode is None

    def environment(self):
        # The developer's own token, settings and proxy must never reach a test's bot.
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("DDZ_", "DISCORD_")) and not name.lower().endswith("_proxy")
        }
        own = {
            "DDZ_DATABASE": self.database,
            "XDG_DATA_HOME": self.folder,
            "PYTHONPATH": ROOT,
            "PYTHONUNBUFFERED": 1,
        }
        merged = inherited | self.server.environment | own | self.env
        return {name: str(value) for name, value in merged.items() if value is not None}

    async def start(self, *, wait=True, within=60.0):
        assert not self.running, "The bot is already running"
        self._old_sessions = set(self.server.gateway.sessions.values())
        self._log_start = len(self.log)
        with self._log.open("ab") as log:
            self.process = await asyncio.create_subprocess_exec(
                sys.executable,
                *self.args,
                cwd=self.folder,
                env=self.environment(),
                stdin=asyncio.subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        if wait:
            await self.ready(within)

    async def ready(self, within=60.0):
        server = self.server

        def is_ready():
            assert self.running, f"The bot exited with {self.process.returncode}\n{self.log}"
            return (
                server.commands
                and server.gateway.connected
                and self._old_sessions.isdisjoint(server.gateway.sessions.values())
                and self.ready_text in self.log[self._log_start :]
            )

        await server.until(is_ready, within, "the bot to be ready")

    async def exited(self, within=10.0):
        """Waits for the process to end, and returns its exit status."""
        try:
            return await asyncio.wait_for(self.process.wait(), within)
        except TimeoutError:
            raise AssertionError(f"The bot still runs after {within} s\n{self._report()}") from None

    async def run_to_end(self, within):
        """For a process that ends by itself. Returns its exit status."""
        try:
            await self.start(wait=False)
            return await self.exited(within)
        finally:
            await self.close()

    async def kill(self):
        """kill -9."""
        if self.running:
            self.process.kill()
            await self.process.wait()

    async def terminate(self, within=5.0, *, sig=signal.SIGTERM):
        """Sends SIGTERM (or SIGINT, for Ctrl-C), and returns the exit status."""
        self.process.send_signal(sig)
        return await self.exited(within)

    async def restart(self, *, wait=True):
        """Kills the bot if it runs, and starts it again on the same database."""
        await self.kill()
        await self.start(wait=wait)

    async def close(self):
        await self.kill()
        self._last_log = self.log
        self._folder.cleanup()

    def workers(self):
        """The ids of its child processes. Linux only, like the two measures."""
        tasks = Path(f"/proc/{self.process.pid}/task")
        return [int(pid) for pid in (tasks / f"{self.process.pid}/children").read_text().split()]

    def _readings(self, name):
        pids = (self.process.pid, *self.workers())
        return [Path(f"/proc/{pid}/{name}").read_text().rpartition(")")[2].split() for pid in pids]

    def cpu_seconds(self):
        """User and system time so far, with its workers'."""
        ticks = sum(int(n) for fields in self._readings("stat") for n in fields[11:15])
        return ticks / os.sysconf("SC_CLK_TCK")

    def memory_bytes(self):
        """Resident, with its workers'."""
        return sum(int(pages[1]) for pages in self._readings("statm")) * os.sysconf("SC_PAGE_SIZE")

    def _report(self):
        return "Bot log:\n" + "\n".join(self.log.splitlines()[-40:])
