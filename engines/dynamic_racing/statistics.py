"""What each driver did in a race, counted from its public events."""

from collections.abc import Sequence

from engines.dynamic_racing.cards import STRESS
from engines.game import Event, Statistics

NAMES = (
    "places_gained",
    "spins",
    "top_speed",
    "slipstreams",
    "corner_turbo",
    "accelerations",
    "turbo_cooled",
    "stress_played",
    "adrenaline",
)
_TALLIED = {
    "spin": "spins",
    "slipstream": "slipstreams",
    "accelerate": "accelerations",
    "adrenaline": "adrenaline",
}
"""The statistics that are the number of a seat's events of one type."""


def count(players: int, events: Sequence[Event]) -> Statistics:
    figures = {name: [0] * players for name in NAMES}
    grid: list[int] = []
    for event in events:
        kind, seat = event["type"], event.get("seat", 0)
        if kind in _TALLIED:
            figures[_TALLIED[kind]][seat] += 1
        if kind in ("reveal", "speed", "adrenaline", "accelerate", "direct", "surge"):
            figures["top_speed"][seat] = max(figures["top_speed"][seat], event["speed"])
        match kind:
            case "grid":
                grid = event["order"]
            case "reveal":
                figures["stress_played"][seat] += event["cards"].count(STRESS)
            case "corner":
                figures["corner_turbo"][seat] += event["cost"]
            case "cool":
                figures["turbo_cooled"][seat] += event["count"]
            case "end":
                figures["places_gained"] = [
                    max(0, grid.index(each) - event["standings"].index(each))
                    for each in range(players)
                ]
    return figures
