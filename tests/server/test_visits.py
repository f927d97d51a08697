"""The mark of what each person has seen of a slow room."""

import pytest

from tests.server.harness import caught_up

LOTS = 10**9


async def play_a_round(ann, ben):
    await ann.act({"type": "play", "card": 5})
    await ben.act({"type": "play", "card": 4})
    await ann.catch_up()


async def test_a_mark_reaches_its_owner_s_other_devices_and_nobody_else(harness):
    ann, ben = await harness.table(slow=True, patches=True)
    lobby = {"game": 0, "event": 0, "chat": 2, "ended": True}
    assert ann.state["seen"] == ben.state["seen"] == lobby
    await play_a_round(ann, ben)
    event = ann.events[-1]["n"]
    await ann.do("mark_seen", event=event, chat=2)
    tablet = await harness.connect(ann.code, ann.token)
    await caught_up(ben)
    mark = {"game": 1, "event": event, "chat": 2, "ended": False}
    assert ann.state["seen"] == tablet.state["seen"] == mark
    assert ben.state["seen"] == lobby


async def test_a_mark_goes_neither_back_nor_beyond_what_has_happened(harness):
    ann, ben = await harness.table(slow=True)
    await play_a_round(ann, ben)
    mark = {"game": 1, "event": ann.events[-1]["n"], "chat": 2, "ended": False}
    for number in (LOTS, 0):
        await ann.do("mark_seen", event=number, chat=number, ended=True)
        assert ann.state["seen"] == mark


async def test_the_next_game_s_mark_starts_afresh(harness):
    ann, ben = await harness.table(slow=True)
    await play_a_round(ann, ben)
    await ann.do("end_game")
    await ann.do("mark_seen", event=LOTS, chat=LOTS, ended=True)
    assert ann.state["seen"]["ended"]
    await ann.do("rematch")
    await ann.do("start")
    await ann.do("mark_seen", event=0, chat=0)
    assert ann.state["seen"] == {"game": 2, "event": 0, "chat": 3, "ended": False}


async def test_nothing_is_missed_from_before_a_game_became_slow(harness):
    ann, ben = await harness.table()
    await play_a_round(ann, ben)
    assert ann.state["seen"] is None
    await ann.do("configure", slow=True)
    assert ann.state["seen"]["event"] == ann.events[-1]["n"]
    await ann.do("configure", slow=False)
    assert ann.state["seen"] is None


@pytest.mark.parametrize(("event", "code"), [(-1, "bad_command"), (0, "no_such_member")])
async def test_a_mark_needs_a_member_and_a_number(harness, event, code):
    (ann,) = await harness.lobby(1)
    stranger = await harness.connect(ann.code)
    assert (await stranger.refusal("mark_seen", event=event, chat=0)).code == code
