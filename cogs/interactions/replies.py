"""Answering an interaction: in time, privately, and whatever has been sent so far."""

import asyncio
import io
import logging
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

import aiohttp
import discord

from cogs.interactions.controls import Rows, layout
from cogs.interactions.errors import SEND_ERRORS, describe
from rendering.scene import Picture

log = logging.getLogger(__name__)

ANSWER_S = 3
_REPLY_S = 20
_ANSWERED_ALREADY = 40060
_FELT = 0x1F7A4D
_SILENT = discord.InteractionResponseType.deferred_message_update


def attach(pictures: Sequence[Picture], *, stacked: bool) -> dict[str, Any]:
    """The `attachments` and `embeds` of a message that shows these pictures.

    Discord crops several attachments into a mosaic; in embeds they stand one above the other.
    """
    files = [
        discord.File(io.BytesIO(p.data), f"ddz{n}.{p.extension}", description=p.alt[:1024])
        for n, p in enumerate(pictures)
    ]
    embeds = [discord.Embed(colour=_FELT).set_image(url=file.uri) for file in files if stacked]
    return {"attachments": files, "embeds": embeds}


def as_new_message(fields: dict[str, Any]) -> dict[str, Any]:
    """An edit's fields, under the names that sending uses."""
    renamed = {"files" if name == "attachments" else name: value for name, value in fields.items()}
    return {name: value for name, value in renamed.items() if value != []}


async def defer(interaction: discord.Interaction, *, silently: bool) -> bool:
    """Silently, the token addresses the clicked message; otherwise a new private one."""
    if interaction.response.is_done():
        return False
    try:
        async with asyncio.timeout(ANSWER_S):
            await _twice_if_cut_off(
                lambda: interaction.response.defer(ephemeral=not silently, thinking=not silently)
            )
    except SEND_ERRORS as error:
        log.info("An interaction could not be answered: %s", describe(error))
        return False
    return True


async def tell(
    interaction: discord.Interaction,
    text: str,
    *,
    controls: Rows = (),
    pictures: Sequence[Picture] = (),
    files: Sequence[discord.File] = (),
    in_place: bool = False,
) -> None:
    """Send a private message. `in_place` redraws the clicked one instead, if that is private."""
    fields = attach(pictures, stacked=len(pictures) > 1)
    fields["attachments"] += files
    fields |= {"content": text, "view": layout(controls)}
    redraw = in_place and interaction.message is not None and interaction.message.flags.ephemeral
    fills = _SILENT if redraw else discord.InteractionResponseType.deferred_channel_message

    async def send() -> None:
        for file in fields["attachments"]:
            file.reset()
        if not interaction.response.is_done():
            try:
                await interaction.response.send_message(**as_new_message(fields), ephemeral=True)
                return
            except discord.HTTPException as error:
                # An answer got through unknown to us. What it addresses is anyone's guess.
                if error.code != _ANSWERED_ALREADY or fields["attachments"]:
                    raise
        if interaction.response.type is fills:
            await interaction.edit_original_response(**fields)
        else:
            await interaction.followup.send(**as_new_message(fields), ephemeral=True)

    try:
        async with asyncio.timeout(_REPLY_S):
            await (send() if files else _twice_if_cut_off(send))  # a file may be read only once
    except SEND_ERRORS as error:
        log.info("A private reply was lost: %s", describe(error))


async def _twice_if_cut_off(request: Callable[[], Awaitable[object]]) -> None:
    """An idle connection may be closed just as it is used, and discord.py does not try again."""
    try:
        await request()
    except (aiohttp.ClientConnectionError, ConnectionError):
        await request()


def chosen(interaction: discord.Interaction) -> list[str]:
    """The values picked in a select."""
    data: Any = interaction.data or {}
    return list(data.get("values", ()))
