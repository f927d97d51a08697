"""A track unrolled over the laps of one race.

A position counts spaces from the start line and never wraps: the grid is below 0, and the second
lap begins at the track's length.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from engines.dynamic_racing.tracks import TRACKS


@dataclass(frozen=True, slots=True, order=True)
class CornerLine:
    """A corner on one particular lap."""

    at: int
    """The first position after the line."""
    limit: int


@dataclass(frozen=True, slots=True, eq=False)
class Course:
    length: int
    laps: int
    finish: int
    """The first position across the final line."""
    turbo: int
    stress: int
    corners_ahead: Mapping[int, tuple[CornerLine, ...]]
    """The corners still to come, from each position before the final line."""

    def next_corner(self, position: int) -> CornerLine | None:
        corners = self.corners_ahead.get(position)
        return corners[0] if corners else None

    def lap(self, position: int) -> int:
        """The lap being driven. The grid counts as the first, and past the finish as the last."""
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
    ahead = {
        position: tuple(line for line in lines if position < line.at <= finish)
        for position in range(-track.length, finish)
    }
    return Course(track.length, laps, finish, track.turbo, track.stress, ahead)
