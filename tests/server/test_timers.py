import pytest

from tests.server.harness import caught_up, eventually, notices


def highest(player):
    return player.prompt["actions"][-1]


async def run_out(clock, player, seconds=30):
    missed = notices(player).count("timed_out")
    clock.advance(seconds)
    await player.until(lambda: notices(player).count("timed_out") > missed)


async def test_there_is_no_timer_by_default(harness, clock):
    ann, _ = await harness.table()
    assert (ann.room["timer"], ann.room["deadlines"]) == (0, [None, None])
    assert clock.timers == []


async def test_when_time_runs_out_a_bot_makes_that_one_move(harness, clock):
    ann, ben = await harness.table(timer=30)
    assert ann.room["deadlines"] == [clock.time + 30_000] * 2
    await ann.act(highest(ann))
    assert ann.room["deadlines"] == [None, clock.time + 30_000]
    await run_out(clock, ben)
    assert not ben.room["seats"][1]["autopilot"]
    assert set(ben.room["deadlines"]) - {None} == {clock.time + 30_000}


async def test_after_two_in_a_row_the_bot_plays_at_once_until_the_player_takes_over(harness, clock):
    (ann,) = await harness.table(1, bots=["normal"], timer=30)
    await run_out(clock, ann)
    await ann.until(lambda: ann.prompt)
    assert not ann.room["seats"][0]["autopilot"]
    await run_out(clock, ann)
    assert ann.room["seats"][0]["autopilot"]
    await ann.until(lambda: ann.room["status"] == "finished")
    assert notices(ann).count("timed_out") == 2


async def test_a_move_in_between_forgives_a_missed_one(harness, clock):
    (ann,) = await harness.table(1, bots=["normal"], timer=30)
    await run_out(clock, ann)
    await ann.act()
    await ann.until(lambda: ann.prompt)
    await run_out(clock, ann)
    assert not ann.room["seats"][0]["autopilot"]


async def test_a_player_takes_over_by_switching_off_or_by_moving(open_harness):
    ann, ben = await (await open_harness(bot_delay=5)).table()
    for take_over in (lambda: ben.do("autopilot", on=False), ben.act):
        await ann.do("autopilot", on=True, member=ben.id)
        assert ann.room["seats"][1]["autopilot"]
        await take_over()
        assert not ben.room["seats"][1]["autopilot"]
    assert (await ben.refusal("autopilot", on=True, member=ann.id)).code == "not_host"


async def test_withdrawing_never_resets_a_timer(harness, clock):
    ann, _ = await harness.table(timer=30)
    deadlines = ann.room["deadlines"]
    clock.advance(20)
    await ann.act()
    await ann.do("withdraw")
    assert ann.room["deadlines"] == deadlines


async def test_a_pause_stops_moves_bots_and_timers(open_harness, clock):
    (ann,) = await (await open_harness(bot_delay=20)).table(1, bots=["easy"], timer=30)
    clock.advance(10)
    await ann.do("pause")
    assert (ann.room["paused"], clock.timers) == (True, [])
    assert (await ann.refusal("act", prompt=ann.prompt["id"], action=highest(ann))).code == "paused"
    clock.advance(3600)
    await ann.do("resume")
    assert ann.room["deadlines"] == [clock.time + 20_000, None]
    assert ann.view["waiting"] == [0, 1]


async def test_bots_that_choose_at_the_same_time_pause_once(open_harness, clock):
    (ann,) = await (await open_harness(bot_delay=2)).table(1, bots=["easy", "easy"])
    (timer,) = clock.timers
    assert timer.moment > clock.time
    assert ann.view["waiting"] == [0, 1, 2]
    clock.advance((timer.moment - clock.time) / 1000)
    await ann.until(lambda: ann.view["waiting"] == [0])


@pytest.mark.parametrize(("speed", "factor"), [("relaxed", 2), ("fast", 0.4)])
async def test_the_host_s_speed_scales_the_bots_pause(open_harness, clock, speed, factor):
    (ann,) = await (await open_harness(bot_delay=2)).table(1, bots=["easy"])
    assert ann.room["speed"] == "normal"
    usual = clock.timers[0].moment - clock.time
    await ann.do("configure", speed=speed)
    assert ann.room["speed"] == speed
    assert [timer.moment - clock.time for timer in clock.timers] == [round(usual * factor)]
    assert (await ann.refusal("configure", speed="warp")).code == "bad_command"


