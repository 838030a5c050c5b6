"""/privacy: what is stored about a person, downloading it and erasing it."""

import asyncio
import json
from contextlib import suppress

from discord import Interaction, app_commands

from bot.tables.denial import Denied
from cogs.commands.base import CommandCog, control
from cogs.commands.title_roles.keeper import RoleKeeper
from cogs.interactions.confirmations import ask, check_fresh
from cogs.interactions.controls import BLUE, RED, Button, control_id
from cogs.interactions.downloads import DOWNLOAD_COST, download
from cogs.interactions.errors import Refused
from cogs.interactions.replies import tell
from cogs.locales.translator import text
from data import privacy, removal, tables, tournaments
from data.db.transaction import Tx
from data.economy import deferred
from data.errors import StorageError

_WIPE_AGAIN_S = 5
_ERASED = "erased"


class Privacy(CommandCog):
    """No control names a person: each acts on whoever presses it."""

    async def cog_load(self) -> None:
        self.bot.tables.other_shards.answers[_ERASED] = self._erased_by_another_shard

    @app_commands.command(name="privacy", description=text("cmd-privacy"))
    async def explain(self, interaction: Interaction) -> None:
        words = await self.words(interaction)
        export = Button(words("button-export"), control_id("export"), BLUE)
        erase = Button(words("button-erase"), control_id("ask-erase"), RED)
        said = words("privacy", days=removal.KEPT_FOR.days)
        await tell(interaction, said, controls=((export, erase),))

    @control("export", silently=False)
    async def export(self, interaction: Interaction) -> None:
        self.throttle.admit(interaction.user.id, DOWNLOAD_COST)
        async with self.bot.database.read() as tx:
            stored = await privacy.export(tx, interaction.user.id)
        if (sync := self.sync_of(interaction.user.id)) and sync.table.view().lesson:
            table = sync.table.view(interaction.user.id)
            place = {"server_id": str(table.guild_id), "channel_id": str(table.channel_id)}
            stored["lesson"] = place | {"step": table.step and table.step.number}
        written = await asyncio.to_thread(json.dumps, stored, ensure_ascii=False, indent=1)
        file = await download("doudizhu-data.json", written.encode(), interaction.filesize_limit)
        words = await self.words(interaction)
        await tell(interaction, words("privacy-exported"), files=[file])

    @control("ask-erase")
    async def ask_to_erase(self, interaction: Interaction) -> None:
        async with self.bot.database.read() as tx:
            await self._check_free(tx, interaction.user.id)
            newest = await privacy.newest_account(tx, interaction.user.id)
        words = await self.words(interaction)
        question, yes = words("ask-erase"), words("button-erase-all")
        await ask(interaction, words, question, yes, "erase", newest)

    async def _check_free(self, tx: Tx, user_id: int) -> None:
        if await tournaments.is_entered(tx, user_id):
            raise Refused("refused-erase-entered")
        if self.bot.tables.is_held(user_id):
            raise Refused("refused-erase-seated")

    async def _check(self, tx: Tx, user_id: int, newest: int) -> None:
        await self._check_free(tx, user_id)
        # A second press must not erase what they have begun since the first.
        if (found := await privacy.newest_account(tx, user_id)) != newest:
            raise Refused("refused-old-question" if found else "refused-done-already")

    @control("erase")
    async def erase(self, interaction: Interaction, question_id: str, newest: str) -> None:
        user_id, now = interaction.user.id, self.bot.time.now()
        check_fresh(question_id, now)
        words = await self.words(interaction)  # while their choice of language is known
        async with self.bot.database.read() as tx:
            await self._check(tx, user_id, int(newest))
            servers = await privacy.servers(tx, user_id)
        await self.bot.tables.forget(user_id)
        async with self.bot.database.write(user_id, *servers) as tx:
            await self._check(tx, user_id, int(newest))
            if await deferred.is_seated(tx, user_id):
                raise Refused("refused-erase-seated")
            await privacy.erase(tx, user_id, now)
            await self.bot.preferences.announce(tx, user_id)
            await self._remove_ended_tables(tx, user_id)
        self.bot.preferences.forget(user_id)
        RoleKeeper.of(self.bot).take_roles(user_id, servers)
        with suppress(Denied):
            await self.bot.tables.other_shards.ask_all(_ERASED, user_id, servers)
        if not await self._wipe():
            self.bot.tasks.start(self._wipe_later(), "wiping of erased data")
        await tell(interaction, words("privacy-erased"), in_place=True)

    async def _remove_ended_tables(self, tx: Tx, user_id: int) -> None:
        """An ended table stays stored, names and all, only to show its end after a restart."""
        for table_id in self.bot.tables.ended_with(user_id):
            await tables.remove(tx, table_id)

    async def _erased_by_another_shard(self, user_id: int, servers: list[int]) -> None:
        self.bot.preferences.forget(user_id)
        if ours := [guild_id for guild_id in servers if self.bot.get_guild(guild_id)]:
            RoleKeeper.of(self.bot).take_roles(user_id, ours)
            async with self.bot.database.write(*ours) as tx:
                await self._remove_ended_tables(tx, user_id)

    async def _wipe(self) -> bool:
        with suppress(StorageError):
            return await self.bot.database.wipe_deleted()
        return False

    async def _wipe_later(self) -> None:
        """Once the backup or audit that still reads the old pages has ended."""
        while not await self._wipe():
            await self.bot.time.sleep(_WIPE_AGAIN_S)
