"""What one message should show now."""

from dataclasses import dataclass, field

from bot.tables.clock import Clock
from cogs.interactions.controls import Rows
from rendering.workers.renderer import Sketch


@dataclass(frozen=True, slots=True)
class Draft:
    """Two drafts are equal when there is no reason to edit from one to the other."""

    text: str
    controls: Rows = ()
    sketches: tuple[Sketch, ...] = ()
    clock: Clock | None = None
    deadline: str = field(default="", compare=False)  # drifts until the clock starts
    choosing: bool = False  # its reader may have a menu open, which an edit would close

    @property
    def content(self) -> str:
        return self.text + self.deadline

    def can_wait(self, shown: "Draft | None") -> bool:
        if shown is None:
            return False
        same_choice = self.clock is shown.clock and self.controls == shown.controls
        return self == shown or (self.choosing and same_choice)
