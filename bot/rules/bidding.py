"""How the landlord is chosen."""

from collections.abc import Sequence

from bot.rules.actions import Action, Phase, Verb

# The phase after a bid, and its seat: who speaks next or, in DOUBLE, who is landlord.
Next = tuple[Phase, int | None]


def call_and_rob(bids: Sequence[Action], reveals: Sequence[Action], seats: int) -> Next:
    claims = [bid.seat for bid in bids if bid.verb in (Verb.CALL, Verb.ROB)]
    # Calling and robbing share one round: whoever declined to call spoke before the caller.
    if len(bids) < seats:
        return Phase.ROB if claims else Phase.CALL, (bids[-1].seat + 1) % seats
    if len(bids) == seats and len(claims) > 1:
        return Phase.ROB, claims[0]
    if claims:
        return Phase.DOUBLE, claims[-1]
    return (Phase.DOUBLE, reveals[0].seat) if reveals else (Phase.REDEAL, None)
