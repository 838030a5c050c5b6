"""Where a database is, how to connect to it, and how to word its failures."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from sqlalchemy import URL, NullPool, make_url
from sqlalchemy.event import listen
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from data.db import files
from data.db.spelling import is_like_a_url, names_a_folder, unquoted
from data.errors import Damaged, SetupError, StorageError

_SCHEME = re.compile(r"([A-Za-z][A-Za-z0-9+.-]+):/")
# `make_url` alone would take a password that asyncpg cuts short at a / ? # or @, and misread an
# empty port, a fragment or an IPv6 address in a list of hosts. It gets only the named parts.
_URL_SHAPE = re.compile(
    r"postgresql:(//(?P<login>[^/?#@]*@)?"
    r"([^/?#@:[]*(?P<ipv6>\[[^]@]*\]))?(?P<names>[^/?#@:[]*)((?P<port>:[0-9]+)|:)?|(?!//))"
    r"(?P<rest>[/?][^#@]*)?(#[^@]*)?"
)
_POSTGRES_SCHEMES = {"postgresql", "postgres", "postgresql+asyncpg"}
_SQLITE_FAULTS = {"SQLITE_ERROR", "SQLITE_CONSTRAINT", "SQLITE_MISUSE", "SQLITE_MISMATCH"}
# SQLSTATE classes that mean our statement or values were wrong, and not the server.
_POSTGRES_FAULTS = {"22", "23", "42"}
_POSTGRES_DAMAGE = {"XX001", "XX002"}
_NO_PRIVILEGE = "42501"
_BAD_URL = (
    "The database URL cannot be read. Write it as postgresql://user:password@host:5432/name, "
    "with any / ? # or @ in the password percent-encoded."
)


@dataclass(frozen=True)
class Target:
    """A SQLite file or a PostgreSQL URL. `shown` is safe to print."""

    shown: str
    path: Path | None = None
    url: str = field(default="", repr=False)  # as written, since asyncpg is the one to read it
    passwords: tuple[str, ...] = field(default=(), repr=False)
    session_name: str = "doudizhu-bot"  # as PostgreSQL lists our connections

    @classmethod
    def parse(cls, target: str) -> "Target":
        target = unquoted(target)
        if target and not is_like_a_url(target):
            return cls._file(target)
        scheme = _SCHEME.match(target)
        if scheme is None or scheme[1].lower() not in _POSTGRES_SCHEMES:
            raise SetupError("The database must be a file path or a postgresql:// URL.")
        url = "postgresql" + target[len(scheme[1]) :]
        if not (shape := _URL_SHAPE.fullmatch(url)):
            raise SetupError(_BAD_URL)
        login, ipv6, names, port, rest = shape.groupdict("").values()
        parts = make_url(f"postgresql://{login}{ipv6 or names}{port}{rest}")
        name = "" if parts.database is None else f"/{parts.database}"
        shown = f"postgresql://{parts.host or ''}{port}{name}"
        if "password=" in shown or (parts.port or 0) > 65535:
            raise SetupError(_BAD_URL)
        passwords = (parts.password, *parts.normalized_query.get("password", ()))
        return cls(shown, url=url, passwords=tuple(filter(None, passwords)))

    @classmethod
    def _file(cls, written: str) -> "Target":
        files.check_library()
        try:
            path = Path(written).expanduser().resolve()
            is_folder = path.is_dir() or (names_a_folder(written) and not path.exists())
        except RuntimeError:
            raise SetupError(f"{written} cannot be found. Write its full path.") from None
        except OSError as error:
            raise SetupError(f"{written} cannot be used: {error.strerror}.") from None
        if is_folder:
            raise SetupError(f"{path} is a folder. Name a file in it, such as doudizhu.db.")
        return cls(str(path), path)

    def engine(self, patience_s: float, statement_s: float | None) -> AsyncEngine:
        """An engine that neither pools nor begins transactions: `Database` does both."""
        options: dict[str, Any] = {"poolclass": NullPool, "isolation_level": "AUTOCOMMIT"}
        # Values include seeds and hands, which must stay out of exceptions and so out of logs.
        options["hide_parameters"] = True
        if self.path:
            url = URL.create("sqlite+aiosqlite", database=str(self.path))
            if uri := files.read_only_uri(self.path):
                url = url.set(database=uri, query={"uri": "true"})
            engine = create_async_engine(url, connect_args={"timeout": patience_s}, **options)
            # SQLAlchemy closes a connection whose statement was cancelled, without a rollback.
            # SQLite would then keep the write lock until the statement's cursor is collected.
            listen(engine.sync_engine, "handle_error", lambda e: setattr(e, "is_disconnect", False))
            return engine
        _asyncpg()
        return create_async_engine(
            "postgresql+asyncpg://",
            async_creator=lambda: self.connect(patience_s, statement_s),
            **options,
        )

    async def connect(self, patience_s: float, statement_s: float | None = None) -> Any:
        """A bare asyncpg connection."""
        try:
            return await _asyncpg().connect(
                self.url,
                timeout=patience_s,
                command_timeout=statement_s,
                server_settings={"application_name": self.session_name},
            )
        except ValueError:
            raise SetupError(_BAD_URL) from None

    @contextmanager
    def explained(self) -> Iterator[None]:
        """Turn the drivers' errors into `StorageError`."""
        try:
            yield
        except StorageError:
            raise
        except Exception as error:
            if explained := self.explain(error):
                raise explained from None
            raise

    def explain(self, error: BaseException) -> StorageError | None:
        """The owner's version of a driver's error, or None where the fault is in our code."""
        if isinstance(error, DBAPIError) and error.orig is not None:
            error = error.orig.__cause__ or error.orig
        if isinstance(error, StorageError):
            return error
        if isinstance(error, sqlite3.Error):
            code = "_".join(getattr(error, "sqlite_errorname", "SQLITE_MISUSE").split("_")[:2])
            if code == "SQLITE_NOTADB":
                return SetupError(
                    f"{self.shown} is not a database, or is damaged. "
                    "Choose another path, or restore a backup."
                )
            if code == "SQLITE_CORRUPT":
                return Damaged.at(self.shown)
            return None if code in _SQLITE_FAULTS else self._unusable(StorageError, error)
        if self.path:
            return None
        state = getattr(error, "sqlstate", None) or ""
        if state[:2] in {"28", "3D"} or state == _NO_PRIVILEGE:
            return self._unusable(SetupError, error)
        if state in _POSTGRES_DAMAGE:
            return Damaged.at(self.shown)
        if state[:2] in _POSTGRES_FAULTS:
            return None
        if isinstance(error, OSError) or type(error).__module__.startswith("asyncpg"):
            return self._unusable(StorageError, error)
        return None

    def _unusable(self, kind: type[StorageError], error: BaseException) -> StorageError:
        reason = str(error).partition("\n")[0] or "it did not answer in time"
        for password in self.passwords:
            reason = reason.replace(password, "***")
        return kind(f"The database at {self.shown} cannot be used: {reason.rstrip('.')}.")


def _asyncpg() -> Any:
    try:
        import asyncpg
    except ImportError:
        raise SetupError(
            "PostgreSQL needs the postgres extra: pip install 'doudizhu-bot[postgres]'."
        ) from None
    return asyncpg
