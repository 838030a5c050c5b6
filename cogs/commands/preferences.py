"""/preferences: a person's own language, where their panel goes, and nudges."""

from typing import Any

import discord
from discord import app_commands

from cogs.commands.base import CommandCog
from cogs.interactions.replies import tell
from cogs.locales.texts import LANGUAGES, words
from cogs.locales.translator import text

AUTOMATIC = "auto"
LANGUAGE_CHOICES = [
    app_commands.Choice(name=text("language-automatic"), value=AUTOMATIC),
    *(app_commands.Choice(name=words(code)("language-name"), value=code) for code in LANGUAGES),
]


class Preferences(CommandCog):
    @app_commands.command(description=text("cmd-preferences"))
    @app_commands.describe(
        language=text("cmd-own-language"), panel=text("cmd-panel"), nudges=text("cmd-nudges")
    )
    @app_commands.rename(
        language=text("cmd-language-name"),
        panel=text("cmd-panel-name"),
        nudges=text("cmd-nudges-name"),
    )
    @app_commands.choices(
        language=LANGUAGE_CHOICES,
        panel=[
            app_commands.Choice(name=text("place-dm"), value="dm"),
            app_commands.Choice(name=text("place-channel"), value="channel"),
        ],
    )
    async def preferences(
        self,
        interaction: discord.Interaction,
        language: str | None = None,
        panel: str | None = None,
        nudges: bool | None = None,
    ) -> None:
        changes: dict[str, Any] = {}
        if language is not None:
            changes["language"] = None if language == AUTOMATIC else language
        if panel is not None:
            changes |= {"panel_in_channel": panel == "channel", "dms_closed_at": None}
        if nudges is not None:
            changes["nudges"] = nudges
        user_id = interaction.user.id
        now = await self.bot.preferences.change(user_id, **changes)
        if (sync := self.sync_of(user_id)) and user_id in sync.panels:
            sync.panels[user_id].refresh()
        say = await self.words(interaction)
        summary = say(
            "preferences",
            language=say("language-name" if now.language else "language-automatic"),
            panel=say("place-channel" if now.panel_in_channel else "place-dm"),
            nudges=say("switch-on" if now.nudges else "switch-off"),
        )
        await tell(interaction, summary)
