"""Fixtures that run a test on SQLite and on a throwaway PostgreSQL server.

Import the ones that a test needs: `db`, `target`, `postgres_url` or `postgres`.
"""

import asyncio
import atexit
import functools
import gzip
import itertools
import os
import shutil
import socket
import sqlite3
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import MetaData, func, select

from bot.cluster.local.programs import find_postgres
from data.db import migration
from data.db.database import Database
from data.db.target import Target

PASSWORD = "s3cret-of-the-tests"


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

    def new_database(self, template="template1"):
        """The URL of a new database, empty unless a template is named."""
        name = f"test{next(self._numbers)}"
        self._run("psql", "-X", "-c", f"CREATE DATABASE {name} TEMPLATE {template}", self.url())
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
    programs = find_postgres()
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


def _migrate(target):
    async def open_and_close():
        await (await Database.open(target)).close()

    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, open_and_close()).result()
    return target


@functools.cache
def migrated_file():
    with tempfile.TemporaryDirectory() as folder:
        return Path(_migrate(f"{folder}/template.db")).read_bytes()


@functools.cache
def migrated_template(server):
    return _migrate(server.new_database()).rpartition("/")[2]


@pytest.fixture(params=["sqlite", "postgresql"])
def target(request, tmp_path):
    """What DDZ_DATABASE would hold, for a database that does not exist yet.

    A test that also takes `db` gets a copy of a migrated one, which is quicker than migrating.
    """
    migrated = "db" in request.fixturenames
    if request.param == "sqlite":
        path = tmp_path / "doudizhu.db"
        if migrated:
            path.write_bytes(migrated_file())
        return str(path)
    server = running_server()
    return server.new_database(migrated_template(server) if migrated else "template1")


@pytest.fixture
async def db(target):
    database = await Database.open(target)
    yield database
    await database.close()


async def load_release(release, target):
    """Put a folder of tests/fixtures at a new path or in an empty PostgreSQL database.

    It stays at the revision that its release wrote. Returns `target`.
    """
    packed = await asyncio.to_thread((release / "database.gz").read_bytes)
    place = Target.parse(target)
    with tempfile.TemporaryDirectory() as folder:
        path = place.path or Path(folder, "release.db")
        path.write_bytes(gzip.decompress(packed))
        if not place.path:
            async with place.engine(60, None).connect() as connection:
                await connection.run_sync(_copy_release, path)
    return target


def _copy_release(connection, path):
    with closing(sqlite3.connect(path)) as source:
        source.row_factory = sqlite3.Row
        (revision,) = source.execute(f"SELECT * FROM {migration.VERSION_TABLE}").fetchone()
        migration.upgrade(connection, revision)
        old = MetaData()
        old.reflect(connection)
        for table in old.sorted_tables:
            connection.execute(table.delete())
            if rows := [dict(row) for row in source.execute(f"SELECT * FROM {table.name}")]:
                connection.execute(table.insert(), rows)
            if (serial := table.autoincrement_column) is not None:
                sequence = func.pg_get_serial_sequence(table.name, serial.name)
                connection.execute(select(func.setval(sequence, func.max(serial))))
