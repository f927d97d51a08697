"""The cup: points and places over all the games of a room."""

from app.rooms.model import CupEntry, Room
from engines import Result

ENTRIES_KEPT = 60
PLACES_KEPT = 100


def add_game(room: Room, results: list[Result]) -> None:
    """Award a point for taking part, and one for each player beaten."""
    entries = {entry.id: entry for entry in room.cup}
    for result in results:
        member = room.seated(result.seat)
        before = entries.get(member.id, CupEntry(member.id, "", 0, ()))
        points = before.points + 1 + sum(other.place > result.place for other in results)
        places = (*before.places, result.place)[-PLACES_KEPT:]
        entries[member.id] = CupEntry(member.id, member.name or "", points, places)
    ranked = sorted(entries.values(), key=lambda entry: (-entry.points, -entry.places.count(1)))
    room.cup = tuple(ranked[:ENTRIES_KEPT])
