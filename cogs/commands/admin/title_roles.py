"""/ddz-admin title-role."""

import discord
from discord import Interaction, app_commands

from cogs.commands.admin.guard import AdminCog
from cogs.commands.title_roles import ties
from cogs.commands.title_roles.keeper import RoleKeeper
from cogs.commands.title_roles.ties import Obstacle
from cogs.interactions.context import server_settings
from cogs.interactions.errors import Refused
from cogs.interactions.replies import tell
from cogs.locales.texts import Words
from cogs.locales.translator import choices, options, text
from cogs.screens.titles import title_name
from data import guilds
from data.guilds import GuildSettings
from data.ladder import Title


def _check_tie(
    interaction: Interaction, title: Title, role: discord.Role, old: GuildSettings, words: Words
) -> None:
    admin, granted = interaction.user, interaction.permissions
    assert isinstance(admin, discord.Member)
    if reason := ties.unfit(role, old):
        raise Refused("refused-tie", reason=reason.explained(role.id, words))
    # Otherwise the bot would give a role for someone who could not give it themselves.
    if not (granted.manage_roles or granted.administrator):
        raise Refused("refused-tie-manage-roles")
    if admin.id != role.guild.owner_id and role >= admin.top_role:
        raise Refused("refused-tie-above-you", role=role.mention)
    for other, role_id in old.title_roles:
        if role_id == role.id and other != title:
            raise Refused("refused-tie-taken", role=role.mention, title=title_name(other, words))


class TitleRoleCommands(AdminCog):
    @app_commands.command(name="title-role", description=text("cmd-admin-title-role"))
    @options(title="option-title", role=("option-title-role", "option-role-name"))
    @app_commands.choices(title=choices("title", Title))
    async def title_role(
        self, interaction: Interaction, title: str | None = None, role: discord.Role | None = None
    ) -> None:
        guild, words = interaction.guild, await self.words(interaction)
        if guild is None or guild.unavailable:
            raise Refused("refused-roles-unknown")
        if (title is None) != (role is None):
            raise Refused("refused-tie-half")
        said = await self._tie(interaction, Title(title), role, words) if title and role else []
        said += self._listing(guild, await server_settings(self.bot, guild.id), words)
        keeper = RoleKeeper.of(self.bot)
        keeper.start_afresh(guild.id)
        await tell(interaction, "\n".join(said))
        if isinstance(interaction.user, discord.Member):
            await keeper.look_at(interaction.user)

    async def _tie(
        self, interaction: Interaction, title: Title, role: discord.Role, words: Words
    ) -> list[str]:
        """@everyone unties, as it does for the role that play for coins needs."""
        guild_id, now = role.guild.id, self.bot.time.now()
        async with self.bot.database.write(guild_id) as tx:
            old = await guilds.settings(tx, guild_id)
            tied = dict(old.title_roles)
            former = tied.pop(title, None)
            if not role.is_default():
                _check_tie(interaction, title, role, old, words)
                tied[title] = role.id
            await guilds.change(tx, guild_id, interaction.user.id, now, title_roles=[*tied.items()])
        if tied.get(title) == former:
            return [words("settings-same")]
        if former and role.guild.get_role(former):
            return [words("ties-saved"), words("ties-untied", role=f"<@&{former}>")]
        return [words("ties-saved")]

    def _listing(self, guild: discord.Guild, settings: GuildSettings, words: Words) -> list[str]:
        if not settings.title_roles:
            return [words("ties-none")]
        lines = [words("ties-heading")]
        blocked: dict[Obstacle, list[int]] = {}
        for title, role_id in reversed(settings.title_roles):
            if reason := RoleKeeper.of(self.bot).obstacle(guild, role_id, settings):
                blocked.setdefault(reason, []).append(role_id)
            lines.append(f"{'⚠️' if reason else '✅'} {title_name(title, words)} → <@&{role_id}>")
        # One example of each obstacle, so that a full ladder still fits a message.
        lines += [f"⚠️ {reason.explained(roles[0], words)}" for reason, roles in blocked.items()]
        return [*lines, "-# " + words("ties-footer")]
