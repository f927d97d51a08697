from app.rooms.opening import LONGEST_WAIT_SECONDS
from tests.server.harness import caught_up, notices

GAME = "top-race"


def has_moved(player):
    return any(event["type"] in ("bid", "pass") for event in player.events)


async def test_bots_wait_until_every_person_is_ready(harness, clock):
    ann, ben = await harness.table(2, GAME, bots=["normal"])
    assert ann.room["unready"] == [0, 1]
    clock.advance(LONGEST_WAIT_SECONDS - 1)
    await ann.do("ready")
    assert ann.room["unready"] == [1]
    assert [timer.moment for timer in clock.timers] == [clock.time + 1000 * LONGEST_WAIT_SECONDS]
    assert not has_moved(ann)
    await ben.do("ready")
    assert (ben.room["unready"], ben.room["opens_at"]) == ([], None)
    await ann.until(lambda: has_moved(ann))


async def test_a_client_that_only_moves_is_never_kept_waiting(harness):
    (ann,) = await harness.table(1, GAME, bots=["normal"])
    await ann.act()
    await ann.until(lambda: any(event.get("seat") == 1 for event in ann.events))


async def test_the_wait_for_somebody_absent_ends_but_they_still_get_their_look(harness, clock):
    ann, ben = await harness.table(2, GAME, bots=["normal"])
    await ben.close()
    await ann.do("ready")
    clock.advance(LONGEST_WAIT_SECONDS)
    await ann.until(lambda: has_moved(ann))
    assert (ann.room["unready"], ann.room["opens_at"]) == ([1], None)


async def test_a_seat_on_autopilot_is_not_waited_for(harness):
    ann, ben = await harness.table(2, GAME)
    await ann.do("ready")
    await ann.do("autopilot", member=ben.id, on=True)
    await ann.until(lambda: has_moved(ann))


async def test_move_timers_start_when_the_auction_opens(harness, clock):
    ann, ben = await harness.table(2, GAME, timer=10)
    clock.advance(4)
    await ann.do("ready")
    assert ann.room["deadlines"] == [clock.time + 10_000] * 2
    clock.advance(10)
    await ann.until(lambda: ann.room["opens_at"] is None)
    assert ann.room["deadlines"] == [clock.time + 10_000] * 2
    assert "timed_out" not in notices(ann)
    clock.advance(10)
    await ben.until(lambda: notices(ben).count("timed_out") == 2)
    assert ben.room["unready"] == []


async def test_a_pause_stops_the_wait_from_running_out(harness, clock):
    (ann,) = await harness.table(1, GAME, bots=["normal"])
    await ann.do("pause")
    clock.advance(600)
    await ann.do("resume")
    await caught_up(ann)
    assert ann.room["opens_at"] == clock.time + 1000 * LONGEST_WAIT_SECONDS


async def test_a_game_without_an_auction_waits_for_nobody(harness):
    ann, _ = await harness.table(2, GAME, options={"stockmarket": True})
    assert (ann.room["unready"], ann.room["opens_at"]) == ([], None)
    watcher = await harness.connect(ann.code)
    assert (await watcher.refusal("ready")).code == "not_seated"
