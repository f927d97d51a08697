"""Well-formed commands in any order, from anybody, leave a room that is consistent."""

import json
from collections import Counter
from random import Random

import pytest

import engines
from app.live.frames import Feed, StateFrames, Update
from app.live.projection import project, project_change
from app.refusal import Refusal
from app.rooms import automatic, identity, seat_requests
from app.rooms.change import Change
from app.rooms.commands import COMMANDS, read_command, refuse_if_stale
from app.rooms.hosting import new_room
from app.rooms.snapshot import dump_room, load_room
from engines.colours import PIECE_COLOURS
from engines.patches import apply_patch

EMPTY_FEED = Feed([], [])
TOKEN_HASHES = [f"hash{n}" for n in range(12)]
WEIGHTS = {
    **dict.fromkeys(COMMANDS, 2),
    "act": 30,
    "withdraw": 10,
    "join": 6,
    "start": 5,
    "remove": 1,
    "quit": 0.5,
    "unseat": 5,
    "predict": 6,
    "seat_players": 6,
    "autopilot": 6,
    "hand_seat": 5,
    "request_seat": 5,
    "approve_request": 5,
    "end_game": 0.4,
}


def any_command(rng, room, game):
    """Somebody's token hash, and a frame with every field that any command takes."""
    (kind,) = rng.choices(list(WEIGHTS), list(WEIGHTS.values()))
    token_hash = rng.choice([room.members[room.host].token_hash, rng.choice(TOKEN_HASHES)])
    named = [member.id for member in room.members.values() if member.name and not member.bot]
    frame = {
        "type": kind,
        "name": f"Name {rng.randrange(20)}",
        "text": rng.choice(["hello", "/leave", "/join"]),
        "member": rng.choice(list(room.members)),
        "to": rng.choice(list(room.members)),
        "same_person": rng.random() < 0.5,
        "same_as": rng.choice([None, room.owner, rng.choice(list(room.members))]),
        "request": rng.choice([0, *(request.id for request in room.seat_requests)]),
        "colour": rng.choice(PIECE_COLOURS),
        "members": rng.sample(named, min(len(named), rng.randrange(1, 5))),
        "seat": rng.randrange(3),
        "device": "tablet",
        "order": None,
        "only": rng.choice([None, False, True]),
        "on": rng.random() < 0.5,
        "series": rng.choice([None, 1, 2, 3]) if room.status == "lobby" else None,
        "event": rng.randrange(50),
        "chat": rng.randrange(50),
        "timer": rng.choice([0, 30]),
        "speed": rng.choice(["relaxed", "normal", "fast"]),
        "game": game if room.status == "lobby" else rng.choice([None, 1, room.games_started]),
    }
    if kind in ("act", "withdraw") and room.status == "playing":
        match, seats = room.table.match, range(len(room.seats))
        able = match.waiting if kind == "act" else list(filter(match.can_withdraw, seats))
        seat = rng.choice(able if able and rng.random() < 0.8 else seats)
        actions = match.legal_actions(seat) or [{}]
        token_hash = room.seated(seat).token_hash
        prompt = room.prompt_id(seat) if kind == "act" else room.answered_prompt_id(seat)
        frame |= {"prompt": prompt, "action": rng.choice(actions)}
    return token_hash, frame


def while_the_owner_is_away(rng, room):
    """What the scheduler does once the owner has been gone for a minute, if it has work."""
    change = Change(room, room.version)
    people = [member for member in room.seats if room.members[member].token_hash]
    if request := seat_requests.unattended_request(room):
        seat_requests.approve_unattended(change, request)
        return "reclaimed", change
    if people:
        automatic.appoint_stand_in(change, room.host, rng.choice(people))
        return "stand_in", change
    return None


def check_that_the_owner_would_be_host_on_coming_back(room, token_hash):
    change = Change(room, room.version, token_hash)
    if identity.earlier_token(room, token_hash):
        identity.restore_earlier_token(change)
    assert change.actor.id == change.room.owner
    check_consistent(change.room)


def outranks(room, change, token_hash):
    """Whether a token has come back that held the owner's identity before this one did."""
    held = [each.member for each in room.earlier_tokens] + [room.members[room.owner]]
    tokens, mine = [m.token_hash for m in held], [m.id for m in held if m.token_hash == token_hash]
    earlier = tokens[: tokens.index(token_hash)]
    return change.token_hash in earlier and change.actor.id in mine


