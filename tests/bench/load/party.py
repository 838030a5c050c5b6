"""Three people who play game after game at one table, by what their panels offer."""

import asyncio
import itertools
from collections import Counter
from functools import partial

from bot.rules.actions import Verb
from bot.rules.record import replay
from bot.rules.typed import show_ranks
from data import games, guilds
from tests.bench.load.choices import choose, whole_game
from tests.bench.load.watch import PUBLIC, Turn, Watch
from tests.support.loopback.limits import Refused
from tests.support.loopback.model import BUTTON, Control
from tests.support.loopback.player import PLAY

SEATS = range(3)
SEQUELS = ("rematch in DMs", "rematch in the channel", "rematch in DMs", "newcomers")
_READING_S = 0.5  # the least time between seeing a turn and taking it
_DEFAULTS = guilds.GuildSettings()
_CLOCKS = {
    **dict.fromkeys((Verb.DOUBLE, Verb.NO_DOUBLE), "double_s"),
    **dict.fromkeys((Verb.PLAY, Verb.PASS), "play_s"),
}


class Party:
    def __init__(self, crowd, number, channel, users):
        self.crowd, self.channel, self.users = crowd, channel, users
        self.dice = crowd.dice
        self.watch = Watch(users, channel)
        self._sequels = itertools.islice(itertools.cycle(SEQUELS), number % len(SEQUELS), None)
        self._typist = number * len(SEATS)
        self._taken = dict.fromkeys(SEATS, Turn(0, 0, 0))
        self._last_move = None
        self._game_length = 0

    async def live(self):
        while True:
            await self.play()
            await self.crowd.pause(self.dice.uniform(2, 6))
            await self.go_again()
            await self.get_ready()

    async def go_again(self):
        sequel = next(self._sequels)
        if sequel == "newcomers":
            self.watch.close()
            self.crowd.tally.events["unshown turns"] += self.watch.unshown
            self.users = self.crowd.newcomers()
            self.watch, self._last_move = Watch(self.users, self.channel), None
            await self.open()
        else:
            await self.rematch(in_channel=sequel == "rematch in the channel")

    async def _click(self, seat, place, label):
        """Like a person, clicks again if the bot does not answer."""
        await self.watch.until(lambda: self.watch.offers(place, label))
        while self.watch.offers(place, label):
            click = await self.users[seat].click(self.watch.messages[place], label)
            if self.crowd.answered(click):
                return

    async def _one_after_another(self, click, seats):
        async def later(delay_s, seat):
            await self.crowd.pause(delay_s)
            await click(seat)

        await asyncio.gather(*(later(1.5 * n, seat) for n, seat in enumerate(seats)))

    async def open(self):
        while not self.crowd.answered(await self.users[0].slash(self.channel, "ddz")):
            pass
        await self._one_after_another(lambda seat: self._click(seat, PUBLIC, "Join"), SEATS[1:])

    async def rematch(self, *, in_channel):
        results = list(self.watch.messages)

        async def press(seat):
            result = results[PUBLIC if in_channel else seat]
            while not self.crowd.answered(await self.users[seat].click(result, "Rematch")):
                pass

        await self._one_after_another(press, SEATS)

    async def get_ready(self):
        async def ready(seat):
            watch, last = self.watch, self.watch.last_turns[seat]
            # Under too much load the deal may begin first.
            await watch.until(lambda: watch.offers(seat, "Ready") or watch.last_turns[seat] > last)
            await self.crowd.pause(self.dice.uniform(0.5, 4))
            if watch.offers(seat, "Ready"):
                await self._click(seat, seat, "Ready")

        await asyncio.gather(*map(ready, SEATS))

    def _on_turn(self):
        """A seat whose panel shows the last move and offers a new turn, and that turn."""
        watch, last = self.watch, self._last_move
        if last and last.secret and last.waiting:
            return None
        shown = last.before if last and not last.secret else -1
        for seat, turn in enumerate(watch.turns):
            if turn and turn > self._taken[seat] and watch.showing[seat] > shown:
                return seat, turn
        return None

    def _over(self):
        return all(self.watch.offers(place, "Rematch") for place in (PUBLIC, *SEATS))

    async def play(self):
        while (
            found := await self.watch.until(lambda: self._on_turn() or self._over())
        ) is not True:
            await self._take(*found)
        self.crowd.tally.game_lengths.append(self._game_length)
        self._game_length = 0

    async def _take(self, seat, turn):
        crowd, panel = self.crowd, self.watch.messages[seat]
        self._taken[seat], offered_at = turn, self.watch.offered_at[seat]
        ids = {c.custom_id.split(":")[-1]: c for c in panel.controls if ":act:" in c.custom_id}
        menu = panel.control(PLAY)
        verb, ranks = choose(self.dice, ids, [o["value"] for o in menu.options] if menu else [])
        since_s = crowd.server.now() - self._last_move.at if self._last_move else 0
        await asyncio.sleep(max(_READING_S, crowd.gap_s(verb) - since_s))
        await crowd.go.wait()
        crowd.tally.events["unshown turns"] += self.watch.unshown
        self.watch.unshown = 0
        if self.watch.turns[seat] != turn:
            self._lost(verb, offered_at)
            return
        self._last_move = self.watch.moved(crowd.server.now(), seat)
        self._game_length += 1
        crowd.note(self._last_move)
        user, panel = self.users[seat], self.watch.messages[seat]
        if crowd.types(self._typist + seat):
            crowd.tally.events["typed"] += 1
            await self._type(seat, verb, ranks)
            return
        try:
            while not crowd.answered(
                await (user.choose(panel, menu, ranks) if ranks else user.click(panel, ids[verb]))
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

    async def _type(self, seat, verb, ranks):
        user = self.users[seat]
        await user.say(user.dm, show_ranks(ranks) or verb.replace("no-", "don't "))

    async def skip_ahead(self, share, *, hasty=False, typed=False):
        """Plays this share of a game at once, by the stored deal, without waiting for panels."""
        watch = self.watch
        _, (table, deal, _) = await watch.until(self._on_turn)
        async with self.crowd.database.read() as tx:
            ((game_id,),) = await tx.driver.execute_fetchall(
                "SELECT id FROM live_games WHERE table_id = ?", [table]
            )
            seated = await tx.driver.execute_fetchall(
                "SELECT user_id FROM live_players WHERE game_id = ? ORDER BY seat", [game_id]
            )
            record = await games.live_record(tx, game_id)
        places = [[user.id for user in self.users].index(user_id) for (user_id,) in seated]
        actions, made = whole_game(self.dice, replay(record).game, hasty=hasty), Counter()
        self._game_length = int(share * len(actions))
        made_a_play = False
        for action in actions[: self._game_length]:
            seat = places[action.seat]
            self._taken[seat] = turn = Turn(table, deal, made[seat])
            watch.last_turns[seat] = max(watch.last_turns[seat], turn)
            made[seat] += 1
            if typed and action.verb in (Verb.PLAY, Verb.PASS):
                if not made_a_play:  # until then, "pass" would decline a bid
                    made_a_play = await watch.until(partial(watch.offers, seat, PLAY))
                await self._type(seat, action.verb, action.ranks)
                continue
            custom_id = f"ddz:act:{table}:{deal}a{turn.made}:{action.verb}"
            custom_id += f":{action.ranks}" if action.verb is Verb.PLAY else ""
            control = Control(BUTTON, action.verb, custom_id, False, {})
            await self.users[seat].click(watch.messages[seat], control, force=True)
        await watch.until(lambda: self._on_turn() or self._over())
