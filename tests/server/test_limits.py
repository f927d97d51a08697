import asyncio
import socket

import pytest

from app.live import client, rate_limits
from app.rooms import play
from app.web import protocol
from tests.server.harness import eventually, finish


def from_address(address):
    return {"additional_headers": {"x-forwarded-for": address}}


async def farewell(player):
    await player.until(lambda: player.closed)
    return player.frames[-1].get("code"), player.socket.close_code


@pytest.fixture
def _time_stands_still(monkeypatch):
    monkeypatch.setattr(rate_limits, "monotonic", lambda: 0)


@pytest.mark.parametrize(
    ("frame", "code", "cause"),
    [
        (b"\x00\x01", "bad_frame", "binary"),
        ("{", "bad_frame", "not valid JSON"),
        ("[]", "bad_frame", "object"),
        ('{"type": "chat", "id": "a", "text": "\\ud800"}', "bad_frame", "JSON"),
        ('{"a":' * 17 + "1" + "}" * 17, "bad_frame", "nested"),
        ("{}", "bad_command", "'type'"),
        ('{"type": "start"}', "bad_command", "'id'"),
        ('{"type": "hello"}', "bad_command", "already"),
    ],
)
async def test_a_broken_frame_gets_an_error_and_the_socket_stays_open(harness, frame, code, cause):
    ann, _ = await harness.lobby()
    version = ann.state["version"]
    error = await ann.answer_to(frame)
    assert error["code"] == code
    assert cause in error["message"]
    assert (await ann.do("start"))["version"] == version + 1


async def test_an_unknown_room_says_so_before_it_closes(harness):
    assert await farewell(await harness.connect("AAAAAAAAA")) == ("no_such_room", 4404)


@pytest.mark.parametrize(
    "origin", ["https://elsewhere.test", "null", "http://127.0.0.1:1", "h://["]
)
async def test_a_foreign_origin_is_not_let_in(harness, origin):
    code = (await harness.create())["code"]
    assert await farewell(await harness.connect(code, origin=origin)) == ("foreign_origin", 4403)
    assert (await harness.connect(code, origin=harness.url)).room["code"] == code
    response = await harness.http.post("/api/rooms", json={}, headers={"origin": origin})
    assert response.status_code == 403


async def test_hello_comes_first_and_in_time(open_harness):
    harness = await open_harness(hello_seconds=1)
    code = (await harness.create())["code"]
    admitted = await harness.connect(code)
    silent = await harness.connect(code, hello=False)
    assert (await silent.refusal("start")).code == "hello_first"
    assert await farewell(silent) == ("hello_timeout", 4408)
    await admitted.do("join", name="Ann")


async def test_an_oversized_frame_closes_the_socket(harness):
    (ann,) = await harness.lobby(1)
    await ann.send("x" * 17_000)
    assert (await farewell(ann))[1] == 1009


@pytest.mark.usefixtures("_time_stands_still")
async def test_commands_beyond_the_rate_are_refused_and_may_be_retried(open_harness):
    harness = await open_harness(commands_per_second=2)
    ann = await harness.connect((await harness.create())["code"])
    for _ in range(3):
        await ann.do("chat", text="hi")
    refused = await ann.refusal("chat", text="hi")
    assert (refused.code, refused.frame["retry"]) == ("rate_limited", True)


def test_a_bucket_refills_with_time(monkeypatch):
    now = 0
    monkeypatch.setattr(rate_limits, "monotonic", lambda: now)
    bucket = rate_limits.TokenBucket(per_second=1, burst=2)
    assert [bucket.take() for _ in range(3)] == [True, True, False]
    now = 100
    assert [bucket.take() for _ in range(3)] == [True, True, False]


@pytest.mark.usefixtures("_time_stands_still")
async def test_rooms_are_limited_per_address_and_in_total(open_harness):
    harness = await open_harness(rooms_per_minute=2, max_rooms=3)

    async def create(address):
        headers = {"x-forwarded-for": address}
        response = await harness.http.post("/api/rooms", json={"game": "top-race"}, headers=headers)
        return response.json()["code"] if response.is_error else "made"

    household = [await create(f"2001:db8::{n}") for n in range(3)]
    assert household == ["made", "made", "rate_limited"]
    assert [await create("203.0.113.9") for _ in range(2)] == ["made", "server_full"]


