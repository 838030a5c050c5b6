"""Playing a hand: the panel's controls, typed cards, and /play."""

import logging

import discord
from discord import app_commands
from discord.ext import commands

from bot.ai.hints import ordered_plays
from bot.client import DoudizhuBot
from bot.rules.actions import Refusal, Verb
from bot.rules.cards import holds, ranks_of, read_cards
from bot.rules.game import DECLINES
from bot.rules.typed import Misread, Unreadable, read_ranks, read_ready, read_typed
from bot.rules.view import View
from bot.tables import changes
from bot.tables.denial import Denial, Denied
from bot.tables.state import Stage
from cogs.answers import SEND_ERRORS, Refused, chosen, describe, tell
from cogs.controls import MOST_OPTIONS
from cogs.delivery.cog import TableCog
from cogs.delivery.courier import Courier
from cogs.desk import explanation
from cogs.plain import plain
from cogs.screens.panel import PHRASES, so_far
from cogs.screens.wording import play_text, ranks_text
from cogs.texts import Words, words_for
from cogs.translator import text

log = logging.getLogger(__name__)

_ABOUT_CARDS = (Refusal.NOT_IN_HAND, Refusal.NOT_A_PLAY, Refusal.DOES_NOT_BEAT)


def _seat(courier: Courier, user_id: int) -> int:
    state = courier.table.state
    seat = state.seat_of(user_id)
    if seat is None:
        raise Denied(Denial.NOT_SEATED)
    if state.ended:
        raise Denied(Denial.ENDED)
    return seat


def _view(courier: Courier, user_id: int) -> View | None:
    return courier.table.state.view(_seat(courier, user_id))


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


