"""The real bot as a process, and parties of three who each have a server to themselves."""

import asyncio
import functools
import itertools
import random
import re
from collections import Counter
from contextlib import asynccontextmanager
from datetime import UTC, datetime

from bot.records.audit import audit
from bot.rules.cards import JOKERS
from bot.rules.game import Phase, finish_dealing
from bot.rules.record import replay
from data import games, guilds, people, stats, tables
from data.db.database import Database
from data.economy import accounts
from tests.support.loopback import BotProcess, Loopback, Player, Strictness
from tests.support.loopback.player import PLAY
from tests.support.loopback.reading import Hands, cards_shown, shows_hand

PATIENCE_S = 90
STARTING_COINS = 3000
# No clock runs out and no deal is drawn out, unless a test asks for it.
UNHURRIED = {
    **{"ready_s": 120, "bid_s": 120, "double_s": 120, "play_s": 300, "lobby_s": 1800},
    **{"deal_step_s": 15, "reveal_before_deal_only": True},
}
MOMENTS = ("lobby", "ready", "call", "rob", "double", "play")


def longest(menu):
    """But never a rocket, after which the table makes two more moves."""
    plays = (option["value"] for option in menu.options)
    return max(plays, key=lambda ranks: (set(ranks) != set(JOKERS), len(ranks)))


class Hasty(Player):
    """Leads as many cards as can be and never answers, which makes for a short game."""

    async def play(self, panel, select):
        return await self.user.choose(panel, select, longest(select))


