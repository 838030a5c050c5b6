"""One step of a finished game, with all hands open."""

from dataclasses import dataclass
from functools import cached_property

from bot.ai.review import Mistake, Review
from bot.rules.actions import AS
from bot.rules.cards import ranks_of
from bot.rules.game import Game
from bot.rules.plays import Play
from bot.rules.record import replay
from bot.rules.view import View, view
from cogs.interactions.controls import BLUE, GREEN, GREY, Button, Rows, control_id
from cogs.locales.texts import Words
from cogs.screens.wording import hand_text, move_text, name, ranks_text, raw_name, written_text
from data.games import FinishedGame
from rendering.scene import Sitter, TableScene


@dataclass
class Step:
    guild_id: int
    stored: FinishedGame
    asked: int  # how many moves have been made
    words: Words

    @cached_property
    def positions(self) -> tuple[Game, ...]:
        steps = replay(self.stored.record).steps
        return steps[-1 - len(steps[-1].moves) :]

    @property
    def game(self) -> Game:
        return self.positions[-1]

    @property
    def at(self) -> int:
        return min(max(self.asked, 0), len(self.game.moves))

    def number(self, at: int) -> int:
        """Of the action that led to a step, as `ddz replay` counts: from 0, bids included."""
        return len(self.game.actions) - len(self.game.moves) + at - 1

    @cached_property
    def view(self) -> View:
        return view(self.positions[self.at], all_open=True)

    def name(self, seat: int) -> str:
        return name(self.stored.players, seat, self.words)


def marks(review: Review | None) -> list[int]:
    """The steps that show a marked move, just played."""
    return [mistake.index + 1 for mistake in review.mistakes] if review else []


def scene(step: Step) -> TableScene:
    stored, outcome = step.stored, step.view.outcome

    def sitter(seat: int) -> Sitter:
        change, payout = None, stored.receipt.seats[seat]
        if outcome:
            change = outcome.changes[seat] if stored.practice else payout.change - payout.capped
        computer = stored.players[seat].level is not None
        return Sitter(raw_name(stored.players, seat, step.words), computer=computer, change=change)

    return TableScene(
        tuple(map(sitter, step.view.mode.seats)), step.view, step.view.base, stored.practice
    )


def text(step: Step, review: Review | None) -> str:
    """The move comes last, since a phone has room for only a few lines above the pictures."""
    words, lines = step.words, [_title(step.view, step.words)]
    for seat in step.view.mode.seats:
        icon = "👑" if seat == step.view.landlord else "🌾"
        cards = hand_text(step.view.seats[seat].cards or (), words, step.view.wild) or words(
            "review-out"
        )
        lines.append(f"{icon} **{step.name(seat)}** · {cards}")
    if review is None:
        return "\n".join([*lines, f"-# {words('review-no-chart')}", _move_line(step)])
    lines += [_mistake_line(step, mistake) for mistake in review.mistakes]
    note = words("review-marked") if review.mistakes else words("review-none-marked")
    landlord = round(100 * review.chances[step.at])
    chances = words(
        "review-chances", landlord=landlord, peasants=100 - landlord, count=len(step.view.seats) - 1
    )
    return "\n".join([*lines, f"-# {note}", _move_line(step), f"-# {chances}"])


def _title(seen: View, words: Words) -> str:
    facts = [words("review-title"), words(f"mode-{seen.mode_name}")]
    if seen.wild:
        facts.append(words("review-wild", rank=ranks_text(seen.wild, words)))
    if seen.head_start:
        facts.append(words("review-head-start", count=seen.head_start))
    if seen.aside:
        facts.append(words("review-aside", cards=hand_text(seen.aside, words)))
    return " · ".join(facts)


def _move_line(step: Step) -> str:
    words, moves, at = step.words, step.game.moves, step.number(step.at)
    if step.at == 0:
        return words("review-start", at=at, name=step.name(moves[0].seat))
    move = moves[step.at - 1]
    who, what = step.name(move.seat), move_text(move, words)
    return words("review-move", at=at, moves=step.number(len(moves)), name=who, move=what)


def _mistake_line(step: Step, mistake: Mistake) -> str:
    words, move = step.words, step.game.moves[mistake.index]
    seen = view(step.positions[mistake.index], move.seat)

    def shown(play: Play | None, cards: str = "") -> str:
        if play is None:
            return words("button-pass")
        return written_text(
            f"{cards}{AS}{play.ranks}" if cards and seen.wild else seen.write(play), seen, words
        )

    line = words(
        "review-sure" if mistake.sure else "review-safe" if mistake.certain else "review-better",
        move=step.number(mistake.index + 1),
        name=step.name(mistake.seat),
        played=shown(move.play, ranks_of(move.cards)),
        better=shown(mistake.better),
        points=round(100 * mistake.gain),
    )
    if reason := mistake.reason:
        why = words(
            f"review-why-{reason.why}",
            name="" if reason.seat is None else step.name(reason.seat),
            rank=ranks_text(reason.rank, words),
            kind=words(f"kind-{reason.kind}").lower() if reason.kind else "",
            count=reason.cards,
        )
        line = words("review-explained", mark=line, why=why)
    return f"⭐ {line}" if mistake.index + 1 == step.at else f"-# ★ {line}"


def controls(step: Step, review: Review | None, reader_id: int) -> Rows:
    words, at, last = step.words, step.at, len(step.game.moves)
    game = (step.guild_id, step.stored.id)

    def button(key: str, to: int) -> Button:
        # Two buttons may lead to one step, and Discord wants their ids to differ.
        going = control_id("step", *game, to, key)
        style = BLUE if key == "next" else GREY
        return Button(words(f"review-button-{key}"), going, style, to == at)

    steps = {"first": 0, "back": max(at - 1, 0), "next": min(at + 1, last), "last": last}
    more = [Button(words("review-download"), control_id("record", *game))]
    if marked := marks(review):
        more.insert(0, button("marked", next((m for m in marked if m > at), marked[0])))
    if any(player.user_id == reader_id for player in step.stored.players):
        more.append(Button(words("button-rematch"), control_id("rematch", *game), GREEN))
    return (tuple(button(key, to) for key, to in steps.items()), tuple(more))
