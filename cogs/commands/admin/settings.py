"""The /ddz-admin commands that show and change settings."""

from collections.abc import Callable
from typing import Any, TypeVar

import discord
from discord import Interaction, app_commands
from pydantic import ValidationError

from bot.rules.modes import MODES
from cogs.commands.admin import values
from cogs.commands.admin.guard import AdminCog
from cogs.commands.admin.values import GROUPS
from cogs.commands.preferences import AUTOMATIC, LANGUAGE_CHOICES
from cogs.commands.title_roles.keeper import RoleKeeper
from cogs.interactions.context import server_of, server_settings
from cogs.interactions.controls import MOST_OPTIONS
from cogs.interactions.errors import Refused
from cogs.interactions.replies import tell
from cogs.locales.texts import Words, language_of
from cogs.locales.translator import choices, options, text
from data import guilds, time_zones
from data.guilds import GuildSettings

T = TypeVar("T")
_Place = discord.TextChannel | discord.VoiceChannel | discord.ForumChannel
_COMMON_ZONES = (
    *("UTC", "Asia/Shanghai", "Asia/Taipei", "Asia/Hong_Kong", "Asia/Singapore", "Asia/Tokyo"),
    *("Australia/Sydney", "Europe/London", "Europe/Berlin", "America/New_York"),
    *("America/Chicago", "America/Los_Angeles"),
)


def _options(*names: str) -> Callable[[T], T]:
    return options(**{name: f"option-{values.dashed(name)}" for name in names})


def _listing(settings: GuildSettings, group: str, words: Words) -> list[str]:
    return [
        values.line(name, values.shown(name, getattr(settings, name), words), words)
        for name in GROUPS[group]
    ]


