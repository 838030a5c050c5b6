"""/help and /rules."""

import discord
from discord import app_commands

from bot.client import DoudizhuBot
from bot.rules.plays import Kind
from cogs.interactions.controls import BLUE, Button, control_id
from cogs.interactions.replies import tell
from cogs.interactions.router import RoutedCog
from cogs.locales.translator import text
from rendering.lessons import draw_kinds
from rendering.workers.renderer import draw

_KINDS = tuple(Kind)
_PAGES = {
    "goal": (),
    "basics": _KINDS[:5],
    "chains": _KINDS[5:10],
    "bombs": _KINDS[10:],
    "bidding": (),
    "coins": (),
    "typing": (),
}


class Help(RoutedCog):
    async def cog_load(self) -> None:
        self.router.route("rules", self.show_page)

    @app_commands.command(description=text("cmd-help"))
    async def help(self, interaction: discord.Interaction) -> None:
        await tell(interaction, (await self.router.words(interaction))("help"))

    @app_commands.command(description=text("cmd-rules"))
    async def rules(self, interaction: discord.Interaction) -> None:
        await self.show_page(interaction, "0")

    async def show_page(self, interaction: discord.Interaction, page: str) -> None:
        words, number = await self.router.words(interaction), int(page)
        topic, kinds = list(_PAGES.items())[number]
        last, kind = len(_PAGES) - 1, self.bot.settings.picture_format
        back = Button(words("button-back"), control_id("rules", number - 1), disabled=number == 0)
        on = Button(words("button-next"), control_id("rules", number + 1), BLUE, number == last)
        await tell(
            interaction,
            f"{words(f'rules-{topic}')}\n-# {number + 1}/{len(_PAGES)}",
            controls=((back, on),),
            pictures=await draw(draw_kinds, kinds, words, kind) if kinds else (),
            in_place=True,
        )


async def setup(bot: DoudizhuBot) -> None:
    await bot.add_cog(Help(bot))