class Party:
    def __init__(self, deployment, channel, users):
        self.deployment, self.server, self.channel, self.users = (
            deployment,
            deployment.server,
            channel,
            users,
        )
        self.calls = []  # every request about their channel or their DMs
        self._places = {channel, *(user.dm for user in users)}
        self.server.request_hooks.append(lambda c: self.owns(c) and self.calls.append(c))

    def owns(self, call):
        return call.channel in self._places

    def inject(self, kind, *routes, where=None, **options):
        """A fault that only this party meets."""
        mine = self.owns if where is None else lambda call: self.owns(call) and where(call)
        return self.server.faults.inject(kind, *routes, where=mine, **options)

    async def until(self, predicate):
        return await self.server.until(predicate, PATIENCE_S)

    @property
    def table_messages(self):
        """Pings and nudges mention someone, and tables never do."""
        return [m for m in self.channel.messages if m.author.is_bot and "<@" not in m.content]

    @property
    def table(self):
        return next(reversed(self.table_messages), None)

    async def shows(self, text):
        return await self.until(lambda: self.channel.find(text=text))

    async def offered(self, *labels):
        """Someone who has one of these controls, and the panel that it is on."""
        return await self.until(
            lambda: next(
                ((u, panel) for u in self.users for label in labels if (panel := u.find(label))),
                None,
            )
        )

    async def press(self, user, label):
        """Clicks once it is offered, and waits until the panel has moved on."""
        panel = await self.until(lambda: user.find(label))
        control = panel.control(label)
        if label == PLAY:
            click = await user.choose(panel, control, longest(control))
        else:
            click = await user.click(panel, control)
        await self.until(lambda: control.custom_id not in [c.custom_id for c in panel.controls])
        return click

    async def move(self, *labels):
        """Whoever is on turn makes a move. Returns them."""
        labels = labels or ("Call", "Don't rob", "Pass", PLAY)
        user, panel = await self.offered(*labels)
        await self.press(user, next(label for label in labels if panel.control(label)))
        return user

    async def reach(self, moment):
        """Opens a table and plays up to one of the MOMENTS."""
        for step in MOMENTS[: MOMENTS.index(moment) + 1]:
            await getattr(self, f"to_{step}")()
        return self

    async def to_lobby(self):
        reply = await (await self.users[0].slash(self.channel, "ddz")).reply(PATIENCE_S)
        assert not reply.ephemeral or "is open" in reply.text, reply
        await self.until(lambda: self.table and self.table.attachments)

    async def to_ready(self):
        for user in self.users[1:]:
            await user.click(self.table, "Join")
            await self.shows(user.name)
        await self.until(lambda: all(u.dms_closed or u.find("Ready") for u in self.users))

    async def to_call(self):
        for user in self.users:
            await self.press(user, "Ready")

    async def to_rob(self):
        await self.move("Call")

    async def to_double(self):
        for _ in range(2):
            await self.move("Don't rob")

    async def to_play(self):
        for user in self.users:
            await self.press(user, "Don't double")
        await self.offered(PLAY)

    def players(self, seed=0, **habits):
        """Starts three simulated players on the table as it stands."""
        dice = random.Random(seed)
        players = [Hasty(user, seed=dice.random(), pass_rate=1, **habits) for user in self.users]
        for player in players:
            player.start(self.table)
        return players

    async def finish(self, players=None, *, count=1):
        """Plays to the result, and checks that each of their `count` games was paid once."""
        players = players or self.players()
        try:
            await self.until(lambda: any(player.done for player in players) or self.over)
        finally:
            for player in players:
                player.stop()
        await self.until(lambda: self.over)
        return await self.paid(count)

    @property
    def over(self):
        places = [user for user in self.users if not user.dms_closed]
        return all(p.find("Rematch") or p.find(text="The evening:") for p in places)

    async def go_home(self):
        """Between games, each leaves. Returns the summary that the table's message becomes."""
        for user in self.users:
            await self.press(user, "Leave")
        await self.forgotten()
        return await self.shows("The evening:")

    async def paid(self, count=1):
        """The record of their last game. Their games are the whole story of their coins."""
        async with self.deployment.database.read() as tx:
            history = await stats.history(tx, self.channel.guild.id, self.users[0].id)
        played, changes = [past.game for past in history.games], Counter()
        assert len(played) == count
        for game in played:
            assert any(game.result.changes)
            seats = zip(game.players, game.result.changes, strict=True)
            changes.update({player.user_id: change for player, change in seats})
        assert await self.gains() == [changes[user.id] for user in self.users]
        return played[0].record

    async def gains(self):
        async with self.deployment.database.read() as tx:
            coins = [await accounts.balance(tx, self.channel.guild.id, u.id) for u in self.users]
        return [(STARTING_COINS if c is None else c) - STARTING_COINS for c in coins]

    async def stored(self):
        async with self.deployment.database.read() as tx:
            return [t for t in await tables.load_all(tx) if t.guild_id == self.channel.guild.id]

    async def record(self):
        """Of the live game, as stored."""
        (table,) = await self.stored()
        async with self.deployment.database.read() as tx:
            return await games.live_record(tx, table.state["game_id"])

    async def actions(self):
        return (await self.record())["actions"]

    def panel(self, user):
        return next(filter(shows_hand, reversed(user.messages)), None)

    def cards_shown(self, message):
        """How many each seat holds, by this message."""
        return [cards_shown(message, user) for user in self.users]

    async def up_to_date(self, *, public=True):
        """Waits until the one table message and each panel show the stored game."""
        game = replay(await self.record()).game
        game = finish_dealing(game) if game.phase is Phase.DEAL else game
        mover, cards = self.users[game.turn], [len(hand) for hand in game.hands]

        def current(message, reader=None):
            turn = "Your turn" if reader is mover else f"**{mover.name}** to "
            return message and turn in message.text and self.cards_shown(message) == cards

        await self.until(
            lambda: (
                all(current(self.panel(user), user) for user in self.users)
                and (not public or [bool(current(m)) for m in self.table_messages] == [True])
            )
        )

    async def goes_on(self, moves=1, *, public=True):
        """Each of the next moves is stored once and shown everywhere."""
        await self.up_to_date(public=public)
        for _ in range(moves):
            before = await self.actions()
            await self.move()
            assert (await self.actions())[:-1] == before
            await self.up_to_date(public=public)

    async def told(self, interaction):
        """The private reply."""
        reply = await interaction.reply(PATIENCE_S)
        assert reply.owner is interaction.user
        return reply.text

    async def eventually(self, question):
        """For what the server hears nothing of."""
        async with asyncio.timeout(PATIENCE_S):
            while not await question():  # noqa: ASYNC110
                await asyncio.sleep(0.1)

    async def forgotten(self):
        async def gone():
            return not await self.stored()

        await self.eventually(gone)


