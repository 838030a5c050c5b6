"""/balance and /daily."""

from discord import Interaction, app_commands

from cogs.commands.base import CommandCog, control
from cogs.interactions.context import server_of
from cogs.interactions.controls import GREEN, Button, control_id
from cogs.interactions.replies import tell
from cogs.locales.translator import text
from cogs.screens.listing import ago
from cogs.screens.wording import signed
from data import guilds
from data.economy import accounts, allowances, deferred, ledger

_ENTRIES = 8


class Coins(CommandCog):
    @app_commands.command(description=text("cmd-balance"))
    @app_commands.guild_only()
    async def balance(self, interaction: Interaction) -> None:
        who, now = (server_of(interaction), interaction.user.id), self.bot.time.now()
        async with self.bot.database.write(server_of(interaction)) as tx:
            coins = await accounts.ensure(tx, *who, interaction.user.display_name, now)
            settings = await guilds.settings(tx, who[0])
            entries = await ledger.latest(tx, *who, _ENTRIES)
            reliefs = await allowances.reliefs_left(tx, *who, now)
            cap = await allowances.cap_left(tx, *who, now)
            account = await accounts.require(tx, *who)
        due = allowances.daily_due(account, settings, now)
        words = await self.words(interaction)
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
    async def daily(self, interaction: Interaction) -> None:
        await self.collect(interaction)

    @control("daily")
    async def collect(self, interaction: Interaction) -> None:
        who, now = (server_of(interaction), interaction.user.id), self.bot.time.now()
        async with self.bot.database.write(server_of(interaction)) as tx:
            await accounts.ensure(tx, *who, interaction.user.display_name, now)
            settings = await guilds.settings(tx, who[0])
            # Relief first, or the gift would lift a broke player just out of its reach.
            relief = await allowances.relief(tx, *who, now)
            gift = await allowances.daily(tx, *who, now)
            account = await accounts.require(tx, *who)
            waits = await deferred.in_old_season(tx, who[0], [who[1]])
        words = await self.words(interaction)
        if gift:
            lines = [words("daily-waits" if waits else "daily-given", coins=gift)]
        else:
            lines = [words("daily-claimed" if settings.daily_coins else "daily-off")]
        if relief:
            lines.append(words("relief-given", coins=relief))
        lines.append(words("balance-title", coins=account.balance))
        if amount := settings.daily_coins:
            when = ago(allowances.renewal(account.daily_day, settings, now))
            zone = f"`{settings.time_zone}`"
            lines.append("-# " + words("daily-next", coins=amount, when=when, zone=zone))
        await tell(interaction, "\n".join(lines), in_place=True)
