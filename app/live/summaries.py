"""Storing the summaries of a room's past games.

Each is kept like a replay, under an id that follows from its replay's. So it comes and goes with
that replay, and the history adds nothing to the snapshot that every move saves.
"""

from collections.abc import Iterable

from app.rooms.history import history_view
from app.rooms.model import Room
from app.rooms.snapshot import read_entry
from app.store import Store
from engines.game import Json


def summary_id(replay_id: str) -> str:
    return f"{replay_id}:summary"


def with_summaries(replay_ids: Iterable[str]) -> list[str]:
    return [each for replay_id in replay_ids for each in (replay_id, summary_id(replay_id))]


async def load_history(store: Store, room: Room) -> Json:
    ids = [summary_id(replay_id) for replay_id in room.replays]
    stored = await store.load_replays(ids) if ids else []
    return history_view(room, [read_entry(each) if each else None for each in stored])
