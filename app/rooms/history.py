"""A room's past games. Each has a summary that is stored beside its replay, and not in the room."""

from collections import defaultdict
from itertools import permutations

from app.rooms import cup
from app.rooms.model import Room
from app.rooms.predictions import predictions_view
from app.rooms.text import name_key
from engines.game import Json


def summarise(room: Room, now: int) -> Json:
    """The game that has just ended. Summaries are never migrated, so fields may only be added."""
    assert room.table is not None
    stopped = room.table.stopped
    results = [] if stopped else room.table.match.results
    outcomes = {
        each.seat: {"place": each.place, "points": cup.points_of(each, results)} for each in results
    }
    players = [
        {"id": member.id, "name": member.name, "bot": member.bot, "colour": room.colours[seat]}
        | outcomes.get(seat, {"place": None, "points": 0})
        for seat, member in enumerate(room.seated_members())
    ]
    predictions = predictions_view(room)
    return {
        "game": room.game,
        "options": room.options,
        "ended": now,
        "stopped": stopped,
        "players": players,
        "predictions": predictions["made"] if predictions else [],
    }


def history_view(room: Room, summaries: list[Json | None]) -> Json:
    """`summaries` go with `room.replays`. A game from before version 4 of the room has none."""
    replays = list(zip(room.replays, summaries, strict=True))
    games = [{"replay": replay, **summary} for replay, summary in replays if summary]
    return {
        "cup": cup.cup_view(room.cup),
        "tonight": cup.tonight_view(room),
        "evenings": _by_evening(games),
        "other_replays": [replay for replay, summary in replays if not summary],
        "head_to_head": _head_to_head(room, games),
    }


def _by_evening(games: list[Json]) -> list[list[Json]]:
    evenings: list[list[Json]] = []
    for game in games:
        if not evenings or game["ended"] > evenings[-1][-1]["ended"] + cup.EVENING_GAP_MS:
            evenings.append([])
        evenings[-1].append(game)
    return evenings


def _head_to_head(room: Room, games: list[Json]) -> list[Json]:
    """How often each person of the cup finished ahead of, level with and behind each other one."""
    by_id = {entry.id: entry.id for entry in room.cup}
    by_name = {name_key(entry.name): entry.id for entry in room.cup}
    records: dict[tuple[str, str], Json] = defaultdict(lambda: {"won": 0, "tied": 0, "lost": 0})
    # Newest first, so that an old id is known by its last name, which is how the cup joined rows.
    for game in reversed(games):
        places = {}
        for player in game["players"]:
            row = by_id.get(player["id"]) or by_name.get(name_key(player["name"]))
            if row and player["place"] and not player["bot"]:
                by_id[player["id"]], places[row] = row, player["place"]
        for one, other in permutations(places, 2):
            lead = places[other] - places[one]
            records[one, other]["won" if lead > 0 else "lost" if lead < 0 else "tied"] += 1
    return [{"id": one, "against": other, **record} for (one, other), record in records.items()]
