"""The baseline: `ddz run`, but each move draws all four messages as PNG and edits by channel.

Everything else is the product's, its sprite caches included, which flatters the baseline.
"""

from unittest.mock import patch

from bot.cli import app
from cogs.delivery.message_sync import MessageSync
from cogs.delivery.table_sync import TableSync
from rendering import hand, table
from rendering.paint import encode
from rendering.workers import renderer
from rendering.workers.renderer import Sketch

_shared_sketches = TableSync.sketches


def own_sketches(sync):
    sync._sketch = None
    return _shared_sketches(sync)


async def by_channel(outlet, by_token):
    return await outlet._source.channel()


def as_png(canvas, _, alt):
    return encode(canvas, "png", alt)


if __name__ == "__main__":
    with (
        patch.dict(renderer._PAINTERS, jpeg=0),  # in threads, where these patches reach
        patch.object(TableSync, "sketches", own_sketches),
        patch.object(Sketch, "unless_same_as", lambda sketch, last: sketch),
        patch.object(MessageSync, "_route", by_channel),
        patch.object(table, "encode", as_png),
        patch.object(hand, "encode", as_png),
    ):
        app(["run"], prog_name="ddz")
