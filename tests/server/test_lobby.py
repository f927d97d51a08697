import asyncio

import pytest

from tests.server.harness import caught_up, names


async def test_everyone_starts_as_a_spectator_the_host_too(harness):
    room = await harness.create()
    host = await harness.connect(room["code"], room["token"])
    guest = await harness.connect(room["code"])
    assert [frame["type"] for frame in guest.frames[:2]] == ["welcome", "state"]
    assert guest.frames[0]["protocol"] == 1
    assert host.token == room["token"] != guest.token
    assert host.state["seat"] is guest.state["seat"] is guest.id is None
    assert host.room["host"] == host.id
    assert (guest.room["status"], guest.view, guest.prompt) == ("lobby", None, None)


async def test_a_spectators_arrival_saves_nothing(harness):
    ann, _ = await harness.table()
    before = await harness.store.revision(ann.code)
    await harness.connect(ann.code)
    await ann.until(lambda: ann.presence["watching"] == 1)
    assert await harness.store.revision(ann.code) == before


@pytest.mark.parametrize(
    ("command", "fields", "code", "cause"),
    [
        ("join", {"name": ""}, "bad_name", "empty"),
        ("join", {"name": "\u3164\u200d"}, "bad_name", "visible"),
        ("join", {"name": "x" * 21}, "bad_name", "20 characters"),
        ("join", {"name": " a NN "}, "name_taken", "Ann is taken"),
        ("join", {"name": 7}, "bad_command", "name"),
        ("join", {}, "bad_command", "name"),
        ("start", {}, "not_host", "host"),
        ("add_bot", {}, "not_host", "host"),
        ("configure", {"locked": True}, "not_host", "host"),
        ("leave", {}, "not_seated", "no seat"),
        ("act", {"prompt": "1", "action": {}}, "wrong_status", "not started"),
        ("chat", {"text": " "}, "bad_chat", "empty"),
        ("chat", {"text": "x" * 501}, "bad_chat", "500"),
        ("chat", {"text": "/dance"}, "unknown_command", "/help"),
        ("chat", {"text": "/join"}, "bad_name", "/join Alex"),
        ("dance", {}, "unknown_command", "dance"),
    ],
)
async def test_a_guests_bad_command_names_its_cause_and_changes_nothing(
    harness, command, fields, code, cause
):
    (ann,) = await harness.lobby(1)
    before = await harness.store.load(ann.code)
    refused = await (await harness.connect(ann.code)).refusal(command, **fields)
    assert refused.code == code
    assert cause in refused.message
    assert await harness.store.load(ann.code) == before


@pytest.mark.parametrize(
    ("command", "fields", "code", "cause"),
    [
        ("start", {}, "too_few_players", "at least 2"),
        ("add_bot", {"level": "genius"}, "bad_command", "'easy', 'normal' or 'hard'"),
        ("configure", {"game": "chess"}, "unknown_game", "black-friday"),
        ("configure", {"options": {"turbo": 1}}, "bad_option", "turbo"),
        ("configure", {"options": {"youngest_first": [0, 0]}}, "bad_option", "every seat once"),
        ("configure", {"locked": True, "timer": 2}, "bad_option", "5 to 600"),
        ("remove", {"member": "nobody"}, "no_such_member", "id"),
        ("pause", {}, "wrong_status", "not started"),
    ],
)
async def test_the_hosts_bad_command_names_its_cause_and_changes_nothing(
    harness, command, fields, code, cause
):
    (ann,) = await harness.lobby(1)
    before = await harness.store.load(ann.code)
    refused = await ann.refusal(command, **fields)
    assert refused.code == code
    assert cause in refused.message
    assert await harness.store.load(ann.code) == before


