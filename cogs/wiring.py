"""The one place where the cogs are made and joined to the client, the tables and the renderer."""

import os
from contextlib import AbstractAsyncContextManager
from functools import partial

import rendering
from bot.client import DoudizhuBot
from bot.settings import Settings
from cogs.commands.admin import Admin
from cogs.commands.coins import Coins
from cogs.commands.help import Help
from cogs.commands.leaderboard import Leaderboard
from cogs.commands.learn import Learn
from cogs.commands.lobby import Lobby
from cogs.commands.open_table import OpenTable
from cogs.commands.play import Play
from cogs.commands.preferences import Preferences
from cogs.commands.privacy import Privacy
from cogs.commands.puzzle import Puzzles
from cogs.commands.rematch import Rematch
from cogs.commands.review import Reviews
from cogs.commands.server_removal import Removal
from cogs.commands.stats import Stats
from cogs.commands.table_options import TableOptions
from cogs.commands.title_roles.keeper import RoleKeeper
from cogs.commands.tournament import Tournaments
from cogs.commands.tournament_results import TournamentResults
from cogs.commands.typed_moves import TypedMoves
from cogs.delivery.events import Delivery
from cogs.delivery.tournament_events import TournamentDelivery
from cogs.delivery.transport import Transport
from cogs.interactions.confirmations import never_mind
from cogs.interactions.destinations import destination
from cogs.interactions.router import Router
from cogs.locales.texts import LANGUAGES, words
from cogs.locales.translator import Translator
from rendering.workers.renderer import Renderer

_AT_THE_TABLE = (OpenTable, Lobby, TableOptions, Rematch, Play, TypedMoves, Learn)
_TOURNAMENTS = (Tournaments, TournamentResults)
_AWAY_FROM_IT = (Preferences, Help, Reviews, Coins, Leaderboard, Stats, Admin, Privacy, Puzzles)
# As many as it takes to keep up with the event loop.
_DRAWING_PROCESSES = {"jpeg": 1, "webp": 3}


class Parts:
    destination = staticmethod(destination)

    def __init__(self, settings: Settings) -> None:
        self._renderer = Renderer(settings.picture_format)

    def drawing(self) -> AbstractAsyncContextManager[None]:
        """Meanwhile, pictures are drawn in other processes."""
        wanted = _DRAWING_PROCESSES[self._renderer.format]
        return self._renderer.pool.running(min(wanted, os.cpu_count() or 1))

    async def warm_up(self) -> None:
        for language in LANGUAGES:
            await self._renderer.pool.prepare(partial(rendering.warm_up, words(language)))

    async def add_to(self, bot: DoudizhuBot) -> None:
        router, delivery = Router(bot), Delivery(Transport(bot), self._renderer)
        router.route("never-mind", partial(never_mind, bot))
        bot.tree.error(router.explain)
        await bot.tree.set_translator(Translator())
        standings = TournamentDelivery(delivery, self._renderer)
        for listener in (router, delivery, standings, Removal(bot)):
            await bot.add_cog(listener)
        bot.tables.watchers += [delivery, standings]
        bot.tournaments.on_added = standings.tournament_added
        await bot.add_cog(keeper := RoleKeeper(delivery.transport))
        bot.tables.watchers.append(keeper)
        await bot.tables.recover()
        await bot.tournaments.recover()
        for cog in (*_AT_THE_TABLE, *_TOURNAMENTS, *_AWAY_FROM_IT):
            await bot.add_cog(cog(bot, router, delivery, self._renderer))


async def setup(bot: DoudizhuBot) -> None:
    """For a client that was not started by `ddz run`. It draws in threads."""
    await Parts(bot.settings).add_to(bot)
