"""Starts the servers and then the workers, and stops them in the opposite order."""

import asyncio
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from bot.cluster.local import servers
from bot.cluster.local.programs import find_nats, find_postgres
from bot.errors import CannotRun
from bot.settings import data_folder

Say = Callable[[str], object]

_ROOTS_FOLDER = Path("/var/lib/doudizhu-bot-cluster")  # PostgreSQL's user cannot enter /root
_INSTALL = (
    "Install both: `apt-get install postgresql nats-server` on Debian, or "
    "`conda install -c conda-forge postgresql nats-server`."
)


def default_folder() -> Path:
    return data_folder() / "cluster" if os.geteuid() else _ROOTS_FOLDER


async def run_cluster(folder: Path, workers: int, say: Say) -> int:
    """Until a signal says to stop, or every worker has ended. Returns the exit status."""
    postgres, nats = find_postgres(), find_nats()
    if postgres is None or nats is None:
        raise CannotRun(f"{'nats-server' if postgres else 'PostgreSQL'} was not found. {_INSTALL}")
    stop = asyncio.Event()
    for each in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        asyncio.get_running_loop().add_signal_handler(each, stop.set)
    try:
        folder.mkdir(0o711, parents=True, exist_ok=True)  # noqa: ASYNC240
        async with (
            servers.postgres(postgres, folder) as database,
            servers.nats(nats, folder) as url,
        ):
            shared = {"DDZ_DATABASE": database, "DDZ_NATS_URL": url}
            exports = "".join(f"export {name}={value}\n" for name, value in shared.items())
            servers.write_private(folder / "settings.env", exports)
            say(f"PostgreSQL and NATS are up. For other commands: . '{folder / 'settings.env'}'")
            working = (_work(number + 1, shared, stop, say) for number in range(workers))
            statuses = await asyncio.gather(*working)
    except OSError as error:
        raise CannotRun(f"{error.filename or folder} cannot be used: {error.strerror}.") from None
    return 0 if stop.is_set() else max(*statuses, 1)


async def _work(number: int, shared: dict[str, str], stop: asyncio.Event, say: Say) -> int:
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-u", "-m", "bot", "run"),
        env=os.environ | shared,
        stdin=asyncio.subprocess.DEVNULL,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
        start_new_session=True,
    )

    async def pass_on_the_stop() -> None:
        await stop.wait()
        with suppress(ProcessLookupError):
            process.terminate()

    stopping = asyncio.create_task(pass_on_the_stop())
    assert process.stdout is not None
    async for line in process.stdout:
        with suppress(OSError):  # the terminal has gone
            say(f"{number} | {line.decode(errors='replace').rstrip()}")
    status = await process.wait()
    stopping.cancel()
    if not stop.is_set():
        say(f"Worker {number} has ended with status {status}.")
    return status
