"""Ids that no other worker issues."""

from dataclasses import dataclass

from bot.tables.clock import Time

# Below the time in milliseconds come ten bits for the worker's slot and six for a count.
_TIME_SHIFT, _SLOT_SHIFT = 16, 6


@dataclass
class WorkerTime(Time):
    slot: int = 0
    _ticks: int = 0  # the last id's time and count

    def new_id(self) -> int:
        self._ticks = max(self._ticks + 1, int(self.now().timestamp() * 1000) << _SLOT_SHIFT)
        milliseconds, count = divmod(self._ticks, 1 << _SLOT_SHIFT)
        return milliseconds << _TIME_SHIFT | self.slot << _SLOT_SHIFT | count
