"""/balance and /daily."""

import discord
from discord import app_commands

from bot.client import DoudizhuBot
from cogs.answers import tell
from cogs.controls import GREEN, Button, control_id
from cogs.desk import DeskCog, server_of
from cogs.listing import ago
from cogs.screens.wording import signed
from cogs.translator import text
from data import accounts, economy, guilds, ledger

_ENTRIES = 8


class Coins(DeskCog):
    async def cog_load(self) -> None:
        self.desk.route("daily", self.collect)

    @app_commands.command(description=text("cmd-balance"))
    @app_commands.guild_only()
    async def balance(self, interaction: discord.Interaction) -> None:
        who, now = (server_of(interaction), interaction.user.id), self.bot.time.now()
        async with self.bot.database.write() as tx:
            coins = await accounts.ensure(tx, *who, interaction.user.display_name, now)
            settings = await guilds.settings(tx, who[0])
            entries = await ledger.latest(tx, *who, _ENTRIES)
            reliefs = await economy.reliefs_left(tx, *who, now)
            cap = await economy.cap_left(tx, *who, now)
            account = await accounts.require(tx, *who)
        due = settings.daily_coins if account.daily_day < settings.today(now).toordinal() else 0
        words = await self.desk.words(interaction)
        lines = ["### " + words("balance-title", coins=coins)]
        if entries:
            lines.append(words("balance-latest"))
        lines += [
            f"`{signed(entry.amount)}` {words(f'reason-{entry.reason}')} · {ago(entry.at)}"
            for entry in entries
        ]
        if most := settings.reliefs_per_day:
            minimum = settings.lowest_minimum
            lines.append("-# " + words("balance-reliefs", left=reliefs, most=most, minimum=minimum))
        lines.append("-# " + words("balance-cap", coins=cap))
        collect = Button(words("button-daily", coins=due), control_id("daily"), GREEN)
        await tell(interaction, "\n".join(lines), controls=((collect,),) if due else ())

    @app_commands.command(description=text("cmd-daily"))
    @app_commands.guild_only()
    async def daily(self, interaction: discord.Interaction) -> None:
        await self.collect(interaction)

    async def collect(self, interaction: discord.Interaction) -> None:
        who, now = (server_of(interaction), interaction.user.id), self.bot.time.now()
        async with self.bot.database.write() as tx:
            coins = await accounts.ensure(tx, *who, interaction.user.display_name, now)
            settings = await guilds.settings(tx, who[0])
            # Relief first, or the gift would lift a broke player just out of its reach.
            relief = await economy.relief(tx, *who, now)
            gift = await economy.daily(tx, *who, now)
        words = await self.desk.words(interaction)
        if gift:
            lines = [words("daily-given", coins=gift)]
        else:
            lines = [words("daily-claimed" if settings.daily_coins else "daily-off")]
        if relief:
            lines.append(words("relief-given", coins=relief))
        lines.append(words("balance-title", coins=coins + relief + gift))
        if amount := settings.daily_coins:
            zone, renewal = f"`{settings.time_zone}`", economy.next_day(settings, now)
            lines.append("-# " + words("daily-next", coins=amount, when=ago(renewal), zone=zone))
        await tell(interaction, "\n".join(lines), in_place=True)


async def setup(bot: DoudizhuBot) -> None:
    await bot.add_cog(Coins(bot))
