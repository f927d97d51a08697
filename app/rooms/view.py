"""The `room` of a state frame: what everybody in the room may know of it."""

from dataclasses import asdict

from app.rooms import opening, rotation
from app.rooms.cup import cup_view, tonight_view
from app.rooms.model import Room
from app.rooms.predictions import predictions_view
from app.rooms.series import series_view
from engines import pick_awards
from engines.game import Json

FAULT = "The game cannot go on, because of an error in the server. It has been kept as it is."


def room_view(room: Room) -> Json:
    return {
        "code": room.code,
        "status": room.status,
        "game": room.game,
        "options": room.options,
        "seats": [
            {"id": m.id, "name": m.name, "bot": m.bot, "autopilot": m.autopilot, "colour": colour}
            for m, colour in zip(room.seated_members(), room.colours, strict=True)
        ],
        "watchers": [
            {"id": member.id, "name": member.name}
            for member in room.members.values()
            if member.name and member.id not in room.seats
        ],
        "seat_requests": [
            {"id": request.id, "member": request.member, "same_as": request.same_as}
            for request in room.seat_requests
        ],
        "muted": [m.id for m in room.members.values() if m.token_hash in room.muted_token_hashes],
        "host": room.host,
        "owner": room.owner,
        "slow": room.slow,
        "timer": room.timer,
        "speed": room.speed,
        "hints": room.hints,
        "locked": room.locked,
        "games_started": room.games_started,
        "replays": list(room.replays),
        "replay": room.replay,
        "awards": _awards(room),
        "cup": cup_view(room.cup),
        "tonight": tonight_view(room),
        "rotation": rotation.queue(room) if room.status == "lobby" else None,
        "series": series_view(room),
        **table_view(room),
    }


def table_view(room: Room) -> Json:
    """The part of `room_view` that follows from the table while a game is being played."""
    table = room.table
    return {
        "deadlines": _running_deadlines(room),
        "unready": opening.unready_seats(room),
        "opens_at": opening.opens_at(room),
        "paused": room.is_paused,
        "stopped": table is not None and table.stopped,
        "fault": FAULT if table and table.fault else None,
        "predictions": predictions_view(room),
    }


def _awards(room: Room) -> list[Json]:
    table = room.table
    if table is None or not table.statistics:
        return []
    return [asdict(award) for award in pick_awards(table.statistics, table.match.results)]


def _running_deadlines(room: Room) -> list[int | None]:
    deadlines: list[int | None] = [None] * len(room.seats)
    if room.timer and (table := room.unpaused_table):
        for seat in table.match.waiting:
            if not room.bot_plays(seat):
                deadlines[seat] = table.opens_at or table.deadlines[seat]
    return deadlines
