"""Where cars fit, and who is ahead."""

from functools import cache
from typing import NamedTuple

from engines.dynamic_racing.state import Car, Race

SLIPSTREAM = 2


class Place(NamedTuple):
    position: int
    spot: int


place_at = cache(Place)
"""There are few places, and finding one is quicker than making it."""


class Road:
    """The other cars, as one driver meets them. Cars a lap apart share the same spaces."""

    __slots__ = ("_length", "_rivals")

    def __init__(self, race: Race, seat: int, length: int) -> None:
        self._length = length
        self._rivals = race.cars.copy()
        del self._rivals[seat]
        if race.finishers:
            self._rivals = _still_racing(race, but=seat)

    def free_spot(self, position: int) -> int | None:
        occupant = None
        for car in self._rivals:
            if (car.position - position) % self._length == 0:
                if occupant is not None:
                    return None
                occupant = car
        return 0 if occupant is None else 1 - occupant.spot

    def nearest_free(self, position: int) -> Place:
        """The best spot on this space or, if it is full, on the nearest one behind it."""
        while (spot := self.free_spot(position)) is None:
            position -= 1
        return place_at(position, spot)

    def advance(self, start: Place, spaces: int) -> Place:
        """Where a move ends. A car that gets no further than its own space keeps its spot."""
        end = self.nearest_free(start.position + spaces)
        return end if end.position > start.position else start

    def gives_tow(self, position: int) -> bool:
        """Whether another car is beside this position or directly ahead of it."""
        for car in self._rivals:  # noqa: SIM110 - `any` takes twice as long, on every turn.
            if (car.position - position) % self._length <= 1:
                return True
        return False


def _still_racing(race: Race, but: int) -> list[Car]:
    return [car for seat, car in enumerate(race.cars) if seat != but and seat not in race.finishers]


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
