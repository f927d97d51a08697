"""What a host can set, through environment variables that start with `RACENIGHT_`."""

import re
from pathlib import Path
from typing import Annotated, Literal

from platformdirs import user_data_path
from pydantic import (
    AfterValidator,
    AnyUrl,
    BeforeValidator,
    Field,
    IPvAnyInterface,
    NonNegativeFloat,
    PositiveInt,
    SecretStr,
    TypeAdapter,
    UrlConstraints,
    ValidationError,
)
from pydantic_settings import BaseSettings, SettingsConfigDict
from redis.asyncio import ConnectionPool

PREFIX = "RACENIGHT_"

_INTERFACE: TypeAdapter[IPvAnyInterface] = TypeAdapter(IPvAnyInterface)
_REDIS_URL: TypeAdapter[AnyUrl] = TypeAdapter(
    Annotated[AnyUrl, UrlConstraints(allowed_schemes=["redis", "rediss", "unix"])]
)
_REDIS_URL_FORM = (
    "it must look like redis://user:password@host:6379/0, or rediss:// for TLS. "
    "In a password, write / as %2F, # as %23 and ? as %3F"
)
_PUSH_ORIGIN = re.compile(r"https?://(\*\.)?[a-z0-9][a-z0-9.-]*(:[0-9]+)?")
_KNOWN_PUSH_SERVICES = (
    "https://fcm.googleapis.com,https://*.push.services.mozilla.com,"
    "https://*.push.apple.com,https://*.notify.windows.com"
)


def _networks(text: str) -> str:
    """A list of addresses and networks, in the one form that uvicorn trusts."""
    entries = text.lower().replace("localhost", "127.0.0.1 ::1").replace(",", " ").split()
    if "*" in entries:
        return "*"
    networks = []
    for entry in entries or [text]:
        try:
            networks.append(str(_INTERFACE.validate_python(entry).network))
        except ValidationError:
            raise ValueError(f"{entry!r} is not an address, a network, localhost or *") from None
    return ",".join(networks)


def _usable_redis_url(secret: SecretStr) -> SecretStr:
    """No message quotes the URL, since any part of a malformed one may be its password."""
    text = secret.get_secret_value().strip()
    try:
        url = _REDIS_URL.validate_python(text)
        pool = ConnectionPool.from_url(text)
    except ValueError:
        raise ValueError(_REDIS_URL_FORM) from None
    database = (url.path or "").strip("/") or "0"
    if (
        url.fragment
        or "@" in (url.query or "")
        or not (url.scheme == "unix" or database.isdecimal())
    ):
        raise ValueError(_REDIS_URL_FORM)
    try:
        pool.connection_class(**pool.connection_kwargs)
    except TypeError:
        names = ", ".join(name for name, _ in url.query_params())
        raise ValueError(f"an option is unknown among: {names}. For TLS, use rediss://") from None
    return SecretStr(text)


def _push_origins(text: str) -> str:
    origins = [entry.rstrip("/") for entry in text.lower().replace(",", " ").split()]
    for origin in origins or [text]:
        if not _PUSH_ORIGIN.fullmatch(origin):
            raise ValueError(f"{origin!r} is not an origin such as https://*.push.example.com")
    return ",".join(origins)


def _level_name(text: str) -> str:
    name = text.strip().lower()
    return "warning" if name == "warn" else name


Days = Annotated[float, Field(gt=0, le=36_500)]
Seconds = Annotated[float, Field(gt=0, le=86_400)]
LogLevel = Annotated[Literal["debug", "info", "warning", "error"], BeforeValidator(_level_name)]


class Settings(BaseSettings):
    """docs/hosting.md explains each. A rate of 0 means no limit."""

    model_config = SettingsConfigDict(env_prefix=PREFIX, env_ignore_empty=True, allow_inf_nan=False)

    redis_url: Annotated[SecretStr, AfterValidator(_usable_redis_url)] | None = None
    data_dir: Annotated[Path, AfterValidator(Path.expanduser)] = Field(
        default_factory=lambda: user_data_path("racenight", appauthor=False)
    )
    room_password: SecretStr | None = None
    metrics_token: SecretStr | None = None
    trusted_proxies: Annotated[str, AfterValidator(_networks)] = "127.0.0.1,::1"
    log_level: LogLevel = "info"

    push: bool = True
    push_services: Annotated[str, AfterValidator(_push_origins)] = _KNOWN_PUSH_SERVICES
    push_contact: Annotated[str, Field(pattern=r"^[^\s@:]+@[^\s@]+$")] = "racenight@example.com"

    bot_delay: Annotated[float, Field(ge=0, le=86_400)] = 0.45
    bot_processes: Annotated[int, Field(ge=0, le=1024)] = 1
    review_processes: Annotated[int, Field(ge=1, le=1024)] = 1
    review_niceness: Annotated[int, Field(ge=0, le=19)] = 10

    lobby_days: Days = 1
    game_days: Days = 7
    slow_days: Days = 30
    group_days: Days = 90
    replay_days: Days = 30

    commands_per_second: NonNegativeFloat = 30
    rooms_per_minute: NonNegativeFloat = 30
    games_per_day: NonNegativeFloat = 300
    wrong_codes_per_minute: NonNegativeFloat = 60
    sockets_per_room: PositiveInt = 2000
    sockets_per_address: PositiveInt = 200
    max_rooms: PositiveInt = 20_000
    review_queue: PositiveInt = 16
    reviews_per_address: PositiveInt = 8
    review_seconds: Seconds = 180
    hello_seconds: Seconds = 10
    heartbeat_seconds: Seconds = 10

    tune_collector: bool = True
