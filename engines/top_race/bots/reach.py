"""Where a line takes a car, remembered, since one search asks it a hundred thousand times."""

from functools import cache, lru_cache

from engines.top_race.road import Road, bit_mask, road_of

LONGEST_LINE = 10
_REMEMBERED = 1 << 15


class Reach:
    def __init__(self, road: Road) -> None:
        self._road = road
        self.within = [self._within(start) for start in range(road.finish)]
        """By space and steps, the spaces on which another car could be in the way, as bit_mask."""
        self.ends = lru_cache(_REMEMBERED)(self._ends)

    def _within(self, start: int) -> list[int]:
        spaces = [0]
        for steps in range(1, LONGEST_LINE + 1):
            spaces.append(spaces[-1] | bit_mask(self._road.reach(start, steps, 0).ends))
        return spaces

    def _ends(self, start: int, steps: int, in_the_way: int) -> tuple[int, int, int]:
        """The best destination, the worst, and how many steps the best one gains."""
        to_go = self._road.to_go
        ends = sorted(self._road.reach(start, steps, in_the_way).ends, key=to_go.__getitem__)
        best = ends[0]
        return best, ends[-1], to_go[start] - to_go[best] if to_go[best] else steps


@cache
def reach_of(track: str) -> Reach:
    return Reach(road_of(track))
