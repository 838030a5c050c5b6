"""Playing a hand: the panel's controls, typed cards, and /play."""

import logging

import discord
from discord import Interaction, app_commands
from discord.ext import commands

from bot.ai.hints import ordered_plays
from bot.rules.actions import Refusal, Verb
from bot.rules.cards import holds, ranks_of, read_cards
from bot.rules.game import DECLINES
from bot.rules.typed import Misread, Unreadable, read_ranks, read_ready, read_typed
from bot.rules.view import View
from bot.tables.denial import Denial, Denied
from bot.tables.view import Stage, TableView
from cogs.commands.base import CommandCog, control
from cogs.delivery.table_sync import TableSync
from cogs.interactions.controls import MOST_OPTIONS
from cogs.interactions.errors import SEND_ERRORS, Refused, describe, explanation
from cogs.interactions.replies import chosen, tell
from cogs.locales.texts import Words, words_for
from cogs.locales.translator import options, text
from cogs.screens.escaping import plain
from cogs.screens.panel import PHRASES, so_far
from cogs.screens.wording import play_text, ranks_text

log = logging.getLogger(__name__)

_ABOUT_CARDS = (Refusal.NOT_IN_HAND, Refusal.NOT_A_PLAY, Refusal.DOES_NOT_BEAT)


def _seated(sync: TableSync, user_id: int) -> TableView:
    table = sync.table.view(user_id)
    if table.seat is None:
        raise Denied(Denial.NOT_SEATED)
    if table.ended:
        raise Denied(Denial.ENDED)
    return table


def _read(typed: str, view: View | None, words: Words) -> tuple[Verb, str]:
    meaning = read_typed(typed, view.hand if view else "")
    if isinstance(meaning, Unreadable):
        shown = plain(typed[:40] if meaning.reason is Misread.UNKNOWN else meaning.text)
        if meaning.reason is Misread.TOO_MANY:
            shown = ranks_text(meaning.text, words)
        raise Refused(f"misread-{meaning.reason}", text=shown)
    if meaning is Verb.PASS and view:
        return DECLINES.get(view.phase, Verb.PASS), ""
    return (meaning, "") if isinstance(meaning, Verb) else (Verb.PLAY, meaning)