class Deployment:
    def __init__(self, server, bot, database):
        self.server, self.bot, self.database = server, bot, database
        self._hands = Hands()
        self.scenes = {}
        self._unset, self._setting = [], asyncio.Lock()
        self._numbers = itertools.count(1)
        server.hooks.append(lambda change: self._hands.see(change.message))

    @property
    def leaks(self):
        return self._hands.astray

    def person(self, name):
        return self.server.add_user(f"{name}{next(self._numbers)}")

    async def party(self, *, shard=None, thread=False, auto_pass=False, **settings):
        """Without `auto_pass`, a game stands still until somebody moves."""
        channel = self.server.add_channel(self.server.add_guild(shard=shard))
        users = [self.person(name) for name in ("Ann", "Bo", "Cy")]
        self._unset.append((channel.guild.id, UNHURRIED | settings, () if auto_pass else users))
        # Many in one transaction: one after another they would keep the bot from the database.
        async with self._setting:
            if self._unset:
                await self._store_settings()
        return Party(self, self.server.add_thread(channel) if thread else channel, users)

    async def _store_settings(self):
        async with self.database.write() as tx:
            while self._unset:
                guild_id, settings, opted_out = self._unset.pop()
                await guilds.change(tx, guild_id, 1, datetime.now(UTC), **settings)
                for user in opted_out:
                    await people.update(tx, user.id, auto_pass=False)

    async def lobby_whose_answer_meets(self, kind, *, findable=True):
        """A party whose lobby exists, though the bot's request that made it went wrong."""
        for _ in range(50):
            party = await self.party()
            fault = party.inject(
                kind, "callback", applied=True, where=lambda call: call.data["type"] == 4
            )
            if not findable:
                party.inject(400, "webhook_fetch", count=None)
            # A bot that is short of time answers privately instead, and posts the lobby after.
            if (await party.users[0].slash(party.channel, "ddz")).answer == 4:
                return party, fault
        raise AssertionError("/ddz was never answered with a lobby.")

    def assert_discreet(self):
        """No hand went astray, and the log holds no token, no hand and no fault."""
        assert not self.leaks
        log = self.bot.log
        assert not re.search(r"token-\d|[♠♥♦♣]|\"hands\"|Traceback| ERROR ", log), log
        assert self.server.token not in log

    async def assert_books_agree(self):
        report = await audit(self.database)
        assert not report.problems, report


def alongside(test):
    """Runs a test at the same time as its file's other such tests, which mostly wait."""

    @functools.wraps(test)
    async def outcome(deployment, **parameters):
        await deployment.scenes[test, frozenset(parameters.items())]

    outcome.scene = test
    return outcome


@asynccontextmanager
async def open_deployment(database=None, strict=None, *, warm=False, args=None, **env):
    # Many parties at once on a busy machine say nothing about the three seconds.
    strict = strict or Strictness.unthrottled(answer_seconds=PATIENCE_S)
    env = {"DDZ_LOG_LEVEL": "debug", **env}
    async with (
        Loopback(strict, keep_files=False) as server,
        BotProcess(server, database, env, warm=warm, args=args) as bot,
    ):
        opened = await Database.open(str(bot.database), create=False, patience_s=PATIENCE_S)
        try:
            deployment = Deployment(server, bot, opened)
            yield deployment
            deployment.assert_discreet()
        finally:
            await opened.close()
