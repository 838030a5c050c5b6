"""Asking other shards about a person. A single process has every shard, so it has none to ask."""

from collections.abc import Awaitable, Callable
from typing import Any

# Takes the person's id and any details, and returns what JSON can hold or raises `Denied`.
Answer = Callable[..., Awaitable[Any]]


class OtherShards:
    """A question raises `Denied` where its answer does, or where its shard cannot be reached."""

    def __init__(self) -> None:
        self.answers: dict[str, Answer] = {}  # this shard's, by question

    async def has_at_table(self, user_id: int) -> bool:
        """Whether the person sits or queues on another shard."""
        return False

    async def ask_at_table(self, question: str, user_id: int) -> Any:
        """That shard's answer, or None if there is no such shard."""

    async def ask_all(self, question: str, user_id: int, *details: object) -> None:
        """Returns once every other shard has answered."""
