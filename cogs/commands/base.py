"""What every cog of commands is given, and how its commands and controls are admitted."""

from collections.abc import Callable
from functools import partial
from inspect import getmembers, ismethod
from typing import TypeVar

from discord import Interaction
from discord.ext import commands

from bot.client import DoudizhuBot
from bot.tables.denial import Denial, Denied
from cogs.delivery.events import Delivery
from cogs.delivery.table_sync import TableSync
from cogs.interactions.context import check_not_stranded, private_words
from cogs.interactions.replies import defer, tell
from cogs.interactions.router import Handler, Router
from cogs.locales.texts import Words
from rendering.workers.renderer import Renderer

H = TypeVar("H", bound=Handler)


def control(name: str, *, silently: bool = True) -> Callable[[H], H]:
    """Marks a cog's method as a handler for `Router.route`."""

    def mark(handler: H) -> H:
        vars(handler)["route"] = name, silently
        return handler

    return mark


class CommandCog(commands.Cog):
    """Each command is answered at once with a private message for `tell` to fill, unless it is
    declared with `extras={"answers_itself": True}`.
    """

    def __init__(
        self, bot: DoudizhuBot, router: Router, delivery: Delivery, renderer: Renderer
    ) -> None:
        self.bot = bot
        self.throttle = router.throttle
        self.delivery = delivery
        self.renderer = renderer
        for _, handler in getmembers(self, lambda one: ismethod(one) and hasattr(one, "route")):
            name, silently = handler.route
            router.route(name, partial(self._handle, handler), silently=silently)

    def check(self, interaction: Interaction) -> None:
        """Raises `Refused` for someone who may not use this cog."""

    async def _handle(self, handler: Handler, interaction: Interaction, *arguments: str) -> None:
        self.check(interaction)
        await handler(interaction, *arguments)

    async def interaction_check(self, interaction: Interaction) -> bool:
        self.throttle.admit(interaction.user.id)
        check_not_stranded(self.bot, interaction.id)
        if not (interaction.command and interaction.command.extras.get("answers_itself")):
            await defer(interaction, silently=False)
        self.check(interaction)
        return True

    async def words(self, interaction: Interaction) -> Words:
        return await private_words(self.bot, interaction)

    async def reply(self, interaction: Interaction, key: str, /, **arguments: str | int) -> None:
        await tell(interaction, (await self.words(interaction))(key, **arguments))

    def sync(self, table_id: str) -> TableSync:
        if sync := self.delivery.syncs.get(int(table_id)):
            return sync
        raise Denied(Denial.ENDED)

    def clicked(self, interaction: Interaction, table_id: str) -> TableSync:
        """For a control on the table's message or on a panel, and on no other message."""
        sync = self.sync(table_id)
        sync.take_token(interaction)
        return sync

    def sync_of(self, user_id: int, guild_id: int | None = None) -> TableSync | None:
        """Of the table where a person sits or queues; asked from a server, only if it is there."""
        table = self.bot.tables.table_of(user_id)
        if table is None or guild_id not in (None, table.view().guild_id):
            return None
        return self.delivery.syncs.get(table.id)
