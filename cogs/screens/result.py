"""The result of a game, line by line."""

from dataclasses import asdict
from functools import lru_cache

from bot.rules.game import SEATS
from bot.rules.settle import Multiplier, Outcome
from bot.rules.view import View
from bot.tables.state import TableState
from cogs.interactions.controls import GREEN, Button, Rows, control_id
from cogs.locales.texts import Words
from cogs.screens.wording import hand_text, move_text, name, signed


@lru_cache(maxsize=256)
def parts(multiplier: Multiplier, words: Words) -> tuple[str, ...]:
    factors = asdict(multiplier).items()
    return tuple(f"{words(f'part-{part}')} ×{factor}" for part, factor in factors if factor > 1)


def settlement(state: TableState, outcome: Outcome, seat: int) -> tuple[int, int | None]:
    """A seat's change and its new balance. A practice game has a score, and no balance."""
    if state.practice or state.receipt is None:
        return outcome.changes[seat], None
    payout = state.receipt.seats[seat]
    return payout.change - payout.capped, payout.balance


def lines(state: TableState, view: View, outcome: Outcome, words: Words) -> list[str]:
    went_out = name(state, outcome.went_out, words)
    winner = words("result-landlord-wins" if outcome.landlord_won else "result-peasants-win")
    doublers = [name(state, seat, words) for seat in SEATS if view.seats[seat].doubled]
    return [
        f"### {winner}",
        words("result-went-out", name=went_out, move=move_text(view.moves[-1], words)),
        words("result-base", base=state.base),
        *(f"- {part}" for part in parts(outcome.multiplier, words)),
        words("result-multiplier", multiplier=outcome.multiplier.total),
        *(f"- {words('result-doubled', name=doubler)}" for doubler in doublers),
        *(line for seat in SEATS for line in _seat_lines(state, view, outcome, seat, words)),
        *([words("result-practice")] if state.practice else []),
        f"-# {words('result-seed', seed=state.seed)}",
    ]


def _seat_lines(
    state: TableState, view: View, outcome: Outcome, seat: int, words: Words
) -> list[str]:
    change, balance = settlement(state, outcome, seat)
    facts = [f"**{signed(change)}**"]
    if balance is not None:
        facts.append(words("result-balance", balance=balance))
    if cards := view.seats[seat].cards:
        facts.append(words("result-left", cards=hand_text(cards, words)))
    icon = "👑" if seat == outcome.landlord else "🌾"
    found = [f"{icon} **{name(state, seat, words)}** " + " · ".join(facts)]
    if not outcome.won(seat) and -outcome.changes[seat] < outcome.stakes[seat]:
        paid = -outcome.changes[seat]
        found.append(f"-# {words('result-all-in', stake=outcome.stakes[seat], paid=paid)}")
    if state.receipt and (capped := state.receipt.seats[seat].capped):
        found.append(f"-# {words('result-capped', coins=capped)}")
    return found


def controls(state: TableState, words: Words) -> Rows:
    game = (state.guild_id, state.game_id)
    return (
        (
            Button(words("button-rematch"), control_id("rematch", *game), GREEN),
            Button(words("button-review"), control_id("review", *game)),
        ),
    )
