"""The cup: points and places over all the games of a room, and over tonight's alone."""

from dataclasses import replace

from app.rooms.model import CupEntry, Evening, Member, Room
from app.rooms.text import name_key
from app.rooms.timers import HOUR_SECONDS
from engines import Result
from engines.game import Json

ENTRIES_KEPT = 60
PLACES_KEPT = 100
EVENING_GAP_MS = 6 * HOUR_SECONDS * 1000
"""A game that ends later than this after the last one begins a new evening."""

Cup = tuple[CupEntry, ...]


def points_of(result: Result, results: list[Result]) -> int:
    """A point for taking part, and one for each player beaten."""
    return 1 + sum(other.place > result.place for other in results)


def add_game(room: Room, now: int) -> None:
    """Score a finished game. A watcher gets the points of the seat that they predicted to win."""
    assert room.table is not None
    results = room.table.match.results
    points = {result.seat: points_of(result, results) for result in results}
    scored = [_entry(room.seated(each.seat), points[each.seat], (each.place,)) for each in results]
    scored += [
        _entry(room.members[watcher], points[seat], (), predictions=1)
        for watcher, seat in room.table.predictions.items()
    ]
    tonight = room.tonight.cup if room.tonight and now <= room.tonight.until else ()
    room.cup = _with_entries(room.cup, scored)
    room.tonight = Evening(now + EVENING_GAP_MS, _with_entries(tonight, scored))
    people = {member.id for member in room.members.values() if not member.bot}
    room.is_group |= sum(entry.id in people for entry in room.cup) > 1


def relink_entries(room: Room, member: Member) -> None:
    """Follow a rename, and give somebody who is back under a new id the row of their name."""
    name = member.name or ""
    room.cup = _merged(room.cup, member.id, name)
    if room.tonight:
        room.tonight = replace(room.tonight, cup=_merged(room.tonight.cup, member.id, name))


def cup_view(cup: Cup) -> list[Json]:
    return [
        {
            "id": entry.id,
            "name": entry.name,
            "points": entry.points,
            "places": [*entry.places],
            "games": entry.games,
            "wins": entry.wins,
            "predictions": entry.predictions,
        }
        for entry in cup
    ]


def tonight_view(room: Room) -> Json | None:
    tonight = room.tonight
    return {"until": tonight.until, "cup": cup_view(tonight.cup)} if tonight else None


def _entry(member: Member, points: int, places: tuple[int, ...], predictions: int = 0) -> CupEntry:
    games, wins = len(places), places.count(1)
    return CupEntry(member.id, member.name or "", points, places, games, wins, predictions)


def _with_entries(cup: Cup, entries: list[CupEntry]) -> Cup:
    for entry in entries:
        cup = _merged((*cup, entry), entry.id, entry.name)
    return cup[:ENTRIES_KEPT]


def _merged(cup: Cup, member_id: str, name: str) -> Cup:
    """Make one row, under this id and name, of all the rows with either."""
    key = name_key(name)
    own = [entry for entry in cup if entry.id == member_id or name_key(entry.name) == key]
    if not own:
        return cup
    merged = CupEntry(
        member_id,
        name,
        sum(entry.points for entry in own),
        tuple(place for entry in own for place in entry.places)[-PLACES_KEPT:],
        sum(entry.games for entry in own),
        sum(entry.wins for entry in own),
        sum(entry.predictions for entry in own),
    )
    entries = [*(entry for entry in cup if entry not in own), merged]
    return tuple(sorted(entries, key=lambda entry: (-entry.points, -entry.wins)))
