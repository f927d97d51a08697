"""The statistics and awards of a recorded game. The rules are not run."""

from collections.abc import Iterable

from engines.awards import Award, pick_awards
from engines.game import Json, Result, Statistics, visible
from engines.records.reading import UnreadableRecord
from engines.registry import find_game


def count_statistics(game: str, players: int, entries: Iterable[Json]) -> Statistics:
    """A game's statistics, from a record's `start` and `steps`.

    Only public events are counted, so no figure can give a secret away.
    """
    try:
        events = visible((event for entry in entries for event in entry["events"]), None)
        statistics = find_game(game).statistics(players, events)
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise _events_error() from error
    if any(type(figure) is not int for figures in statistics.values() for figure in figures):
        raise _events_error()
    return statistics


def record_statistics(record: Json) -> Statistics:
    """The statistics of a record that `read_record` has opened."""
    entries = [record["start"], *record["steps"]]
    return count_statistics(record["game"], len(record["players"]), entries)


def record_awards(record: Json) -> list[Award]:
    """The awards of a record that `read_record` has opened. A stopped game has none."""
    if record["results"] is None:
        return []
    results = [Result(each["seat"], each["place"], each["score"]) for each in record["results"]]
    return pick_awards(record_statistics(record), results)


def _events_error() -> UnreadableRecord:
    message = "This is a damaged record: its events are not those of its game."
    return UnreadableRecord(message, damage="altered")
