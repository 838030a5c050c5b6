"""Sets up the demo's server, deals the visitor in, and keeps time passing."""

import asyncio
import tempfile
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import discord
import simcord

from bot.client import DoudizhuBot
from bot.settings import Settings
from bot.tables.view import Stage
from cogs.demo.page import Page
from cogs.interactions.controls import control_id
from cogs.locales.texts import words
from data import guilds, people
from data.db.database import Database

_TICK_S = 0.1
_LONGEST_TICK_S = 1  # a computer that has slept does not wake to a lost game
# The longest that a server can set: the visitor may be reading the rules.
_CLOCKS = {"ready_s": 120, "bid_s": 120, "double_s": 120, "play_s": 300, "deal_step_s": 2}


class BusyPort(Exception):
    pass


@dataclass(frozen=True)
class Options:
    language: str = "en"
    port: int = 0  # any free one
    speed: float = 1
    prepare: Callable[[DoudizhuBot], object] = lambda bot: None


class _Env(simcord.Env):
    async def _settle_internal(self, **options: Any) -> None:
        # Its usual 50 ms between looks at the bot would make every click feel slow.
        options["idle"] = 0.005
        await super()._settle_internal(**options)


class Host:
    def __init__(self, env: simcord.Env, bot: DoudizhuBot, options: Options) -> None:
        self.env, self.bot, self.options = env, bot, options
        say = words(options.language)
        env.backend.bot_user.name = say("pic-title")
        user = env.create_user("guest", global_name=say("demo-visitor"))
        self.guild = env.create_guild(say("pic-title"), owner=user)
        self.channel = self.guild.create_text_channel(say("demo-channel"), topic=say("demo-topic"))
        self.visitor = self.guild.add_member(user)
        locale = "en-US" if options.language == "en" else options.language
        self.page = Page(env, self.channel, self.visitor, locale, options.port)
        self._opened: int | None = None  # the last table whose panel was opened for the visitor

    async def deal_in(self) -> None:
        language = self.options.language
        async with self.bot.database.write() as tx:
            who = (self.guild.id, self.visitor.id)
            await guilds.change(tx, *who, self.bot.time.now(), language=language, **_CLOCKS)
            # The page shows one channel, and no DMs.
            await people.update(
                tx, self.visitor.id, language=language, panel_in_channel=True, nudges=False
            )
        await self.env.settle()
        await self.visitor.slash(self.channel, "solo")
        await self._open_panel()

    async def _open_panel(self) -> None:
        """Press My hand for the visitor, once at each table."""
        table = self.bot.tables.table_of(self.visitor.id)
        if table is None or table.id == self._opened or table.view().stage is Stage.LOBBY:
            return
        my_hand = control_id("hand", table.id)
        for message in reversed(self.channel.history()):
            rows = (row for row in message.components if isinstance(row, discord.ActionRow))
            if any(control.custom_id == my_hand for row in rows for control in row.children):
                self._opened = table.id
                await self.visitor.click(message, custom_id=my_hand)
                return

    def _pace(self) -> float:
        """How fast the bot's time runs."""
        if not self.page.is_open:
            return 0
        table = self.bot.tables.table_of(self.visitor.id)
        if table is None or table.clock is None or table.view().stage is Stage.LOBBY:
            return 1
        seat = table.view().seat_of(self.visitor.id)
        waited_for = table.clock.wait.seats
        if waited_for == (seat,) and not table.view().plays_itself(waited_for[0]):
            return 1
        return self.options.speed

    async def keep_time(self) -> None:
        """Until cancelled. simcord's clocks stand still unless they are moved."""
        loop, shown = asyncio.get_running_loop(), len(self.env.http_requests)
        then = loop.time()
        while True:
            await asyncio.sleep(_TICK_S)
            async with self.page.turn:
                passed, then = min(loop.time() - then, _LONGEST_TICK_S), loop.time()
                await self.env.advance_time(passed * self._pace())
                await self._open_panel()
                if shown != len(self.env.http_requests):
                    await self.page.refresh()
                    shown = len(self.env.http_requests)


@asynccontextmanager
async def open_demo(options: Options) -> AsyncIterator[Host]:
    """A table that waits for Ready. Leaving stops the bot and removes its database."""
    async with AsyncExitStack() as stack:
        # A connection that Ctrl-C cut short may make its file again while the folder is removed.
        temporary = tempfile.TemporaryDirectory(prefix="ddz-demo-", ignore_cleanup_errors=True)
        folder = stack.enter_context(temporary)
        # Not read from the environment: an owner's token and database stay out of the demo.
        settings = Settings.model_construct(database=str(Path(folder) / "demo.db"))
        database = await Database.open(settings.database)
        stack.push_async_callback(database.close)
        bot = DoudizhuBot(settings, database)
        env = _Env(bot, shard_count=1, settle_timeout=120)
        # simcord would sit out a pause inside the click that caused it, and show only its end.
        bot.time.sleep = lambda seconds: env.external_wait(asyncio.sleep(seconds), reason="a clock")
        options.prepare(bot)
        await env.start()
        stack.push_async_callback(env.shutdown)
        host = Host(env, bot, options)
        await host.deal_in()
        try:
            await stack.enter_async_context(host.page)
        except simcord.SetupError as error:
            if isinstance(error.__cause__, OSError):
                raise BusyPort(error.__cause__.errno) from None
            raise
        yield host
