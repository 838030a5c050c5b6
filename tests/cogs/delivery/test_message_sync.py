"""One message, across a restart."""

import asyncio
from types import SimpleNamespace

import pytest

from bot.gateway.sharing import Sharing
from bot.tables.clock import Time
from cogs.delivery.address import Place
from cogs.delivery.content import Draft
from cogs.delivery.message_sync import MessageSync
from cogs.delivery.transport import Transport
from rendering.scene import Picture
from rendering.workers.renderer import Sketch
from tests.support.simulation.fake_discord import Service
from tests.support.simulation.marked_cards import marked_cards
from tests.support.simulation.world import World


class Source:
    ended = False

    def __init__(self, channel, text):
        self.text, self._id = text, channel.id
        picture = Picture(text.encode(), "jpg", "")
        self.sketch = Sketch(text, lambda: asyncio.sleep(0, [picture]))
        bot = SimpleNamespace(
            time=Time(),
            sharing=Sharing(),
            get_partial_messageable=lambda _: channel,
        )
        self.transport = Transport(bot)
        self.message = MessageSync(Place.CHANNEL, self, self.transport, "the table")

    async def draft(self):
        return Draft(self.text, sketches=(self.sketch,))

    async def channel(self):
        return self.transport.channel(self._id)

    def shown(self, draft=None):
        pass

    attempted = shown

    async def fail(self, error):
        raise error

    async def deliver(self):
        self.message.refresh()
        await asyncio.sleep(15)


@pytest.mark.parametrize("deleted", range(4))
def test_posts_whose_ids_were_never_stored_are_found_and_brought_up_to_date(deleted):
    world = World(0)
    world.process, world.written = True, lambda message: None
    service = Service(world)
    channel = service.new_channel(guild_id=7)

    async def story():
        before, after = Source(channel, "old"), Source(channel, "new")
        await before.deliver()
        for _ in range(deleted):
            service.delete(service.messages[before.message.address.message_id])
            before.message.lose()
            await before.deliver()
        after.message.restored = True
        await after.deliver()

    with world.loop.running(), marked_cards():
        world.loop.finish(story())
    assert [(m.content, m.pictures) for m in service.messages.values()] == [("new", "new")]
