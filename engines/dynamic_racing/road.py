"""Where cars fit, and who is ahead. Cars a lap apart share the same spaces."""

from dataclasses import dataclass
from functools import cache

from engines.dynamic_racing.state import Race

SLIPSTREAM = 2


@dataclass(frozen=True, slots=True)
class Place:
    position: int
    spot: int


place_at = cache(Place)
"""There are few places, and finding one is quicker than making it."""


def free_spot(race: Race, seat: int, position: int) -> int | None:
    """The best spot that the seat's rivals leave on a space."""
    cars, length, gone = race.cars, race.course.length, race.finishers
    space, spot = position % length, None
    for other in race.order:
        if other != seat and cars[other].position % length == space and other not in gone:
            if spot is not None:
                return None
            spot = 1 - cars[other].spot
    return spot or 0


def nearest_free(race: Race, seat: int, position: int) -> Place:
    """The best spot on this space or, if it is full, on the nearest one behind it."""
    while (spot := free_spot(race, seat, position)) is None:
        position -= 1
    return place_at(position, spot)


def advance(race: Race, seat: int, start: Place, spaces: int) -> Place:
    """Where a move ends. A car that gets no further than its own space keeps its spot."""
    end = nearest_free(race, seat, start.position + spaces)
    return end if end.position > start.position else start


def has_tow(race: Race, seat: int, position: int) -> bool:
    """Whether a rival is beside this position or directly ahead of it."""
    cars, length, gone = race.cars, race.course.length, race.finishers
    for other in race.order:
        if other != seat and (cars[other].position - position) % length <= 1 and other not in gone:
            return True
    return False


def track_order(race: Race) -> list[int]:
    """The cars on the track: leader first, racing line first."""
    places = []
    for seat, car in enumerate(race.cars):
        if seat not in race.finishers:
            places.append((-car.position, car.spot, seat))
    places.sort()
    return [seat for _, _, seat in places]


def standings(race: Race) -> list[int]:
    return [*race.finishers, *track_order(race)]
