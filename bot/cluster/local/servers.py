"""A PostgreSQL and a NATS server on loopback, which keep their files in one folder."""

import asyncio
import os
import pwd
import secrets
import shutil
import signal
import socket
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from pathlib import Path

from bot.errors import CannotRun
from data.db.target import Target
from data.errors import SetupError, StorageError

_HOST = "127.0.0.1"
_CONNECTIONS = 1000  # PostgreSQL's default would do for only seven workers


def write_private(path: Path, text: str) -> None:
    path.touch(0o600)
    path.write_text(text)


@asynccontextmanager
async def postgres(programs: Path, folder: Path) -> AsyncIterator[str]:
    """Yields its URL. The data stays for the next start."""
    data, password, log = folder / "postgres", folder / "password", folder / "postgres.log"
    user = _postgres_user()
    if not (data / "PG_VERSION").exists():
        write_private(password, secrets.token_hex(16))
        data.mkdir(0o700, exist_ok=True)
        if user:
            shutil.chown(password, user)
            shutil.chown(data, user)
        options = ["--auth=scram-sha-256", f"--pwfile={password}", "--encoding=UTF8", "--locale=C"]
        making = await _start([programs / "initdb", "-D", data, "-U", "ddz", *options], log, user)
        if await making.wait():
            raise _failure("PostgreSQL", log)
    port = _free_port()
    url = f"postgresql://ddz:{password.read_text()}@{_HOST}:{port}/postgres"
    command = [programs / "postgres", "-D", data, "-h", _HOST, "-p", port, "-k", ""]
    process = await _start([*command, "-N", _CONNECTIONS], log, user)
    async with _serving("PostgreSQL", process, log, partial(_postgres_answers, url)):
        yield url


@asynccontextmanager
async def nats(program: str, folder: Path) -> AsyncIterator[str]:
    """Yields its URL."""
    config, log = folder / "nats.conf", folder / "nats.log"
    port, token = _free_port(), secrets.token_hex(16)
    write_private(config, f'listen: {_HOST}:{port}\nauthorization {{ token: "{token}" }}\n')
    process = await _start([program, "-c", config], log)
    async with _serving("NATS", process, log, partial(_listens, port)):
        yield f"nats://{token}@{_HOST}:{port}"


def _postgres_user() -> str | None:
    """PostgreSQL refuses to run as root."""
    if os.geteuid():
        return None
    return "postgres" if any(user.pw_name == "postgres" for user in pwd.getpwall()) else "nobody"


def _free_port() -> int:
    with socket.create_server((_HOST, 0)) as probe:
        return int(probe.getsockname()[1])


async def _start(
    command: list[object], log: Path, user: str | None = None
) -> asyncio.subprocess.Process:
    """In a session of its own, so that Ctrl-C does not stop it before the workers."""
    with log.open("ab") as output:
        return await asyncio.create_subprocess_exec(
            *map(str, command),
            cwd="/",
            stdin=asyncio.subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
            user=user,
            group=pwd.getpwnam(user).pw_gid if user else None,
            extra_groups=[] if user else None,
        )


@asynccontextmanager
async def _serving(
    name: str,
    process: asyncio.subprocess.Process,
    log: Path,
    is_ready: Callable[[], Awaitable[bool]],
) -> AsyncIterator[None]:
    try:
        while not await is_ready():
            if process.returncode is not None:
                raise _failure(name, log)
            await asyncio.sleep(0.1)
        yield
    finally:
        with suppress(ProcessLookupError):
            process.send_signal(signal.SIGINT)  # after SIGTERM, PostgreSQL waits for its clients
        await process.wait()


def _failure(name: str, log: Path) -> CannotRun:
    last_lines = log.read_text(errors="replace").strip().splitlines()[-3:]
    return CannotRun("\n".join([f"{name} did not start. The end of {log} says:", *last_lines]))


async def _postgres_answers(url: str) -> bool:
    target = Target.parse(url)
    try:
        with target.explained():
            await (await target.connect(patience_s=5)).close()
    except SetupError as error:
        raise CannotRun(str(error)) from None
    except StorageError:
        return False
    return True


async def _listens(port: int) -> bool:
    try:
        _, writer = await asyncio.open_connection(_HOST, port)
    except OSError:
        return False
    writer.close()
    return True
