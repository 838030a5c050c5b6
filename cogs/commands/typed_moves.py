"""Moves and controls typed in a DM or with /play."""

import logging

import discord
from cachetools import LRUCache, TTLCache
from discord import Interaction, app_commands
from discord.ext import commands

from bot.ai.hints import ordered_plays
from bot.rules.actions import AS, Phase, Refusal, Verb
from bot.rules.cards import holds
from bot.rules.factors import reveal_factor
from bot.rules.meanings import of_cards, of_line, read_as, spell_wilds
from bot.rules.plays import Play
from bot.rules.typed import (
    Control,
    Misread,
    Unreadable,
    read_control,
    read_kinds,
    read_ranks,
    read_ready,
    read_typed,
)
from bot.rules.view import View
from bot.tables.clock import running_s
from bot.tables.denial import Denial, Denied
from bot.tables.view import Stage, TableView
from cogs.commands.moving import MovingCog, seated
from cogs.delivery.routes import TOKEN_LIFE_S
from cogs.delivery.table_sync import TableSync
from cogs.interactions.controls import MOST_OPTIONS
from cogs.interactions.errors import Refused, describe, explanation
from cogs.interactions.replies import tell, withdraw
from cogs.locales.texts import Words, words_for
from cogs.locales.translator import options, text
from cogs.screens.escaping import plain
from cogs.screens.moves import Asked, offer
from cogs.screens.wanted import wanted
from cogs.screens.wording import play_text, ranks_text, written_text

log = logging.getLogger(__name__)

_MOST_PEOPLE = 2000
_MOST_NAMED = 4
_AT_THE_WRONG_TIME = (
    Refusal.NOT_NOW,
    Refusal.NOT_YOUR_TURN,
    Refusal.ALREADY_CHOSEN,
    Denial.ALREADY_READY,
    Denial.STALE,
)


def _read(typed: str, view: View | None, words: Words) -> Verb | list[str]:
    meaning = of_line(view, typed) if view else read_typed(typed)
    if isinstance(meaning, Unreadable):
        raise _misread(meaning, typed, view, words)
    return meaning if isinstance(meaning, Verb | list) else [meaning]


def _misread(unreadable: Unreadable, typed: str, view: View | None, words: Words) -> Refused:
    reason, shown = unreadable.reason, plain(unreadable.text)
    if view and (kinds := read_kinds(typed)):
        # Those that the table allows come first, to be the example.
        plays = view.legal_plays() + view.plays.legal(view.hand)
        if play := next((play for play in plays if play.plain_kind in kinds), None):
            return Refused("refused-which-play", name=shown, cards=play_text(play, words))
        return Refused("refused-no-such-play", name=shown)
    if reason is Misread.UNKNOWN:
        shown = plain(typed[:40])
    elif reason in (Misread.TOO_MANY, Misread.HOW_MANY):
        shown = ranks_text(unreadable.text, words)
    return Refused(f"misread-{reason}", text=shown)


def _needs_direction(error: Exception, table: TableView) -> bool:
    """Whether the refusal leaves open what the player should do."""
    if isinstance(error, Denied):
        return error.reason in _AT_THE_WRONG_TIME
    return isinstance(error, Refused) and not (table.game and Verb.PLAY in table.game.allowed)


def _which(among: list[str], view: View, words: Words) -> Refused:
    listed = [f"**{written_text(each, view, words)}**" for each in among[:_MOST_NAMED]]
    cards, _, ranks = next((each for each in among if AS in each), among[0]).partition(AS)
    example = words("typed-as", cards=cards, ranks=ranks or cards)
    plays = " / ".join([*listed, *["…"] * (len(among) > _MOST_NAMED)])
    return Refused("refused-several-plays", plays=plays, example=example)