async def test_two_who_go_for_the_last_seat_get_one_seat_and_one_message(harness):
    ann, *_ = await harness.lobby(3)
    rivals = {name: await harness.connect(ann.code) for name in ("Xan", "Yul")}
    answers = await asyncio.gather(
        *(who.answer_to({"id": "j", "type": "join", "name": name}) for name, who in rivals.items())
    )
    assert sorted(answer.get("code", "seated") for answer in answers) == ["seated", "table_full"]
    await ann.catch_up()
    assert len(ann.room["seats"]) == 4


async def test_joining_again_renames_and_takes_no_second_seat(harness):
    (ann,) = await harness.lobby(1)
    await ann.do("join", name="ANN")
    assert names(ann) == ["ANN"]


async def test_a_bot_never_takes_a_persons_name(harness):
    (ann,) = await harness.lobby(1)
    await ann.do("join", name="axle")
    await ann.do("add_bot", level="easy")
    assert [(seat["name"], seat["bot"]) for seat in ann.room["seats"]][1] == ("Bolt", "easy")


async def test_commands_can_be_typed_into_the_chat(harness):
    (ann,) = await harness.lobby(1)
    ben = await harness.connect(ann.code)
    assert "/join NAME" in (await ben.do("chat", text="/help"))["text"]
    await ben.do("chat", text="/join Ben Hur")
    await ben.do("chat", text="/leave")
    assert names(ben) == ["Ann"]
    await ben.do("chat", text="/JOIN")
    assert names(ben) == ["Ann", "Ben Hur"]
    assert (await ben.refusal("chat", text="/start")).code == "not_host"
    await ann.do("chat", text="/start")
    assert ann.room["status"] == "playing"


async def test_chat_reaches_everybody_as_typed_and_latecomers_too(harness):
    ann, ben = await harness.lobby(patches=True)
    await ann.do("chat", text="<b>hi</b> & 👋")
    late = await harness.connect(ann.code)
    await ben.catch_up()
    line = {"n": 3, "member": ann.id, "name": "Ann", "text": "<b>hi</b> & 👋"}
    assert ben.chat[-1] == late.chat[-1] == line


async def test_a_seat_order_follows_the_people_as_seats_change(harness):
    ann, ben, _ = await harness.lobby(3, options={"youngest_first": [2, 0, 1]})
    await ben.do("leave")
    await ann.do("add_bot")
    await ann.do("start")
    assert ann.view["options"]["youngest_first"] == [1, 0, 2]


async def test_options_not_named_keep_their_values(harness):
    (ann,) = await harness.lobby(1, "top-race", {"faircards": True})
    await ann.do("configure", options={"stockmarket": True})
    assert ann.room["options"]["faircards"] is ann.room["options"]["stockmarket"] is True


async def test_a_locked_room_can_be_watched_but_not_joined(harness):
    ann, ben = await harness.lobby()
    await ann.do("configure", locked=True)
    stranger = await harness.connect(ann.code)
    assert (await stranger.refusal("join", name="Sam")).code == "locked"
    assert (await stranger.refusal("chat", text="hello")).code == "locked"
    await ben.do("chat", text="still here")


async def test_two_tabs_are_one_player_and_closing_one_leaves_them_online(harness):
    ann, ben = await harness.lobby()
    tab = await harness.connect(ann.code, ben.token)
    assert (tab.id, tab.state["seat"]) == (ben.id, 1)
    await ben.close()
    await harness.connect(ann.code)
    await ann.until(
        lambda: (ann.presence["watching"], ann.presence["online"]) == (1, [ann.id, ben.id])
    )
    await tab.close()
    await ann.until(lambda: ann.presence["online"] == [ann.id])
    await caught_up(ann)
    assert names(ann) == ["Ann", "Ben"]


async def test_a_crowd_of_passers_by_never_pushes_out_a_player(harness):
    ann, _ = await harness.lobby()
    for _ in range(70):
        passer = await harness.connect(ann.code)
        await passer.do("chat", text="hi")
        await passer.close()
    assert len(harness.worker.hubs[ann.code].cache.room.members) == 62
    await ann.do("start")
