"""The hosting page says what the code does."""

import re

from prometheus_client.metrics import MetricWrapperBase

from app import metrics
from app.live import cached_room, cheers, client, hub, parsing, rate_limits
from app.rooms import change, cup, moderation, play, text
from app.settings import Settings
from app.store import redis, redis_connection, sqlite
from app.store.base import RECENT_ENTRIES
from app.web import bodies, protocol, server, uploads
from engines.records import MAX_RECORD_BYTES
from tests.hosting.manual import rows
from tests.support.processes import ROOT


def as_written(default):
    if default is None:
        return "none"
    return str(default).lower() if isinstance(default, str | bool) else f"{default:g}"


def test_every_setting_is_listed_with_its_default():
    defaults = {
        f"RACENIGHT_{name.upper()}": as_written(field.default)
        for name, field in Settings.model_fields.items()
        if name != "data_dir"
    }
    listed = rows("Settings") | rows("Expiry") | rows("Limits that you can set")
    assert listed == {**defaults, "RACENIGHT_DATA_DIR": "the user's data folder"}


def test_every_variable_of_composes_own_is_listed():
    used = set(re.findall(r"\$\{(\w+)", (ROOT / "compose.yaml").read_text()))
    assert rows("Settings of compose").keys() == used - rows("Settings").keys()


def test_every_fixed_limit_has_its_figure():
    assert rows("Fixed limits") == {
        "A frame, or the body that makes a room": f"{parsing.MAX_FRAME_BYTES >> 10} KiB",
        "Their JSON's nesting": f"{parsing.MAX_NESTING} levels",
        "A record to open": f"{MAX_RECORD_BYTES >> 20} MiB",
        f"Records over {uploads.SMALL_RECORD_BYTES >> 20} MiB being opened at once, by a worker": (
            f"{uploads.LARGE_RECORDS_AT_ONCE}"
        ),
        "Time to send a header": f"{protocol.HEADER_SECONDS} s",
        "Time to send a body": f"{bodies.BODY_SECONDS} s",
        "Silence while sending a body": f"{bodies.SILENCE_SECONDS} s",
        "An idle HTTP connection": f"{server.KEEP_ALIVE_SECONDS} s",
        "WebSocket pings": f"{protocol.PINGS_PER_SECOND} a second",
        "Chat by one person": (
            f"{rate_limits.PERSON_BURST} at once, "
            f"then {rate_limits.PERSON_LINES_PER_SECOND} a second"
        ),
        "Chat and other commands by all of a room's spectators": (
            f"{rate_limits.ROOM_BURST} at once, then {rate_limits.ROOM_LINES_PER_SECOND} a second"
        ),
        "Cheers by one person": f"{cheers.BURST} at once, then {cheers.PER_SECOND} a second",
        "Redis's memory in use": f"{redis.FULL_SHARE:.0%}",
        "Free disk space, with SQLite": f"{sqlite.RESERVED_BYTES >> 20} MiB",
        "A name": f"{text.NAME_LENGTH} characters",
        "A chat line": f"{text.CHAT_LENGTH} characters",
        "Chat kept": f"{RECENT_ENTRIES} entries",
        "Members without a seat, in a room": f"{change.UNSEATED_MEMBERS}",
        "Removed or muted people that a room remembers": f"{moderation.TOKENS_KEPT}",
        "People in a room's cup": f"{cup.ENTRIES_KEPT}",
        "A seat's moves in a game, while it may withdraw": f"{play.MOVES_WITH_WITHDRAWAL}",
        "Time for Redis to answer": f"{redis_connection.TIMEOUT_SECONDS} s",
        "Replays that a room keeps": f"{cached_room.REPLAYS_KEPT}",
        "Extra sockets for a full room's players": f"{hub._RESERVED_SOCKETS}",
        "Frames waiting for one socket": f"{client.BACKLOG_BYTES >> 20} MiB",
    }


def test_every_metric_is_listed_by_the_name_that_prometheus_sees():
    ours = [value for value in vars(metrics).values() if isinstance(value, MetricWrapperBase)]
    families = [family for metric in ours for family in metric.describe()]
    names = {family.name + "_total" * (family.type == "counter") for family in families}
    assert rows("Metrics").keys() == names
