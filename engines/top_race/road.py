"""Where a car can drive on a track, given where the others stand.

A set of spaces is an integer with one bit for each, since the bots ask these questions very often.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache

from engines.top_race.tracks import TRACKS, Track

_REMEMBERED_SETS = 1 << 14
_REMEMBERED_LINES = 1 << 8


def bits(spaces: Iterable[int]) -> int:
    return sum({1 << space for space in spaces})


@dataclass(slots=True)
class Drive:
    """All that a car can do with one number."""

    waves: list[int]
    """The spaces that paths reach with exactly one step, with two, and so on."""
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
        self.sector = [space.sector for space in (*track.spaces, track.spaces[-1])]
        # A car that is home stays there, so a path across the line uses up any number.
        self._ahead = [*(bits(space.ahead) for space in track.spaces), 1 << self.finish]
        self._behind = [_spaces_behind(track, space) for space in range(self.finish + 1)]
        self._one_step_on = lru_cache(_REMEMBERED_SETS)(self._step)
        self._listed = lru_cache(_REMEMBERED_SETS)(self._list)
        # One line of a card asks this many times: to offer, list, preview, check and move.
        self.drive = lru_cache(_REMEMBERED_LINES)(self._drive)

    def _drive(self, start: int, steps: int, taken: int) -> Drive:
        waves = self._waves(start, steps, taken)
        return Drive(waves, self._listed(waves[-1]) if waves else (start,), steps - len(waves))

    def path(self, drive: Drive, end: int) -> list[int]:
        """The spaces driven over to one of a drive's ends, that one included."""
        return self._trace(drive.waves if end != self.finish else _up_to(drive.waves, end), end)

    def catch_up_spaces(self, start: int, leader: int, taken: int) -> tuple[int, ...]:
        """The spaces just behind or beside `leader` to which the road is open, foremost first."""
        beside = (s for s in self.track.spaces[leader].beside if self.rank[s] < self.rank[leader])
        near = bits((*self._behind[leader], *beside))
        reached = 0
        for wave in self._waves(start, self.finish, taken | (1 << self.finish)):
            reached |= wave
        return self._listed(reached & near)

    def shortest_path(self, start: int, end: int, taken: int) -> list[int]:
        """The spaces driven over to one of `catch_up_spaces`, that one included."""
        return self._trace(_up_to(self._waves(start, self.finish, taken), end), end)

    def rejoining_space(self, left: int, taken: int) -> int | None:
        """The space that a car left, or else the nearest free one that is level or behind."""
        if not taken >> left & 1:
            return left
        spaces = self.track.spaces
        front = spaces[left].front
        free = (n for n, space in enumerate(spaces) if space.front <= front and not taken >> n & 1)
        return max(free, key=self.rank.__getitem__, default=None)

    def _waves(self, start: int, steps: int, taken: int) -> list[int]:
        one_step_on, free, wave = self._one_step_on, ~taken, 1 << start
        waves = []
        for _ in range(steps):
            wave = one_step_on(wave) & free
            if not wave:
                break
            waves.append(wave)
        return waves

    def _trace(self, waves: list[int], end: int) -> list[int]:
        """A path through the waves, found backwards from its end."""
        if not waves:
            return []
        behind, path = self._behind, [end]
        for wave in waves[-2::-1]:
            for space in behind[end]:
                if wave >> space & 1:
                    path.append(end := space)
                    break
        path.reverse()
        return path

    def _step(self, spaces: int) -> int:
        onward = 0
        for space in self._list(spaces):
            onward |= self._ahead[space]
        return onward

    def _list(self, spaces: int) -> tuple[int, ...]:
        found = []
        while spaces:
            found.append(spaces.bit_length() - 1)
            spaces ^= 1 << found[-1]
        return tuple(sorted(found, key=self.rank.__getitem__, reverse=True))


def _spaces_behind(track: Track, space: int) -> list[int]:
    """Those one step away, the same lane first, so that paths run straight where they can."""
    lane = None if space == track.finish else track.spaces[space].lane
    behind = [number for number, other in enumerate(track.spaces) if space in other.ahead]
    return sorted(behind, key=lambda number: track.spaces[number].lane != lane)


def _up_to(waves: list[int], end: int) -> list[int]:
    first = next(index for index, wave in enumerate(waves) if wave >> end & 1)
    return waves[: first + 1]


@cache
def road_of(track: str) -> Road:
    return Road(TRACKS[track])
