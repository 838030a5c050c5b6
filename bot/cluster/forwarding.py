"""Carries each gateway event to the shard that it belongs with, where it acts once."""

import contextvars
from collections.abc import Callable
from functools import partial
from typing import Any

from cachetools import FIFOCache

from bot.client import DoudizhuBot
from bot.cluster.context import Context
from bot.cluster.sharing import WorkerSharing
from bot.gateway import compat
from bot.gateway.sharing import Destination, Destinations
from bot.tables.denial import Denied
from data.db.shard import Shard
from data.errors import StorageError

Event = dict[str, Any]
_ACTIONS = ("INTERACTION_CREATE", "MESSAGE_CREATE")
_DELETION = "MESSAGE_DELETE"
EVENTS = (*_ACTIONS, _DELETION)
_MOST_REMEMBERED = 20_000  # at 2,000 events a second, five times as long as any is retried


class Forwarding:
    def __init__(
        self, bot: DoudizhuBot, context: Context, sharing: WorkerSharing, destinations: Destinations
    ) -> None:
        """Make it in the task that connects, once the parsers are otherwise complete."""
        self._bot = bot
        self._context = context
        self._sharing = sharing
        self._destinations = destinations
        self._sent: FIFOCache[str, None] = FIFOCache(_MOST_REMEMBERED)
        self._acted: FIFOCache[str, None] = FIFOCache(_MOST_REMEMBERED)
        self._variables = contextvars.copy_context()
        parsers = compat.parsers(bot)
        self._parsers: dict[str, Callable[[Event], None]] = {name: parsers[name] for name in EVENTS}
        parsers.update({name: partial(self._from_gateway, name) for name in _ACTIONS})
        parsers[_DELETION] = self._deleted

    def deliver(self, name: str, event: Event) -> None:
        if name in _ACTIONS:
            if event["id"] in self._acted:
                return
            self._acted[event["id"]] = None
        if not self._context.overslept:
            self._variables.run(self._parsers[name], event)

    def _from_gateway(self, name: str, event: Event) -> None:
        if self._context.overslept or not self._bot.active:
            return
        try:
            destination = self._destinations(name, event)
        except (LookupError, TypeError, ValueError, AttributeError):
            self._parsers[name](event)  # which reports an event that is not as expected
            return
        if destination is None:
            self._parsers[name](event)
        elif self._is_here(destination):
            self.deliver(name, event)
        elif event["id"] not in self._sent:
            self._sent[event["id"]] = None
            self._start_forwarding(name, event, destination, again=False)

    def _is_here(self, destination: Destination) -> bool:
        tables = self._bot.tables
        if destination.is_person:
            return tables.table_of(destination.id) is not None
        return destination.id in tables.registry.tables

    def _start_forwarding(self, name: str, event: Event, to: Destination, *, again: bool) -> None:
        forwarding = self._forward(name, _without_the_panel(event), to, again)
        self._bot.tasks.start(forwarding, "forwarding")

    async def _forward(self, name: str, event: Event, to: Destination, again: bool) -> None:
        context, own = self._context, self._bot.database.shard
        try:
            if to.is_person:
                guild_id = await context.directory.server_of_person(to.id, or_entered=True)
            else:
                guild_id = await context.directory.server_of(to.id)
            if guild_id and (shard := Shard.of(guild_id, own.total)) != own:
                context.forwarded += not again
                on_return = partial(self._start_forwarding, name, event, to, again=True)
                if again or not await context.calls.post(shard.number, name, event, on_return):
                    await context.calls.call(shard.number, name, event)
                return
        except (Denied, StorageError):
            context.stranded += 1
            if to.required:
                self._sharing.stranded[int(event["id"])] = None
        self.deliver(name, event)

    def _deleted(self, event: Event) -> None:
        """In a DM it does not say whose message it was."""
        if event.get("guild_id"):
            self._parsers[_DELETION](event)
        else:
            self._bot.tasks.start(self._context.calls.tell_all(_DELETION, event), "forwarding")


def _without_the_panel(event: Event) -> Event:
    """A click comes with its whole message, which shows a hand and is never read."""
    if "message" not in event:
        return event
    return event | {"message": compat.bare(event["message"]) | {"content": ""}}