class Play(TableCog):
    async def cog_load(self) -> None:
        self.desk.route("hand", self.my_hand, silently=False)
        self.desk.route("act", self.act)
        self.desk.route("choose", self.choose)
        self.desk.route("pick", self.pick)
        self.desk.route("hint", self.hint)
        self.desk.route("auto", self.auto)
        self.desk.route("so-far", self.so_far)
        self.desk.route("say", self.say)

    async def _move(
        self, courier: Courier, user_id: int, verb: Verb, ranks: str, decision: str | None = None
    ) -> None:
        try:
            await courier.table.change(lambda s: changes.act(s, user_id, verb, ranks, decision))
        except Denied as denied:
            if denied.reason in _ABOUT_CARDS:
                words, view = courier.panel(user_id).words, courier.table.state.view()
                over = view.to_beat.play if view and view.to_beat else None
                denied.details["cards"] = ranks_text(ranks, words)
                denied.details["over"] = play_text(over, words) if over else ""
            raise
        self.desk.flood.forgive(user_id)

    async def my_hand(self, interaction: discord.Interaction, table_id: str) -> None:
        courier = self.clicked(interaction, table_id)
        _seat(courier, interaction.user.id)
        # Only this answer makes the token address a private message rather than the table's.
        if interaction.response.type is discord.InteractionResponseType.deferred_channel_message:
            panel = courier.panel(interaction.user.id)
            panel.ephemeral.adopt(interaction, None)
            panel.refresh()

    async def act(
        self,
        interaction: discord.Interaction,
        table: str,
        decision: str,
        verb: str,
        ranks: str = "",
    ) -> None:
        courier = self.clicked(interaction, table)
        await self._move(courier, interaction.user.id, Verb(verb), ranks, decision)

    async def choose(self, interaction: discord.Interaction, table_id: str, decision: str) -> None:
        await self._from_menu(interaction, table_id, decision, chosen(interaction)[0])

    async def pick(self, interaction: discord.Interaction, table_id: str, decision: str) -> None:
        ranks = ranks_of(read_cards(" ".join(chosen(interaction))))
        await self._from_menu(interaction, table_id, decision, ranks)

    async def _from_menu(
        self, interaction: discord.Interaction, table_id: str, decision: str, ranks: str
    ) -> None:
        courier = self.clicked(interaction, table_id)
        try:
            await self._move(courier, interaction.user.id, Verb.PLAY, ranks, decision)
        except Denied:
            # Until it is redrawn, the menu will not send the same choice again.
            if panel := courier.panels.get(interaction.user.id):
                panel.refresh(force=True)
            raise

    async def hint(
        self, interaction: discord.Interaction, table_id: str, decision: str, number: str
    ) -> None:
        courier = self.clicked(interaction, table_id)
        if courier.table.state.decision(_seat(courier, interaction.user.id), Verb.PLAY) != decision:
            raise Denied(Denial.STALE)
        courier.panel(interaction.user.id).show_hint(decision, int(number))

    async def auto(self, interaction: discord.Interaction, table_id: str, on: str) -> None:
        table = self.clicked(interaction, table_id).table
        await table.change(lambda state: changes.set_auto(state, interaction.user.id, on == "1"))

    async def so_far(self, interaction: discord.Interaction, table_id: str) -> None:
        courier = self.clicked(interaction, table_id)
        view = _view(courier, interaction.user.id)
        if view is None:
            raise Denied(Denial.STALE)
        words = courier.panel(interaction.user.id).words
        await tell(interaction, so_far(courier.table.state, view, words))

    async def say(self, interaction: discord.Interaction, table_id: str) -> None:
        courier, phrase = self.clicked(interaction, table_id), chosen(interaction)[0]
        seat = _seat(courier, interaction.user.id)
        courier.panel(interaction.user.id).refresh(force=True)
        if phrase not in PHRASES:
            raise Denied(Denial.STALE)
        if courier.is_speaking(seat):
            raise Refused("refused-flood")
        courier.say(seat, phrase)

    async def _typed(self, user_id: int, guild_id: int | None, typed: str, words: Words) -> None:
        courier = self.courier_of(user_id, guild_id)
        if courier is None:
            raise Refused("refused-no-table")
        if courier.table.state.stage is Stage.READY and (face_up := read_ready(typed)) is not None:
            await courier.table.change(lambda state: changes.ready(state, user_id, face_up))
            return
        verb, ranks = _read(typed, _view(courier, user_id), words)
        if courier.table.state.stage is not Stage.PLAYING:
            raise Refused("refused-not-dealt")
        await self._move(courier, user_id, verb, ranks)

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
        if not self.desk.flood.allows(user_id):
            return
        preferences = await self.desk.profiles.get(user_id)
        courier = self.courier_of(user_id)
        server = courier.words.language if courier else None
        words = words_for(preferences.language, preferences.locale, server)
        try:
            await self._typed(user_id, None, message.content, words)
        except Exception as error:
            reply = {"content": explanation(error, words)}
            try:
                await self.delivery.post.channel(message.channel.id).post(reply)
            except SEND_ERRORS as failure:
                log.info("A reply in a DM was lost: %s", describe(failure))
        await self.desk.profiles.notice(user_id, dms_closed_at=None)

    @app_commands.command(description=text("cmd-play"))
    @app_commands.describe(cards=text("cmd-cards"))
    @app_commands.rename(cards=text("cmd-cards-name"))
    async def play(self, interaction: discord.Interaction, cards: str) -> None:
        words = await self.desk.words(interaction)
        await self._typed(interaction.user.id, interaction.guild_id, cards, words)
        await tell(interaction, words("played", cards=plain(cards)))

    @play.autocomplete("cards")
    async def suggest(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        courier = self.courier_of(interaction.user.id, interaction.guild_id)
        view = courier and _view(courier, interaction.user.id)
        if not courier or not view:
            return []
        words = courier.panel(interaction.user.id).words
        ranks = read_ranks(typed, view.hand)
        begun = "" if isinstance(ranks, Unreadable) else ranks
        plays = [p for p in ordered_plays(view) if holds(p.ranks, begun)]
        plays.sort(key=lambda play: play.ranks != begun)
        cards = [(play_text(play, words), words(f"kind-{play.kind}")) for play in plays]
        choices = [app_commands.Choice(name=f"{c} · {kind}"[:100], value=c) for c, kind in cards]
        verbs = [
            app_commands.Choice(name=words(f"button-{verb}"), value=verb.replace("no-", "don't "))
            for verb in Verb
            if verb in view.allowed and verb not in (Verb.PLAY, Verb.REVEAL)
        ]
        if begun:
            return choices[:MOST_OPTIONS]
        # Enter takes the first choice, which must not be a play when the text is something else.
        if typed.strip():
            return [v for v in verbs if read_typed(v.value) == read_typed(typed)]
        return [*verbs, *choices][:MOST_OPTIONS]


async def setup(bot: DoudizhuBot) -> None:
    await bot.add_cog(Play(bot))
