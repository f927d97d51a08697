"""The shape of each stored format: its fields and their types, without any values."""

import sqlite3
from contextlib import closing
from dataclasses import fields, is_dataclass
from enum import Enum
from pathlib import Path
from typing import Literal, get_args, get_origin, get_type_hints

import engines
from app.rooms import snapshot
from app.rooms.model import Room
from app.store.sqlite import MIGRATIONS
from engines import match
from engines.records import Recorder, writing

FOLDER = Path(__file__).parent / "shapes"


def shape_of(hint):
    """A type as JSON. Class names are left out, since they are not stored."""
    if is_dataclass(hint):
        hints = get_type_hints(hint)
        return {field.name: shape_of(hints[field.name]) for field in fields(hint)}
    if get_origin(hint) is Literal:
        return " | ".join(map(repr, get_args(hint)))
    if get_origin(hint):
        return [get_origin(hint).__name__.removesuffix("Type"), *map(shape_of, get_args(hint))]
    if isinstance(hint, type) and issubclass(hint, Enum):
        return " | ".join(repr(member.value) for member in hint)
    return getattr(hint, "__name__", "...")


def option_choices(game):
    return {name: list(option.choices) for name, option in game.options.items()}


def match_shape():
    games = {
        game.id: {"options": option_choices(game), "state": shape_of(game.state_type)}
        for game in engines.GAMES.values()
    }
    return {"match": shape_of(match.SavedMatch), "games": games}


def record_shape():
    """The record's fields, and each game's options and view. The transcripts pin the events."""
    games = {}
    for game in engines.GAMES.values():
        recorder = Recorder(engines.new_match(game.id, game.min_players, seed=1))
        seat = recorder.match.waiting[0]
        recorder.play(seat, recorder.match.legal_actions(seat)[0])
        record = recorder.record()
        start = record["start"]
        games[game.id] = {
            "options": option_choices(game),
            "view": sorted(start["view"]),
            "me": sorted(start["private"][0]),
        }
    parts = {"record": record, "start": start, "step": record["steps"][0]}
    return {**{name: sorted(part) for name, part in parts.items()}, "games": games}


def sqlite_shape():
    with closing(sqlite3.connect(":memory:")) as db:
        for script in MIGRATIONS:
            db.executescript(script)
        rows = db.execute("SELECT name, sql FROM sqlite_master WHERE sql IS NOT NULL")
        return {name: " ".join(sql.split()) for name, sql in rows}


def current_shapes():
    """Today's shapes, by the name of the file that pins each: its format and version."""
    return {
        f"room-{snapshot.FORMAT_VERSION}.json": shape_of(Room),
        f"match-{match.FORMAT_VERSION}.json": match_shape(),
        f"record-{writing.FORMAT_VERSION}.json": record_shape(),
        f"sqlite-{len(MIGRATIONS)}.json": sqlite_shape(),
    }
