"""Watches a table's four messages: what each player is offered, and when each move shows."""

import asyncio
import re
from typing import NamedTuple

from tests.bench.load.tally import PLACES, Move
from tests.support.loopback.model import walk

PUBLIC = PLACES - 1
_DECISION = re.compile(r"ddz:(?:act|choose):(\d+):(\d+)a(\d+)")


class Turn(NamedTuple):
    """As a panel's controls name it. A player's turns sort in the order that they come."""

    table: int
    deal: int
    made: int  # by this player, in this deal


class Watch:
    def __init__(self, users, channel):
        self.users, self.channel = users, channel
        self.messages = [None] * PLACES
        self.turns = [None] * len(users)  # on offer now
        self.last_turns = [Turn(0, 0, 0)] * len(users)
        self.offered_at = [0.0] * len(users)  # when each of those reached its panel
        self.unshown = 0  # turns that came and went without reaching their player's panel
        self.showing = [-1] * PLACES  # by picture number
        self._pictures = []
        self._pending = []
        self._stirred = asyncio.Event()
        self._hooks = [(channel.hooks, self._in_channel)]
        self._hooks += [(user.hooks, self._in_private) for user in users]
        for hooks, hook in self._hooks:
            hooks.append(hook)

    def close(self):
        for hooks, hook in self._hooks:
            hooks.remove(hook)

    async def until(self, predicate):
        while not (value := predicate()):
            self._stirred.clear()
            await self._stirred.wait()
        return value

    def offers(self, place, label):
        message = self.messages[place]
        return message and not message.deleted and message.control(label)

    def moved(self, at, seat):
        move = Move(at, len(self._pictures) - 1)
        if sum(turn is not None for turn in self.turns) > 1 and self.offers(seat, "Don't double"):
            # Doubles are secret until the last, so only the player's own panel changes.
            move.secret, move.waiting = True, {seat}
        self._pending.append(move)
        return move

    def _in_channel(self, change):
        if any(user.name in change.message.content for user in self.users):
            self._see(PUBLIC, change)

    def _in_private(self, change):
        self._see(
            self.users.index(change.message.owner or change.message.channel.recipient), change
        )

    def _see(self, place, change):
        message, known = change.message, self.messages[place]
        if change.kind == "delete" or not message.attachments or (known and known.id > message.id):
            return
        self.messages[place] = message
        if place != PUBLIC:
            self._see_turn(place, change)
        self._see_picture(place, change)
        self._stirred.set()

    def _see_picture(self, place, change):
        """Pictures are numbered as they first arrive, and known again by their alt text."""
        alt = change.message.attachments[0].description
        try:
            number = self._pictures.index(alt, max(self.showing[place], 0))
        except ValueError:
            number = len(self._pictures)
            self._pictures.append(alt)
        self.showing[place] = number
        for move in self._pending:
            if place in move.waiting and (
                number > move.before or (move.secret and not self.turns[place])
            ):
                move.reached(place, number, change)
        self._pending = [move for move in self._pending if move.waiting]

    def _see_turn(self, place, change):
        parts = walk(change.message.components)
        named = (_DECISION.match(part.get("custom_id", "")) for part in parts)
        found = next(filter(None, named), None)
        turn = self.turns[place] = found and Turn(*map(int, found.groups()))
        last = self.last_turns[place]
        if turn and turn > last:
            self.unshown += turn.made - (last.made + 1 if turn[:2] == last[:2] else 0)
            self.last_turns[place], self.offered_at[place] = turn, change.at
