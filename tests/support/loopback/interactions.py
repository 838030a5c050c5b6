"""Interactions: their delivery, their first answer, and what their token may do."""

import asyncio
from collections import OrderedDict
from dataclasses import dataclass, field

from tests.support.loopback import messages
from tests.support.loopback.limits import ApiError, Bucket
from tests.support.loopback.model import EPHEMERAL, LOADING, Channel, Message
from tests.support.loopback.validate import FILE_BYTES, check_choices, check_modal, require

COMMAND, COMPONENT, AUTOCOMPLETE, MODAL_SUBMIT = 2, 3, 4, 5
ANSWERS = {
    COMMAND: {4, 5, 9},
    COMPONENT: {4, 5, 6, 7, 9},
    AUTOCOMPLETE: {8},
    MODAL_SUBMIT: {4, 5, 6, 7},
}


@dataclass(eq=False, repr=False, slots=True)
class Interaction:
    """The handle on a command, click or choice."""

    server: object
    id: int
    type: int
    name: str
    user: object
    channel: Channel
    source: Message | None  # the message that was clicked
    at: float
    answer: int | None = None  # the first answer's type, 4 to 9
    latency: float | None = None
    message: Message | None = None  # what @original addresses
    followups: list = field(default_factory=list)
    modal: dict | None = None
    choices: list | None = None
    overdue: bool = False
    dead: bool = False
    bucket: Bucket = field(default_factory=Bucket)
    settled: asyncio.Future | None = None
    timer: asyncio.TimerHandle | None = None

    def __repr__(self):
        return f"{self.user.name}'s {self.name!r} in {self.channel}, answer {self.answer}"

    @property
    def token(self):
        return f"token-{self.id}"

    @property
    def replies(self):
        """The new messages that it has brought so far, a "thinking" one aside."""
        first = [self.message] if self.answer in (4, 5) and not self.message.loading else []
        return first + self.followups

    async def reply(self, within=5.0):
        """Waits for the first new message, be it an answer or a follow-up."""
        return (await self.server.until(lambda: self.replies, within, f"a reply to {self}"))[0]

    def settle(self):
        if self.timer:
            self.timer.cancel()
        if self.settled and not self.settled.done():
            self.settled.set_result(None)
        self.timer = self.settled = None
        self.server.changed()

    def payload(self, data):
        guild = self.channel.guild
        payload = {
            "id": str(self.id),
            "application_id": str(self.server.bot.id),
            "type": self.type,
            "token": self.token,
            "version": 1,
            "data": data,
            "channel_id": str(self.channel.id),
            "channel": self.channel.payload(),
            "locale": self.user.locale,
            "app_permissions": str(self.channel.permissions.value),
            "attachment_size_limit": FILE_BYTES,
            "authorizing_integration_owners": {"0": str(guild.id if guild else 0)},
            "context": 0 if guild else 1,
        }
        if self.source:
            payload["message"] = self.source.payload()
        if not guild:
            return payload | {"user": self.user.payload()}
        return payload | {
            "guild_id": str(guild.id),
            "guild": {"id": str(guild.id), "locale": guild.locale, "features": []},
            "guild_locale": guild.locale,
            "member": self.user.member_payload(),
        }


