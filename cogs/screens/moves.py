"""The controls of a hand in play: just those that the rules allow now, in four rows at most."""

from collections import Counter
from functools import cache, reduce
from operator import and_
from typing import NamedTuple

from bot.ai.advice import likely_moves
from bot.ai.hints import ordered_plays
from bot.rules.actions import AS, POINTS, Verb
from bot.rules.cards import sort_ranks
from bot.rules.factors import reveal_factor
from bot.rules.game import Phase
from bot.rules.view import View
from bot.tables.view import TableView
from cogs.interactions import controls
from cogs.interactions.controls import BLUE, GREEN, GREY, Button, Option, Rows, Select, control_id
from cogs.locales.texts import Words
from cogs.screens.wording import WILD_MARK, card_text, ranks_text, written_text

PHRASES = ("hurry", "well-played", "teamwork", "thinking", "oops", "stay")
_BOLD = (Verb.CALL, *POINTS, Verb.ROB, Verb.DOUBLE, Verb.SUPER_DOUBLE)
_CHOICES = (*_BOLD, Verb.NO_CALL, Verb.NO_ROB, Verb.NO_DOUBLE, Verb.PASS)
_MOST_PLAY_BUTTONS = 3


class Asked(NamedTuple):
    """What a player has asked for in this turn."""

    hint: int = 0  # how often Hint has been pressed
    among: tuple[str, ...] = ()  # the plays that their cards could be, as ranks of actions
    why_not: str = ""  # the reason for their last wrong move in a lesson


class Offer(NamedTuple):
    plays: list[str]  # as many as the menu lists, as ranks of actions
    likely: str | None
    asked: Asked
    passing: bool = False  # whether the hint is to pass


def offer(table: TableView, view: View, asked: Asked) -> Offer:
    if Verb.PLAY not in view.allowed:
        return Offer([], None, Asked())
    if asked.among:
        return Offer(list(asked.among[: controls.MOST_OPTIONS]), None, asked)
    plays, likely, passing = ordered_plays(view), None, False
    if step := table.step:
        if step.shown or asked.hint:
            plays.sort(key=lambda play: play.ranks != step.action.ranks)
            likely = plays[0] if step.action.ranks else None
    elif plays and table.settings.hints:
        likeliest = likely_moves(view)
        plays.sort(key=lambda play: play != likeliest[0])
        likely = likeliest[asked.hint % len(likeliest)]
        passing = likely is None
    elif len(plays) == 1:
        likely = plays[0]
    listed = list(map(view.write, plays[: controls.MOST_OPTIONS]))
    return Offer(listed, likely and view.write(likely), asked, passing)


def raised(offered: Offer) -> str:
    """The cards that stand up in the hand: the likely play's, or those that each choice needs."""
    written = [offered.likely] if offered.likely else offered.asked.among
    cards = [Counter(each.partition(AS)[0]) for each in written]
    return sort_ranks(reduce(and_, cards).elements()) if cards else ""


def rows(table: TableView, view: View, offered: Offer, words: Words) -> Rows:
    assert table.seat is not None
    choice, auto = (table.id, table.decision), table.players[table.seat].auto
    buttons = [
        Button(
            words(f"button-{verb}"),
            control_id("act", *choice, verb),
            GREEN if verb in _BOLD else GREY,
        )
        for verb in _CHOICES
        if verb in view.allowed
    ]
    hint, among, _ = offered.asked
    at_a_tap = [offered.likely] if offered.likely else among
    if len(at_a_tap) <= _MOST_PLAY_BUTTONS:
        buttons[:0] = [_play_button(view, written, choice, words) for written in at_a_tap]
    if Verb.PASS in view.allowed and (offered.passing or not offered.plays):
        buttons = [button._replace(style=BLUE) for button in buttons]
    if among:
        buttons.append(Button(words("button-all-plays"), control_id("hint", *choice, 0)))
    elif offered.plays and _has_a_hint(table, offered):
        buttons.append(Button(words("button-hint"), control_id("hint", *choice, hint + 1)))
    if Verb.REVEAL in view.allowed:
        factor, largest = reveal_factor(len(view.cards)), view.multiplier.reveal
        key = "button-reveal" if factor > largest else "button-reveal-for-nothing"
        reveal = control_id("act", table.id, table.reveal_decision, Verb.REVEAL)
        buttons.append(Button(words(key, factor=max(factor, largest)), reveal))
    if table.lesson:
        menus = _menus(view, offered.plays, choice, words) if offered.plays else ()
        return tuple(buttons), *menus
    extras = _extras(table, view, auto, words)
    if offered.plays:
        # There is no row left for the menu of phrases, and this is the one that a turn calls for.
        thinking = Button(words("button-thinking"), control_id("say", table.id, "thinking"))
        return tuple(buttons), *_menus(view, offered.plays, choice, words), (*extras, thinking)
    if view.phase is Phase.DEAL:
        return tuple(buttons), extras
    phrases = Select(words("menu-phrases"), control_id("say", table.id), _phrases(words))
    return tuple(buttons), extras, (phrases,)


def _has_a_hint(table: TableView, offered: Offer) -> bool:
    if table.step:
        return bool(table.step.action.ranks) and not offered.likely
    return table.settings.hints


def _play_button(view: View, written: str, choice: tuple[int, str], words: Words) -> Button:
    label = words("button-play", cards=written_text(written, view, words))
    return Button(label, control_id("act", *choice, Verb.PLAY, written), BLUE)


def _menus(view: View, plays: list[str], choice: tuple[int, str], words: Words) -> Rows:
    listed = tuple(Option(written_text(w, view, words), w, _about(view, w, words)) for w in plays)
    if view.mode.hand_size + view.mode.bottom_size > controls.MOST_OPTIONS:
        # A menu cannot hold so many cards, and ranks leave few plays to choose from.
        title, handler = "menu-ranks", "pick-ranks"
        held = Counter(view.hand[::-1]).items()
        parts = tuple(Option(f"{ranks_text(rank, words)} ({count})", rank) for rank, count in held)
    else:
        title, handler = "menu-cards", "pick"
        cards = sorted(view.cards, key=lambda card: card.rank == view.wild)[::-1]
        parts = tuple(
            Option(WILD_MARK * (card.rank == view.wild) + card_text(card, words), str(card))
            for card in cards
        )
    return (
        (Select(words("menu-plays"), control_id("choose", *choice), listed),),
        (Select(words(title), control_id(handler, *choice), parts, most=len(parts)),),
    )


def _about(view: View, written: str, words: Words) -> str:
    play = view.plays.read(written, view.to_beat.play if view.to_beat else None)
    assert play is not None
    factor = view.mode.bomb_factor(play)
    return words(f"kind-{play.kind}") + (f" ×{factor}" if factor > 1 else "")


def _extras(table: TableView, view: View, auto: bool, words: Words) -> tuple[Button, ...]:
    row: tuple[Button, ...] = ()
    if auto:
        row = (Button(words("button-take-over"), control_id("auto", table.id, 0), GREEN),)
    elif view.phase is Phase.PLAY:
        row = (Button(words("button-auto"), control_id("auto", table.id, 1)),)
    if view.moves:
        row = (*row, Button(words("button-so-far"), control_id("so-far", table.id)))
    return row


@cache
def _phrases(words: Words) -> tuple[Option, ...]:
    return tuple(Option(words(f"phrase-{phrase}"), phrase) for phrase in PHRASES)
