"""Delivery: brings every table's messages up to date. It holds no lock and makes no move."""

from bot.client import DoudizhuBot
from cogs.delivery.events import Delivery


async def setup(bot: DoudizhuBot) -> None:
    await bot.add_cog(Delivery(bot))
