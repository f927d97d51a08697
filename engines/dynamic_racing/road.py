"""Where cars fit, and who is ahead."""

from typing import NamedTuple

from engines.dynamic_racing.state import Race

SLIPSTREAM = 2


class Place(NamedTuple):
    position: int
    spot: int


class Road:
    """The other cars, as one driver meets them. Cars a lap apart share the same spaces."""

    __slots__ = ("_length", "_taken")

    def __init__(self, race: Race, seat: int) -> None:
        self._length = length = race.course.length
        self._taken = {
            (car.position % length, car.spot)
            for other, car in enumerate(race.cars)
            if other != seat and other not in race.finishers
        }

    def free_spot(self, position: int) -> int | None:
        space = position % self._length
        if (space, 0) not in self._taken:
            return 0
        return None if (space, 1) in self._taken else 1

    def nearest_free(self, position: int) -> Place:
        """The best spot on this space or, if it is full, on the nearest one behind it."""
        while (spot := self.free_spot(position)) is None:
            position -= 1
        return Place(position, spot)

    def advance(self, start: Place, spaces: int) -> Place:
        """Where a move ends. A car that gets no further than its own space keeps its spot."""
        end = self.nearest_free(start.position + spaces)
        return end if end.position > start.position else start

    def gives_tow(self, position: int) -> bool:
        """Whether another car is beside this position or directly ahead of it."""
        here, ahead = position % self._length, (position + 1) % self._length
        return not self._taken.isdisjoint(((here, 0), (here, 1), (ahead, 0), (ahead, 1)))


def track_order(race: Race) -> list[int]:
    """The cars on the track: leader first, racing line first."""
    places = [
        (-car.position, car.spot, seat)
        for seat, car in enumerate(race.cars)
        if seat not in race.finishers
    ]
    return [seat for _, _, seat in sorted(places)]


def standings(race: Race) -> list[int]:
    return [*race.finishers, *track_order(race)]
