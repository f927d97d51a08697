"""A few games of each kind, written down, so that a change to the rules shows as a diff.

After a change that was meant, write a game's transcripts again, and read the diff:

    python -m tests.engines.transcripts top-race

The moves are drawn at random from a seed, so a change to the bots leaves them alone. A transcript's
first two lines say which rules version and table to play, so a new version or option leaves it
alone too, and a released one must never change. To add one, write those two lines into a new file.
"""

import json
import re
from pathlib import Path

from engines import Rng
from engines.codec import encode
from tests.engines.conformance.tables import Table, a_few_tables

FOLDER = Path(__file__).parent


def transcripts(game):
    """What a game's transcripts should say, by path."""
    folder = FOLDER / game.id
    tables = {path: _table_of(game, path) for path in sorted(folder.glob("*.txt"))} or {
        folder / f"{table.players}-players-seed-{table.seed}.txt": table
        for table in a_few_tables(game)
    }
    return {path: "\n".join([*_lines(table), ""]) for path, table in tables.items()}


def _table_of(game, path):
    title, table = path.read_text(encoding="utf-8").splitlines()[:2]
    version = int(re.search(r"version (\d+)", title)[1])
    return Table(game.id, **json.loads(table), rules_version=version)


def _lines(table):
    match, rng = table.new_match(), Rng.seeded(table.seed).fork()
    yield f"{match.game.title}, version {match.game.rules_version} of the rules"
    yield json.dumps({"players": table.players, "seed": table.seed, "options": table.options})
    yield "\nSet-up"
    yield from map(_event, match.opening_events)
    yield ""
    number = 0
    while not match.over:
        number += 1
        seat = match.waiting[0]
        actions = sorted(match.legal_actions(seat), key=encode)
        action = rng.choice(actions)
        yield f"{number}. Seat {seat}, 1 of {len(actions)}: {_typed(action)}"
        yield from map(_event, match.play(seat, action))
    yield "\nResults"
    for result in match.results:
        yield f"    {result.place}. Seat {result.seat}, score {result.score}"


def _event(event):
    audience = f" (only for {event['audience']})" if "audience" in event else ""
    return f"    {_typed(event)}{audience}"


def _typed(item):
    fields = {key: value for key, value in item.items() if key not in ("type", "n", "audience")}
    return f"{item['type']} {_fields(dict(sorted(fields.items())))}".rstrip()


def _fields(fields):
    return " ".join(f"{key}={_value(value)}" for key, value in fields.items())


def _value(value):
    return json.dumps(value, sort_keys=True, separators=(",", ":")).replace('"', "")
