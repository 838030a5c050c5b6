"""The process's settings, from the environment or a `.env` file in the working folder."""

from typing import Literal

from platformdirs import user_data_path
from pydantic import Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict


def _default_database() -> str:
    return str(user_data_path("doudizhu-bot", appauthor=False) / "doudizhu.db")


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="DDZ_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        validate_by_name=True,
    )

    token: SecretStr | None = Field(default=None, validation_alias="DISCORD_TOKEN")
    database: str = Field(default_factory=_default_database, repr=False)
    api_url: str | None = None
    gateway_url: str | None = None
    picture_format: Literal["webp", "jpeg"] = "webp"
    max_tables: int = Field(default=250, ge=1)
    log_level: Literal["debug", "info", "warning", "error"] = "info"