class SettingCommands(AdminCog):
    @app_commands.command(description=text("cmd-admin-settings"))
    async def settings(self, interaction: Interaction) -> None:
        settings = await server_settings(self.bot, server_of(interaction))
        words = await self.words(interaction)
        lines = [words("settings-title")]
        for group in GROUPS:
            lines += [f"-# /ddz-admin {group}", *_listing(settings, group, words)]
        guild, keeper = interaction.guild, RoleKeeper.of(self.bot)
        if guild and any(
            keeper.obstacle(guild, tie.role, settings) for tie in settings.title_roles
        ):
            lines.append(words("ties-blocked"))
        await tell(interaction, "\n".join(lines + values.cap_warning(settings, words)))

    async def _set(self, interaction: Interaction, group: str, *given: object) -> None:
        """`given` is in the group's order, with None for what is to stay."""
        changes = {n: v for n, v in zip(GROUPS[group], given, strict=True) if v is not None}
        await self._change(interaction, group, lambda _: changes)

    async def _change(
        self, interaction: Interaction, group: str, edit: Callable[[GuildSettings], dict[str, Any]]
    ) -> None:
        guild_id, words = server_of(interaction), await self.words(interaction)
        async with self.bot.database.write(guild_id) as tx:
            old = await guilds.settings(tx, guild_id)
            changes, now = edit(old), self.bot.time.now()
            try:
                new = await guilds.change(tx, guild_id, interaction.user.id, now, **changes)
            except ValidationError as error:
                raise values.refusal(error, old, changes, words) from None
        changed = any(getattr(old, name) != getattr(new, name) for name in changes)
        verdict = words("settings-saved" if changed else "settings-same")
        lines = [verdict, *_listing(new, group, words)]
        if group in ("rules", "stakes"):
            lines += values.cap_warning(new, words)
        if group == "time-zone":
            local = now.astimezone(new.zone)
            lines.append(words("settings-local-time", time=f"{local:%Y-%m-%d %H:%M}"))
        await tell(interaction, "\n".join(lines))

    @app_commands.command(description=text("cmd-admin-language"))
    @options(language=("cmd-server-language", "cmd-language-name"))
    @app_commands.choices(language=LANGUAGE_CHOICES)
    async def language(self, interaction: Interaction, language: str) -> None:
        code = None if language == AUTOMATIC else language_of(language)
        await self._change(interaction, "language", lambda _: {"language": code})

    @app_commands.command(name="time-zone", description=text("cmd-admin-time-zone"))
    @_options("zone")
    async def time_zone(self, interaction: Interaction, zone: str) -> None:
        await self._set(interaction, "time-zone", zone)

    @time_zone.autocomplete("zone")
    async def zones(self, _: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        names = time_zones.resembling(typed) if typed.strip() else _COMMON_ZONES
        return [app_commands.Choice(name=name, value=name) for name in names[:MOST_OPTIONS]]

    @app_commands.command(description=text("cmd-admin-channels"))
    @_options("change", "channel")
    @app_commands.choices(change=choices("channels", ("add", "remove", "clear")))
    async def channels(
        self, interaction: Interaction, change: str, channel: _Place | None = None
    ) -> None:
        guild, here = interaction.guild, getattr(interaction.channel, "parent_id", None)
        place = channel.id if channel else here or interaction.channel_id

        def edit(old: GuildSettings) -> dict[str, Any]:
            if change == "remove" and place not in old.channels:
                raise Refused("refused-not-listed", channel=f"<#{place}>")
            # A deleted channel cannot be picked, so this is its way off the list.
            seen = guild and not guild.unavailable and guild.channels
            kept = [c for c in old.channels if not seen or any(c == one.id for one in seen)]
            lists = {"add": [*kept, place], "remove": [c for c in kept if c != place], "clear": []}
            return {"channels": lists[change]}

        await self._change(interaction, "channels", edit)

    @app_commands.command(description=text("cmd-admin-threads"))
    @_options("threads")
    async def threads(self, interaction: Interaction, threads: bool) -> None:
        await self._set(interaction, "threads", threads)

    @app_commands.command(description=text("cmd-admin-timers"))
    @_options(*GROUPS["timers"])
    async def timers(
        self,
        interaction: Interaction,
        lobby_s: int | None = None,
        ready_s: int | None = None,
        deal_step_s: int | None = None,
        bid_s: int | None = None,
        double_s: int | None = None,
        play_s: int | None = None,
    ) -> None:
        seconds = (lobby_s, ready_s, deal_step_s, bid_s, double_s, play_s)
        await self._set(interaction, "timers", *seconds)

    @app_commands.command(description=text("cmd-admin-stakes"))
    @_options("stakes")
    async def stakes(self, interaction: Interaction, stakes: str) -> None:
        await self._set(interaction, "stakes", values.read_stakes(stakes))

    @app_commands.command(description=text("cmd-admin-coins"))
    @_options(*GROUPS["coins"])
    async def coins(
        self,
        interaction: Interaction,
        starting_coins: int | None = None,
        daily_coins: int | None = None,
        relief_coins: int | None = None,
        reliefs_per_day: int | None = None,
        computer_cap: int | None = None,
    ) -> None:
        amounts = (starting_coins, daily_coins, relief_coins, reliefs_per_day, computer_cap)
        await self._set(interaction, "coins", *amounts)

    @app_commands.command(description=text("cmd-admin-entry"))
    @_options(*GROUPS["entry"])
    async def entry(
        self,
        interaction: Interaction,
        role: discord.Role | None = None,
        account_days: int | None = None,
    ) -> None:
        changes = {} if role is None else {"role": None if role.is_default() else role.id}
        if account_days is not None:
            changes["account_days"] = account_days
        await self._change(interaction, "entry", lambda _: changes)

    @app_commands.command(description=text("cmd-admin-rules"))
    @_options(*GROUPS["rules"])
    @app_commands.choices(mode=choices("mode", MODES))
    async def rules(
        self,
        interaction: Interaction,
        tasks: bool | None = None,
        reveal_before_deal_only: bool | None = None,
        counter: bool | None = None,
        hints: bool | None = None,
        mode: str | None = None,
        super_double: bool | None = None,
        cap: int | None = None,
    ) -> None:
        switches = (tasks, reveal_before_deal_only, counter, hints)
        await self._set(interaction, "rules", *switches, mode, super_double, cap)
