import os

import pytest
from discord.gateway import DiscordWebSocket
from discord.http import Route

from tests.support.databases import (
    postgres,  # noqa: F401
    postgres_url,  # noqa: F401
)
from tests.support.loopback import Loopback
from tests.support.members import members  # noqa: F401
from tests.support.tables import harness  # noqa: F401


@pytest.fixture
def home(monkeypatch, tmp_path):
    """An empty working folder, and none of the developer's settings."""
    for name in list(os.environ):
        if name.startswith(("DDZ_", "DISCORD_")) or name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("DDZ_DATABASE", str(tmp_path / "ddz.db"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "share"))
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
async def server(home, monkeypatch):
    """A loopback server, and this process's own settings and discord.py aimed at it."""
    async with Loopback() as opened:
        for name, value in opened.environment.items():
            monkeypatch.setenv(name, value)
        monkeypatch.setattr(Route, "BASE", opened.api_url)
        monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", DiscordWebSocket.DEFAULT_GATEWAY)
        yield opened
