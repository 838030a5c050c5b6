"""Whether what people do in DMs, which Discord sends to shard 0 alone, reaches this worker."""

import asyncio
from collections.abc import Callable
from enum import Enum, auto

from bot.cluster.balance import RESPONSIVE_S
from bot.cluster.calls import Calls
from bot.cluster.nats_link import NatsLink
from bot.tables.denial import Denied
from data.cluster.roster import Roster

# Shard 0 answers both with its lease and how often it has connected, or None while it is down.
IS_UP, HEARS = "is up", "hears"
_BETWEEN_LOOKS_S = 1
_HEARS_WITHIN_S = 6  # it may have to test its connection first


class Route(Enum):
    OPEN = auto()
    AWAITED = auto()  # shard 0 is down or changing hands, so clocks wait
    CUT = auto()  # NATS does not carry them, so people play in the channel


class DmRoute:
    def __init__(self, calls: Calls, link: NatsLink, roster: Callable[[], Roster]) -> None:
        self.state = Route.AWAITED
        self.on_change: Callable[[], None] = lambda: None
        self._calls = calls
        self._link = link
        self._roster = roster
        self._path: object = None  # changes with each break in it, however short
        self._stirred = asyncio.Event()

    def look_now(self) -> None:
        if self.state is not Route.OPEN:
            self._stirred.set()

    async def follow(self) -> None:
        while True:
            self._stirred.clear()
            try:
                path = await self._ask(IS_UP, _BETWEEN_LOOKS_S)
                if path != self._path:
                    self._become(Route.AWAITED)  # so that every clock starts afresh
                self._path = path
                self._become(Route.OPEN if path else Route.AWAITED)
            except Denied:
                # Not at the first failure, which may be a moment's.
                cut = self.state is not Route.OPEN and self._is_nats_at_fault()
                self._become(Route.CUT if cut else Route.AWAITED)
                self._path = None
                continue
            alarm = asyncio.get_running_loop().call_later(_BETWEEN_LOOKS_S, self._stirred.set)
            await self._stirred.wait()
            alarm.cancel()

    async def hears(self) -> bool:
        """Whether a move made in a DM since the clocks started would have arrived."""
        try:
            is_open = self.state is Route.OPEN
            return is_open and await self._ask(HEARS, _HEARS_WITHIN_S) == self._path is not None
        except Denied:
            return False

    async def _ask(self, question: str, within_s: float) -> object:
        answer = await self._calls.call(0, question, None, within_s)
        if answer is None:
            return None
        *gateway, its_nats = answer
        return gateway if self._calls.is_local(0) else [*gateway, its_nats, self._link.connections]

    def _is_nats_at_fault(self) -> bool:
        roster = self._roster()
        if self._calls.is_local(0) or (holder := roster.holder(0)) is None:
            return False
        serving = roster.leases[0].connected and holder.silent_s < RESPONSIVE_S / 2
        return serving or not (self._link.connected and holder.on_nats)

    def _become(self, state: Route) -> None:
        if state is not self.state:
            self.state = state
            self.on_change()
