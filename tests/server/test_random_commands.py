"""Well-formed commands in any order, from anybody, leave a room that holds together."""

import json
from collections import Counter
from random import Random

import pytest

import engines
from app.live.frames import News, StateFrames, Update
from app.live.picture import picture_after, take_picture
from app.refusal import Refusal
from app.rooms import automatic
from app.rooms.change import Change
from app.rooms.commands import COMMANDS, read_command
from app.rooms.hosting import new_room
from app.rooms.snapshot import dump_room, load_room
from engines.patches import apply_patch

NO_NEWS = News([], [])
KEYS = [f"key{n}" for n in range(12)]
WEIGHTS = {
    **dict.fromkeys(COMMANDS, 2),
    "act": 30,
    "withdraw": 10,
    "join": 6,
    "start": 6,
    "remove": 1,
}


def any_command(rng, room, game):
    """Somebody's key, and a frame with every field that any command takes."""
    (kind,) = rng.choices(list(WEIGHTS), list(WEIGHTS.values()))
    key = rng.choice([room.members[room.host].key, rng.choice(KEYS)])
    frame = {
        "type": kind,
        "name": f"Name {rng.randrange(20)}",
        "text": rng.choice(["hello", "/leave", "/join"]),
        "member": rng.choice(list(room.members)),
        "to": rng.choice(list(room.members)),
        "same_person": rng.random() < 0.5,
        "on": rng.random() < 0.5,
        "timer": rng.choice([0, 30]),
        "game": game if room.status == "lobby" else None,
    }
    if kind in ("act", "withdraw") and room.status == "playing":
        seat = rng.randrange(len(room.seats))
        actions = room.table.match.legal_actions(seat) or [{}]
        key = room.seated(seat).key
        prompt = room.prompt_id(seat) if kind == "act" else room.answered_prompt_id(seat)
        frame |= {"prompt": prompt, "action": rng.choice(actions)}
    return key, frame


def something_happens(rng, room, game):
    """The kind of change and the change, or a `Refusal`."""
    turns = automatic.pending_turns(room, 0)
    if turns and rng.random() < 0.3:
        change, turn = Change(room, room.version), rng.choice(turns)
        automatic.play_turn(change, turn, rng.choice(room.table.match.legal_actions(turn.seat)), 0)
        return "turn", change
    key, frame = any_command(rng, room, game)
    change = Change(room, room.version, key)
    read_command(frame).run(change)
    return frame["type"], change


def check_holds_together(room):
    people = [member for member in room.members.values() if member.key]
    assert len({person.key for person in people}) == len(people)
    assert len(set(room.seats)) == len(room.seats)
    assert {room.owner, room.host} <= {person.id for person in people}
    assert not {person.key for person in people} & set(room.removed_keys)
    for member in room.members.values():
        assert member.key or member.id in room.seats
        assert member.name or member.id not in room.seats
        assert room.status == "finished" or not member.departed
    assert room.table is None or room.table.match.players == len(room.seats)


def check_a_patch_leads_to_the_new_state(old, new, key):
    def whole(picture):
        return json.loads(StateFrames(picture).update(picture.viewer(key), NO_NEWS))

    frame = json.loads(Update(old, new, NO_NEWS).frame(key, patches=True))
    if frame["type"] == "patch":
        state = apply_patch(whole(old), frame.get("ops", []))
        apply_patch(state["view"], frame.get("view", []))
        frame = state | {"version": frame["version"]}
    assert frame == whole(new)


@pytest.mark.parametrize("game", engines.GAMES)
def test_no_order_of_commands_breaks_a_room_or_what_is_shown_of_it(game, monkeypatch):
    rng, done = Random(1), Counter()
    monkeypatch.setattr("secrets.randbits", rng.getrandbits)
    flags = [name for name, option in engines.GAMES[game].options.items() if option.kind == "flag"]
    for on in (False, True, True, True):
        room = new_room(game, dict.fromkeys(flags, on), KEYS[0])
        picture = take_picture(room, "")
        for _ in range(700):
            try:
                kind, change = something_happens(rng, room, game)
            except Refusal:
                continue
            done[kind] += 1
            old, picture = picture, picture_after(picture, room, change.room, "", change.move)
            room = change.room
            check_holds_together(room)
            assert picture == take_picture(room, "")
            check_a_patch_leads_to_the_new_state(old, picture, change.key or KEYS[0])
        assert picture == take_picture(load_room(dump_room(room)), "")
    assert done.keys() >= {*COMMANDS, "turn"}