def _suggestion(written: str, play: Play, view: View, words: Words) -> app_commands.Choice[str]:
    shown, cards = written_text(written, view, words), written.partition(AS)[0]
    # Cards with a wild one among them say what they stand for, or the player would be asked again.
    value = f"{cards}{AS}{play.ranks}" if view.wild and view.wild in cards else shown
    name = f"{shown} · {words(f'kind-{play.kind}')}"
    return app_commands.Choice(name=name[:100], value=value if len(value) <= 100 else cards)


class TypedMoves(MovingCog):
    async def cog_load(self) -> None:
        self._last_commands: TTLCache[int, Interaction] = TTLCache(
            _MOST_PEOPLE, TOKEN_LIFE_S, running_s
        )
        self._last_hints: LRUCache[int, tuple[int, str, int]] = LRUCache(_MOST_PEOPLE)

    async def _answer(
        self, user_id: int, guild_id: int | None, typed: str, words: Words, sent_as: int
    ) -> tuple[str, bool]:
        """Does what was typed, in the message or command whose id is `sent_as`.

        The flag says that the panel tells as much as the answer does.
        """
        if self.bot.sharing.is_stranded(sent_as):
            return words("refused-out-of-reach"), False
        sync, control = self.sync_of(user_id, guild_id), read_control(typed)
        if control is Control.HELP:
            now = wanted(sync.table.view(user_id), words) if sync else ""
            return f"{words('typed-help')}\n{now}".strip(), False
        if sync is None:
            waits = self.bot.tournaments.playing_in(user_id)
            return words("tournament-next-deal" if waits else "refused-no-table"), False
        try:
            if control:
                return await self._control(sync, user_id, control, words)
            face_up = read_ready(typed)
            if face_up is not None and seated(sync, user_id).game is None:
                await self.get_ready(sync, user_id, face_up, sent_as, in_dm=guild_id is None)
                key = "button-ready-face-up" if face_up else "button-ready"
                done = words(key, factor=reveal_factor(0))
            else:
                done = await self._act(sync, user_id, typed, words)
            return words("played", cards=done), True
        except Exception as error:
            said, table = explanation(error, words), sync.table.view(user_id)
            if table.seat is not None and not table.ended and _needs_direction(error, table):
                said += f"\n{wanted(table, words)}"
            return said, False

    async def _act(self, sync: TableSync, user_id: int, typed: str, words: Words) -> str:
        table, face_up = seated(sync, user_id), read_ready(typed)
        if face_up is not None and read_typed(typed) is not Verb.REVEAL:
            raise Denied(Refusal.NOT_NOW)
        playing = table.stage is Stage.PLAYING
        meaning = _read(typed, table.game if playing else None, words)
        if not playing or table.game is None:
            raise Refused("refused-not-dealt")
        if isinstance(meaning, Verb):
            if meaning is Verb.REVEAL and not table.mode.reveals:
                raise Denied(Denial.NO_REVEAL)
            await self.move(sync, user_id, meaning, "")
            return words("part-reveal" if meaning is Verb.REVEAL else f"button-{meaning}")
        if len(meaning) > 1:
            self.ask_which(sync, user_id, table.decision, meaning)
            raise _which(meaning, table.game, words)
        await self.move(sync, user_id, Verb.PLAY, meaning[0])
        return written_text(meaning[0], table.game, words)

    async def _control(
        self, sync: TableSync, user_id: int, control: Control, words: Words
    ) -> tuple[str, bool]:
        table = seated(sync, user_id)
        if table.stage is not Stage.PLAYING or table.seat is None:
            raise Refused("refused-not-dealt")
        if control is Control.HINT:
            return self._hint(sync, user_id, table, words)
        if control is Control.RESIGN:
            return words("refused-no-auto-play" if table.lesson else "typed-resign"), False
        auto = control is Control.AUTO
        if table.players[table.seat].auto != auto:
            await self.bot.tables.set_auto(sync.id, user_id, auto)
        return words("typed-auto" if auto else "typed-stop-auto"), False

    def _hint(
        self, sync: TableSync, user_id: int, table: TableView, words: Words
    ) -> tuple[str, bool]:
        if not table.settings.hints:
            raise Refused("refused-no-hints")
        no_cards = table.step and not table.step.action.ranks
        if table.game is None or Verb.PLAY not in table.game.allowed or no_cards:
            return wanted(table, words), False
        *turn, number = self._last_hints.get(user_id, (0, "", 0))
        # The panel shows the likeliest play unasked, so the first hint is the one after it.
        number = number + 1 if turn == [table.id, table.decision] else 1
        offered = offer(table, table.game, Asked(number))
        if not (offered.likely or offered.passing):
            return words("typed-no-hint"), False
        self._last_hints[user_id] = table.id, table.decision, number
        sync.panel(user_id).show(table.decision, Asked(number))
        hint = offered.likely and written_text(offered.likely, table.game, words)
        return words("typed-hint", cards=hint or words("button-pass")), True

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
        said, on_the_panel = await self._answer(user_id, None, message.content, words, message.id)
        if not on_the_panel:
            try:
                await self.delivery.transport.channel(message.channel.id).post({"content": said})
            except Exception as error:
                log.info("A reply in a DM was lost: %s", describe(error))
        await self.bot.preferences.notice(user_id, dms_closed_at=None)

    @app_commands.command(description=text("cmd-play"))
    @options(cards="cmd-cards")
    async def play(self, interaction: Interaction, cards: str) -> None:
        user_id, words = interaction.user.id, await self.words(interaction)
        earlier = self._last_commands.get(user_id)
        self._last_commands[user_id] = interaction
        if " · " in cards:  # a suggestion's whole name, which is sent once it has been touched
            offered = self._suggestions(interaction, cards.partition(" · ")[0])
            cards = next((choice.value for choice in offered if choice.name == cards), cards)
        said, _ = await self._answer(user_id, interaction.guild_id, cards, words, interaction.id)
        await tell(interaction, said)
        if earlier:
            await withdraw(earlier)

    @play.autocomplete("cards")
    async def suggest(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return self._suggestions(interaction, typed)

    def _suggestions(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        sync = self.sync_of(interaction.user.id, interaction.guild_id)
        view = sync and sync.table.view(interaction.user.id).game
        if not sync or not view:
            return []
        typed = spell_wilds(typed, view.wild)
        if written := read_as(typed, view.hand, view.plays):
            return [app_commands.Choice(name=typed[:100], value=written[:100])]
        words = sync.panel(interaction.user.id).words
        ranks, kinds = read_ranks(typed, view.hand, view.plays), read_kinds(typed)
        begun = "" if isinstance(ranks, Unreadable) else ranks
        # What the typed cards would play comes first, since Enter takes it.
        over = view.to_beat.play if view.to_beat else None
        meant = of_cards(view, begun) if begun and Verb.PLAY in view.allowed else []
        plays = [p for p in ordered_plays(view) if holds(p.ranks, begun)]
        plays = [p for p in plays if not kinds or p.plain_kind in kinds][:MOST_OPTIONS]
        found = [
            _suggestion(written, play, view, words)
            for written in dict.fromkeys([*meant, *map(view.write, plays)])
            if holds(view.hand, written.partition(AS)[0])
            and (play := view.plays.read(written, over))
        ]
        verbs = [
            app_commands.Choice(name=words(f"button-{verb}"), value=verb.replace("no-", "don't "))
            for verb in Verb
            if verb in view.allowed and verb not in (Verb.PLAY, Verb.REVEAL)
        ]
        if (begun or kinds) and view.phase is Phase.PLAY:
            return found[:MOST_OPTIONS]
        # Enter takes the first choice, which must not be a play when the text is something else.
        if typed.strip():
            return [v for v in verbs if read_typed(v.value) == of_line(view, typed)]
        return [*verbs, *found][:MOST_OPTIONS]
