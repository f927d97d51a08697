"""How long a group's room and its replays are kept."""

import pytest

from app.live.summaries import with_summaries
from app.rooms.timers import DAY_SECONDS
from app.store.redis import replay_key, room_keys
from tests.server.harness import finish


@pytest.fixture
def redis(redis_process):
    with redis_process.client() as client:
        yield client


@pytest.fixture
async def harness(open_harness, redis_process):
    return await open_harness(redis_url=redis_process.url)


def days_left(redis, player):
    """Of the room, and of its first replay and that game's summary."""
    keys = room_keys(player.code)[0], *map(replay_key, with_summaries(player.room["replays"]))
    return [round(redis.ttl(key) / DAY_SECONDS) for key in keys]


async def test_a_game_against_bots_makes_no_group(harness, redis):
    (ann,) = await harness.table(1, bots=["easy"])
    await finish(ann)
    assert days_left(redis, ann) == [7, 30, 30]


async def test_a_group_s_replays_are_renewed_with_its_room_but_only_once_a_day(
    harness, redis, clock
):
    ann, ben = await harness.table()
    await finish(ann, ben)
    assert days_left(redis, ann) == [90, 91, 91]

    for each in with_summaries(ann.room["replays"]):
        redis.expire(replay_key(each), 50 * DAY_SECONDS)
    clock.advance(DAY_SECONDS - 1)
    await ann.do("rematch")
    assert days_left(redis, ann) == [90, 50, 50]
    clock.advance(2)
    await ann.do("remove", member=ben.id)
    assert days_left(redis, ann) == [90, 91, 91]
