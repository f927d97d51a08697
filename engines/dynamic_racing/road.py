"""Where cars fit, and who is ahead. Cars a lap apart share the same spaces."""

from engines.dynamic_racing.state import Race

Place = tuple[int, int]
"""A position and a spot."""


def free_spot(race: Race, seat: int, position: int) -> int | None:
    """The best spot that the seat's rivals leave on a space, or None if it is full."""
    cars, length, finished = race.cars, race.course.length, race.finishers
    space, spot = position % length, None
    for other in race.order:
        if other != seat and cars[other].position % length == space and other not in finished:
            if spot is not None:
                return None
            spot = 1 - cars[other].spot
    return spot or 0


def nearest_free(race: Race, seat: int, position: int) -> Place:
    """The best spot on this space or, if it is full, on the nearest one behind it."""
    while (spot := free_spot(race, seat, position)) is None:
        position -= 1
    return position, spot


def advance(race: Race, seat: int, start: Place, spaces: int) -> Place:
    """Where a move ends. A car that gets no further than its own space keeps its spot."""
    end = nearest_free(race, seat, start[0] + spaces)
    return end if end[0] > start[0] else start


def place_after_spin(race: Race, seat: int, corner_at: int) -> Place:
    return nearest_free(race, seat, corner_at - 1)


def is_next_to_rival(race: Race, seat: int, position: int) -> bool:
    """Whether a rival is beside this position or directly ahead of it, as a slipstream needs."""
    cars, length, finished = race.cars, race.course.length, race.finishers
    for other in race.order:
        near = (cars[other].position - position) % length <= 1
        if near and other != seat and other not in finished:
            return True
    return False


def track_order(race: Race) -> list[int]:
    """The cars on the track: leader first, racing line first."""
    places = [
        (-car.position, car.spot, seat)
        for seat, car in enumerate(race.cars)
        if seat not in race.finishers
    ]
    places.sort()
    return [seat for _, _, seat in places]


def standings(race: Race) -> list[int]:
    return [*race.finishers, *track_order(race)]
