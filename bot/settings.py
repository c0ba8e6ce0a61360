"""What the host sets, in the environment or in `.env`."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.engine.refusal import Refusal

Seconds = Annotated[float, Field(ge=0, le=600, allow_inf_nan=False)]
Level = Annotated[
    Literal["DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"],
    BeforeValidator(lambda text: text.strip().upper()),
]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env", env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore"
    )

    discord_token: SecretStr = SecretStr("")
    data_dir: Path = Field(Path("data"), validate_default=True)
    log_level: Level = "INFO"
    hand_pause_seconds: Seconds = 8
    step_pause_seconds: Seconds = 1.5
    double_tap_seconds: Seconds = 0.6

    @field_validator("data_dir")
    @classmethod
    def _in_full(cls, folder: Path) -> Path:
        return folder.expanduser().resolve()

    @classmethod
    def read(cls) -> "Settings":
        try:
            return cls()
        except ValidationError as error:
            first = error.errors()[0]
            why = first["msg"].removeprefix("Input ")
            raise Refusal(f"The setting {str(first['loc'][0]).upper()} is wrong: it {why}.") from None
        except (OSError, ValueError):
            raise Refusal("The file .env cannot be read: check its permissions, and save it as UTF-8.") from None

    @property
    def database(self) -> Path:
        return self.data_dir / "homegame.db"

    @property
    def token(self) -> str:
        token = self.discord_token.get_secret_value().strip().removeprefix("Bot ")
        if not token:
            raise Refusal(
                "DISCORD_TOKEN is not set: copy .env.example to .env, and paste your bot's token there. "
                "To play without one, run `make demo` or `homegame demo`."
            )
        if not (token.isascii() and token.isprintable()) or " " in token:
            raise Refusal("DISCORD_TOKEN has a character that no token has: paste it again, with nothing around it.")
        return token
