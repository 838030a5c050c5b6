"""Happy Dou Dizhu (欢乐斗地主): three seats, one deck, call and rob."""

from bot.rules import bidding, factors, plays
from bot.rules.cards import DECK, Card, Cards
from bot.rules.mode import Dealer, Draw, Mode
from bot.rules.plays import Kind

_TASK_ORDER = "single pair trio-single trio-pair straight pair-chain trio-chain bomb rocket"


def _fisher_yates(cards: Cards, below: Draw) -> list[Card]:
    deck = list(cards)
    for last in range(len(deck) - 1, 0, -1):
        other = below(last + 1)
        deck[last], deck[other] = deck[other], deck[last]
    return deck


HAPPY = Mode(
    name="happy",
    seats=(0, 1, 2),
    deck=DECK,
    deal_steps=(6, 12, 17),
    bottom_size=3,
    dealer=Dealer(
        name="fair", version=1, shuffle=_fisher_yates, tasks=tuple(map(Kind, _TASK_ORDER.split()))
    ),
    bidding=bidding.call_and_rob,
    read_play=plays.read_play,
    legal_plays=plays.legal_plays,
    tasks=factors.TASKS,
    reveal_factor=factors.reveal_factor,
    bid_factor=factors.rob_factor,
    bomb_factor=factors.bomb_factor,
    bottom_bonus=factors.bottom_bonus,
)
