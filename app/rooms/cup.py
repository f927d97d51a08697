"""The cup: points and places over all the games of a room."""

from app.rooms.model import CupEntry, Member, Room
from app.rooms.text import name_key
from engines import Result

ENTRIES_KEPT = 60
PLACES_KEPT = 100


def add_game(room: Room, results: list[Result]) -> None:
    """Award a point for taking part, and one for each player beaten."""
    for result in results:
        member = room.seated(result.seat)
        points = 1 + sum(other.place > result.place for other in results)
        room.cup += (CupEntry(member.id, member.name or "", points, (result.place,)),)
        match_entries(room, member)
    room.cup = room.cup[:ENTRIES_KEPT]
    people = {member.id for member in room.members.values() if not member.bot}
    room.is_group |= sum(entry.id in people for entry in room.cup) > 1


def match_entries(room: Room, member: Member) -> None:
    """Make one row, under a member's id and present name, of all the rows with either."""
    key = name_key(member.name or "")
    own = [entry for entry in room.cup if entry.id == member.id or name_key(entry.name) == key]
    if not own:
        return
    places = tuple(place for entry in own for place in entry.places)[-PLACES_KEPT:]
    merged = CupEntry(member.id, member.name or "", sum(entry.points for entry in own), places)
    entries = [*(entry for entry in room.cup if entry not in own), merged]
    room.cup = tuple(sorted(entries, key=lambda entry: (-entry.points, -entry.places.count(1))))
