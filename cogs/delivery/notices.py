"""The few messages that notify: the ping when a table fills, closed DMs, and the nudge."""

import math
from typing import TYPE_CHECKING, NamedTuple

from bot.tables.clock import Clock
from bot.tables.state import Stage
from cogs.delivery.message_sync import MessageSync
from cogs.delivery.panel_sync import Panel
from cogs.delivery.routes import Token

if TYPE_CHECKING:
    from cogs.delivery.table_sync import TableSync


class _Nudge(NamedTuple):
    clock: Clock
    seat: int
    outlet: MessageSync
    sent: tuple[int, Token | None]


class Notices:
    def __init__(self, sync: "TableSync") -> None:
        self._courier = sync
        self._tasks = sync.post.tasks
        self.pinged = 0  # the filling of the table that was last announced
        # That their panel is in the channel. A restart ends such panels, so it is not stored.
        self._told: set[int] = set()
        self._nudges: list[_Nudge] = []

    def announce(self) -> None:
        sync, state = self._courier, self._courier.table.state
        if state.stage is Stage.LOBBY or not sync.public.tried:
            return
        panels = [sync.panel(user_id) for user_id in state.people]
        if any(panel.starting or not (panel.dm.tried or panel.in_channel) for panel in panels):
            return
        if self.pinged < state.fillings:
            self.pinged, heading = state.fillings, [sync.words("ping-full")]
        else:
            panels = [p for p in panels if p.in_channel and p.user_id not in self._told]
            heading = []
        self._told.update(panel.user_id for panel in panels if panel.in_channel)
        if panels and sync.public.open:
            text = "\n".join([*heading, *map(self._directions, panels)])
            sending = sync.public.aside(text, *(panel.user_id for panel in panels))
            self._tasks.start(sending, f"ping of table {state.id}")

    def _directions(self, panel: Panel) -> str:
        words, who, table = self._courier.words, f"<@{panel.user_id}>", self._courier.link
        if panel.link:
            return words("ping-panel", who=who, link=panel.link)
        if panel.dm.refused and not panel.dm.closed:
            return words("ping-dms-closed", who=who, link=table)
        return words("ping-my-hand", who=who, link=table)

    def nudge(self) -> None:
        table = self._courier.table
        if clock := table.clock:
            for seat in clock.wait.seats:
                user_id = table.state.players[seat].user_id
                if user_id and not table.state.plays_itself(seat):
                    sending = self._nudge(clock, seat, self._courier.panel(user_id))
                    self._tasks.start(sending, f"nudge at table {table.id}")

    async def _nudge(self, clock: Clock, seat: int, panel: Panel) -> None:
        sync = self._courier
        if not (await sync.post.preferences.get(panel.user_id)).nudges:
            return
        seconds, outlet, sent = math.ceil(round(clock.left_s(), 1)), panel.dm, None
        if panel.link:
            sent = await outlet.aside(panel.words("nudge", seconds=seconds, link=panel.link))
        if not sent and (outlet := sync.public).open:
            text = sync.words("nudge", seconds=seconds, link=sync.link)
            sent = await outlet.aside(f"<@{panel.user_id}> {text}", panel.user_id)
        if sent:
            self._nudges.append(_Nudge(clock, seat, outlet, sent))
            self.withdraw_nudges()

    def withdraw_nudges(self) -> None:
        table, nudges, self._nudges = self._courier.table, self._nudges, []
        for nudge in nudges:
            if nudge.clock is table.clock and nudge.seat in nudge.clock.wait.seats:
                self._nudges.append(nudge)
            else:
                self._tasks.start(nudge.outlet.remove(*nudge.sent), f"nudge at table {table.id}")
