"""The process's settings, from the environment or a `.env` file in the working folder."""

import difflib
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal
from urllib.parse import urlsplit

from dotenv import dotenv_values
from platformdirs import user_data_path
from pydantic import (
    Field,
    SecretStr,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.errors import CannotRun
from data.db.spelling import unquoted

ENV_FILE = Path(".env")
GET_A_TOKEN = (
    "Open your application at https://discord.com/developers/applications, press Reset Token "
    "on its Bot page, and put the token in a file named .env as DISCORD_TOKEN=..."
)
_ENCODING = "utf-8-sig"
_SCHEMES = {"api_url": ("https", "http"), "gateway_url": ("wss", "ws", "https", "http")}


def data_folder() -> Path:
    return user_data_path("doudizhu-bot", appauthor=False)


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="DDZ_",
        env_file=ENV_FILE,
        env_file_encoding=_ENCODING,
        env_ignore_empty=True,
        extra="ignore",
        validate_by_name=True,
        hide_input_in_errors=True,
    )

    token: SecretStr | None = Field(default=None, validation_alias="DISCORD_TOKEN")
    database: str = Field(default_factory=lambda: str(data_folder() / "doudizhu.db"), repr=False)
    api_url: str | None = None
    gateway_url: str | None = None
    nats_url: SecretStr | None = None
    nats_credentials: Path | None = None
    nats_ca: Path | None = None
    nats_certificate: Path | None = None
    picture_format: Literal["webp", "jpeg"] = "jpeg"
    max_tables: int = Field(default=250, ge=1)
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    monitor_port: int | None = Field(default=None, ge=1, le=65535)
    monitor_host: str = "127.0.0.1"
    https_proxy: SecretStr | None = Field(default=None, validation_alias="HTTPS_PROXY")

    @model_validator(mode="before")
    @classmethod
    def _unquoted(cls, given: dict[str, Any]) -> dict[str, Any]:
        bare = {name: unquoted(v) if isinstance(v, str) else v for name, v in given.items()}
        return {name: value for name, value in bare.items() if value != ""}

    @field_validator("picture_format", "log_level", mode="before")
    @classmethod
    def _in_any_case(cls, word: object) -> object:
        return word.strip().lower() if isinstance(word, str) else word

    @field_validator("database")
    @classmethod
    def _has_a_home(cls, database: str) -> str:
        if re.search(r"[\0-\x1f]", database):
            raise ValueError("In double quotes, \\ begins a control character; write / instead")
        try:
            Path(database.strip()).expanduser()
        except RuntimeError:
            raise ValueError("The home folder after the ~ is not known") from None
        return database

    @field_validator("api_url", "gateway_url")
    @classmethod
    def _is_a_url(cls, url: str | None, info: ValidationInfo) -> str | None:
        if url is None:
            return None
        schemes = _SCHEMES[str(info.field_name)]
        with suppress(ValueError):
            parts = urlsplit(url.strip())
            if parts.scheme in schemes and parts.hostname and parts.port != 0:
                return url.strip()
        raise ValueError(f"It should be a URL that starts with {schemes[0]}:// or {schemes[1]}://")

    @field_validator("nats_url")
    @classmethod
    def _are_nats_urls(cls, urls: SecretStr | None) -> SecretStr | None:
        if urls is None or all(map(_is_a_nats_url, urls.get_secret_value().split(","))):
            return urls
        raise ValueError(
            "It should be nats://host:4222 or tls://host:4222, or several with commas between. "
            "A user:password@ or token@ may come before the host, percent-encoded"
        )


def _is_a_nats_url(url: str) -> bool:
    with suppress(ValueError):
        parts = urlsplit(url.strip())
        is_bare = parts.path in ("", "/") and not (parts.query or parts.fragment)
        return (
            parts.scheme in ("nats", "tls") and bool(parts.hostname) and parts.port != 0 and is_bare
        )
    return False


def variable(field: str) -> str:
    name = "DISCORD_TOKEN" if field == "token" else field.upper()
    return name if name in ("DISCORD_TOKEN", "HTTPS_PROXY") else f"DDZ_{name}"


def load_settings() -> Settings:
    """Raises `CannotRun`, with a line for each thing that is wrong."""
    try:
        # UTF-16 with no mark at its start decodes well enough, to letters with zeros between.
        if ENV_FILE.is_file() and "\0" in ENV_FILE.read_text(encoding=_ENCODING):
            raise UnicodeError
        return Settings()
    except UnicodeError:
        raise CannotRun(
            f"{ENV_FILE.absolute()} is not UTF-8 text. Open it in Notepad, choose Save As, "
            "and set Encoding to UTF-8."
        ) from None
    except OSError as error:
        raise CannotRun(
            f"{ENV_FILE.absolute()} cannot be read: {error.strerror}. Let this user read it."
        ) from None
    except ValidationError as error:
        lines = [
            f"{variable(str(fault['loc'][0]))}: {fault['msg'].removeprefix('Value error, ')}. "
            "Correct it in .env or the environment, or remove it to get the default."
            for fault in error.errors()
        ]
        raise CannotRun("\n".join(lines)) from None


def unknown_variables() -> list[str]:
    """Those that look like ours and are not: most likely misspelt."""
    in_file = dotenv_values(ENV_FILE, encoding=_ENCODING) if ENV_FILE.is_file() else {}
    names = {name.upper() for name in (*os.environ, *in_file)}
    return sorted(
        {n for n in names if n.startswith("DDZ_")} - {*map(variable, Settings.model_fields)}
    )


def misspelt_variables() -> list[str]:
    """A line for each unknown one."""
    known, lines = [*map(variable, Settings.model_fields)], []
    for name in unknown_variables():
        meant = difflib.get_close_matches(name, known, n=1)
        advice = f"Did you mean {meant[0]}?" if meant else "docs/operations.md lists them."
        lines.append(f"{name} is not a setting. {advice}")
    return lines


def token_of(settings: Settings) -> str:
    token = settings.token.get_secret_value().strip().strip("\"'") if settings.token else ""
    token = token.removeprefix("Bot ").strip()
    if not token and Path(".env.txt").is_file():
        raise CannotRun("DISCORD_TOKEN is not set, as .env.txt is not read. Rename it to .env.")
    if not token:
        raise CannotRun(f"DISCORD_TOKEN is not set. {GET_A_TOKEN}")
    if not (token.isascii() and token.isprintable()):
        raise CannotRun(f"DISCORD_TOKEN holds characters that no token has. {GET_A_TOKEN}")
    return token
