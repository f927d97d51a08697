"""Standing orders: the server makes some of a player's decisions, as they said in secret."""

import json

import pytest

from tests.server.harness import caught_up, notices

COLOURS = ["white", "green", "blue", "magenta", "yellow"]
PREFERENCE = {"type": "preference", "colours": COLOURS, "sets_first": False}


def bids(player, limit):
    return {"type": "highest_bids", "limits": {player.view["grid"][0]: limit}, "most_cars": 6}


async def reach_the_gifts(ann, ben):
    await ann.act({"type": "play", "card": 5})
    await ben.act({"type": "play", "card": 4})


async def test_two_orders_settle_a_car_between_them(harness):
    ann, ben = await harness.table(game="top-race")
    await ann.do("set_order", order=bids(ann, 90_000))
    await ben.do("set_order", order=bids(ben, 40_000))
    first, second = ann.view["grid"][:2]
    await ann.until(lambda: ann.view["auction"]["car"] == second)
    assert (ann.view["cars"][first]["owner"], ann.view["cars"][first]["price"]) == (0, 50_000)
    assert ann.view["waiting"] == [0, 1]
    assert "timed_out" not in notices(ann)


@pytest.mark.parametrize("patches", [False, True])
async def test_an_order_reaches_its_owner_alone(harness, patches):
    ann, ben = await harness.table(patches=patches)
    watcher = await harness.connect(ann.code, patches=patches)
    await ann.do("set_order", order=PREFERENCE)
    again = await harness.connect(ann.code, ann.token)
    await caught_up(ben, watcher)
    assert ann.state["order"] == again.state["order"] == PREFERENCE
    assert "sets_first" not in json.dumps([ben.frames, watcher.frames])
    await ann.do("set_order", order=None)
    assert ann.state["order"] is None


async def test_whoever_takes_over_a_seat_gets_no_order_with_it(harness):
    ann, ben = await harness.table()
    await ben.do("set_order", order=PREFERENCE)
    cat = await harness.watcher(ann.code, "Cat")
    await ann.do("hand_seat", member=ben.state["you"], to=cat.state["you"])
    await cat.until(lambda: cat.state["seat"] == 1)
    await reach_the_gifts(ann, cat)
    await caught_up(ann, cat)
    assert cat.view["waiting"] == [0, 1]
    assert "sets_first" not in json.dumps(cat.frames)


async def test_a_choice_that_is_taken_back_is_left_to_the_player_that_once(harness):
    ann, ben = await harness.table()
    await ann.do("set_order", order=PREFERENCE)
    await reach_the_gifts(ann, ben)
    await ann.until(lambda: ann.view["phase"] == "gather" and ann.state["sealed"])
    await ann.do("withdraw")
    await caught_up(ann, ben)
    await ann.act({"type": "pass"})
    await ben.act({"type": "pass"})
    await caught_up(ann, ben)
    assert sum(ann.view["seats"][0]["chips"].values()) == 0
    await ann.act({"type": "play", "card": 4})
    await ben.act({"type": "play", "card": 5})
    await ann.until(lambda: sum(ann.view["seats"][0]["chips"].values()) == 1)


async def test_a_bad_order_is_refused_and_the_last_one_stays(harness):
    ann, _ = await harness.table()
    await ann.do("set_order", order=PREFERENCE)
    refusal = await ann.refusal("set_order", order={**PREFERENCE, "colours": ["{white}"]})
    assert refusal.code == "bad_order"
    assert "each colour once" in refusal.message
    assert ann.state["order"] == PREFERENCE
    watcher = await harness.connect(ann.code)
    assert (await watcher.refusal("set_order", order=PREFERENCE)).code == "not_seated"


async def test_an_order_ends_with_its_game(harness):
    ann, _ = await harness.table()
    await ann.do("set_order", order=PREFERENCE)
    for command in "end_game", "rematch", "start":
        await ann.do(command)
        assert ann.state["order"] is None
