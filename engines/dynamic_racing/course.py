"""A track unrolled over the laps of one race.

A position counts spaces from the start line and never wraps: the grid is below 0, and the second
lap begins at the track's length.
"""

from bisect import bisect_right
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from engines.dynamic_racing.tracks import TRACKS


class CornerLine(NamedTuple):
    at: int
    """The first position after the line."""
    limit: int

    def cost(self, speed: int) -> int:
        return speed - self.limit if speed > self.limit else 0


@dataclass(frozen=True, slots=True, eq=False)
class Course:
    length: int
    laps: int
    finish: int
    """The first position across the final line."""
    turbo: int
    stress: int
    corners: tuple[CornerLine, ...]
    _lines: tuple[int, ...]

    def crossed(self, start: int, end: int) -> tuple[CornerLine, ...]:
        return self.corners[bisect_right(self._lines, start) : bisect_right(self._lines, end)]

    def cost(self, start: int, end: int, speed: int) -> int:
        """The Turbo that all the corners between two positions ask for."""
        total = 0
        for _, limit in self.crossed(start, end):
            if speed > limit:
                total += speed - limit
        return total

    def next_corner(self, position: int) -> CornerLine | None:
        index = bisect_right(self._lines, position)
        return self.corners[index] if index < len(self.corners) else None

    def lap(self, position: int) -> int:
        """The lap being driven. The grid counts as the first, and past the flag as the last."""
        return 1 if position < self.length else min(position // self.length + 1, self.laps)


@cache
def course_of(track_id: str, laps: int) -> Course:
    track = TRACKS[track_id]
    finish = track.length * laps
    # The lap before the first holds the grid, and a corner may lie within it.
    lines = sorted(
        CornerLine(lap * track.length + corner.space, corner.limit)
        for lap in range(-1, laps + 1)
        for corner in track.corners
    )
    corners = tuple(line for line in lines if line.at <= finish)
    positions = tuple(line.at for line in corners)
    return Course(track.length, laps, finish, track.turbo, track.stress, corners, positions)
