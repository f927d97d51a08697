"""What is different in a room that plays over days."""

import pytest

from app.rooms.timers import DAY_SECONDS, HOUR_SECONDS


async def test_a_room_is_live_until_its_host_makes_it_slow(harness):
    ann, ben = await harness.lobby()
    assert ann.room["slow"] is False
    assert (await ben.refusal("configure", slow=True)).code == "not_host"
    await ann.do("configure", slow=True, timer=7 * DAY_SECONDS)
    assert (ann.room["slow"], ann.room["timer"]) == (True, 7 * DAY_SECONDS)


@pytest.mark.parametrize(
    ("slow", "timer", "limits"),
    [
        (True, HOUR_SECONDS - 1, "3600 to 604800"),
        (True, 7 * DAY_SECONDS + 1, "3600 to 604800"),
        (False, HOUR_SECONDS, "5 to 600"),
    ],
)
async def test_the_timer_must_suit_the_room(harness, slow, timer, limits):
    (ann,) = await harness.lobby(1)
    assert limits in (await ann.refusal("configure", slow=slow, timer=timer)).message
    assert ann.room["slow"] is False


async def test_a_running_game_can_change_its_pace(harness, clock):
    ann, _ = await harness.table(timer=30)
    await ann.do("configure", slow=True)
    assert (ann.room["timer"], ann.room["deadlines"]) == (0, [None, None])
    await ann.do("configure", timer=HOUR_SECONDS)
    await ann.do("configure", slow=True)
    assert ann.room["deadlines"] == [clock.time + 3_600_000] * 2
    await ann.do("configure", slow=False, timer=60)
    assert ann.room["deadlines"] == [clock.time + 60_000] * 2
