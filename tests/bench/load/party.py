"""People who play game after game, by what their panels offer."""

import asyncio
from collections import Counter
from functools import partial

from sqlalchemy import text

from bot.rules.actions import AS, Verb
from bot.rules.record import replay
from data import games, guilds, stats
from tests.bench.load.choices import choose, forced_passes, whole_game
from tests.bench.load.mix import Kind
from tests.bench.load.watch import PUBLIC, Turn, Watch
from tests.support.loopback.limits import Refused
from tests.support.loopback.model import BUTTON, Control

_READING_S = 0.5  # the least time between seeing a turn and taking it
_FROM_THE_MENU = 0.15  # of the plays; the rest are the primary button's
_DEFAULTS = guilds.GuildSettings()
_SEATED = text(
    "SELECT game_id, user_id FROM live_players JOIN live_games ON id = game_id "
    "WHERE table_id = :table ORDER BY seat"
)
_CLOCKS = {
    **dict.fromkeys((Verb.DOUBLE, Verb.NO_DOUBLE), "double_s"),
    **dict.fromkeys((Verb.PLAY, Verb.PASS), "play_s"),
}


class Party:
    def __init__(self, crowd, number, channel, kind, mode):
        self.crowd, self.channel, self.kind, self.mode = crowd, channel, kind, mode
        self.dice = crowd.dice
        self._typist = number * 3
        self._meet()

    def _meet(self):
        count = 1 if self.kind is Kind.SOLO else len(self.mode.seats)
        self.users = self.crowd.newcomers(self.channel, count)
        self.places = range(len(self.users))
        self.watch = Watch(self.crowd, self.users, self.channel)
        self._taken = dict.fromkeys(self.places, Turn())
        self._last_move = None
        self._games = 0

    async def live(self):
        while True:
            await self.play()
            await self.crowd.pause(self.dice.uniform(2, 6))
            await self.go_again()

    async def go_again(self):
        if self.kind is Kind.ONE_GAME:
            await self._one_after_another(lambda n: self._click(n, n, "leave"), self.places)
            self.watch.close()
            self._meet()
            await self.open()
            return
        self._games += 1

        async def rematch(n):
            await self._click(n, PUBLIC if self.kind is Kind.IN_THE_CHANNEL else n, "ready")

        await self._one_after_another(rematch, self.places)
        self.watch.has_token |= self.kind is Kind.IN_THE_CHANNEL

    async def _click(self, person, place, name):
        """Like a person, clicks again if the bot does not answer."""
        await self.watch.until(lambda: self.watch.offers(place, name))
        while control := self.watch.offers(place, name):
            click = await self.users[person].click(self.watch.messages[place], control)
            if self.crowd.answered(click):
                return

    async def _one_after_another(self, click, places):
        async def later(delay_s, place):
            await self.crowd.pause(delay_s)
            await click(place)

        await asyncio.gather(*(later(1.5 * n, place) for n, place in enumerate(places)))

    async def open(self):
        """Opens a table, and gets everyone seated and ready."""
        command = "solo" if self.kind is Kind.SOLO else "ddz"
        while not self.crowd.answered(
            await self.users[0].slash(self.channel, command, mode=self.mode.name)
        ):
            pass
        await self._one_after_another(lambda n: self._click(n, PUBLIC, "join"), self.places[1:])
        await asyncio.gather(*map(self._get_ready, self.places))
        if self.kind is Kind.EVENING and self.crowd.tokens_lapse:
            # Discord refuses a token after 15 minutes, which is longer than the run.
            self.crowd.server.faults.kill_tokens(self.watch.messages[PUBLIC])
            self.watch.has_token = False

    async def _get_ready(self, place):
        watch = self.watch
        # Under too much load the deal may begin first.
        await watch.until(lambda: watch.offers(place, "ready") or watch.last_turns[place].table)
        await self.crowd.pause(self.dice.uniform(0.5, 4))
        if watch.offers(place, "ready"):
            await self._click(place, place, "ready")

    async def after_a_restart(self):
        """No token is left, so panels in the channel have to be asked for again."""
        self.watch.has_token = False
        if self.kind is Kind.CHANNEL_PANELS:
            await asyncio.gather(*(self._click(n, PUBLIC, "hand") for n in self.places))

    def _on_turn(self):
        """A place whose panel shows the last move and offers a new turn, and that turn."""
        watch, last = self.watch, self._last_move
        if last and last.secret and last.waiting:
            return None
        shown = last.before if last and not last.secret else -1
        for place, turn in enumerate(watch.turns):
            if turn and turn > self._taken[place] and watch.showing[place] > shown:
                return place, turn
        return None

    def _over(self):
        rematches = (self.watch.offers(place, "ready") for place in self.places)
        return all(c and c.custom_id.endswith(f":{self._games + 1}") for c in rematches)

    async def play(self):
        while (
            found := await self.watch.until(lambda: self._on_turn() or self._over())
        ) is not True:
            await self._take(*found)
        self.crowd.tally.game_lengths.append(self.watch.moves)
        self.watch.moves = 0
        await self.count_unshown()

    async def count_unshown(self):
        """A pass that the table makes for a player is no turn of theirs to be shown."""
        missed, self.watch.unshown = self.watch.unshown, []
        if missed:
            record, seated = await self._record(missed[0][1].table)
            forced = forced_passes(replay(record).game)
            self.crowd.tally.events["unshown turns"] += sum(
                (seated.index(self.users[place].id), turn.made) not in forced
                for place, turn in missed
            )

    async def _record(self, table):
        """Of the game in play, or else the last one, and who has each seat."""
        async with self.crowd.database.read() as tx:
            seated = (await tx.execute(_SEATED, {"table": table})).all()
            if seated:
                return await games.live_record(tx, seated[0][0]), [row[1] for row in seated]
            past = await stats.history(tx, self.channel.guild.id, self.users[0].id, size=1)
        game = past.games[0].game
        return game.record, [player.user_id for player in game.players]

    async def _take(self, place, turn):
        crowd, watch = self.crowd, self.watch
        self._taken[place], offered_at = turn, watch.offered_at[place]
        acts = [c for c in watch.messages[place].controls if ":act:" in c.custom_id]
        buttons, menu = {c.custom_id.split(":")[4]: c for c in acts}, watch.offers(place, "choose")
        if Verb.PASS in buttons and not menu:
            return  # the table passes for them
        verb, ranks = choose(self.dice, buttons, [o["value"] for o in menu.options] if menu else [])
        since_s = crowd.server.now() - watch.moved_at if self._last_move else 0
        await asyncio.sleep(max(_READING_S, crowd.gap_s(verb) - since_s))
        await crowd.go.wait()
        if watch.turns[place] != turn:
            self._lost(verb, offered_at)
            return
        self._last_move = watch.moved(crowd.server.now(), place)
        if crowd.types(self._typist + place) and self.kind is not Kind.CHANNEL_PANELS:
            crowd.tally.events["typed"] += 1
            await self._type(place, verb, ranks)
            return
        user, panel = self.users[place], watch.messages[place]
        # No play has a button where a pass is a certain win.
        from_the_menu = ranks and (self.dice.random() < _FROM_THE_MENU or verb not in buttons)
        try:
            while not crowd.answered(
                await user.choose(panel, menu, ranks)
                if from_the_menu
                else await user.click(panel, buttons[verb])
            ):
                pass
        except Refused:
            self._lost(verb, offered_at)

    def _lost(self, verb, offered_at):
        """The turn had gone when its player came to take it."""
        clock, events = _CLOCKS.get(verb, "bid_s"), self.crowd.tally.events
        events["timed out"] += 1
        events["timed out on a double"] += clock == "double_s"
        events["cut short"] += self.crowd.server.now() - offered_at < getattr(_DEFAULTS, clock)

    async def _type(self, place, verb, ranks):
        user, (cards, _, meant) = self.users[place], ranks.partition(AS)
        if ranks and self.mode.dealer.wilds:  # so as not to be asked which play it is
            ranks = f"{cards}{AS}{meant or cards}"
        await user.say(user.dm, ranks or verb.replace("no-", "don't "))

    async def skip_ahead(self, share, *, hasty=False, typed=False):
        """Plays this share of a game at once, by the stored deal, without waiting for panels."""
        watch = self.watch
        _, first = await watch.until(self._on_turn)
        record, seated = await self._record(first.table)
        places = [[user.id for user in self.users].index(user_id) for user_id in seated]
        actions, made = whole_game(self.dice, replay(record).game, hasty=hasty), Counter()
        moves, made_a_play, after_a_rocket = int(share * len(actions)), False, 0
        for action in actions[:moves]:
            place = places[action.seat]
            self._taken[place] = turn = first._replace(made=made[place])
            watch.last_turns[place] = max(watch.last_turns[place], turn)
            made[place] += 1
            if after_a_rocket:  # the table has made these passes
                after_a_rocket -= 1
                continue
            rocket = action.ranks == self.mode.plays("").rocket.ranks
            after_a_rocket = rocket * (len(self.mode.seats) - 1)
            if typed and action.verb in (Verb.PLAY, Verb.PASS):
                if not made_a_play:  # until then, "pass" would decline a bid
                    made_a_play = await watch.until(partial(watch.offers, place, "choose"))
                await self._type(place, action.verb, action.ranks)
                continue
            custom_id = f"ddz:act:{turn.table}:{turn.decision}:{action.verb}"
            custom_id += f":{action.ranks}" if action.verb is Verb.PLAY else ""
            control = Control(BUTTON, action.verb, custom_id, False, {})
            await self.users[place].click(watch.messages[place], control, force=True)
        await watch.until(lambda: self._on_turn() or self._over())
        watch.moves = moves
