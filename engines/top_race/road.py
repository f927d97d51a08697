"""Where a car can drive on a track, given where the others stand.

A set of spaces is a bit mask, with one bit for each space, because the bots search very often.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache

from engines.top_race.tracks import TRACKS, Track

_CACHED_MASKS = 1 << 14
_CACHED_REACHES = 1 << 8


def bit_mask(spaces: Iterable[int]) -> int:
    return sum({1 << space for space in spaces})


@dataclass(slots=True)
class Reach:
    """Where one line of a card can take a car."""

    frontiers: list[int]
    """The masks of the spaces that are reached with exactly one step, with two, and so on."""
    ends: tuple[int, ...]
    """The ends of the longest paths, foremost first; the car's own space if it is boxed in."""
    lost: int
    """How much of the number cannot be used, because every path is blocked."""


class Road:
    """A track's lane graph. The finish counts as one more space, ahead of all and never taken."""

    def __init__(self, track: Track) -> None:
        self.track = track
        self.finish = track.finish
        self.rank = [space.rank for space in track.spaces]
        self.rank.append(max(self.rank) + 1)
        self.to_go = [*track.to_go[: self.finish], 0]
        self.progress = [rank / 1000 - n for rank, n in zip(self.rank, self.to_go, strict=True)]
        """Orders spaces by the steps left to the finish, and then by rank. Higher is better."""
        self.sector = [space.sector for space in (*track.spaces, track.spaces[-1])]
        # A car that is home stays there, so a path across the line uses up any number.
        self._ahead = [*(bit_mask(space.ahead) for space in track.spaces), 1 << self.finish]
        self._behind = [_spaces_behind(track, space) for space in range(self.finish + 1)]
        self._next_frontier = lru_cache(_CACHED_MASKS)(self._find_next_frontier)
        # Each line of a card asks for its reach several times: to list, preview, check and move.
        self.reach = lru_cache(_CACHED_REACHES)(self._find_reach)

    def _find_reach(self, start: int, steps: int, taken: int) -> Reach:
        frontiers = self._frontiers(start, steps, taken)
        return Reach(
            frontiers,
            self._sorted_spaces(frontiers[-1]) if frontiers else (start,),
            steps - len(frontiers),
        )

    def path(self, reach: Reach, end: int) -> list[int]:
        """The spaces driven over to one of `reach.ends`, including that space."""
        return self._trace_back(
            reach.frontiers if end != self.finish else _until_reached(reach.frontiers, end), end
        )

    def catch_up_spaces(self, start: int, leader: int, taken: int) -> tuple[int, ...]:
        """The spaces just behind or beside `leader` to which the road is open, foremost first."""
        beside = (s for s in self.track.spaces[leader].beside if self.rank[s] < self.rank[leader])
        near = bit_mask((*self._behind[leader], *beside))
        reached = 0
        for frontier in self._frontiers(start, self.finish, taken | (1 << self.finish)):
            reached |= frontier
        return self._sorted_spaces(reached & near)

    def shortest_path(self, start: int, end: int, taken: int) -> list[int]:
        """The spaces driven over to one of `catch_up_spaces`, including that space."""
        return self._trace_back(
            _until_reached(self._frontiers(start, self.finish, taken), end), end
        )

    def rejoining_space(self, left: int, taken: int) -> int | None:
        """The space that a car left, or else the nearest free one that is level or behind."""
        if not taken >> left & 1:
            return left
        spaces = self.track.spaces
        front = spaces[left].front
        free = (n for n, space in enumerate(spaces) if space.front <= front and not taken >> n & 1)
        return max(free, key=self.rank.__getitem__, default=None)

    def _frontiers(self, start: int, steps: int, taken: int) -> list[int]:
        next_frontier, free, frontier = self._next_frontier, ~taken, 1 << start
        frontiers = []
        for _ in range(steps):
            frontier = next_frontier(frontier) & free
            if not frontier:
                break
            frontiers.append(frontier)
        return frontiers

    def _trace_back(self, frontiers: list[int], end: int) -> list[int]:
        """A path through the frontiers, found backwards from its end."""
        if not frontiers:
            return []
        behind, path = self._behind, [end]
        for frontier in frontiers[-2::-1]:
            for space in behind[end]:
                if frontier >> space & 1:
                    path.append(end := space)
                    break
        path.reverse()
        return path

    def _find_next_frontier(self, spaces: int) -> int:
        onward = 0
        for space in self._sorted_spaces(spaces):
            onward |= self._ahead[space]
        return onward

    def _sorted_spaces(self, spaces: int) -> tuple[int, ...]:
        found = []
        while spaces:
            found.append(spaces.bit_length() - 1)
            spaces ^= 1 << found[-1]
        return tuple(sorted(found, key=self.rank.__getitem__, reverse=True))


def _spaces_behind(track: Track, space: int) -> list[int]:
    """The spaces one step behind this one. Its own lane is first, so that paths run straight."""
    lane = None if space == track.finish else track.spaces[space].lane
    behind = [number for number, other in enumerate(track.spaces) if space in other.ahead]
    return sorted(behind, key=lambda number: track.spaces[number].lane != lane)


def _until_reached(frontiers: list[int], end: int) -> list[int]:
    first = next(index for index, frontier in enumerate(frontiers) if frontier >> end & 1)
    return frontiers[: first + 1]


@cache
def road_of(track: str) -> Road:
    return Road(TRACKS[track])
