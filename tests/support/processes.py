"""What the tests of running the bot share."""

import asyncio
import socket
from contextlib import AsyncExitStack, asynccontextmanager
from unittest.mock import patch

import aiohttp
from discord.gateway import DiscordWebSocket
from discord.http import Route
from prometheus_client.parser import text_string_to_metric_families
from typer.testing import CliRunner

from bot.cli import app
from bot.rules.cards import ranks_of, read_cards, sort_ranks
from data import games
from data.db.database import Database
from tests.support.loopback import BotProcess, Loopback, Strictness
from tests.support.loopback.deployment import PATIENCE_S, Deployment
from tests.support.loopback.gateway import Gateway
from tests.support.loopback.routes import BotRoutes

UP, STANDING_BY, WARM = "The bot is up as", "Standing by", "The standby is warm"
_OURS = ("DDZ_", "DISCORD_")


class TwinGateway(Gateway):
    """As on Discord, a shard may have several sessions, and each gets its events."""

    def __init__(self, server):
        super().__init__(server)
        self.identified = []  # (shard, when)

    def identify(self, link, data):
        shard = data["shard"][0]
        self.identified.append((shard, self.server.now()))
        older = self.sessions.get(shard)
        code = super().identify(link, data)
        if older and not code:
            newer = self.sessions[shard]
            own = newer.dispatch
            newer.dispatch = lambda *event: (older.dispatch(*event), own(*event))
        return code


def set_login_limit(monkeypatch, **limit):
    """Returns `limit`, which may be changed later. Call it before the server starts."""
    honest = BotRoutes.gateway

    def gateway(routes, call):
        answer = honest(routes, call)
        answer["session_start_limit"] |= limit
        return answer

    monkeypatch.setattr(BotRoutes, "gateway", gateway)
    return limit


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


async def get(port, path):
    async with (
        aiohttp.ClientSession() as session,
        session.get(f"http://127.0.0.1:{port}{path}") as answer,
    ):
        return answer.status, (await answer.text()).strip()


async def metrics(port):
    """By name, with any label's value after a colon."""
    _, text = await get(port, "/metrics")
    return {
        ":".join([sample.name, *sample.labels.values()]): sample.value
        for family in text_string_to_metric_families(text + "\n")
        for sample in family.samples
    }


class ProcessGroup(Deployment):
    """A deployment with any number of processes on its one database. `bot` is the first."""

    def __init__(self, server, stack, target, env):
        super().__init__(server, None, None)
        self.processes = []
        self.stack, self._target, self._env = stack, str(target), env

    async def launch(self, until=None, *, warm=False, **env):
        process = BotProcess(self.server, self._target, self._env | env, warm=warm)
        self.stack.push_async_callback(process.close)
        self.processes.append(process)
        await process.start(wait=False)
        if until:
            await self.says(process, until)
        return process

    async def says(self, process, text):
        def said():
            running, log = process.running, process.log
            assert running or text in log, log
            return text in log

        # The first warm-up on a machine compiles the computer players.
        await self.server.until(said, 4 * PATIENCE_S, repr(text))

    async def ddz(self, *args):
        """A command beside the bot, with its settings. In this process, to save the imports."""
        env = {name: v for name, v in self.bot.environment().items() if name.startswith(_OURS)}
        with patch.object(Route, "BASE"), patch.object(DiscordWebSocket, "DEFAULT_GATEWAY"):
            result = await asyncio.to_thread(CliRunner().invoke, app, [*map(str, args)], env=env)
        return result.exit_code, result.output

    async def secrets(self, party):
        """The live game's seed, and its hands in each way that the code writes them."""
        (table,) = await party.stored()
        async with self.database.read() as tx:
            record = await games.live_record(tx, table.state["game_id"])
        ranks = [sort_ranks(ranks_of(read_cards(hand))) for hand in record["hands"]]
        return [table.state["deals"]["seed"], *record["hands"], *ranks, "Card("]

    def assert_unsaid(self, *secrets):
        for process in self.processes:
            for secret in (*secrets, self.server.token, "token-", "Traceback", "PyNaCl", "voice"):
                assert secret not in process.log, process.log


@asynccontextmanager
async def open_group(target, *, shards=1, strict=None, warm=False, **env):
    strict = strict or Strictness.unthrottled(answer_seconds=PATIENCE_S)
    server = Loopback(strict, shard_count=shards, keep_files=False)
    server.gateway = TwinGateway(server)
    async with server, AsyncExitStack() as stack:
        env = {"DDZ_LOG_LEVEL": "debug", **env}
        group = ProcessGroup(server, stack, target, env)
        group.bot = await group.launch(UP, warm=warm)
        group.database = await Database.open(str(target), create=False, patience_s=PATIENCE_S)
        stack.push_async_callback(group.database.close)
        yield group
