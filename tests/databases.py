"""Fixtures that run a test on SQLite and on a throwaway PostgreSQL server.

Import the ones that a test needs: `db`, `target`, `postgres_url` or `postgres`.
"""

import atexit
import functools
import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import pytest

from data.database import Database

PASSWORD = "s3cret-of-the-tests"


def find_programs():
    found = [Path(path) for path in [shutil.which("initdb")] if path]
    found += sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True)
    return found[0].resolve().parent if found else None


class Postgres:
    """A server of our own on loopback, which a test may stop and start."""

    def __init__(self, programs):
        self.programs = programs
        self.folder = Path(tempfile.mkdtemp(prefix="ddz-postgres-"))
        self.running = False
        self._numbers = itertools.count()
        # PostgreSQL refuses to run as root.
        self._user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]
        (self.folder / "password").write_text(PASSWORD)
        if self._user:
            for path in (self.folder, self.folder / "password"):
                shutil.chown(path, self._user)
        options = ["--no-sync", "--auth=password", "--pwfile=password", "--encoding=UTF8"]
        self._run("initdb", "-D", "data", "-U", "ddz", "--locale=C", *options)
        with (self.folder / "data" / "postgresql.conf").open("a") as conf:
            conf.write(f"port = {self.port}\nlisten_addresses = '127.0.0.1'\n")
            conf.write("unix_socket_directories = ''\nfsync = off\n")
        self.start()

    def _run(self, program, *arguments):
        done = subprocess.run(
            [self.programs / program, *arguments],
            cwd=self.folder,
            user=self._user,
            capture_output=True,
            text=True,
            timeout=120,
        )
        assert done.returncode == 0, f"{program} failed: {done.stdout}{done.stderr}"

    def start(self):
        if not self.running:
            self._run("pg_ctl", "start", "-w", "-D", "data", "-l", "log")
            self.running = True

    def stop(self, mode="fast"):
        """`immediate` is a crash."""
        if self.running:
            self._run("pg_ctl", "stop", "-w", "-D", "data", "-m", mode)
            self.running = False

    def restart(self, mode="fast"):
        self.stop(mode)
        self.start()

    def url(self, name="postgres"):
        return f"postgresql://ddz:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        """The URL of a new, empty database."""
        name = f"test{next(self._numbers)}"
        self._run("psql", "-X", "-c", f"CREATE DATABASE {name}", self.url())
        return self.url(name)

    def remove(self):
        self.stop("immediate")
        shutil.rmtree(self.folder, ignore_errors=True)


@functools.cache
def _shared_server(programs):
    server = Postgres(programs)
    atexit.register(server.remove)
    return server


def running_server():
    """The one server of this test process, started on first use."""
    pytest.importorskip("asyncpg", reason="PostgreSQL is not tested: asyncpg is not installed")
    programs = find_programs()
    if programs is None:
        pytest.skip("PostgreSQL is not tested: no initdb on PATH or under /usr/lib/postgresql")
    server = _shared_server(programs)
    server.start()
    return server


@pytest.fixture
def postgres():
    return running_server()


@pytest.fixture
def postgres_url():
    return running_server().new_database()


@pytest.fixture(params=["sqlite", "postgresql"])
def target(request, tmp_path):
    """What DDZ_DATABASE would hold, for a database that does not exist yet."""
    if request.param == "sqlite":
        return str(tmp_path / "doudizhu.db")
    return running_server().new_database()


@pytest.fixture
async def db(target):
    database = await Database.open(target)
    yield database
    await database.close()
