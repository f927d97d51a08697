"""What a host can set, through environment variables that start with `RACENIGHT_`."""

from pathlib import Path
from typing import Literal

from platformdirs import user_data_path
from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    """docs/hosting.md explains each. A rate of 0 means no limit."""

    model_config = SettingsConfigDict(env_prefix="RACENIGHT_", env_ignore_empty=True)

    redis_url: SecretStr | None = None
    data_dir: Path = Field(default_factory=lambda: user_data_path("racenight", appauthor=False))
    room_password: SecretStr | None = None
    metrics_token: SecretStr | None = None
    trusted_proxies: str = "127.0.0.1,::1"
    log_level: Literal["debug", "info", "warning", "error"] = "info"

    bot_delay: NonNegativeFloat = 0.45
    bot_processes: NonNegativeInt = 1

    lobby_days: PositiveFloat = 1
    game_days: PositiveFloat = 7
    replay_days: PositiveFloat = 30

    commands_per_second: NonNegativeFloat = 30
    rooms_per_minute: NonNegativeFloat = 30
    wrong_codes_per_minute: NonNegativeFloat = 60
    sockets_per_room: PositiveInt = 2000
    sockets_per_address: PositiveInt = 200
    max_rooms: PositiveInt = 20_000
    hello_seconds: PositiveFloat = 10
    heartbeat_seconds: PositiveFloat = 10

    tune_collector: bool = True
