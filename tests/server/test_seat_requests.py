"""Asking for a seat, getting one's own back, and the owner's earlier token."""

import pytest

from tests.server.harness import caught_up, eventually, names, notices


def request_of(host):
    return host.room["seat_requests"][-1]["id"]


async def claim(harness, player):
    """A new device that says it is this player."""
    device = await harness.connect(player.code)
    await device.do("request_seat", same_as=player.id)
    return device


async def leave_a_game_against_a_bot(harness):
    """Ann leaves once the bot has moved, since a move saved after that restarts her absence."""
    (ann,) = await harness.table(1, bots=["easy"])
    await ann.until(lambda: ann.view["waiting"] == [0])
    await ann.close()
    await eventually(lambda: not harness.worker.hubs)
    return ann


async def stand_in_for(owner, other, clock):
    await owner.close()
    await other.until(lambda: owner.id not in other.presence["online"])
    clock.advance(60)
    await other.until(lambda: other.room["host"] == other.id)


async def test_a_request_is_room_state_and_a_watcher_who_never_asked_has_none(harness):
    ann, _ = await harness.table()
    quiet, lou = await harness.connect(ann.code), await harness.connect(ann.code)
    await quiet.do("watch", name="Quinn")
    await lou.do("request_seat", name="Lou")
    reloaded = await harness.connect(ann.code, ann.token)
    (request,) = reloaded.room["seat_requests"]
    assert (request["member"], request["same_as"]) == (lou.id, None)


@pytest.mark.parametrize("closer", ["host", "asker"])
async def test_a_request_that_was_closed_can_be_made_again(harness, closer):
    ann, ben = await harness.table()
    lou = await harness.connect(ann.code)
    await lou.do("request_seat", name="Lou")
    request = request_of(lou)
    assert (await ben.refusal("decline_request", request=request)).code == "not_host"
    assert (await lou.refusal("approve_request", request=request)).code == "not_host"
    await (ann if closer == "host" else lou).do("decline_request", request=request)
    await lou.do("request_seat")
    assert request_of(lou) != request


async def test_any_free_seat_is_an_empty_one_or_a_bot_s_and_never_a_person_s(open_harness):
    harness = await open_harness(bot_delay=5)
    (ann,) = await harness.lobby(1)
    await ann.do("add_bot")

    async def ask(name):
        asker = await harness.connect(ann.code)
        await asker.do("request_seat", name=name)
        return request_of(asker)

    await ann.do("approve_request", request=await ask("Ben"))
    await ann.do("start")
    await ann.do("approve_request", request=await ask("Cat"))
    assert (await ann.refusal("approve_request", request=await ask("Dan"))).code == "no_free_seat"
    assert (names(ann), len(ann.room["seat_requests"])) == (["Ann", "Cat", "Ben"], 1)


async def test_an_approval_is_for_the_request_that_the_host_saw(harness):
    ann, ben = await harness.table(bots=["easy"])
    lou = await harness.connect(ann.code)
    await lou.do("request_seat", name="Lou")
    seen = request_of(lou)
    await lou.do("request_seat", same_as=ben.id)
    assert (await ann.refusal("approve_request", request=seen)).code == "no_such_request"


async def test_a_taken_name_says_whose_it_is_and_that_person_gets_their_seat_back(harness):
    ann, ben = await harness.lobby()
    await ann.do("add_bot")
    device, ben_id = await harness.connect(ann.code), ben.id
    assert (await device.refusal("join", name="axle")).frame["args"]["member"] is None
    taken = (await device.refusal("join", name="ben")).frame["args"]
    await device.do("request_seat", same_as=taken["member"])
    await ann.do("approve_request", request=request_of(device))
    await caught_up(device, ben)
    assert (device.id, ben.id, ann.room["seat_requests"]) == (ben_id, None, [])
    assert (ann.chat[-1]["notice"], ann.chat[-1]["same_person"]) == ("seat_handed", True)


async def test_the_host_cannot_hand_her_own_identity_away(harness):
    ann, _ = await harness.table()
    device = await claim(harness, ann)
    await device.do("watch", name="Lou")
    for refused in (
        await ann.refusal("approve_request", request=request_of(device)),
        await ann.refusal("hand_seat", member=ann.id, to=device.id, same_person=True),
    ):
        assert refused.frame["args"] == {"reason": "own_identity"}


