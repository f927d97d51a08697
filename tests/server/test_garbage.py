"""Generated garbage, against a real server: no 500, no traceback, no changed room."""

import json
from itertools import count

import httpx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.sync.client import connect

import engines
from app.rooms.commands import COMMANDS
from tests.support.garbage import any_json, damaged, seeded
from tests.support.records import recorded

FIELDS = sorted({name for command in COMMANDS.values() for name in command.model_fields})
IDS = count()
RECORD = recorded("black-friday", 2)


class Socket:
    def __init__(self, server, room, token=None):
        address = f"{server.url.replace('http', 'ws')}/ws/{room['code']}"
        # A ping draws from `random` in another thread, which Hypothesis takes for a strategy's.
        self.socket = connect(address, proxy=None, ping_interval=None).__enter__()
        self.socket.send(json.dumps({"type": "hello", "token": token}))

    def answer_to(self, frame):
        if isinstance(frame, dict):
            frame = json.dumps({**frame, "id": f"c{next(IDS)}"})
        self.socket.send(frame)
        while (answer := json.loads(self.socket.recv(60)))["type"] not in ("ack", "error"):
            if answer["type"] == "state":
                self.state = answer
        return answer

    def revision(self):
        self.answer_to({"type": "sync"})
        return self.state["revision"]


@pytest.fixture(scope="module", params=list(engines.GAMES))
def host(request, server):
    room = server.create_room(request.param)
    host, guest = Socket(server, room, room["token"]), Socket(server, room)
    host.answer_to({"type": "join", "name": "Ann"})
    guest.answer_to({"type": "join", "name": "Ben"})
    guest.socket.close()
    host.answer_to({"type": "start"})
    yield host
    host.socket.close()


@pytest.fixture(scope="module")
def http(server):
    with httpx.Client(base_url=server.url, trust_env=False, timeout=60) as client:
        yield client


@seeded
@given(frame=st.binary() | st.text() | any_json.map(json.dumps))
def test_any_frame_at_all_is_refused(host, frame):
    before = host.revision()
    assert host.answer_to(frame)["code"] in ("bad_frame", "bad_command")
    assert host.revision() == before


@seeded
@given(data=st.data())
def test_a_garbled_action_is_refused(host, data):
    before, prompt = host.revision(), host.state["prompt"]
    action = data.draw(damaged(prompt["actions"][0]))
    answer = host.answer_to({"type": "act", "prompt": prompt["id"], "action": action})
    if answer["type"] == "ack":
        assert action in prompt["actions"]
        assert host.answer_to({"type": "end_game"})["type"] == "ack"
        host.answer_to({"type": "rematch"})
        host.answer_to({"type": "start"})
    else:
        assert answer["code"] != "server_error"
        assert host.revision() == before


@settings(seeded, max_examples=50)
@given(
    commands=st.lists(
        st.tuples(
            st.sampled_from([*COMMANDS, "hint"]), st.dictionaries(st.sampled_from(FIELDS), any_json)
        ),
        max_size=8,
    )
)
def test_commands_with_any_fields_are_done_or_change_nothing(server, commands):
    room = server.create_room()
    host = Socket(server, room, room["token"])
    for kind, fields in commands:
        before = host.revision()
        answer = host.answer_to({**fields, "type": kind})
        assert answer.get("code") != "server_error"
        assert answer["type"] == "ack" or host.revision() == before
    host.socket.close()


@seeded
@given(
    body=st.binary()
    | damaged({"game": "black-friday", "options": {"youngest_first": [1, 0]}}).map(json.dumps)
)
def test_any_body_makes_a_room_or_is_refused(http, body):
    assert http.post("/api/rooms", content=body).status_code in (201, 422)


@seeded
@given(body=st.binary() | damaged(RECORD).map(json.dumps))
def test_a_garbled_record_is_refused(http, body):
    response = http.post("/api/records", content=body)
    assert response.json() == RECORD or response.json()["code"] == "bad_record"


@seeded
@given(
    route=st.sampled_from(["/r/", "/rules/", "/replays/", "/static/x/", "/join?code=", "/api/"]),
    rest=st.binary(min_size=1),
)
def test_any_address_is_answered(http, route, rest):
    assert http.get(route + "".join(f"%{byte:02x}" for byte in rest)).status_code in (200, 303, 404)
