"""Requests to whoever holds a shard: directly within this worker, and otherwise over NATS.

A call is always answered. A post is answered only if it cannot be delivered, which halves its cost.
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Coroutine
from inspect import iscoroutine
from typing import TYPE_CHECKING, Any

import orjson

from bot.cluster.nats_link import NatsLink, NotDelivered
from bot.tables.denial import Denial, Denied
from bot.tasks import Tasks
from data.cluster.roster import Lease, Member, Roster
from data.errors import StorageError

if TYPE_CHECKING:
    from nats.aio.msg import Msg

log = logging.getLogger(__name__)

# Takes a request's name and body. It returns the answer, or a coroutine that does.
Receiver = Callable[[str, Any], Any]
Reply = dict[str, Any]  # has `answer` or `denied`, or neither where the lease is not served there

WITHIN_S = 2.0  # which leaves one of Discord's three for saying that it failed
_ONE_TRY_S = 1.0
_BETWEEN_TRIES_S = 0.1
_HEARD_LATELY_S = 1
_RETURNED_WITHIN_S = 1  # a later one is from a worker that was frozen, and would act too late
_MOST_RETURNABLE = 4000  # more than are posted in that time
EVICTED = "evicted"
_CALL, _POST = "call", "post"


def subject_of(address: str, kind: str = _CALL) -> str:
    """A worker listens to each kind. A post comes back with its number for a kind."""
    return f"ddz.{address}.{kind}"


class Calls:
    def __init__(self, link: NatsLink, address: str, roster: Callable[[], Roster]) -> None:
        self.receivers: dict[int, Receiver] = {}  # by lease
        self.on_evicted: Callable[[int], None] = lambda worker_id: None
        self.tasks = Tasks()
        self._link = link
        self._address = address
        self._roster = roster
        self._posts = 0
        # By a recent post's number: when it was sent, and what to do if it comes back.
        self._returnable: dict[int, tuple[float, Callable[[], object]]] = {}

    def is_local(self, shard: int) -> bool:
        holder = self._roster().holder(shard)
        return holder is not None and holder.address == self._address

    async def call(self, shard: int, name: str, body: Any, within_s: float = WITHIN_S) -> Any:
        """It follows a shard that is changing hands. Raises `Denied`.

        One holder may get the request twice, but two holders never both get it.
        """
        deadline_s, perhaps_heard_by = time.monotonic() + within_s, None
        while (left_s := deadline_s - time.monotonic()) > 0:
            lease, holder = self._roster().leases.get(shard), self._roster().holder(shard)
            if lease and holder and perhaps_heard_by in (None, lease.id):
                try:
                    reply = await self._send(lease, holder, name, body, min(left_s, _ONE_TRY_S))
                    if "answer" in reply:
                        return reply["answer"]
                    if "denied" in reply:
                        raise Denied(Denial(reply["denied"]))
                except NotDelivered:
                    pass
                except TimeoutError:
                    perhaps_heard_by = lease.id
            await asyncio.sleep(_BETWEEN_TRIES_S)
        raise Denied(Denial.OUT_OF_REACH)

    async def post(self, shard: int, name: str, body: Any, on_return: Callable[[], object]) -> bool:
        """False, and nothing is sent, unless the holder is another worker and seems well.

        It is lost if that worker has just frozen, or NATS has just failed.
        """
        roster = self._roster()
        to = roster.holder(shard)
        if not (to and to.on_nats and to.silent_s < _HEARD_LATELY_S) or to.address == self._address:
            return False
        self._posts += 1
        self._returnable[self._posts] = time.monotonic(), on_return
        self._returnable.pop(self._posts - _MOST_RETURNABLE, None)
        payload = orjson.dumps([roster.leases[shard].id, name, body])
        back = subject_of(self._address, str(self._posts))
        return await self._link.publish(subject_of(to.address, _POST), payload, back)

    async def _send(self, lease: Lease, to: Member, name: str, body: Any, within_s: float) -> Reply:
        if to.address == self._address:
            reply = self._answer(lease.id, name, body)
            return reply if isinstance(reply, dict) else await reply
        request = orjson.dumps([lease.id, name, body])
        return dict(
            orjson.loads(await self._link.request(subject_of(to.address), request, within_s))
        )

    async def tell_all(self, name: str, body: Any) -> None:
        """Every shard that can be reached at once."""
        for member in list(self._roster().workers.values()):
            if member.address == self._address:
                self._answer_for_all(name, body)
            else:
                await self.tell(member, name, body)

    async def tell(self, member: Member, name: str, body: Any) -> None:
        await self._link.publish(subject_of(member.address), orjson.dumps([None, name, body]))

    async def receive(self, message: "Msg") -> None:
        try:
            kind = message.subject.rpartition(".")[2]
            if kind.isdecimal():  # from its receiver, or from NATS where there is none
                self._returned(int(kind))
                return
            lease_id, name, body = orjson.loads(message.data)
            if name == EVICTED:
                self.on_evicted(body)
            elif lease_id is None:
                self._answer_for_all(name, body)
            elif isinstance(reply := self._answer(lease_id, name, body), dict):
                if kind == _CALL or not reply:
                    await self._link.publish(message.reply, orjson.dumps(reply))
            else:
                self.tasks.start(self._reply_later(message.reply, reply), "answer to a worker")
        except Exception:
            log.exception("A message from NATS could not be handled")

    def _returned(self, number: int) -> None:
        if number in self._returnable:
            sent_s, on_return = self._returnable.pop(number)
            if time.monotonic() - sent_s < _RETURNED_WITHIN_S:
                on_return()

    async def _reply_later(self, subject: str, reply: Awaitable[Reply]) -> None:
        await self._link.publish(subject, orjson.dumps(await reply))

    def _answer_for_all(self, name: str, body: Any) -> None:
        for receiver in list(self.receivers.values()):
            receiver(name, body)

    def _answer(self, lease_id: int, name: str, body: Any) -> Reply | Awaitable[Reply]:
        if lease_id not in self.receivers:
            return {}
        answer = self.receivers[lease_id](name, body)
        return _when_answered(answer) if iscoroutine(answer) else {"answer": answer}


async def _when_answered(answering: Coroutine[Any, Any, Any]) -> Reply:
    try:
        return {"answer": await answering}
    except Denied as denied:
        # The rules' refusals are about a game, so the person is in one.
        ours = isinstance(denied.reason, Denial)
        return {"denied": denied.reason if ours else Denial.SEATED_ELSEWHERE}
    except StorageError:
        return {"denied": Denial.STORAGE}
