"""/help and /rules."""

from discord import Interaction, app_commands

from bot.rules.plays import Kind
from cogs.commands.base import CommandCog, control
from cogs.interactions.controls import BLUE, Button, control_id
from cogs.interactions.replies import tell
from cogs.locales.translator import text
from rendering.lessons import draw_kinds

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


class Help(CommandCog):
    @app_commands.command(description=text("cmd-help"))
    async def help(self, interaction: Interaction) -> None:
        await self.reply(interaction, "help")

    @app_commands.command(description=text("cmd-rules"))
    async def rules(self, interaction: Interaction) -> None:
        await self.show_page(interaction, "0")

    @control("rules")
    async def show_page(self, interaction: Interaction, page: str) -> None:
        words, number = await self.words(interaction), int(page)
        topic, kinds = list(_PAGES.items())[number]
        last = len(_PAGES) - 1
        back = Button(words("button-back"), control_id("rules", number - 1), disabled=number == 0)
        on = Button(words("button-next"), control_id("rules", number + 1), BLUE, number == last)
        said = f"{words(f'rules-{topic}')}\n-# {number + 1}/{len(_PAGES)}"
        pictures = await self.renderer.draw(draw_kinds, kinds, words) if kinds else ()
        await tell(interaction, said, controls=((back, on),), pictures=pictures, in_place=True)
