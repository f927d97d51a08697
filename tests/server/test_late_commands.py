"""Commands that arrive late or twice, and people whom the host does not want to hear."""

import pytest

from app.live import rate_limits
from app.rooms.change import UNSEATED_MEMBERS


@pytest.mark.parametrize(
    "command",
    [{"type": kind} for kind in ("end_game", "pause", "leave", "hint")]
    + [{"type": "chat", "text": "/leave"}, {"type": "configure", "timer": 30}],
    ids=str,
)
async def test_a_command_for_an_earlier_game_is_refused(harness, command):
    ann, _ = await harness.table()
    for kind in ("end_game", "rematch", "start"):
        await ann.do(kind, game=1)
    version = ann.state["version"]
    refused = await ann.answer_to({"id": "late", "game": 1, **command})
    assert (refused["code"], refused["args"]) == ("stale_game", {"game": 1, "current": 2})
    assert ann.state["version"] == version
    assert (await ann.answer_to({"id": "timely", "game": 2, **command}))["type"] == "ack"


async def test_a_resent_start_is_acknowledged_though_its_game_has_begun(harness):
    ann, _ = await harness.lobby()
    start = {"id": "start", "type": "start", "game": 0}
    assert await ann.answer_to(start) == await ann.answer_to(start)


async def test_a_line_resent_by_somebody_who_was_evicted_appears_once(harness):
    (ann,) = await harness.lobby(1)
    first, line = await harness.connect(ann.code), {"id": "1", "type": "chat", "text": "first"}
    ack = await first.answer_to(line)
    for _ in range(UNSEATED_MEMBERS):
        other = await harness.connect(ann.code)
        assert (await other.answer_to({**line, "text": "later"}))["type"] == "ack"
        await other.close()
    await first.until(lambda: first.id is None)
    assert await first.answer_to(line) == ack
    await first.do("chat", text="again")
    assert await first.answer_to(line) == ack
    assert [each.get("text") for each in first.chat].count("first") == 1


async def test_a_nameless_sender_can_be_muted_and_removed_by_a_chat_line(harness):
    (ann,) = await harness.lobby(1)
    heckler = await harness.connect(ann.code)
    await heckler.do("chat", text="boo")
    sender = heckler.chat[-1]["member"]
    assert (await heckler.refusal("mute", member=ann.id)).code == "not_host"
    await ann.do("mute", member=sender)
    assert ann.room["muted"] == [sender]
    assert (await heckler.refusal("chat", text="boo")).code == "muted"
    await ann.do("mute", member=sender, on=False)
    await heckler.do("chat", text="sorry")
    await ann.do("remove", member=sender)
    await heckler.until(lambda: heckler.closed)


async def test_locking_a_room_stops_the_nameless_but_not_a_nameless_host(harness):
    room = await harness.create()
    host = await harness.connect(room["code"], room["token"])
    heckler = await harness.connect(room["code"])
    await heckler.do("chat", text="boo")
    await host.do("configure", locked=True)
    for kind in ("chat", "watch", "join", "request_seat"):
        assert (await heckler.refusal(kind, text="boo", name="Lou")).code == "locked"
    await host.do("chat", text="quiet now")


async def test_chat_is_limited_by_person_and_by_room_but_a_crowd_silences_no_player(
    open_harness, monkeypatch
):
    monkeypatch.setattr(rate_limits, "monotonic", lambda: 0)
    harness = await open_harness(commands_per_second=30)
    (ann,) = await harness.lobby(1)

    async def lines_accepted(person):
        frames = ({"id": str(n), "type": "chat", "text": "hi"} for n in range(15))
        return [(await person.answer_to(frame))["type"] for frame in frames].count("ack")

    crowd = [await lines_accepted(await harness.connect(ann.code)) for _ in range(5)]
    assert (max(crowd), sum(crowd)) == (rate_limits.PERSON_BURST, rate_limits.ROOM_BURST)
    assert await lines_accepted(ann) == rate_limits.PERSON_BURST


async def test_a_display_is_not_counted_as_a_watcher(harness):
    (ann,) = await harness.lobby(1)
    television = await harness.connect(ann.code, hello=False)
    await television.send({"type": "hello", "display": True})
    await television.until(lambda: television.presence)
    assert television.presence["watching"] == 0
    assert (await harness.connect(ann.code)).presence["watching"] == 1