async def test_a_table_with_nobody_connected_pauses_and_costs_nothing(harness, clock):
    ann, ben = await harness.table(timer=30)
    await ann.close()
    await ben.close()
    await eventually(lambda: not harness.worker.hubs)
    assert clock.timers == []
    clock.advance(3600)
    back = await harness.connect(ann.code, ann.token)
    await back.until(lambda: back.room["deadlines"] == [clock.time + 30_000] * 2)
    assert "timed_out" not in notices(back)


@pytest.mark.parametrize("downtime", [18, -3600], ids=["an outage", "a clock set back"])
async def test_a_restart_costs_no_time_and_stops_no_bot(open_harness, clock, downtime):
    before = await open_harness(bot_delay=20)
    (ann,) = await before.table(1, bots=["easy"], timer=30)
    clock.advance(4)
    await before.stop()
    clock.advance(downtime)
    back = await (await open_harness(bot_delay=20)).connect(ann.code, ann.token)
    await back.until(lambda: back.room["deadlines"][0] == clock.time + 30_000)
    clock.advance(20)
    await back.until(lambda: back.view["waiting"] == [0])


async def test_reconnecting_buys_no_time(harness, clock):
    (ann,) = await harness.table(1, bots=["easy"], timer=30)
    await ann.close()
    await eventually(lambda: not harness.worker.hubs)
    clock.advance(20)
    back = await harness.connect(ann.code, ann.token)
    await back.do("chat", text="back")
    assert back.room["deadlines"][0] == clock.time + 10_000


async def test_a_seated_person_stands_in_for_a_host_who_is_gone_a_minute(harness, clock):
    ann, ben, cat = await harness.lobby(3)
    await ann.close()
    await ben.close()
    await cat.until(lambda: cat.presence["online"] == [cat.id])
    clock.advance(59)
    assert (await cat.refusal("add_bot")).code == "not_host"
    clock.advance(1)
    await cat.until(lambda: cat.room["host"] == cat.id)
    await cat.do("add_bot")
    assert (await cat.refusal("remove", member=ann.id)).code == "not_allowed"
    await harness.connect(ann.code, ann.token)
    await cat.until(lambda: cat.room["host"] == ann.id)
    assert (await cat.refusal("start")).code == "not_host"


async def test_a_stand_in_who_goes_too_is_stood_in_for(harness, clock):
    ann, ben, cat = await harness.lobby(3)
    for gone, recipient in ((ann, ben), (ben, cat)):
        await gone.close()
        await cat.until(lambda gone=gone: gone.id not in cat.presence["online"])
        clock.advance(60)
        await cat.until(lambda recipient=recipient: cat.room["host"] == recipient.id)
    await caught_up(cat)
    assert cat.room["owner"] == ann.id


async def test_a_stand_in_who_gives_up_their_seat_is_followed_at_once(harness, clock):
    ann, ben, cat = await harness.lobby(3)
    await ann.close()
    await cat.until(lambda: ann.id not in cat.presence["online"])
    clock.advance(60)
    await cat.until(lambda: cat.room["host"] == ben.id)
    await ben.do("leave")
    await cat.until(lambda: cat.room["host"] == cat.id)


@pytest.mark.parametrize(
    ("game", "options"),
    [("top-race", {}), ("dynamic-racing", {"garage": "random"})],
)
async def test_an_abandoned_turn_of_several_steps_is_one_miss(harness, clock, game, options):
    (ann,) = await harness.lobby(1, game, options)
    await ann.do("add_bot")
    await ann.do("configure", timer=30)
    await ann.do("start")
    await ann.do("ready")

    def room():
        return harness.worker.hubs[ann.code].cache.room

    def waits_for_ann():
        return ann.view["waiting"] == [0] and ann.room["deadlines"][0]

    steps = 0
    while steps < 2:
        await ann.until(waits_for_ann)
        await ann.act()
        await ann.until(waits_for_ann)
        before = room().table.moves[0]
        await run_out(clock, ann)
        await ann.until(waits_for_ann)
        steps = room().table.moves[0] - before
        assert room().table.missed[0] == 1
    assert ann.room["deadlines"][0] == clock.time + 30_000
    assert not ann.room["seats"][0]["autopilot"]
