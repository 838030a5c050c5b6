"""The /ddz-admin commands that move coins: grant, take and a new season."""

import discord
from discord import Interaction, app_commands

from cogs.commands.admin.guard import AdminCog
from cogs.commands.base import control
from cogs.interactions.confirmations import ask, check_fresh
from cogs.interactions.context import server_of
from cogs.interactions.errors import Refused
from cogs.interactions.replies import tell
from cogs.locales.translator import options, text
from cogs.screens.escaping import plain
from data import guilds, tournaments
from data.db.transaction import Tx
from data.economy import accounts, deferred, grants, seasons
from data.guilds import MAX_COINS

_options = options(player=("cmd-admin-player", "cmd-player-name"), coins="cmd-amount")


def _check_amount(coins: int) -> None:
    if not 1 <= coins <= MAX_COINS:
        raise Refused("refused-amount", most=MAX_COINS)


async def _check_no_fees(tx: Tx, guild_id: int) -> None:
    """A prize or a refund would carry one season's coins into the next."""
    if await tournaments.any_fees_held(tx, guild_id):
        raise Refused("refused-season-fees")


class CoinCommands(AdminCog):
    @app_commands.command(description=text("cmd-admin-grant"))
    @_options
    async def grant(
        self, interaction: Interaction, player: discord.Member | discord.User, coins: int
    ) -> None:
        _check_amount(coins)
        if player.bot or not isinstance(player, discord.Member):
            raise Refused("refused-not-a-member")
        guild_id, admin_id, now = server_of(interaction), interaction.user.id, self.bot.time.now()
        async with self.bot.database.write(guild_id) as tx:
            await accounts.ensure(tx, guild_id, player.id, player.display_name, now)
            has = await grants.grant(tx, guild_id, admin_id, player.id, coins, interaction.id, now)
            waits = await deferred.in_old_season(tx, guild_id, [player.id])
        words, name = await self.words(interaction), plain(player.display_name)
        key = "admin-grant-waits" if waits else "admin-granted"
        await tell(interaction, words(key, name=name, coins=coins, balance=has))

    @app_commands.command(description=text("cmd-admin-take"))
    @_options
    async def take(
        self, interaction: Interaction, player: discord.Member | discord.User, coins: int
    ) -> None:
        _check_amount(coins)
        async with self.bot.database.read() as tx:
            balance = await accounts.balance(tx, server_of(interaction), player.id)
        words, name = await self.words(interaction), plain(player.display_name)
        if balance is None:
            raise Refused("refused-no-coins", name=name)
        question = words("ask-take", name=name, coins=coins, balance=balance)
        yes = words("button-take", coins=coins)
        await ask(interaction, words, question, yes, "admin-take", player.id, coins)

    @control("admin-take")
    async def _take(
        self, interaction: Interaction, question_id: str, player_id: str, amount: str
    ) -> None:
        guild_id, admin_id, now = server_of(interaction), interaction.user.id, self.bot.time.now()
        user_id, coins, request_id = int(player_id), int(amount), int(question_id)
        check_fresh(question_id, now)
        _check_amount(coins)
        async with self.bot.database.write(guild_id) as tx:
            if await grants.was_asked_to_take(tx, guild_id, request_id):
                raise Refused("refused-done-already")
            account = await accounts.find(tx, guild_id, user_id)
            if account is None:
                raise Refused("refused-old-question")
            taken = await grants.take(tx, guild_id, admin_id, user_id, coins, request_id, now)
        words, name = await self.words(interaction), plain(account.name)
        if taken.waiting:
            said = words("admin-take-waits", name=name, coins=coins)
        else:
            said = words("admin-taken", name=name, coins=taken.coins, balance=taken.balance)
        await tell(interaction, said, in_place=True)

    @app_commands.command(name="new-season", description=text("cmd-admin-season"))
    async def new_season(self, interaction: Interaction) -> None:
        async with self.bot.database.read() as tx:
            await _check_no_fees(tx, server_of(interaction))
            number = await seasons.current(tx, server_of(interaction))
            coins = (await guilds.settings(tx, server_of(interaction))).starting_coins
        words = await self.words(interaction)
        question = words("ask-season", number=number, coins=coins)
        yes = words("button-season", number=number + 1)
        await ask(interaction, words, question, yes, "admin-season", number)

    @control("admin-season")
    async def _start_season(self, interaction: Interaction, question_id: str, ending: str) -> None:
        guild_id, now = server_of(interaction), self.bot.time.now()
        check_fresh(question_id, now)
        async with self.bot.database.write(guild_id) as tx:
            await _check_no_fees(tx, guild_id)
            started = await seasons.start(tx, guild_id, interaction.user.id, int(ending), now)
        if started is None:
            raise Refused("refused-done-already")
        words = await self.words(interaction)
        lines = [words("admin-season", number=started.number)]
        if started.waiting:
            lines.append(words("admin-season-waits", count=started.waiting))
        await tell(interaction, "\n".join(lines), in_place=True)
