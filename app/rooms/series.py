"""A series of races in one room. Its game says what carries over, and who is ahead."""

from dataclasses import replace

from app.refusal import Refusal
from app.rooms.model import Member, Room, Series, SeriesEntry
from app.rooms.text import name_key
from engines import GAMES, Carry, Match
from engines.game import Json, rank
from engines.series import MAX_RACES


def set_length(room: Room, races: int) -> None:
    """Begin, lengthen or shorten a series. A length of 1 ends it."""
    if not 1 <= races <= MAX_RACES:
        message = "A series has 2 to {most} races; 1 means no series."
        raise Refusal("bad_option", message, reason="series", most=MAX_RACES)
    series = room.series or Series(races)
    if 1 < races <= series.played:
        message = "This series has had {played} races, so it needs more than that, or 1 to end it."
        raise Refusal("bad_option", message, reason="series_played", played=series.played)
    room.series = replace(series, races=races) if races > 1 else None


def restart(room: Room) -> None:
    """Clear the standings, and keep the length."""
    room.series = room.series and Series(room.series.races)


def carried_by_seat(room: Room) -> list[Carry] | None:
    """What each seat brings to the next race. A newcomer has missed all the earlier ones."""
    if room.series is None:
        return None
    known = {entry.id: entry.carry for entry in room.series.entries}
    return [known.get(seat, Carry(places=(None,) * room.series.played)) for seat in room.seats]


def add_race(room: Room, match: Match) -> None:
    """Count a race that was played to its end."""
    if room.series is None:
        return
    raced = [
        SeriesEntry(room.seats[seat], room.seated(seat).name or "", carry)
        for seat, carry in enumerate(match.carry_over())
    ]
    absent = [
        replace(entry, carry=replace(entry.carry, places=(*entry.carry.places, None)))
        for entry in room.series.entries
        if entry.id not in room.seats
    ]
    room.series = Series(room.series.races, room.series.played + 1, (*raced, *absent))


def prepare_next_race(room: Room) -> None:
    """On the way back to the lobby. A race that was stopped is run again."""
    if room.series is None or not _just_counted(room):
        return
    room.options = GAMES[room.game].next_options(room.options)
    if room.series.played == room.series.races:
        restart(room)


def hand_over(room: Room, holder: Member, recipient: Member) -> None:
    """A standing goes with its seat, except between races to somebody who has their own."""
    if room.series is None:
        return
    entries = room.series.entries
    if room.status != "playing" and any(entry.id == recipient.id for entry in entries):
        return
    others = tuple(entry for entry in entries if entry.id != recipient.id)
    room.series = replace(room.series, entries=_given_to(recipient, holder.id, others))


def relink_entry(room: Room, member: Member) -> None:
    """Follow a rename, and give somebody who is back under a new id the standing of their name."""
    if room.series is None:
        return
    entries, key = room.series.entries, name_key(member.name or "")
    own = [entry for entry in entries if entry.id == member.id]
    unclaimed = [e for e in entries if e.id not in room.members and name_key(e.name) == key]
    if found := own or unclaimed:
        room.series = replace(room.series, entries=_given_to(member, found[0].id, entries))


def series_view(room: Room) -> Json | None:
    series = room.series
    if series is None:
        return None
    carries = [entry.carry for entry in series.entries]
    keys = list(map(GAMES[room.game].series_key, carries))
    standings = [
        {
            "id": series.entries[result.seat].id,
            "name": series.entries[result.seat].name,
            "place": result.place,
            "total": result.score,
            "places": list(carries[result.seat].places),
        }
        for result in rank([carry.total for carry in carries], keys)
    ]
    return {
        "races": series.races,
        "race": series.played if _just_counted(room) else series.played + 1,
        "played": series.played,
        "standings": standings,
    }


def _just_counted(room: Room) -> bool:
    return room.status == "finished" and room.table is not None and not room.table.stopped


def _given_to(
    member: Member, entry_id: str, entries: tuple[SeriesEntry, ...]
) -> tuple[SeriesEntry, ...]:
    return tuple(
        SeriesEntry(member.id, member.name or "", entry.carry) if entry.id == entry_id else entry
        for entry in entries
    )
