"""Asking before something is destroyed."""

from datetime import datetime, timedelta

import discord

from bot.client import DoudizhuBot
from cogs.interactions.context import private_words
from cogs.interactions.controls import RED, Button, control_id
from cogs.interactions.errors import Refused
from cogs.interactions.replies import tell
from cogs.locales.texts import Words

ANSWER_WITHIN = timedelta(minutes=15)


async def ask(
    interaction: discord.Interaction, words: Words, question: str, yes: str, *route: str | int
) -> None:
    """Yes goes to the handler that `route` names: the question's id, then the rest of `route`.

    The handler calls `check_fresh`, and has to make a second press harmless.
    """
    name, *arguments = route
    confirm = Button(yes, control_id(str(name), interaction.id, *arguments), RED)
    decline = Button(words("button-never-mind"), control_id("never-mind"))
    await tell(interaction, question, controls=((confirm, decline),), in_place=True)


def check_fresh(question_id: str, now: datetime) -> None:
    """What a question said about coins or players may no longer be so."""
    if now - discord.utils.snowflake_time(int(question_id)) > ANSWER_WITHIN:
        raise Refused("refused-old-question")


async def never_mind(bot: DoudizhuBot, interaction: discord.Interaction) -> None:
    await tell(interaction, (await private_words(bot, interaction))("never-mind"), in_place=True)
