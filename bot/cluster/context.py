"""What all the shards of one worker have in common."""

import asyncio
import math
import os
import secrets
import socket
import time
from collections.abc import Callable
from dataclasses import replace

import aiohttp

from bot.cluster.calls import Calls
from bot.cluster.dm_route import DmRoute
from bot.cluster.ids import WorkerTime
from bot.cluster.logins import SharedLogins
from bot.cluster.nats_link import NatsLink
from bot.runtime.table_log import TableLog
from bot.settings import Settings
from bot.tables import stored_json
from bot.tables.thinking import Thinker
from data.cluster.directory import Directory
from data.cluster.membership import Membership, session_name
from data.cluster.rate_limits import RateLimits
from data.cluster.roster import LEASE_S, Roster
from data.db.connections import Connections
from data.db.target import Target

# Raise it with any change to what workers send each other, or store for each other, that needs
# no migration. Workers run side by side only if it is the same.
PROTOCOL = 1
_WRITERS = 6
_LOCK_PATIENCE_S = 4
_STATEMENT_S = 30
_RENEWED_WITHIN_S = 3


class Context:
    def __init__(self, settings: Settings, target: Target, announce: Callable[[str], object]):
        self.settings = settings
        self.announce = announce
        self.address = secrets.token_hex(6)
        self.name = f"{socket.gethostname()}:{os.getpid()}"
        self.roster = Roster()
        self.renewed_s = self.awake_s = -math.inf  # on `time.monotonic`
        self.stirred = asyncio.Event()  # the leases need a look
        self.trace: aiohttp.TraceConfig | None = None
        self.forwarded = self.stranded = 0  # events for other shards, and those out of reach
        self.table_log = TableLog()
        self.time = WorkerTime()
        self.thinker = Thinker()  # one for all its shards, since they load one process

        target = replace(target, session_name=session_name(self.address))
        self.connections = Connections(target, _LOCK_PATIENCE_S, _STATEMENT_S, _WRITERS)
        protocol = f"{PROTOCOL}/{stored_json.VERSION}"
        self.membership = Membership(self.connections, self.name, self.address, protocol)
        self.directory = Directory(target)
        self.limits = RateLimits(target)
        self.logins = SharedLogins(self.limits, lambda: self.roster)
        self.link = NatsLink(settings)
        self.calls = Calls(self.link, self.address, lambda: self.roster)
        self.dms = DmRoute(self.calls, self.link, lambda: self.roster)

    @property
    def renewed(self) -> bool:
        """If not, moves may not be getting stored, or heard."""
        return time.monotonic() - self.renewed_s < _RENEWED_WITHIN_S

    @property
    def overslept(self) -> bool:
        """Whether the process has just stood still for so long that its leases have lapsed."""
        return time.monotonic() - self.awake_s > LEASE_S

    async def close(self) -> None:
        await self.calls.tasks.stop()
        for session in (self.membership, self.directory, self.limits):
            session.close()
        await self.connections.close()
