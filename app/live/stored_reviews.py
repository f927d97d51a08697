"""Storing reviews. Each is kept like a replay, under an id that follows from its replay's."""

import gzip
from collections.abc import Iterable

from app.store import Store
from engines import GAMES

MOST_SEATS = max(game.max_players for game in GAMES.values())


def review_id(replay_id: str, seat: int) -> str:
    return f"{replay_id}:review:{seat}"


def review_ids(replay_ids: Iterable[str]) -> list[str]:
    """Of every review that these replays could have."""
    return [review_id(each, seat) for each in replay_ids for seat in range(MOST_SEATS)]


async def load_review(store: Store, replay_id: str, seat: int) -> bytes | None:
    packed = await store.load_replay(review_id(replay_id, seat))
    return packed and gzip.decompress(packed)


async def save_review(store: Store, replay_id: str, seat: int, review: bytes) -> None:
    """Keep it for as long as its replay. A store that is nearly full keeps its room for games."""
    seconds = await store.replay_seconds_left(replay_id)
    if seconds and not await store.nearly_full():
        await store.save_replay(review_id(replay_id, seat), gzip.compress(review), seconds)
