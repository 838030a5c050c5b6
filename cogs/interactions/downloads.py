"""Files that people download."""

import asyncio
import io
import zipfile

import discord

from cogs.interactions.errors import Refused

DOWNLOAD_COST = 10  # against a person's flood allowance, since a whole board or history is read


async def download(name: str, content: bytes, most_bytes: int) -> discord.File:
    """Zipped, if Discord would not take it otherwise."""
    if len(content) > most_bytes:
        name, content = f"{name}.zip", await asyncio.to_thread(_zipped, name, content)
    if len(content) > most_bytes:
        raise Refused("refused-file-too-large")
    return discord.File(io.BytesIO(content), name)


def _zipped(name: str, content: bytes) -> bytes:
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return out.getvalue()
