"""Why a table or a tournament turns a person down, where the rules of the game have no say."""

from enum import StrEnum

from bot.rules.actions import Refusal


class Denial(StrEnum):
    ENDED = "ended"
    STALE = "stale"
    FULL = "full"
    QUEUE_FULL = "queue-full"
    IN_QUEUE = "in-queue"
    NOT_INVITED = "not-invited"
    TOO_MANY_INVITED = "too-many-invited"
    NEVER_READY = "never-ready"
    ALREADY_HERE = "already-here"
    SEATED_ELSEWHERE = "seated-elsewhere"
    NOT_SEATED = "not-seated"
    NOT_HOST = "not-host"
    STARTED = "started"
    ALREADY_READY = "already-ready"
    NO_REVEAL = "no-reveal"
    BETWEEN_GAMES = "between-games"
    TOO_POOR = "too-poor"
    FEE_HELD = "fee-held"
    OLD_SEASON = "old-season"
    NO_SUCH_STAKE = "no-such-stake"
    BOT_FULL = "bot-full"
    TOURNAMENT_OVER = "tournament-over"
    TOURNAMENT_STARTED = "tournament-started"
    TOURNAMENT_FULL = "tournament-full"
    TOURNAMENT_TOO_FEW = "tournament-too-few"
    TOURNAMENT_ALREADY_OPEN = "tournament-already-open"
    ALREADY_ENTERED = "already-entered"
    NOT_ENTERED = "not-entered"
    NOT_OPENER = "not-opener"
    NO_DEALS_LEFT = "no-deals-left"
    ALREADY_SCORED = "already-scored"
    FEE_TOO_HIGH = "fee-too-high"
    FEE_WHILE_SEATED = "fee-while-seated"
    FEE_AFTER_RELIEF = "fee-after-relief"
    NOT_THIS_STEP = "not-this-step"
    NO_AUTO_PLAY = "no-auto-play"
    OUT_OF_REACH = "out-of-reach"
    SEATED_OUT_OF_REACH = "seated-out-of-reach"
    PARTLY_OUT_OF_REACH = "partly-out-of-reach"
    STORAGE = "storage"
    FAULT = "fault"


class Denied(Exception):
    """Nothing was changed. `details` are the figures that the explanation needs."""

    def __init__(self, reason: Denial | Refusal, **details: int | str) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details
