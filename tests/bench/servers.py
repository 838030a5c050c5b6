"""What a server costs while nobody plays in it: memory, and CPU for its people's chat.

    python -m tests.bench.servers [--servers 1000] [--channels 30] [--messages 10000]

The baseline is the same process just before the servers, and then the messages, arrive.
"""

import argparse
import asyncio
import tempfile

from tests.support.loopback.model import TEXT, Channel
from tests.support.processes import open_group


async def caught_up(channel, user):
    """Events come in order, so an answer shows that all before it have been read."""
    await user.slash(channel, "help")


async def settled(bot):
    """Until the warm-up is over."""
    before = -1
    while bot.cpu_seconds() - before > 0.02:
        before = bot.cpu_seconds()
        await asyncio.sleep(3)


async def measure(options, folder):
    async with open_group(f"{folder}/ddz.db", warm=True, DDZ_LOG_LEVEL="info") as group:
        server, bot, user = group.server, group.bot, group.person("Ann")
        lounge = server.add_channel()
        await caught_up(lounge, user)
        await settled(bot)
        bare = bot.memory_bytes()
        for _ in range(options.servers):
            guild = server.add_guild()
            guild.channels += [
                Channel(server.new_id(), TEXT, f"channel-{n}", guild)
                for n in range(options.channels)
            ]
            server.gateway.dispatch(guild, "GUILD_CREATE", guild.payload())
            await asyncio.sleep(0.005)
        await caught_up(lounge, user)
        await settled(bot)
        grown, cpu_s = bot.memory_bytes() - bare, bot.cpu_seconds()
        for _ in range(options.messages):
            await user.say(lounge, "Good morning")
            lounge.hooks.clear()
            await asyncio.sleep(0)
        await caught_up(lounge, user)
        message_s = (bot.cpu_seconds() - cpu_s) / options.messages
    print(f"With no servers: {bare / 1e6:.0f} MB")
    print(f"A server of {options.channels} channels: {grown / options.servers / 1e3:.1f} kB")
    print(f"A message in a channel with no table: {message_s * 1e6:.0f} µs of CPU")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--servers", type=int, default=1000)
    parser.add_argument("--channels", type=int, default=30)
    parser.add_argument("--messages", type=int, default=10_000)
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(measure(parser.parse_args(), scratch))
