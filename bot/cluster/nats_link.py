"""A worker's connection to NATS, which it keeps trying to have."""

import asyncio
import logging
import ssl
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any
from urllib.parse import unquote, urlsplit

from bot.errors import CannotRun, CannotRunNow
from bot.settings import Settings

try:
    import nats.errors
    from nats.aio.client import Client
except ImportError:
    raise CannotRun(
        "DDZ_NATS_URL needs the cluster extra: pip install 'doudizhu-bot[cluster]'."
    ) from None

if TYPE_CHECKING:
    from nats.aio.msg import Msg

log = logging.getLogger(__name__)

Receive = Callable[["Msg"], Awaitable[None]]
_RETRY_S = 0.5
_FAILURES = (nats.errors.Error, OSError)


class NotDelivered(Exception):
    """Nobody got the request, whereas after a `TimeoutError` somebody may have."""


class NatsLink:
    def __init__(self, settings: Settings) -> None:
        """Raises `CannotRun` where a file that the settings name cannot be used."""
        assert settings.nats_url is not None
        urls = [urlsplit(url.strip()) for url in settings.nats_url.get_secret_value().split(",")]
        servers = [f"{url.scheme}://{url.netloc.rpartition('@')[2]}" for url in urls]
        self.shown = ", ".join(servers)
        self.connections = 0  # so far
        self._options: dict[str, Any] = {"servers": servers, **_tls(settings)}
        # The library would send them as they are written, with their percent signs.
        if login := next((url for url in urls if url.username), None):
            user = unquote(login.username or "")
            self._options |= (
                {"token": user}
                if login.password is None
                else {"user": user, "password": unquote(login.password)}
            )
        if settings.nats_credentials:
            self._options["user_credentials"] = _credentials(settings)
        self._client = Client()
        self._first_outcome: asyncio.Future[CannotRun | None] = asyncio.Future()
        self._untried = len(servers)
        self._in_trouble = False

    @property
    def connected(self) -> bool:
        return self._client.is_connected

    async def keep_connected(self, subject: str, receive: Receive) -> None:
        """The library reconnects by itself, but gives up after some refusals by the server."""
        while True:
            self._client, closed = Client(), asyncio.Event()
            try:
                await self._connect(closed)
                await self._client.subscribe(subject, cb=receive)
                await self._connected()
                while not self._client.is_closed:
                    await closed.wait()
                    closed.clear()
            except Exception as error:
                await self._failed(error)
            finally:
                with suppress(*_FAILURES):
                    async with asyncio.timeout(_RETRY_S):
                        await self._client.close()
            await asyncio.sleep(_RETRY_S)

    async def _connect(self, closed: asyncio.Event) -> None:
        async def note_closed() -> None:
            closed.set()

        await self._client.connect(
            **self._options,
            name="doudizhu-bot",
            error_cb=self._failed,
            closed_cb=note_closed,
            reconnected_cb=self._connected,
            max_reconnect_attempts=-1,
            reconnect_time_wait=_RETRY_S,  # type: ignore[arg-type]
            ping_interval=2,
            pending_size=0,  # an event that had waited out an outage would be stale
        )

    async def _connected(self) -> None:
        self.connections += 1
        self._in_trouble = False
        log.info("Connected to NATS at %s", self.shown)
        if not self._first_outcome.done():
            self._first_outcome.set_result(None)

    async def _failed(self, error: Exception) -> None:
        explained = self._explain(error)
        if not self._first_outcome.done():
            self._untried -= 1
            if not (self._untried and isinstance(explained, CannotRunNow)):
                self._first_outcome.set_result(explained)
        elif not self._in_trouble:
            log.warning("%s", explained)
        self._in_trouble = True

    async def first_attempt(self) -> None:
        """Raises `CannotRun` if NATS refuses these settings, and `CannotRunNow` if it is down."""
        if error := await asyncio.shield(self._first_outcome):
            raise error

    def _explain(self, error: Exception) -> CannotRun:
        """In our own words, since the library's may quote a message."""
        said = str(error).lower()
        if "authoriz" in said or "authentic" in said:
            return CannotRun(
                f"NATS at {self.shown} refuses this worker's login. "
                "Check the user, password or token in DDZ_NATS_URL, or DDZ_NATS_CREDENTIALS."
            )
        if "permissions violation" in said:
            return CannotRun(
                f"NATS at {self.shown} has to let this user publish and subscribe to ddz.> and "
                "_INBOX.>."
            )
        if isinstance(error, ssl.SSLCertVerificationError):
            return CannotRun(
                f"The certificate of NATS at {self.shown} is not trusted: "
                f"{error.verify_message.rstrip('.')}. Name its authority's file in DDZ_NATS_CA."
            )
        if isinstance(error, ssl.SSLError | nats.errors.SecureConnWantedError):
            return CannotRun(
                f"TLS with NATS at {self.shown} failed. Check that the server offers it, and "
                "whether it wants a DDZ_NATS_CERTIFICATE."
            )
        unreached = f"NATS at {self.shown} cannot be reached ({type(error).__name__})."
        # A refusal of the client's certificate comes after the handshake, and may be just a reset.
        if "tls://" in self.shown and not isinstance(error, ConnectionRefusedError):
            unreached += " If it is running, check whether it wants a DDZ_NATS_CERTIFICATE."
        return CannotRunNow(unreached)

    async def request(self, subject: str, payload: bytes, within_s: float) -> bytes:
        if not self.connected:
            raise NotDelivered
        try:
            return (await self._client.request(subject, payload, within_s)).data
        except (nats.errors.NoRespondersError, nats.errors.MaxPayloadError):
            raise NotDelivered from None
        except _FAILURES:
            raise TimeoutError from None

    async def publish(self, subject: str, payload: bytes, reply: str = "") -> bool:
        """False while NATS is known to be down."""
        try:
            await self._client.publish(subject, payload, reply)
        except _FAILURES:
            return False
        return True


def _tls(settings: Settings) -> dict[str, ssl.SSLContext]:
    if not (settings.nats_ca or settings.nats_certificate):
        return {}
    name = "DDZ_NATS_CA"
    try:
        context = ssl.create_default_context(cafile=settings.nats_ca)
        if settings.nats_certificate:
            name = "DDZ_NATS_CERTIFICATE"
            context.load_cert_chain(settings.nats_certificate, password="")
    except ssl.SSLError:
        raise CannotRun(
            f"{name} is not a PEM file of the right kind. DDZ_NATS_CA holds certificates, and "
            "DDZ_NATS_CERTIFICATE one certificate with its unencrypted key."
        ) from None
    except OSError as error:
        raise CannotRun(f"The file in {name} cannot be read: {error.strerror}.") from None
    return {"tls": context}


def _credentials(settings: Settings) -> str:
    assert settings.nats_credentials is not None
    try:
        written = settings.nats_credentials.read_bytes()
    except OSError as error:
        raise CannotRun(
            f"The file in DDZ_NATS_CREDENTIALS cannot be read: {error.strerror}."
        ) from None
    # The library would search a file without them for ever.
    if b"BEGIN NATS USER JWT" not in written or b"BEGIN USER NKEY SEED" not in written:
        raise CannotRun("DDZ_NATS_CREDENTIALS is not a .creds file, with a user's JWT and seed.")
    return str(settings.nats_credentials)
