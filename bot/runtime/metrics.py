"""What the bot measures of itself, for Prometheus."""

import asyncio
import re
from collections import Counter as Tally
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

import aiohttp
import discord
from prometheus_client import CollectorRegistry, Counter, Histogram, ProcessCollector
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from bot.runtime.standby_client import StandbyClient
from bot.runtime.table_log import TableLog
from bot.settings import Settings
from bot.tables.view import Closing, Stage

Clients = Callable[[], Sequence[StandbyClient]]  # a worker has one for each of its shards

_CALLBACK = re.compile(r"/interactions/(\d+)/[^/]+/callback$")
_BUCKETS = (0.005, 0.02, 0.05, 0.1, 0.25, 0.5, 1, 2, 3, 10)
_SCOPES = ("user", "global", "shared", "unknown")
_BEAT_S = 0.25


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        timing = partial(Histogram, buckets=_BUCKETS, registry=registry)
        self._answers = timing(
            "ddz_answer_seconds", "From a click or command to its first answer. Discord allows 3 s."
        )
        self._lag = timing("ddz_event_loop_lag_seconds", "How late a timer rings.")
        self._limited = Counter(
            "ddz_rate_limited", "Requests answered with 429.", ["scope"], registry=registry
        )
        for scope in _SCOPES:
            self._limited.labels(scope)
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_end.append(self._request_ended)
        # The slowest answers are those that were given up.
        self.trace.on_request_exception.append(self._time_answer)

    def follow(self, settings: Settings, clients: Clients, table_log: TableLog) -> None:
        self.registry.register(_Readings(settings, clients, table_log))

    async def _request_ended(self, _: Any, __: Any, request: aiohttp.TraceRequestEndParams) -> None:
        if request.response.status == 429:
            scope = request.response.headers.get("X-RateLimit-Scope")
            self._limited.labels(scope if scope in _SCOPES else "unknown").inc()
        else:
            await self._time_answer(_, __, request)

    async def _time_answer(self, _: Any, __: Any, request: Any) -> None:
        if answered := _CALLBACK.search(request.url.path):
            # From Discord's own stamp, so time spent unread in our socket counts too.
            age = discord.utils.utcnow() - discord.utils.snowflake_time(int(answered[1]))
            self._answers.observe(max(age.total_seconds(), 0))

    async def watch_the_loop(self) -> None:
        loop = asyncio.get_running_loop()
        while True:
            due = loop.time() + _BEAT_S
            await asyncio.sleep(_BEAT_S)
            self._lag.observe(max(loop.time() - due, 0))


class _Readings(Collector):
    def __init__(self, settings: Settings, clients: Clients, table_log: TableLog) -> None:
        self._settings = settings
        self._clients = clients
        self._table_log = table_log

    def collect(self) -> Iterator[Metric]:
        bots = self._clients()
        live = [table for bot in bots for table in bot.tables.registry.live()]
        backlog = sum(watcher.backlog() for bot in bots for watcher in bot.tables.watchers)
        active, down = any(bot.active for bot in bots), sum(bot.shards_down for bot in bots)
        paused = sum(table.timer.paused for table in live)
        for name, meaning, value in (
            ("ddz_active", "1 where this process runs the tables, 0 on a standby.", active),
            ("ddz_servers", "Servers that the bot is in.", sum(len(bot.guilds) for bot in bots)),
            ("ddz_shards_down", "Shards that are not connected.", down),
            ("ddz_tables_paused", "Tables that wait for a shard.", paused),
            ("ddz_tables_limit", "DDZ_MAX_TABLES.", self._settings.max_tables),
            ("ddz_delivery_backlog", "Messages behind their table.", backlog),
        ):
            yield GaugeMetricFamily(name, meaning, value=float(value))
        tables = GaugeMetricFamily("ddz_tables", "Open tables.", labels=["stage"])
        stages = Tally(table.state.stage for table in live)
        for stage in (Stage.LOBBY, Stage.READY, Stage.PLAYING):
            tables.add_metric([stage.value], stages[stage])
        yield tables
        yield CounterMetricFamily("ddz_moves", "Actions stored.", value=self._table_log.moves)
        ended = CounterMetricFamily("ddz_tables_ended", "Tables that ended.", labels=["ending"])
        for ending in ("finished", *map(str, Closing)):
            ended.add_metric([ending], self._table_log.endings[ending])
        yield ended
