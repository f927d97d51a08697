"""Playing on from a moment of a recorded game."""

from engines.analysis import sample_match
from engines.game import Json, visible
from engines.match import Match
from engines.records.replaying import NotInRecord, check_seat, match_before
from engines.records.verifying import require_sound


def resume_record(record: Json, step: int, seat: int, seed: int | None = None) -> Match:
    """A new match just before `step`, in which all that the seat could not see is dealt afresh.

    Sealed choices are open again. The match's opening events are all that the seat had seen, so
    that its log and statistics cover the whole game. Without a seed, a secret one is drawn.
    """
    check_seat(record, seat)
    last = len(record["steps"]) + (record["results"] is None)
    if type(step) is not int or not 1 <= step <= last:
        raise NotInRecord(f"There is no step {step!r:.40} to play from: they run from 1 to {last}.")
    require_sound(record)
    original = match_before(record, step)
    view = original.view(seat)
    match = sample_match(view, seed)
    for each_seat in range(match.players):
        if match.can_withdraw(each_seat):
            match.withdraw(each_seat)
    match.opening_events = visible(original.opening_events, seat)
    match.snapshot().event_count = original.snapshot().event_count
    return match
