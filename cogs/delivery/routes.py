"""The two ways to reach a message: an interaction's token, which is free, or its channel."""

import asyncio
import hashlib
from dataclasses import dataclass, field
from typing import Any

import discord

from bot.tables.clock import running_s
from cogs.delivery.rate_limit import RateLimit
from cogs.interactions.replies import as_new_message

TOKEN_LIFE_S = 14 * 60 + 30  # Discord allows 15 minutes
_TOKEN_PATIENCE_S = 8


@dataclass(slots=True)
class Token:
    """Requests through a token do not count against the bot's global limit."""

    interaction: discord.Interaction
    # True if its first answer addresses the message that it is kept for. Believing that of
    # any other message would write one audience's cards to another.
    original: bool
    posted: set[int] = field(default_factory=set)
    expires_s: float = field(default_factory=lambda: running_s() + TOKEN_LIFE_S)

    @property
    def alive(self) -> bool:
        return running_s() < self.expires_s

    def reaches(self, message_id: int | None) -> bool:
        return self.original or message_id in self.posted

    async def post(self, fields: dict[str, Any], nonce: str | None = None) -> int:
        async with asyncio.timeout(_TOKEN_PATIENCE_S):
            message = await self.interaction.followup.send(**as_new_message(fields), wait=True)
        self.posted.add(message.id)
        return message.id

    async def edit(self, message_id: int | None, fields: dict[str, Any]) -> int:
        async with asyncio.timeout(_TOKEN_PATIENCE_S):
            if message_id is not None and message_id in self.posted:
                return (await self.interaction.followup.edit_message(message_id, **fields)).id
            return (await self.interaction.edit_original_response(**fields)).id

    async def delete(self, message_id: int) -> None:
        async with asyncio.timeout(_TOKEN_PATIENCE_S):
            if message_id in self.posted:
                await self.interaction.followup.delete_message(message_id)
            else:
                await self.interaction.delete_original_response()


@dataclass(slots=True)
class Channel:
    channel: discord.PartialMessageable
    rate_limit: RateLimit

    async def post(self, fields: dict[str, Any], nonce: str | None = None) -> int:
        """For a few minutes, posting again with the same nonce gives the same message."""
        if nonce:
            digest = hashlib.blake2s(f"{self.channel.id} {nonce}".encode(), digest_size=12)
            fields = fields | {"nonce": digest.hexdigest()}
        async with self.rate_limit.turn():
            return (await self.channel.send(**as_new_message(fields))).id

    async def edit(self, message_id: int | None, fields: dict[str, Any]) -> int:
        assert message_id is not None
        async with self.rate_limit.turn():
            return (await self.channel.get_partial_message(message_id).edit(**fields)).id

    async def delete(self, message_id: int) -> None:
        async with self.rate_limit.turn():
            await self.channel.get_partial_message(message_id).delete()


Route = Token | Channel