class Play(CommandCog):
    async def _move(
        self, sync: TableSync, user_id: int, verb: Verb, ranks: str, decision: str | None = None
    ) -> None:
        try:
            await self.bot.tables.act(sync.id, user_id, verb, ranks, decision)
        except Denied as denied:
            if denied.reason in _ABOUT_CARDS:
                words, view = sync.panel(user_id).words, sync.table.view().game
                over = view.to_beat.play if view and view.to_beat else None
                denied.details["cards"] = ranks_text(ranks, words)
                denied.details["over"] = play_text(over, words) if over else ""
            raise
        self.throttle.forgive(user_id)

    @control("hand", silently=False)
    async def my_hand(self, interaction: Interaction, table_id: str) -> None:
        sync = self.clicked(interaction, table_id)
        _seated(sync, interaction.user.id)
        # Only this answer makes the token address a private message rather than the table's.
        if interaction.response.type is discord.InteractionResponseType.deferred_channel_message:
            panel = sync.panel(interaction.user.id)
            panel.ephemeral.adopt(interaction, None)
            panel.refresh()

    @control("act")
    async def act(
        self, interaction: Interaction, table: str, decision: str, verb: str, ranks: str = ""
    ) -> None:
        sync = self.clicked(interaction, table)
        await self._move(sync, interaction.user.id, Verb(verb), ranks, decision)

    @control("choose")
    async def choose(self, interaction: Interaction, table_id: str, decision: str) -> None:
        await self._from_menu(interaction, table_id, decision, chosen(interaction)[0])

    @control("pick")
    async def pick(self, interaction: Interaction, table_id: str, decision: str) -> None:
        ranks = ranks_of(read_cards(" ".join(chosen(interaction))))
        await self._from_menu(interaction, table_id, decision, ranks)

    async def _from_menu(
        self, interaction: Interaction, table_id: str, decision: str, ranks: str
    ) -> None:
        sync = self.clicked(interaction, table_id)
        try:
            await self._move(sync, interaction.user.id, Verb.PLAY, ranks, decision)
        except Denied:
            # Until it is redrawn, the menu will not send the same choice again.
            if panel := sync.panels.get(interaction.user.id):
                panel.refresh(force=True)
            raise

    @control("hint")
    async def hint(
        self, interaction: Interaction, table_id: str, decision: str, number: str
    ) -> None:
        sync = self.clicked(interaction, table_id)
        if _seated(sync, interaction.user.id).decision != decision:
            raise Denied(Denial.STALE)
        sync.panel(interaction.user.id).show_hint(decision, int(number))

    @control("auto")
    async def auto(self, interaction: Interaction, table_id: str, on: str) -> None:
        sync = self.clicked(interaction, table_id)
        await self.bot.tables.set_auto(sync.id, interaction.user.id, on == "1")

    @control("so-far")
    async def so_far(self, interaction: Interaction, table_id: str) -> None:
        sync = self.clicked(interaction, table_id)
        table = _seated(sync, interaction.user.id)
        if table.game is None:
            raise Denied(Denial.STALE)
        words = sync.panel(interaction.user.id).words
        await tell(interaction, so_far(table, table.game, words))

    @control("say")
    async def say(self, interaction: Interaction, table_id: str) -> None:
        sync, phrase = self.clicked(interaction, table_id), chosen(interaction)[0]
        seat = _seated(sync, interaction.user.id).seat
        sync.panel(interaction.user.id).refresh(force=True)
        if seat is None or phrase not in PHRASES:
            raise Denied(Denial.STALE)
        if sync.content.is_speaking(seat):
            raise Refused("refused-flood")
        sync.content.say(seat, phrase)
        sync.redraw()

    async def _typed(self, user_id: int, guild_id: int | None, typed: str, words: Words) -> None:
        sync = self.sync_of(user_id, guild_id)
        if sync is None:
            raise Refused("refused-no-table")
        if sync.table.view().stage is Stage.READY and (face_up := read_ready(typed)) is not None:
            await self.bot.tables.ready(sync.id, user_id, face_up)
            return
        verb, ranks = _read(typed, _seated(sync, user_id).game, words)
        if sync.table.view().stage is not Stage.PLAYING:
            raise Refused("refused-not-dealt")
        await self._move(sync, user_id, verb, ranks)

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        user_id = message.author.id
        if (
            message.guild
            or message.author.bot
            or not isinstance(message.channel, discord.DMChannel)
        ):
            return
        # Replies spend the whole bot's request budget, so a flood gets none.
        if not self.throttle.allows(user_id):
            return
        preferences = await self.bot.preferences.get(user_id)
        sync = self.sync_of(user_id)
        server = sync.content.words.language if sync else None
        words = words_for(preferences.language, preferences.locale, server)
        try:
            await self._typed(user_id, None, message.content, words)
        except Exception as error:
            reply = {"content": explanation(error, words)}
            try:
                await self.delivery.transport.channel(message.channel.id).post(reply)
            except SEND_ERRORS as failure:
                log.info("A reply in a DM was lost: %s", describe(failure))
        await self.bot.preferences.notice(user_id, dms_closed_at=None)

    @app_commands.command(description=text("cmd-play"))
    @options(cards="cmd-cards")
    async def play(self, interaction: Interaction, cards: str) -> None:
        words = await self.words(interaction)
        await self._typed(interaction.user.id, interaction.guild_id, cards, words)
        await tell(interaction, words("played", cards=plain(cards)))

    @play.autocomplete("cards")
    async def suggest(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        sync = self.sync_of(interaction.user.id, interaction.guild_id)
        view = sync and _seated(sync, interaction.user.id).game
        if not sync or not view:
            return []
        words = sync.panel(interaction.user.id).words
        ranks = read_ranks(typed, view.hand)
        begun = "" if isinstance(ranks, Unreadable) else ranks
        plays = [p for p in ordered_plays(view) if holds(p.ranks, begun)]
        plays.sort(key=lambda play: play.ranks != begun)
        cards = [(play_text(play, words), words(f"kind-{play.kind}")) for play in plays]
        found = [app_commands.Choice(name=f"{c} · {kind}"[:100], value=c) for c, kind in cards]
        verbs = [
            app_commands.Choice(name=words(f"button-{verb}"), value=verb.replace("no-", "don't "))
            for verb in Verb
            if verb in view.allowed and verb not in (Verb.PLAY, Verb.REVEAL)
        ]
        if begun:
            return found[:MOST_OPTIONS]
        # Enter takes the first choice, which must not be a play when the text is something else.
        if typed.strip():
            return [v for v in verbs if read_typed(v.value) == read_typed(typed)]
        return [*verbs, *found][:MOST_OPTIONS]
