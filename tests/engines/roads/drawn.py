"""Reads a track's geometry as the browser does, without the code that made it."""

import math
from typing import Any

from engines.dynamic_racing.tracks import TRACKS as DYNAMIC_RACING
from engines.top_race.tracks import TRACKS as TOP_RACE

ALL_TRACKS: dict[str, Any] = {**TOP_RACE, **DYNAMIC_RACING}


def lap(geometry):
    return sum(piece[0] for piece in geometry["road"])


def point_on(piece, run, offset=0):
    length, x, y, heading, turn = piece
    facing = heading + turn * run / length
    if turn:
        x += length / turn * (math.sin(facing) - math.sin(heading))
        y -= length / turn * (math.cos(facing) - math.cos(heading))
    else:
        x, y = x + run * math.cos(heading), y + run * math.sin(heading)
    return x - offset * math.sin(facing), y + offset * math.cos(facing)


def piece_at(geometry, along):
    """The piece of road at this distance, and how far into it that is."""
    along %= lap(geometry)
    for piece in geometry["road"]:
        if along < piece[0]:
            return piece, along
        along -= piece[0]
    raise AssertionError("The pieces do not add up to a lap.")


def point(geometry, along, offset=0):
    return point_on(*piece_at(geometry, along), offset)


def lane_offset(geometry, lane):
    return (lane - geometry["centre_lane"]) * geometry["lane_width"]


def cross_sections(geometry, step=15):
    """The distance, middle and half-width of the asphalt, all the way round."""
    for along in range(0, lap(geometry), step):
        if geometry["game"] == "dynamic-racing":
            yield along, point(geometry, along), geometry["lane_width"]
            continue
        first, last = next(s[2:] for s in geometry["stretches"] if along < s[1])
        middle = point(geometry, along, lane_offset(geometry, (first + last) / 2))
        yield along, middle, (last - first + 1) * geometry["lane_width"] / 2