def random_change(rng, room, game):
    """The kind of change and the change, or a `Refusal`."""
    turns = automatic.pending_turns(room, 0)
    if turns and rng.random() < 0.3:
        change, turn = Change(room, room.version), rng.choice(turns)
        automatic.play_turn(change, turn, rng.choice(room.table.match.legal_actions(turn.seat)), 0)
        return "turn", change
    if rng.random() < 0.1 and (absence := while_the_owner_is_away(rng, room)):
        return absence
    token_hash, frame = any_command(rng, room, game)
    change = Change(room, room.version, token_hash)
    if identity.earlier_token(room, token_hash):
        identity.restore_earlier_token(change)
        return "returned", change
    refuse_if_stale(room, frame)
    read_command(frame).run(change)
    return frame["type"], change


def check_consistent(room):
    if series := room.series:
        assert len({entry.id for entry in series.entries}) == len(series.entries)
        assert all(len(entry.carry.places) == series.played for entry in series.entries)
        assert series.played < series.races or room.status == "finished"
    assert len(set(room.colours)) == len(room.seats)
    people = [member for member in room.members.values() if member.token_hash]
    assert len({person.token_hash for person in people}) == len(people)
    assert len(set(room.seats)) == len(room.seats)
    assert {room.owner, room.host} <= {person.id for person in people}
    assert not {person.token_hash for person in people} & set(room.removed_token_hashes)
    for member in room.members.values():
        assert member.token_hash or member.id in room.seats
        assert member.name or member.id not in room.seats
        assert room.status == "finished" or not member.departed
    for request in room.seat_requests:
        assert request.member in room.members.keys() - room.seats
        assert request.same_as in (None, *room.members)
    assert {*room.last_played, *room.only_watching} <= room.members.keys()
    assert not set(room.only_watching) & set(room.seats)
    if table := room.table:
        assert table.match.players == len(room.seats)
        assert {*table.predictions, *table.former_players} <= room.members.keys()
        if room.status == "playing":
            assert not table.predictions.keys() & {*room.seats, *table.former_players}


def check_a_patch_leads_to_the_new_state(old, new, token_hash):
    def whole(projection):
        return json.loads(StateFrames(projection).update(projection.viewer(token_hash), EMPTY_FEED))

    frame = json.loads(Update(old, new, EMPTY_FEED).frame(token_hash, patches=True))
    if frame["type"] == "patch":
        state = apply_patch(whole(old), frame.get("ops", []))
        apply_patch(state["view"], frame.get("view", []))
        frame = state | {"version": frame["version"]}
    assert frame == whole(new)


@pytest.mark.parametrize("game", engines.GAMES)
def test_no_order_of_commands_breaks_a_room_or_what_is_shown_of_it(game, monkeypatch):
    rng, done = Random(1), Counter()
    monkeypatch.setattr(
        "app.rooms.hosting.new_match",
        lambda game, players, options, carried: engines.new_match(
            game, players, rng.getrandbits(64), options, carried=carried
        ),
    )
    flags = [name for name, option in engines.GAMES[game].options.items() if option.kind == "flag"]
    for on in (False, True, True, True):
        room = new_room(game, dict.fromkeys(flags, on), TOKEN_HASHES[0])
        projection, owner = project(room, ""), TOKEN_HASHES[0]
        for _ in range(1200):
            try:
                kind, change = random_change(rng, room, game)
            except Refusal:
                continue
            done[kind] += 1
            old, projection = (
                projection,
                project_change(room, projection, change.room, "", change.move),
            )
            if (kind == "give_host" and change.token_hash == owner) or outranks(
                room, change, owner
            ):
                owner = change.room.members[change.room.owner].token_hash
            room = change.room
            check_consistent(room)
            check_that_the_owner_would_be_host_on_coming_back(room, owner)
            assert projection == project(room, "")
            check_a_patch_leads_to_the_new_state(
                old, projection, change.token_hash or TOKEN_HASHES[0]
            )
        assert projection == project(load_room(dump_room(room)), "")
    barred = set() if engines.GAMES[game].players_choose_colours else {"choose_colour"}
    assert done.keys() >= {*COMMANDS, "turn", "stand_in", "returned"} - barred
