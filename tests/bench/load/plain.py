"""The baseline: `ddz run`, but each move draws all four messages as PNG and edits by channel.

Everything else is the product's, its sprite caches included, which flatters the baseline.
"""

from unittest.mock import patch

from bot.cli import app
from cogs import wiring
from cogs.delivery.address import Address
from cogs.delivery.content import Content
from rendering import hand, table
from rendering.paint import encode

_shared_sketches = Content._table_sketches


def own_sketches(content):
    content._sketched, content._sketches = None, {}
    return _shared_sketches(content)


async def by_channel(address, by_token):
    return await address._source.channel()


def as_png(canvas, _, alt):
    return encode(canvas, "png", alt)


if __name__ == "__main__":
    with (
        patch.dict(wiring._DRAWING_PROCESSES, jpeg=0),  # in threads, where these patches reach
        patch.object(Content, "_table_sketches", own_sketches),
        patch.object(Address, "route", by_channel),
        patch.object(table, "encode", as_png),
        patch.object(hand, "encode", as_png),
    ):
        app(["run"], prog_name="ddz")