@pytest.mark.parametrize("mischief", ["none", "leaves", "gives the role away", "is removed"])
async def test_the_owner_s_earlier_token_wins_back_her_role_and_seat(open_harness, clock, mischief):
    harness = await open_harness(bot_delay=500)
    ann, ben = await harness.table(2, "dynamic-racing")
    await stand_in_for(ann, ben, clock)
    second_tab = await claim(harness, ann)
    await ben.do("approve_request", request=request_of(second_tab))
    await second_tab.until(lambda: second_tab.id == ann.id == second_tab.room["host"])
    if mischief == "leaves":
        await second_tab.do("leave")
    elif mischief != "none":
        await second_tab.do("give_host", member=ben.id)
    if mischief == "is removed":
        await ben.do("remove", member=ann.id)

    back = await harness.connect(ann.code, ann.token)
    assert back.received("state")[0]["you"] == ann.id == back.room["host"] == back.room["owner"]
    assert (names(back), back.view["me"]) == (["Ann", "Ben"], ann.view["me"])
    await ben.until(lambda: "returned" in notices(ben))
    if mischief != "is removed":
        await second_tab.until(lambda: second_tab.id is None)
        assert second_tab.view["me"] is None


async def test_no_number_of_hand_overs_pushes_the_first_token_out(harness, clock):
    ann, ben = await harness.table()
    holder = ann
    for _ in range(10):
        await stand_in_for(holder, ben, clock)
        holder = await claim(harness, ann)
        await ben.do("approve_request", request=request_of(holder))
        await ben.until(lambda: ben.room["host"] == ann.id and ann.id in ben.presence["online"])
        await holder.catch_up()
    assert (await harness.connect(ann.code, ann.token)).id == ann.id


@pytest.mark.parametrize("away_before_asking", [0, 45, 3600])
async def test_a_game_against_bots_is_reclaimed_once_its_person_has_been_away_a_minute(
    harness, clock, away_before_asking
):
    ann = await leave_a_game_against_a_bot(harness)
    clock.advance(away_before_asking)
    device = await claim(harness, ann)
    if away_before_asking < 60:
        clock.advance(59 - away_before_asking)
        await device.do("sync")
        assert device.state["seat"] is None
        clock.advance(1)
    await device.until(lambda: device.id == ann.id)
    await device.act()
    assert (await harness.connect(ann.code, ann.token)).id == ann.id


async def test_a_lone_player_who_is_not_the_owner_reclaims_on_the_same_terms(open_harness, clock):
    harness = await open_harness(bot_delay=500)
    ann, ben = await harness.table()
    await ann.do("leave")
    for player in (ann, ben):
        await player.close()
    await eventually(lambda: not harness.worker.hubs)
    clock.advance(60)
    device = await claim(harness, ben)
    await device.until(lambda: device.id == ben.id)
    back = await harness.connect(ann.code, ben.token)
    assert (back.state["seat"], back.room["owner"]) == (1, ann.id)


async def test_time_in_which_the_room_was_played_elsewhere_is_no_absence(
    open_harness, redis_process, clock
):
    one, other = [await open_harness(redis_url=redis_process.url) for _ in range(2)]
    ann = await leave_a_game_against_a_bot(one)
    clock.advance(3600)
    elsewhere = await other.connect(ann.code, ann.token)
    await elsewhere.act()
    await elsewhere.close()
    await eventually(lambda: not other.worker.hubs)
    device = await claim(one, ann)
    await device.do("sync")
    assert device.state["seat"] is None


async def test_a_mute_follows_a_person_to_a_new_device(harness):
    ann, ben = await harness.table()
    await ann.do("mute", member=ben.id)
    device = await claim(harness, ben)
    await ann.do("approve_request", request=request_of(device))
    assert (await device.refusal("chat", text="boo")).code == "muted"


async def test_who_left_a_finished_game_can_ask_under_their_own_name(harness):
    ann, ben = await harness.table()
    await ann.do("end_game")
    await ben.do("leave")
    await ben.do("request_seat", name="Ben")
    assert ben.room["seat_requests"][0]["member"] == ben.id


@pytest.mark.parametrize("obstacle", ["she is here", "locked", "another person"])
async def test_nothing_else_is_approved_unasked(harness, clock, obstacle):
    ann, *others = await harness.table(1 + (obstacle == "another person"), bots=["easy"])
    device = await claim(harness, ann)
    await ann.do("configure", locked=obstacle == "locked")
    if obstacle != "she is here":
        for player in (ann, *others):
            await player.close()
        await device.until(lambda: device.presence["online"] == [device.id])
    clock.advance(3600)
    await device.do("sync")
    assert (device.state["seat"], len(device.room["seat_requests"])) == (None, 1)
