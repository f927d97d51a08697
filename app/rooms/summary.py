"""A room in a few words, for the home page of a device that has people in it."""

from collections.abc import Collection

from app.rooms.automatic import seats_to_call
from app.rooms.model import Room
from engines.game import Json


def room_summary(room: Room, token_hashes: Collection[str]) -> Json | None:
    """None unless one of these tokens is a member's."""
    own = {member.id for member in room.members.values() if member.token_hash in token_hashes}
    if not own:
        return None
    table = room.table
    waiting = table.match.waiting if table and room.status == "playing" else []
    your_moves = [seat for seat in seats_to_call(room) if room.seats[seat] in own]
    deadlines = [table.deadlines[seat] for seat in your_moves] if table and room.slow else []
    return {
        "game": room.game,
        "status": room.status,
        "slow": room.slow,
        "paused": room.is_paused,
        "is_group": room.is_group,
        "seats": [{"name": each.name, "bot": each.bot} for each in room.seated_members()],
        "waiting": list(waiting),
        "your_move": bool(your_moves),
        "deadline": min(filter(None, deadlines), default=None),
        "replay": room.replay,
    }
