"""The six cars: where they are, and in what order."""

from dataclasses import dataclass

from engines.top_race.cards import CARS, DECK
from engines.top_race.road import Reach, Road, road_of

_PARTNERS = {a: b for card in DECK if card.pair for a, b in (card.pair, card.pair[::-1])}


@dataclass(slots=True)
class Field:
    track: str
    spaces: dict[str, int]
    """The space of each car that is still racing, on the road or off it."""
    off: list[str]
    """The cars that are off the road, in the order in which they were forced off."""
    home: list[str]
    """The cars that have finished, winner first."""

    @property
    def road(self) -> Road:
        return road_of(self.track)

    def copy(self) -> "Field":
        return Field(self.track, self.spaces.copy(), self.off.copy(), self.home.copy())

    def racing(self) -> list[str]:
        return [car for car in CARS if car in self.spaces]

    def can_move(self, car: str) -> bool:
        """Whether cards move this car: it is neither home nor off the road."""
        return car in self.spaces and car not in self.off

    def taken(self) -> int:
        """The spaces with a car on them, as a bit mask."""
        taken = 0
        off = self.off
        for car, space in self.spaces.items():
            if not off or car not in off:
                taken |= 1 << space
        return taken

    def order(self) -> list[str]:
        """All six cars by place. One that is off the road ranks just behind a car on its space."""
        rank, spaces = self.road.rank, self.spaces
        racing = [car for car in spaces if car not in self.off] + self.off
        return self.home + sorted(racing, key=lambda car: -rank[spaces[car]])

    def destinations(self, car: str, steps: int) -> tuple[int, ...]:
        return self.reach(car, steps).ends

    def reach(self, car: str, steps: int) -> Reach:
        return road_of(self.track).reach(self.spaces[car], steps, self.taken())

    def put(self, car: str, space: int) -> None:
        if space == self.road.finish:
            del self.spaces[car]
            self.home.append(car)
        else:
            self.spaces[car] = space

    def leader_and_trailer(self, pair: tuple[str, ...]) -> tuple[str, str] | None:
        """The two cars of a special card, leader first, or None if either is home."""
        first, second = pair
        if first in self.home or second in self.home:
            return None
        return (first, second) if self._is_ahead(first, second) else (second, first)

    def catch_up_spaces(self, leader: str, trailer: str) -> tuple[int, ...]:
        return self.road.catch_up_spaces(self.spaces[trailer], self.spaces[leader], self.taken())

    def catch_up_path(self, trailer: str, end: int) -> list[int]:
        return self.road.shortest_path(self.spaces[trailer], end, self.taken())

    def rejoin(self) -> list[str]:
        """Put back each car whose partner has passed it, if a space is free, and list them."""
        returned = []
        for car in self.off.copy():
            partner = partner_of(car)
            if partner in self.home or self._is_ahead(partner, car):
                space = self.road.rejoining_space(self.spaces[car], self.taken())
                if space is not None:
                    self.off.remove(car)
                    self.spaces[car] = space
                    returned.append(car)
        return returned

    def _is_ahead(self, car: str, other: str) -> bool:
        rank = self.road.rank
        return rank[self.spaces[car]] > rank[self.spaces[other]]


def partner_of(car: str) -> str:
    """The other car on this one's special card."""
    return _PARTNERS[car]
