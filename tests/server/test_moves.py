import asyncio

import pytest

import engines
from app.live.replays import encode_entry
from app.rooms.receipts import KEPT
from engines import codec
from engines.records import read_record, verify_record
from tests.server.harness import caught_up, finish


def act_frame(player, command_id="move", choice=0):
    action = player.prompt["actions"][choice]
    return {"id": command_id, "type": "act", "prompt": player.prompt["id"], "action": action}


def shown(player):
    keys = ("version", "revision", "room", "you", "seat", "view", "prompt", "sealed", "answered")
    return {key: player.state[key] for key in keys}, player.events, player.chat


@pytest.mark.parametrize("game", engines.GAMES)
async def test_patches_rebuild_exactly_what_whole_states_say(open_harness, store_settings, game):
    harness = await open_harness(**store_settings)
    ann, ben = await harness.lobby(2, game)
    pairs = [
        (
            await harness.connect(ann.code, token),
            await harness.connect(ann.code, token, patches=True),
        )
        for token in (ann.token, None)
    ]
    await ann.do("add_bot")
    await ann.do("start")
    bot = engines.Bot("normal", seed=1)
    others = asyncio.create_task(ben.play_to_the_end())
    while not others.done():
        for whole, patched in pairs:
            await caught_up(whole, patched)
            if whole.state["revision"] == patched.state["revision"]:
                assert shown(whole) == shown(patched)
        if ann.prompt:
            action = bot.choose(ann.view, ann.prompt["actions"])
            await ann.answer_to({**act_frame(ann, str(len(ann.frames))), "action": action})
    await others
    for whole, patched in pairs:
        await caught_up(whole, patched)
        assert shown(whole) == shown(patched)
        # A spectator gets even the start as a patch.
        assert len(patched.received("state")) == (1 if patched.state["seat"] is None else 2)
    record = await harness.http.get(f"/api/replays/{ben.room['replays'][0]}")
    assert verify_record(record.content).divergence is None
    assert read_record(record.content)["results"] == ben.view["results"]


async def test_nothing_is_acknowledged_or_shown_before_it_is_saved(harness, monkeypatch):
    ann, ben = await harness.table()
    saving, go_on, save = asyncio.Event(), asyncio.Event(), harness.store.save

    async def slow_save(*arguments):
        saving.set()
        await go_on.wait()
        return await save(*arguments)

    monkeypatch.setattr(harness.store, "save", slow_save)
    move = asyncio.create_task(ann.act())
    await saving.wait()
    await ben.catch_up()
    assert not move.done()
    assert ben.view["waiting"] == ann.view["waiting"] == [0, 1]
    go_on.set()
    assert (await move)["version"] == ann.state["version"]
    assert ann.view["waiting"] == [1]


async def test_a_resent_command_is_acknowledged_again_on_any_socket_and_applied_once(harness):
    ann, ben = await harness.table()
    frame = act_frame(ann)
    first = await ann.answer_to(frame)
    await ben.act()
    before = await harness.store.revision(ann.code)
    tab = await harness.connect(ann.code, ann.token)
    assert await tab.answer_to(dict(reversed(frame.items()))) == first
    assert first["type"] == "ack"
    assert await harness.store.revision(ann.code) == before


async def test_a_join_whose_answer_was_lost_can_be_resent(harness):
    (ann,) = await harness.lobby(1)
    ben, frame = await harness.connect(ann.code), {"id": "j", "type": "join", "name": "Ben"}
    first = await ben.answer_to(frame)
    again = await harness.connect(ann.code, ben.token)
    assert await again.answer_to(frame) == first


async def test_the_same_id_with_another_body_is_refused_but_ids_are_per_member(harness):
    ann, ben = await harness.table()
    other_card = act_frame(ann, choice=1)
    await ann.answer_to(act_frame(ann))
    assert (await ann.answer_to(other_card))["code"] == "id_reused"
    assert (await ben.answer_to(act_frame(ben)))["type"] == "ack"


async def test_each_members_last_commands_are_remembered(harness):
    (ann,) = await harness.lobby(1)
    frames = [{"id": f"c{n}", "type": "chat", "text": "hi"} for n in range(KEPT)]
    acks = [await ann.answer_to(frame) for frame in frames]
    assert [await ann.answer_to(frame) for frame in frames] == acks


