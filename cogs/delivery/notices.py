"""The few messages that notify: the ping when a table fills, closed DMs, and the nudge."""

import math
from collections.abc import Callable, Coroutine
from functools import partial

from bot.tables.clock import Clock
from bot.tables.view import Stage
from cogs.delivery.content import Content
from cogs.delivery.message_sync import MessageSync
from cogs.delivery.panel_sync import PanelSync
from cogs.delivery.transport import Transport


class Notices:
    def __init__(
        self,
        content: Content,
        transport: Transport,
        public: MessageSync,
        panel: Callable[[int], PanelSync],
    ) -> None:
        self.pinged = 0  # the filling of the table that was last announced
        self._table, self._words = content.table, content.words
        self._transport = transport
        self._public = public
        self._panel = panel
        # That their panel is in the channel. A restart ends such panels, so it is not stored.
        self._told: set[int] = set()
        self._nudges: list[tuple[Clock, int, Callable[[], Coroutine[None, None, None]]]] = []

    def announce(self) -> None:
        table = self._table.view()
        if table.stage is Stage.LOBBY or not self._public.tried:
            return
        panels = [self._panel(user_id) for user_id in table.people]
        if any(panel.starting or not (panel.dm.tried or panel.in_channel) for panel in panels):
            return
        if self.pinged < table.fillings:
            self.pinged, heading = table.fillings, [self._words("ping-full")]
        else:
            panels = [p for p in panels if p.in_channel and p.user_id not in self._told]
            heading = []
        self._told.update(panel.user_id for panel in panels if panel.in_channel)
        if panels and self._public.address.open:
            text = "\n".join([*heading, *map(self._directions, panels)])
            sending = self._public.address.send_beside(text, *(panel.user_id for panel in panels))
            self._transport.tasks.start(sending, f"ping of table {table.id}")

    @property
    def table_link(self) -> str:
        table = self._table.view()
        parts = (table.guild_id, table.channel_id, self._public.address.message_id)
        return "https://discord.com/channels/" + "/".join(str(part) for part in parts if part)

    def _directions(self, panel: PanelSync) -> str:
        who, dm = f"<@{panel.user_id}>", panel.dm.address
        if panel.link:
            return self._words("ping-panel", who=who, link=panel.link)
        key = "ping-dms-closed" if dm.refused and not dm.closed else "ping-my-hand"
        return self._words(key, who=who, link=self.table_link)

    def nudge(self) -> None:
        table = self._table.view()
        if clock := self._table.clock:
            for seat in clock.wait.seats:
                user_id = table.players[seat].user_id
                if user_id and not table.plays_itself(seat):
                    sending = self._nudge(clock, seat, self._panel(user_id))
                    self._transport.tasks.start(sending, f"nudge at table {table.id}")

    async def _nudge(self, clock: Clock, seat: int, panel: PanelSync) -> None:
        if not (await self._transport.bot.preferences.get(panel.user_id)).nudges:
            return
        seconds, beside, sent = math.ceil(round(clock.left_s(), 1)), panel.dm.address, None
        if panel.link:
            sent = await beside.send_beside(panel.words("nudge", seconds=seconds, link=panel.link))
        if not sent and (beside := self._public.address).open:
            text = self._words("nudge", seconds=seconds, link=self.table_link)
            sent = await beside.send_beside(f"<@{panel.user_id}> {text}", panel.user_id)
        if sent:
            self._nudges.append((clock, seat, partial(beside.remove, *sent)))
            self.withdraw_nudges()

    def withdraw_nudges(self) -> None:
        nudges, self._nudges = self._nudges, []
        for clock, seat, remove in nudges:
            if clock is self._table.clock and seat in clock.wait.seats:
                self._nudges.append((clock, seat, remove))
            else:
                self._transport.tasks.start(remove(), f"nudge at table {self._table.id}")
