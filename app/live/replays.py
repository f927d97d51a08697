"""A room's log, and the record that it becomes when its game ends."""

import gzip
from contextlib import suppress
from itertools import chain

import orjson

from app.live.projection import RoomProjection
from app.refusal import Refusal
from app.rooms.change import Change, Move
from app.rooms.model import Room, Table
from app.rooms.snapshot import read_entry
from engines import IllegalAction, Match, codec
from engines.game import Json, Statistics
from engines.match import set_up_again
from engines.records import Recorder, UnreadableRecord, writing
from engines.records.replaying import match_at_position
from engines.records.statistics import count_statistics

CLOSING_EVENTS = 30


def log_entry(change: Change, old: RoomProjection, new: RoomProjection) -> Json | None:
    """The record's `start` when a game begins, and one of its `steps` for a move."""
    table, move = change.room.table, change.move
    if table is None or new.views is None:
        return None
    if old.views is None:
        return writing.opening(table.match, new.views)
    if move is None:
        return None
    return writing.step(move.seat, move.action, move.events, old.views, new.views, move.automatic)


def encode_entry(entry: Json) -> bytes:
    """Encode as `codec.encode` does. Entries hold no floats, so for ASCII orjson agrees."""
    text = orjson.dumps(entry, option=orjson.OPT_SORT_KEYS)
    return text if text.isascii() else codec.encode(entry).encode()


def final_statistics(match: Match, log: list[bytes], last_move: Move) -> Statistics:
    """The statistics of a game that a move has just ended. A damaged log has none.

    Entries are parsed one at a time, and only their events are kept.
    """
    entries = chain(map(read_entry, log), [{"events": last_move.events}])
    try:
        return count_statistics(match.game.id, match.players, entries)
    except (Refusal, UnreadableRecord):
        return {}


def packed_record(room: Room, log: list[bytes]) -> bytes:
    """The gzipped record. Entries are not encoded again, since that would stall other rooms."""
    assert room.table is not None
    if room.table.record_version < writing.FORMAT_VERSION:
        # A log that the rules refuse is kept as it is: the game must be able to end.
        with suppress(IllegalAction):
            log = _in_current_format(room.table.match, log)
    players = [_player(room, room.table, seat) for seat in range(len(room.seats))]
    start, *steps = (entry.decode(errors="replace") for entry in log or [b"{}"])
    record = writing.assemble(room.table.match, players, start, steps)
    return gzip.compress(record.encode(), compresslevel=6)


def _player(room: Room, table: Table, seat: int) -> Json:
    member = room.seated(seat)
    earlier = [
        {"name": holder.name, "bot": holder.bot, "moves": holder.moves}
        for holder in table.earlier_holders
        if holder.seat == seat
    ]
    player = {"name": member.name, "bot": member.bot, "colour": room.colours[seat]}
    return {**player, "earlier": earlier} if earlier else player


def _in_current_format(match: Match, log: list[bytes]) -> list[bytes]:
    """Write a log again by replaying its actions.

    A game that began under an earlier release has a log whose first views lack newer fields, so
    its later patches might not apply to them.
    """
    start = read_entry(log[0]) if log else {}
    resumed = "position" in start
    opening = match_at_position(start) if resumed else set_up_again(match)
    recorder = Recorder(opening, from_position=resumed)
    for step in map(read_entry, log[1:]):
        if step["action"] is None:
            recorder.withdraw(step["seat"])
        else:
            recorder.play(step["seat"], step["action"])
        if "automatic" in step:
            recorder.steps[-1]["automatic"] = step["automatic"]
    return [encode_entry(entry) for entry in (recorder.start, *recorder.steps)]


def closing_entry(log: list[bytes], last_step: Json | None) -> Json:
    """The one entry that replaces a finished game's log, which its replay holds in full."""
    events = [event for entry in log[-CLOSING_EVENTS:] for event in read_entry(entry)["events"]]
    move = {name: last_step[name] for name in ("seat", "action")} if last_step else {}
    kept = max(CLOSING_EVENTS, len(last_step["events"]) if last_step else 0)
    return {**move, "events": events[-kept:]}
