"""`ddz cluster`, with the servers that it starts itself."""

import signal
import socket
import tempfile
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from dotenv import dotenv_values
from typer.testing import CliRunner

from bot.cli import app
from bot.cluster.local import run
from bot.cluster.local.programs import find_nats, find_postgres
from tests.support.loopback import BotProcess, Loopback
from tests.support.loopback.deployment import PATIENCE_S


@pytest.fixture
def folder():
    """One that PostgreSQL's own user can enter."""
    with tempfile.TemporaryDirectory() as parent:
        Path(parent).chmod(0o711)
        yield Path(parent, "cluster")


@pytest.mark.skipif(not (find_nats() and find_postgres()), reason="A server is not installed")
async def test_it_starts_the_servers_and_a_worker_and_ctrl_c_stops_them_all(folder):
    arguments = ("-m", "bot", "cluster", "--workers", "1", "--folder", str(folder))
    async with Loopback() as server, BotProcess(server, args=arguments) as cluster:
        try:
            await server.until(lambda: "1 | Shard 0 of 1 is up" in cluster.log, PATIENCE_S)
        finally:
            assert await cluster.terminate(PATIENCE_S, sig=signal.SIGINT) == 0
    # The worker has stopped before its servers.
    assert "Stopped" in cluster.log and "cannot be reached" not in cluster.log, cluster.log
    assert (folder / "settings.env").stat().st_mode & 0o077 == 0
    settings = dotenv_values(folder / "settings.env")
    assert settings.keys() == {"DDZ_DATABASE", "DDZ_NATS_URL"}
    for url in map(urlsplit, settings.values()):
        assert (url.password or url.username) not in cluster.log
        with pytest.raises(ConnectionRefusedError):
            socket.create_connection((url.hostname, url.port))


def test_a_missing_server_is_named_with_the_way_to_install_it(folder, monkeypatch):
    monkeypatch.setattr(run, "find_postgres", lambda: None)
    monkeypatch.chdir(folder.parent)
    result = CliRunner().invoke(app, ["cluster", "--folder", folder], env={"DISCORD_TOKEN": "x"})
    assert result.exit_code == 2
    assert "PostgreSQL was not found" in result.output and "apt-get install" in result.output
