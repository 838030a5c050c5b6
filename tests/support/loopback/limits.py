"""What the server enforces, and its record of what the bot did."""

from collections import Counter
from dataclasses import dataclass, field


@dataclass
class Strictness:
    """Set a field to None or False to turn it off. Rates are (requests, seconds)."""

    global_rate: tuple[int, float] | None = (50, 1.0)
    channel_rate: tuple[int, float] | None = (5, 5.0)
    token_rate: tuple[int, float] | None = (5, 2.0)
    answer_seconds: float | None = 3.0
    token_seconds: float | None = 900.0
    one_answer: bool = True
    bound_tokens: bool = True
    payloads: bool = True
    permissions: bool = True
    stale_clicks: bool = True
    privileged_intents: bool = True
    upload_delay: tuple[float, float] | None = None

    @classmethod
    def unthrottled(cls, **changes):
        """Everything but the rate limits, for games played at full speed."""
        return cls(**{"global_rate": None, "channel_rate": None, "token_rate": None, **changes})


@dataclass
class Counters:
    requests: Counter = field(default_factory=Counter)  # by route name
    global_requests: int = 0
    uploads: int = 0
    uploaded_bytes: int = 0
    rate_limited: Counter = field(default_factory=Counter)  # global, channel, token, injected
    invalid_requests: int = 0  # 401, 403 and 429, which Discord counts toward an IP ban
    interactions: int = 0
    unanswered: int = 0  # no first answer in time
    late_answers: int = 0  # those of the unanswered whose answer came afterwards
    stale_clicks: int = 0
    identifies: int = 0
    resumes: int = 0
    violations: Counter = field(default_factory=Counter)  # by kind


@dataclass(frozen=True)
class Violation:
    kind: str
    detail: str


class ApiError(Exception):
    """An error reply. `violation` names the rule broken, where the bot is to blame."""

    def __init__(self, status, code, text, *, violation=None, extra=None, headers=None):
        super().__init__(text)
        self.status = status
        self.body = {"code": code, "message": text, **(extra or {})}
        self.violation = violation
        self.headers = headers or {}


class Refused(Exception):
    """Discord's client would not let a user do this, so the bot never hears of it."""


def too_many(retry_after, scope, *, violation=None):
    headers = {"Retry-After": str(int(retry_after) + 1), "X-RateLimit-Scope": "user"}
    if scope == "global":
        headers |= {"X-RateLimit-Global": "true", "X-RateLimit-Scope": "global"}
    return ApiError(
        429,
        0,
        f"You are being rate limited ({scope}).",
        violation=violation,
        extra={"retry_after": round(retry_after + 0.001, 3), "global": scope == "global"},
        headers=headers,
    )


class Bucket:
    """A window that opens with its first request, as Discord's headers describe."""

    __slots__ = ("resets", "used")

    def __init__(self):
        self.resets = float("-inf")
        self.used = 0

    def take(self, rate, now):
        limit, seconds = rate
        if now >= self.resets:
            self.resets, self.used = now + seconds, 0
        if self.used >= limit:
            return False
        self.used += 1
        return True