class Interactions:
    def __init__(self, server):
        self.server = server
        self.live = OrderedDict()  # by token, oldest first

    async def send(self, kind, name, user, channel, data, source=None, wait=True):
        server = self.server
        self.prune()
        new = Interaction(server, server.new_id(), kind, name, user, channel, source, server.now())
        self.live[new.token] = new
        server.counters.interactions += 1
        loop = asyncio.get_running_loop()
        new.settled = loop.create_future()
        if server.strict.answer_seconds is not None:
            new.timer = loop.call_later(server.strict.answer_seconds, self.miss, new)
        server.gateway.dispatch(channel.guild, "INTERACTION_CREATE", new.payload(data), 0)
        if wait:
            await new.settled
        return new

    def prune(self):
        while self.live and self.lapsed(next(iter(self.live.values()))):
            self.live.popitem(last=False)

    def lapsed(self, interaction):
        life = self.server.strict.token_seconds
        return life is not None and self.server.now() - interaction.at > life

    def check_deadline(self, interaction):
        limit = self.server.strict.answer_seconds
        if limit is not None and self.server.now() - interaction.at > limit:
            self.miss(interaction)

    def miss(self, interaction):
        if interaction.answer is None and not interaction.overdue:
            interaction.overdue = True
            self.server.counters.unanswered += 1
            self.server.violate("unanswered", repr(interaction))
            interaction.settle()

    def callback(self, call):
        server, interaction = self.server, call.interaction
        if interaction is None or interaction.dead or str(interaction.id) != call.path["id"]:
            raise ApiError(404, 10062, "Unknown interaction")
        self.check_deadline(interaction)
        if interaction.overdue:
            server.counters.late_answers += 1
            raise ApiError(404, 10062, "Unknown interaction", violation="late_answer")
        if interaction.answer and server.strict.one_answer:
            text = "Interaction has already been acknowledged."
            raise ApiError(400, 40060, text, violation="second_answer")
        kind = call.data.get("type")
        fits = kind in ANSWERS[interaction.type] and (kind not in (6, 7) or interaction.source)
        require(fits, "type", f"Type {kind} cannot answer this interaction.")
        self.apply(interaction, kind, call.data.get("data") or {}, call)
        interaction.answer, interaction.latency = kind, server.now() - interaction.at
        interaction.settle()
        if call.query.get("with_response") not in ("1", "true", "True"):
            return None
        about, resource = {"id": str(interaction.id), "type": interaction.type}, {"type": kind}
        if message := interaction.message:
            about["response_message_id"] = str(message.id)
            about["response_message_loading"] = message.loading
            about["response_message_ephemeral"] = message.ephemeral
            if kind != 6:
                resource["message"] = message.payload()
        return {"interaction": about, "resource": resource}

    def apply(self, interaction, kind, data, call):
        server, channel, user = self.server, interaction.channel, interaction.user
        if kind == 4:
            interaction.message = messages.create(server, channel, data, call, user)
        elif kind == 5:
            flags = data.get("flags") or 0
            require(not (server.strict.payloads and flags & ~EPHEMERAL), "flags", "Ephemeral only.")
            interaction.message = messages.create(server, channel, {}, call, user, flags | LOADING)
        elif kind == 6:
            interaction.message = interaction.source
        elif kind == 7:
            interaction.message = messages.edit(server, interaction.source, data, call)
        elif kind == 8:
            if server.strict.payloads:
                check_choices(data.get("choices"))
            interaction.choices = data.get("choices") or []
        else:
            if server.strict.payloads:
                check_modal(data)
            interaction.modal = data

    def holder(self, call):
        interaction = call.interaction
        if interaction is None or self.lapsed(interaction):
            raise ApiError(401, 50027, "Invalid Webhook Token", violation="expired_token")
        if interaction.dead:
            raise ApiError(401, 50027, "Invalid Webhook Token")
        if interaction.answer is None:
            raise ApiError(404, 10015, "Unknown Webhook", violation="unanswered_token")
        return interaction

    def addressed(self, call):
        interaction, wanted = self.holder(call), call.path["message"]
        own = [m for m in (interaction.message, *interaction.followups) if m]
        if wanted == "@original":
            message = interaction.message
        else:
            message = next((m for m in own if str(m.id) == wanted), None)
        if message is None and self.server.strict.bound_tokens:
            raise ApiError(404, 10008, "Unknown Message", violation="wrong_message")
        if message is None and wanted.isdigit():
            message = interaction.channel.by_id.get(int(wanted))
        messages.check_exists(message)
        return message

    def followup(self, call):
        interaction = self.holder(call)
        if interaction.answer == 5 and interaction.message.loading:
            # It takes the place of "thinking", and so keeps that message's audience.
            return messages.edit(self.server, interaction.message, call.data, call).payload()
        channel, user = interaction.channel, interaction.user
        interaction.followups.append(messages.create(self.server, channel, call.data, call, user))
        return interaction.followups[-1].payload()

    def edit(self, call):
        return messages.edit(self.server, self.addressed(call), call.data, call).payload()

    def fetch(self, call):
        return self.addressed(call).payload()

    def delete(self, call):
        messages.delete(self.server, self.addressed(call), call)
