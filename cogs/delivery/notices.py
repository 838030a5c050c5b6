"""The few messages that notify: invitations, a full table, a panel to open, and the nudge."""

import math
from collections.abc import Callable
from functools import partial

from bot.tables.clock import Clock, running_s
from bot.tables.view import Stage, TableView
from cogs.delivery.content import Content
from cogs.delivery.message_sync import MessageSync
from cogs.delivery.panel_sync import PanelSync
from cogs.delivery.temporary import TemporaryMessages
from cogs.delivery.transport import Transport

_BETWEEN_PINGS_S = 60


def _deals_begun(table: TableView) -> int:
    return table.games + (table.stage is Stage.PLAYING)


class Notices:
    def __init__(
        self,
        content: Content,
        transport: Transport,
        public: MessageSync,
        panel: Callable[[int], PanelSync],
        temporary: TemporaryMessages,
    ) -> None:
        self.pinged = 0  # the filling of the table that was last announced
        self._content, self._table, self._words = content, content.table, content.words
        self._transport = transport
        self._public = public
        self._panel = panel
        self._temporary = temporary
        self._invited = set(content.table.view().invited) if public.restored else set()
        self._called_s: dict[int, float] = {}  # when each person was last asked to get ready
        # That they have no panel. A restart ends those in the channel, so it is not stored.
        self._told: set[int] = set()

    def game_ended(self) -> None:
        """Those who keep their seats are looking at their panels already."""
        table = self._table.view()
        stayed = (p.user_id for p in table.players if p.user_id and p.games)
        self._called_s = dict.fromkeys(stayed, running_s())

    def announce(self) -> None:
        if not self._public.tried:
            return
        table = self._table.view()
        if not self._invited.issuperset(table.invited):
            self._invite(table)
        if table.stage is Stage.LOBBY:
            return
        panels = [self._panel(user_id) for user_id in table.people]
        if any(panel.starting or not (panel.dm.tried or panel.in_channel) for panel in panels):
            return
        if self.pinged < table.fillings:
            self.pinged = table.fillings
            self._call_to_table(table)
        self._point_to_my_hand(panels)

    def _ping(self, text: str, people: list[int], served: Callable[[], bool]) -> None:
        if people:
            self._temporary.start(partial(self._temporary.send, None, text, people, served))

    def _invite(self, table: TableView) -> None:
        lately, new = self._transport.invitations, set(table.invited) - self._invited
        self._invited |= new
        guests = [user_id for user_id in sorted(new) if (table.host, user_id) not in lately]
        lately.update({(table.host, user_id): None for user_id in guests})

        def served() -> bool:
            now = self._table.view()
            return set(guests) <= set(now.present) or _deals_begun(now) > _deals_begun(table)

        who = " ".join(f"<@{user_id}>" for user_id in guests)
        self._ping(self._words("ping-invited", who=who, link=self._content.link()), guests, served)

    def _call_to_table(self, table: TableView) -> None:
        """Not twice in a minute, so that joining and leaving is no way to pester."""
        since_s = running_s() - _BETWEEN_PINGS_S
        awaited = [u for u in _unready(table) if self._called_s.get(u, since_s) <= since_s]
        self._called_s |= dict.fromkeys(awaited, running_s())
        self._told.update(awaited)
        lines = [self._words("ping-seat" if table.games else "ping-full")]
        lines += [self._directions(self._panel(user_id)) for user_id in awaited]
        self._ping(
            "\n".join(lines), awaited, lambda: set(awaited).isdisjoint(_unready(self._table.view()))
        )

    def _point_to_my_hand(self, panels: list[PanelSync]) -> None:
        def has_none(panel: PanelSync) -> bool:
            seated = panel.user_id in self._table.view().people
            return seated and panel.in_channel and not panel.ephemeral.address.open

        self._told.intersection_update(panel.user_id for panel in panels if has_none(panel))
        if lost := [
            panel for panel in panels if has_none(panel) and panel.user_id not in self._told
        ]:
            self._told.update(panel.user_id for panel in lost)
            text, people = "\n".join(map(self._directions, lost)), [p.user_id for p in lost]
            self._ping(text, people, lambda: not any(map(has_none, lost)))

    def _directions(self, panel: PanelSync) -> str:
        who, dm = f"<@{panel.user_id}>", panel.dm.address
        if panel.link:
            return self._words("ping-panel", who=who, link=panel.link)
        key = "ping-here" if panel.ephemeral.address.open else "ping-my-hand"
        why = f" {self._words('ping-dms-closed')}" if dm.refused and not dm.closed else ""
        if not (why or dm.closed or panel.heard_in_dm):
            why = f" {self._words('ping-dms-unheard')}"
        return self._words(key, who=who, link=self._content.link()) + why

    def nudge(self) -> None:
        table = self._table.view()
        # While DMs are not heard no time runs out, and each clock would bring another nudge.
        if (clock := self._table.clock) and self._transport.bot.sharing.dms_arrive:
            for seat in clock.wait.seats:
                user_id = table.players[seat].user_id
                if user_id and not table.plays_itself(seat):
                    self._temporary.start(partial(self._nudge, clock, seat, self._panel(user_id)))

    async def _nudge(self, clock: Clock, seat: int, panel: PanelSync) -> None:
        user_id, send = panel.user_id, self._temporary.send
        if not (await self._transport.bot.preferences.get(user_id)).nudges:
            return

        def served() -> bool:
            return clock is not self._table.clock or seat not in clock.wait.seats

        seconds = math.ceil(round(clock.left_s(), 1))
        key = "nudge" if self._table.view().game else "nudge-ready"
        if link := panel.link:
            text = panel.words(key, seconds=seconds, link=link)
            if await send(user_id, text, [], served):
                return
        text = self._words(key, seconds=seconds, link=self._content.link())
        await send(None, f"<@{user_id}> {text}", [user_id], served)


def _unready(table: TableView) -> list[int]:
    waiting = table.players if table.stage is Stage.READY else ()
    return [player.user_id for player in waiting if player.user_id and not player.ready]
