"""The checks that `ddz doctor` adds for workers. It joins nothing and takes no lease."""

import asyncio
import secrets
from typing import TYPE_CHECKING

from bot.cluster.calls import subject_of
from bot.cluster.nats_link import NatsLink, NotDelivered
from bot.cluster.status import describe
from bot.errors import CannotRun
from bot.runtime.process import shared_target, storage_trouble
from bot.settings import Settings
from bot.tasks import cancel_and_wait
from data.cluster import roster
from data.cluster.session import Session
from data.errors import StorageError

if TYPE_CHECKING:
    from nats.aio.msg import Msg

_ECHO_S = 2


async def check_nats(settings: Settings) -> str:
    """With a request to itself, as one worker makes of another."""
    link, subject = NatsLink(settings), subject_of(secrets.token_hex(6))

    async def echo(message: "Msg") -> None:
        await link.publish(message.reply, b"")

    connection = asyncio.create_task(link.keep_connected(subject, echo))
    try:
        await link.first_attempt()
        await link.request(subject, b"", _ECHO_S)
    except (NotDelivered, TimeoutError):
        raise CannotRun(
            f"NATS at {link.shown} does not carry requests. Let this user publish and subscribe "
            "to ddz.> and _INBOX.>."
        ) from None
    finally:
        await cancel_and_wait(connection)
    return f"{link.shown} carries requests."


async def check_workers(settings: Settings) -> str:
    try:
        session = Session(shared_target(settings))
        try:
            set_up = await session.value("SELECT to_regclass('workers') IS NOT NULL")
            found = roster.read(await session.value(roster.QUERY) if set_up else "{}")
        finally:
            session.close()
    except StorageError as error:
        raise storage_trouble(error) from None
    if not any(member.silent_s < roster.LEASE_S for member in found.workers.values()):
        return "None is running."
    counts = f"Workers: {len(found.workers)}. Shards: {found.shards}."
    return "\n".join([counts, *describe(found)])
