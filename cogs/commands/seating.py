"""What the ways to a seat share: the checks before it, and the welcome after it."""

from collections.abc import Sequence

import discord
from discord import Interaction

from bot.tables.view import Player
from cogs.commands.base import CommandCog
from cogs.commands.membership import check_member
from cogs.delivery.events import PLACE_OF
from cogs.delivery.table_sync import TableSync
from cogs.interactions.errors import Refused
from cogs.interactions.replies import tell
from cogs.locales.texts import Words
from data.guilds import GuildSettings

_CAME_FROM = "came from"


def check_channel(channel: object, settings: GuildSettings, refusal: str) -> None:
    """A server may keep its games to some channels and their threads."""
    places = {getattr(channel, "id", None), getattr(channel, "parent_id", None)}
    if settings.channels and places.isdisjoint(settings.channels):
        raise Refused(refusal, channels=" ".join(f"<#{c}>" for c in settings.channels))


def check_place(
    channel: object, granted: discord.Permissions, settings: GuildSettings, words: Words
) -> None:
    check_channel(channel, settings, "refused-channel")
    in_thread = isinstance(channel, discord.Thread)
    sending = "send_messages_in_threads" if in_thread else "send_messages"
    needed = ["view_channel", sending, "attach_files", "embed_links"]
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        needed.append("connect")
    check_granted(granted, needed, words)
    if isinstance(channel, discord.Thread) and channel.is_private():
        # A command reaches the bot from a private thread that it is not in, and so cannot edit.
        added = channel.me or channel.guild.get_thread(channel.id)
        if not (added or granted.manage_threads):
            raise Refused("refused-private-thread")


def check_granted(granted: discord.Permissions, needed: Sequence[str], words: Words) -> None:
    if missing := [name for name in needed if not getattr(granted, name)]:
        names = (words(f"permission-{name.replace('_', '-')}") for name in missing)
        raise Refused("refused-permissions", permissions=", ".join(names))


class SeatingCog(CommandCog):
    async def check_free(self, interaction: Interaction, at: TableSync | None = None) -> None:
        user_id, other_shards = interaction.user.id, self.bot.tables.other_shards
        if at and self.sync_of(user_id) is at:
            return
        place = await self.delivery.place_of(user_id)
        if place := place or await other_shards.ask_at_table(PLACE_OF, user_id):
            if place["held"]:
                raise Refused("refused-seated-there", link=place["link"])
            if place["with_others"]:
                interaction.extras[_CAME_FROM] = place["link"]

    async def place_to_open(
        self, interaction: Interaction, guild: discord.Guild, former: int, settings: GuildSettings
    ) -> tuple[int, discord.Member | None]:
        """The click's channel or, from a DM, the `former` one and the sender as a member there."""
        words = await self.words(interaction)
        if interaction.guild_id and interaction.channel_id:
            check_place(interaction.channel, interaction.app_permissions, settings, words)
            return interaction.channel_id, None
        if (channel := guild.get_channel_or_thread(former)) is None:
            raise Refused("refused-channel-gone")
        member = await check_member(self.delivery.transport, guild.id, interaction.user.id)
        check_place(channel, channel.permissions_for(guild.me), settings, words)
        return former, member

    async def person(self, interaction: Interaction, name: str | None = None) -> Player:
        """Panels are drawn with no interaction at hand, so the app's language is remembered."""
        user, preferences = interaction.user, self.bot.preferences
        await preferences.notice(user.id, locale=interaction.locale.value)
        avatar = getattr(user, "guild_avatar", None) or user.avatar
        return Player(
            user.id,
            name or user.display_name,
            interaction.id,
            avatar.replace(size=128, format="webp").url if avatar else None,
            auto_pass=preferences.known(user.id).auto_pass,
            username=user.name,
        )

    async def welcome(self, interaction: Interaction, sync: TableSync) -> None:
        sync.offer(interaction)
        table, user_id = sync.table.view(), interaction.user.id
        said, words = [], await self.words(interaction)
        if (before := interaction.extras.pop(_CAME_FROM, sync.link)) != sync.link:
            said.append(words("gave-up-place", link=before))
        for player in (*table.players, *table.queue):
            if player.user_id == user_id and player.relief:
                said.append(words("relief-given", coins=player.relief))
        if interaction.guild_id and (place := table.place_in_queue(user_id)) is not None:
            said.append(words("in-queue", place=place + 1))
        if said:
            await tell(interaction, "\n".join(said))