async def test_simultaneous_moves_never_collide(harness):
    players = await harness.table(4)
    answers = await asyncio.gather(*(p.answer_to(act_frame(p, choice=-1)) for p in players))
    assert len({answer["version"] for answer in answers}) == 4


async def test_anothers_move_does_not_make_my_prompt_stale_but_my_own_does(harness):
    ann, ben = await harness.table()
    earlier = act_frame(ann, choice=-1)
    await ben.act(ben.prompt["actions"][-1])
    assert (await ann.answer_to(earlier))["type"] == "ack"
    await ben.catch_up()
    if not ann.prompt:
        await ben.act()
        await ann.until(lambda: ann.prompt)
    assert (await ann.answer_to({**earlier, "id": "late"}))["code"] == "stale_prompt"


async def test_a_sealed_choice_has_no_prompt_and_can_be_taken_back(harness):
    ann, ben = await harness.table(patches=True)
    actions = ann.prompt["actions"]
    await ann.act()
    assert (ann.prompt, ann.state["sealed"]) == (None, True)
    await ann.do("withdraw")
    assert (ann.prompt["actions"], ann.state["sealed"]) == (actions, False)
    assert (await ben.refusal("withdraw")).code == "cannot_withdraw"


async def test_a_withdrawal_that_arrives_late_leaves_a_later_choice_alone(harness):
    ann, _ = await harness.table(patches=True)
    first = ann.prompt["id"]
    await ann.act()
    assert ann.state["answered"] == first
    await ann.do("withdraw", prompt=first)
    assert ann.state["answered"] is None
    await ann.act()
    assert (await ann.refusal("withdraw", prompt=first)).code == "cannot_withdraw"
    await ann.do("withdraw", prompt=ann.state["answered"])
    assert ann.prompt


async def test_bad_moves_name_their_cause_and_change_nothing(harness):
    ann, ben = await harness.table()
    watcher, prompt, card = (
        await harness.connect(ann.code),
        ann.prompt["id"],
        ann.prompt["actions"][0],
    )
    await ann.act()
    before = await harness.store.load(ann.code)
    assert (await ann.refusal("act", prompt=prompt, action=card)).code == "not_your_turn"
    assert (await watcher.refusal("act", prompt=prompt, action=card)).code == "not_seated"
    illegal = await ben.refusal("act", prompt=ben.prompt["id"], action={**card, "card": 9})
    assert illegal.code == "illegal_action"
    assert "no such card" in illegal.message
    assert (await watcher.refusal("join", name="Late")).code == "wrong_status"
    assert await harness.store.load(ann.code) == before


async def test_two_bids_at_the_same_instant_give_one_winner_and_one_outbid(harness):
    players = await harness.table(3, "top-race")
    bid = next(action for action in players[0].prompt["actions"] if action["type"] == "bid")
    answers = await asyncio.gather(
        *(player.answer_to({**act_frame(player), "action": bid}) for player in players[:2])
    )
    assert sorted(answer.get("code", "won") for answer in answers) == ["outbid", "won"]


async def test_coming_back_gives_the_seat_the_prompt_and_the_log(harness):
    ann, ben = await harness.table()
    for player in (ann, ben):
        await player.act()
    await caught_up(ann, ben)
    await asyncio.gather(ann.close(), ben.close())
    back = await harness.connect(ann.code.lower(), ann.token)
    assert back.state["events"] == []
    assert shown(back) == shown(ann)
    assert [event["n"] for event in back.events] == list(range(1, len(back.events) + 1))


async def test_sync_and_ping_tell_where_the_room_is(harness):
    ann, _ = await harness.table(patches=True)
    await ann.act()
    before = shown(ann)
    await ann.do("sync")
    await ann.catch_up()
    assert "log" in ann.state
    assert shown(ann) == before
    assert ann.received("heartbeat")[-1]["revision"] == ann.state["revision"]


async def test_a_finished_game_takes_no_more_moves(harness):
    (ann,) = await harness.table(1, bots=["easy"])
    await finish(ann)
    assert (ann.prompt, len(ann.view["results"])) == (None, 2)
    assert "over" in (await ann.refusal("act", prompt="x", action={})).message


@pytest.mark.parametrize("text", ['plain "quoted"\n', "café 🏁"])
def test_a_log_entry_is_spelt_as_the_records_checksum_needs(text):
    entry = {"seat": 0, "events": [{"type": text, "n": -1, "audience": [0]}], "action": None}
    assert encode_entry(entry).decode() == codec.encode(entry)
