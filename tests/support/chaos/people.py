"""People who keep playing whatever happens, and try again when nothing does."""

import asyncio
import random
from collections import Counter
from contextlib import suppress

from data import stats
from tests.support.loopback import Refused
from tests.support.loopback.deployment import longest
from tests.support.loopback.player import PLAY

_LABELS = ("Ready", "Call", "Don't rob", "Don't double", "Pass", PLAY, "Rematch")
_TRY_AGAIN_S = 2
_HURRIED_S = 0.15
_TYPED = 0.2  # of the plays in a DM


class Regulars:
    """One party, which plays game after game until it is told to finish."""

    _lost_on_time = "timeouts"

    def __init__(self, party, think_s, seed):
        self.party = party
        self._going_home = False
        self.timeouts = set()
        self._think_s = think_s
        self._dice = random.Random(seed)
        self._results = set()  # the ids of the Rematch buttons that they have been shown
        self._agreed = set()  # those that one of them has pressed, so the rest will too

    async def open(self):
        await self.party.reach("ready")

    def finish_quickly(self):
        self._going_home, self._think_s = True, min(self._think_s, _HURRIED_S)

    async def play(self):
        await asyncio.gather(*map(self._play_as, self.party.users))

    async def _play_as(self, user):
        waited_s = 0
        while True:
            await asyncio.sleep(think_s := self._think_s * self._dice.uniform(0.5, 1.5))
            panel = next((m for m in reversed(user.messages) if m.controls), None)
            label = panel and next((each for each in _LABELS if panel.control(each)), None)
            waited_s += think_s
            with suppress(Refused):
                if user.dms_closed and waited_s > _TRY_AGAIN_S:
                    # A panel in the channel ends with its worker.
                    waited_s = 0
                    await user.click(self.party.table, "My hand", wait=False)
                elif label and await self._act(user, panel, label):
                    waited_s += await self._until_gone(panel, panel.control(label))

    async def _act(self, user, panel, label):
        control = panel.control(label)
        if label == "Rematch":
            self._results.add(control.custom_id)
            if self._going_home and control.custom_id not in self._agreed:
                return False
            self._agreed.add(control.custom_id)
        if label != PLAY:
            return await user.click(panel, control, wait=False)
        if not panel.ephemeral and self._dice.random() < _TYPED:
            return await user.say(user.dm, longest(control))
        return await user.choose(panel, control, longest(control), wait=False)

    async def _until_gone(self, panel, control):
        """Returns how long they waited in vain."""
        for _ in range(10 * _TRY_AGAIN_S):
            if panel.deleted or control.custom_id not in [c.custom_id for c in panel.controls]:
                return 0
            await asyncio.sleep(0.1)
        return _TRY_AGAIN_S

    async def progress(self):
        """It changes with each stored move."""
        tables = await self.party.stored()
        for table in tables:
            self.timeouts |= {p["name"] for p in table.state["players"] if p[self._lost_on_time]}
        with suppress(LookupError, ValueError):  # between games
            return tables[0].state["game_id"], len(await self.party.actions())
        return None

    async def at_rest(self):
        panels = [user.find("Rematch") for user in self.party.users]
        over = all(p and p.control("Rematch").custom_id not in self._agreed for p in panels)
        return over and not await self.progress()

    async def assert_paid_once(self):
        """Returns how many games they played."""
        party, changes = self.party, Counter()
        async with party.deployment.database.read() as tx:
            past = await stats.history(tx, party.channel.guild.id, party.users[0].id, size=1000)
        for game in (each.game for each in past.games):
            seats = zip(game.players, game.result.changes, strict=True)
            changes.update({player.user_id: change for player, change in seats})
        self._results |= {party.users[0].find("Rematch").control("Rematch").custom_id}
        assert len(past.games) == len(self._results), self._results
        assert await party.gains() == [changes[user.id] for user in party.users]
        return len(past.games)


class Entrants(Regulars):
    """Their one tournament takes as long as the others play."""

    deals = 8
    _lost_on_time = "auto"  # they begin each deal with a timeout, so that the next one counts

    async def open(self):
        party = self.party
        await party.told(
            await party.users[0].slash(party.channel, "tournament open", deals=self.deals)
        )
        await party.until(lambda: party.channel.find("Join"))
        for user in party.users:
            await user.click(party.table, "Join")
            await party.shows(user.name)
        await party.users[0].click(party.table, "Start")

    async def progress(self):
        if await self.at_rest():
            return object()
        with suppress(IndexError):
            return await super().progress()
        return None

    async def at_rest(self):
        return self.party.channel.find("Download standings")

    async def assert_paid_once(self):
        assert sum(await self.party.gains()) == 0
        return self.deals
