"""The few messages that notify: the ping when a table fills, closed DMs, and the nudge."""

import math
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Any

from bot.tables.clock import Clock
from bot.tables.state import Stage
from cogs.delivery.panel import Panel

if TYPE_CHECKING:
    from cogs.delivery.courier import Courier


class Notices:
    def __init__(self, courier: "Courier") -> None:
        self._courier = courier
        self._tasks = courier.post.tasks
        self._pinged = 0  # the filling of the table that was last announced
        self._told: set[int] = set()  # that their panel is in the channel
        self._nudges: list[tuple[Clock, int, Callable[[], Awaitable[None]]]] = []

    def restore(self, saved: dict[str, Any]) -> None:
        self._pinged, self._told = saved.get("pinged", 0), set(saved.get("told", ()))

    def to_save(self) -> dict[str, Any]:
        return {"pinged": self._pinged, "told": sorted(self._told)}

    def announce(self) -> None:
        courier, state = self._courier, self._courier.table.state
        if state.stage is Stage.LOBBY or not courier.public.tried:
            return
        panels = [courier.panel(user_id) for user_id in state.people]
        if any(panel.starting or not (panel.dm.tried or panel.dm.closed) for panel in panels):
            return
        if self._pinged < state.fillings:
            self._pinged, heading = state.fillings, [courier.words("ping-full")]
        else:
            panels = [p for p in panels if p.dm.closed and p.user_id not in self._told]
            heading = []
        self._told.update(panel.user_id for panel in panels if panel.dm.closed)
        if panels and courier.public.open:
            text = "\n".join([*heading, *map(self._directions, panels)])
            sending = courier.public.aside(text, *(panel.user_id for panel in panels))
            self._tasks.start(sending, f"ping of table {state.id}")

    def _directions(self, panel: Panel) -> str:
        words, who, table = self._courier.words, f"<@{panel.user_id}>", self._courier.link
        if panel.link:
            return words("ping-panel", who=who, link=panel.link)
        if panel.dm.closed and not panel.by_choice:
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
        courier = self._courier
        if not (await courier.post.profiles.get(panel.user_id)).nudges:
            return
        seconds, remove = math.ceil(round(clock.left_s(), 1)), None
        if panel.link:
            remove = await panel.dm.aside(panel.words("nudge", seconds=seconds, link=panel.link))
        if not remove and courier.public.open:
            text = f"<@{panel.user_id}> " + courier.words(
                "nudge", seconds=seconds, link=courier.link
            )
            remove = await courier.public.aside(text, panel.user_id)
        if remove:
            self._nudges.append((clock, seat, remove))
            self.withdraw_nudges()

    def withdraw_nudges(self) -> None:
        table, nudges, self._nudges = self._courier.table, self._nudges, []
        for clock, seat, remove in nudges:
            if clock is table.clock and seat in clock.wait.seats:
                self._nudges.append((clock, seat, remove))
            else:
                self._tasks.start(_run(remove), f"nudge at table {table.id}")


async def _run(work: Callable[[], Awaitable[None]]) -> None:
    await work()
