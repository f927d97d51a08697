"""What is different in a room that plays over days."""

from unittest.mock import Mock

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


async def test_nobody_stands_in_for_an_absent_host(harness, clock):
    ann, ben = await harness.table(slow=True)
    await ann.close()
    await ben.until(lambda: ben.presence["online"] == [ben.id])
    assert clock.timers == []
    clock.advance(DAY_SECONDS)
    assert (await ben.refusal("pause")).code == "not_host"


async def test_a_host_who_was_stood_in_for_gets_the_role_back(harness, clock):
    ann, ben = await harness.table()
    await ann.close()
    await ben.until(lambda: ben.presence["online"] == [ben.id])
    clock.advance(60)
    await ben.until(lambda: ben.room["host"] == ben.id)
    await ben.do("configure", slow=True)
    await harness.connect(ann.code, ann.token)
    await ben.until(lambda: ben.room["host"] == ann.id)


async def test_a_stranger_cannot_take_over_an_absent_player_s_room(harness, clock):
    (ann,) = await harness.table(1, bots=["easy"], slow=True)
    await ann.until(lambda: ann.view["waiting"] == [0])
    await ann.close()
    stranger = await harness.connect(ann.code)
    await stranger.until(lambda: ann.id not in stranger.presence["online"])
    await stranger.do("request_seat", same_as=ann.id)
    assert clock.timers == []
    clock.advance(DAY_SECONDS)
    await stranger.do("chat", text="anybody?")
    assert stranger.state["seat"] is None


@pytest.mark.parametrize(("timer", "days"), [(0, 2), (7 * DAY_SECONDS, 9)])
async def test_a_room_outlasts_its_timer_in_the_lobby_and_in_play(open_harness, timer, days):
    harness = await open_harness(slow_days=2, game_days=1)
    ann, _ = await harness.lobby()
    harness.store.save = save = Mock(wraps=harness.store.save)
    await ann.do("configure", slow=True, timer=timer)
    await ann.do("start")
    assert [call.args[2].keep_seconds for call in save.call_args_list] == [days * DAY_SECONDS] * 2


async def test_an_auction_opens_at_once_and_each_person_still_gets_their_look(harness, clock):
    ann, _ = await harness.table(2, "top-race", bots=["normal"], slow=True, timer=DAY_SECONDS)
    await ann.until(lambda: any(event.get("seat") == 2 for event in ann.events))
    assert (ann.room["unready"], ann.room["opens_at"]) == ([0, 1], None)
    assert ann.room["deadlines"][:2] == [clock.time + 1000 * DAY_SECONDS] * 2