@pytest.mark.usefixtures("_time_stands_still")
async def test_an_address_that_keeps_guessing_learns_nothing_more(open_harness):
    harness = await open_harness(wrong_codes_per_minute=2)
    code = (await harness.create())["code"]
    paths = [f"/r/{code}"] * 3 + ["/r/AAAAAAAAA"] * 3 + [f"/r/{code}"]
    statuses = [(await harness.http.get(path)).status_code for path in paths]
    assert statuses == [200, 200, 200, 404, 404, 429, 429]
    assert await farewell(await harness.connect(code)) == ("rate_limited", 4429)
    assert (await harness.connect(code, **from_address("203.0.113.9"))).room["code"] == code


async def test_sockets_are_limited_per_address_and_per_room(open_harness):
    harness = await open_harness(sockets_per_address=2, sockets_per_room=3)
    code = (await harness.create())["code"]
    party = [await harness.connect(code, **from_address("203.0.113.9")) for _ in range(3)]
    assert await farewell(party[2]) == ("too_many_sockets", 4429)
    others = [await harness.connect(code) for _ in range(2)]
    assert await farewell(others[1]) == ("too_many_sockets", 4429)
    await party[0].close()
    await eventually(lambda: harness.worker.hubs[code].sockets == 2)
    assert (await harness.connect(code, **from_address("203.0.113.9"))).room["code"] == code


async def test_a_crowd_of_spectators_cannot_keep_a_player_from_their_seat(open_harness):
    harness = await open_harness(sockets_per_room=2)
    ann, ben = await harness.table()
    await ben.close()
    await eventually(lambda: harness.worker.hubs[ann.code].sockets == 1)
    await harness.connect(ann.code)
    await (await harness.connect(ann.code, ben.token)).act()


async def stop_reading(harness, code):
    """A spectator behind tiny buffers who reads nothing more, and the server's end of it."""
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    await asyncio.to_thread(narrow.connect, ("127.0.0.1", harness.port))
    deaf = await harness.connect(code, sock=narrow, ping_interval=None, close_timeout=0)
    deaf.socket.transport.pause_reading()
    connections = harness._server.server_state.connections
    (stuck,) = (c for c in connections if c.client == narrow.getsockname())
    stuck.transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1024)
    return deaf, stuck


async def test_a_spectator_who_falls_behind_and_reads_on_gets_every_frame_in_order(harness):
    ann, _ = await harness.table(2, "top-race")
    slow, _ = await stop_reading(harness, ann.code)
    for n in range(150):
        await ann.do("chat", text=f"{n} " + "x" * 400)
        if n == 120:
            assert any(each._backlog for each in harness.worker.hubs[ann.code]._clients)
            slow.socket.transport.resume_reading()
    await slow.until(lambda: slow.state["version"] == ann.state["version"])
    assert slow.chat == ann.chat


async def test_a_spectator_who_stops_reading_is_dropped_and_delays_nobody(harness, monkeypatch):
    monkeypatch.setattr(client, "BACKLOG_BYTES", 20_000)
    monkeypatch.setattr(protocol, "_LINGER_SECONDS", 0.1)
    ann, _ = await harness.table(2, "top-race")
    deaf, stuck = await stop_reading(harness, ann.code)
    for _ in range(200):
        await ann.do("chat", text="x" * 500)
    await eventually(lambda: stuck not in harness._server.server_state.connections)
    assert harness.worker.hubs[ann.code].sockets == 2
    deaf.socket.transport.abort()


async def test_sealing_and_withdrawing_cannot_swell_a_games_log_for_ever(harness, monkeypatch):
    monkeypatch.setattr(play, "MOVES_WITH_WITHDRAWAL", 2)
    ann, ben = await harness.table()
    for _ in range(2):
        await ann.act()
        await ann.do("withdraw")
    await ann.act()
    assert (await ann.refusal("withdraw")).code == "cannot_withdraw"
    await finish(ann, ben)
