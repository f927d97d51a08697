"""A track unrolled over the laps of one race.

A position counts spaces from the start line and never wraps: the grid is below 0, and the second
lap begins at the track's length.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from engines.dynamic_racing.tracks import TRACKS, Track
from engines.dynamic_racing.weather import CLEAR, Sector, TokenEffect, Weather, token_effects

LOWEST_LIMIT = 1


@dataclass(frozen=True, slots=True)
class CornerLine:
    """A corner on one particular lap."""

    at: int
    """The first position after the line."""
    limit: int
    overheat: int = 0
    """The Turbo that any speeding costs on top."""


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
    first_lap: tuple[CornerLine, ...]
    sectors: tuple[Sector, ...]
    """The sector of each space."""

    def sector(self, position: int) -> Sector:
        return self.sectors[position % self.length]

    def next_corner(self, position: int) -> CornerLine | None:
        corners = self.corners_ahead.get(position)
        return corners[0] if corners else None

    def lap(self, position: int) -> int:
        """The lap being driven. The grid counts as the first, and past the finish as the last."""
        return 1 if position < self.length else min(position // self.length + 1, self.laps)


@cache
def course_of(track_id: str, laps: int) -> Course:
    track = TRACKS[track_id]
    return _unroll(track, laps, [TokenEffect()] * len(track.corners))


@lru_cache(maxsize=1024)
def course_in_weather(track_id: str, laps: int, weather: Weather) -> Course:
    return _unroll(TRACKS[track_id], laps, token_effects(weather))


def _unroll(track: Track, laps: int, tokens: Sequence[TokenEffect]) -> Course:
    length, finish = track.length, track.length * laps
    first_lap = []
    # The last corner's sector runs on across the finish line, to the first corner.
    sectors = [tokens[-1].sector if tokens else CLEAR] * length
    for corner, token in zip(track.corners, tokens, strict=True):
        limit = max(corner.limit + token.limit, LOWEST_LIMIT)
        first_lap.append(CornerLine(corner.space, limit, token.overheat))
        sectors[corner.space :] = [token.sector] * (length - corner.space)
    # The lap before the first holds the grid, and a corner may lie within it.
    lines = [
        CornerLine(lap * length + line.at, line.limit, line.overheat)
        for lap in range(-1, laps + 1)
        for line in first_lap
    ]
    to_come, ahead = tuple(line for line in lines if line.at <= finish), {}
    for position in range(-length, finish):
        if to_come and to_come[0].at <= position:
            to_come = to_come[1:]
        ahead[position] = to_come
    return Course(
        length, laps, finish, track.turbo, track.stress, ahead, tuple(first_lap), tuple(sectors)
    )
