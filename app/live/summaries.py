"""Storing the summaries of a room's past games.

Each is kept like a replay, under an id that follows from its replay's. So it comes and goes with
that replay, and the history adds nothing to the snapshot that every move saves.
"""

from collections.abc import Iterable

from app.live.expiry import room_seconds
from app.live.services import Services
from app.rooms.history import history_view
from app.rooms.model import Room
from app.rooms.snapshot import read_entry
from app.rooms.timers import DAY_SECONDS
from engines.game import Json


def summary_id(replay_id: str) -> str:
    return f"{replay_id}:summary"


def with_summaries(replay_ids: Iterable[str]) -> list[str]:
    return [each for replay_id in replay_ids for each in (replay_id, summary_id(replay_id))]


async def load_history(services: Services, room: Room) -> Json:
    ids = [summary_id(replay_id) for replay_id in room.replays]
    stored = await services.store.load_replays(ids) if ids else []
    history = history_view(room, [read_entry(each) if each else None for each in stored])
    return history | {"kept_days": room_seconds(room, services.settings) / DAY_SECONDS}
