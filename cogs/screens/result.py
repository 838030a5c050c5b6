"""The result of a game, line by line."""

from dataclasses import asdict
from functools import lru_cache

from bot.rules.settle import Multiplier, Outcome
from bot.rules.view import View
from bot.tables.view import TableView
from cogs.interactions.controls import GREEN, Button, Rows, control_id
from cogs.locales.texts import Words
from cogs.screens.wording import hand_text, move_text, name, signed


@lru_cache(maxsize=256)
def parts(multiplier: Multiplier, words: Words) -> tuple[str, ...]:
    factors = asdict(multiplier).items()
    return tuple(f"{words(f'part-{part}')} ×{factor}" for part, factor in factors if factor > 1)


def settlement(table: TableView, outcome: Outcome, seat: int) -> tuple[int, int | None]:
    """A seat's change and its new balance. A practice game has a score, and no balance."""
    if table.practice or table.receipt is None:
        return outcome.changes[seat], None
    payout = table.receipt.seats[seat]
    return payout.change - payout.capped, payout.balance


def lines(table: TableView, view: View, outcome: Outcome, words: Words) -> list[str]:
    went_out = name(table.players, outcome.went_out, words)
    winner = words("result-landlord-wins" if outcome.landlord_won else "result-peasants-win")
    doublers = [
        name(table.players, seat, words) for seat in table.mode.seats if view.seats[seat].doubled
    ]
    return [
        f"### {winner}",
        words("result-went-out", name=went_out, move=move_text(view.moves[-1], words)),
        words("result-base", base=table.base),
        *(f"- {part}" for part in parts(outcome.multiplier, words)),
        words("result-multiplier", multiplier=outcome.multiplier.total),
        *(f"- {words('result-doubled', name=doubler)}" for doubler in doublers),
        *(
            line
            for seat in table.mode.seats
            for line in _seat_lines(table, view, outcome, seat, words)
        ),
        *([words("result-practice")] if table.practice else []),
        f"-# {words('result-seed', seed=table.seed or '')}",
    ]


def _seat_lines(
    table: TableView, view: View, outcome: Outcome, seat: int, words: Words
) -> list[str]:
    change, balance = settlement(table, outcome, seat)
    facts = [f"**{signed(change)}**"]
    if balance is not None:
        facts.append(words("result-balance", balance=balance))
    if cards := view.seats[seat].cards:
        facts.append(words("result-left", cards=hand_text(cards, words)))
    icon = "👑" if seat == outcome.landlord else "🌾"
    found = [f"{icon} **{name(table.players, seat, words)}** " + " · ".join(facts)]
    if not outcome.won(seat) and -outcome.changes[seat] < outcome.stakes[seat]:
        paid = -outcome.changes[seat]
        found.append(f"-# {words('result-all-in', stake=outcome.stakes[seat], paid=paid)}")
    if table.receipt and (capped := table.receipt.seats[seat].capped):
        found.append(f"-# {words('result-capped', coins=capped)}")
    return found


def controls(table: TableView, words: Words) -> Rows:
    game = (table.guild_id, table.game_id)
    return (
        (
            Button(words("button-rematch"), control_id("rematch", *game), GREEN),
            Button(words("button-review"), control_id("review", *game)),
        ),
    )
