"""What a client has to know of other workers. These defaults are those of a single process."""

from collections.abc import Callable
from typing import Any, NamedTuple

REQUESTS_PER_SECOND = 40  # Discord allows the whole bot 50, and a burst comes on top
SENDING = "requests"  # the name of that limit among workers


class Destination(NamedTuple):
    """An event belongs with the shard that has this table, tournament, server or person."""

    id: int
    is_person: bool = False
    required: bool = True  # if not, any shard can stand in for one that is out of reach


Destinations = Callable[[str, dict[str, Any]], Destination | None]  # by an event's name and data


class Sharing:
    dms_arrive = True  # whether what a person does in a DM can reach this client's tables

    def is_stranded(self, event_id: int) -> bool:
        """Whether an interaction or a message is here only because its shard is out of reach."""
        return False

    async def wait_s(self, limit: str, per_second: float, burst: int) -> float:
        """Join all workers' line for a rate limit, and learn how long to wait."""
        return 0
