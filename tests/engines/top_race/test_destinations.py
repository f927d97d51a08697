"""Destinations on the real tracks, compared with a brute-force search of every path."""

from itertools import pairwise
from random import Random

import pytest

from engines.top_race.cards import CARS
from engines.top_race.field import Field
from engines.top_race.tracks import TRACKS

POSITIONS = 250


def random_fields(track):
    """Six cars close enough together to get in each other's way, some of them off the road."""
    random = Random(track.id)
    for _ in range(POSITIONS):
        width = random.choice((8, 14, 30))
        first = random.randrange(track.finish - width + 1)
        spaces = random.sample(range(first, first + width), len(CARS))
        off = random.sample(CARS[2:], random.choice((0, 0, 1)))
        field = Field(track.id, dict(zip(CARS, spaces, strict=True)), off, [])
        yield field, {field.spaces[car] for car in CARS if car not in off}, random


def every_path(track, path, steps, taken):
    yield path
    if steps and path[-1] != track.finish:
        for space in set(track.spaces[path[-1]].ahead) - taken:
            yield from every_path(track, (*path, space), steps - 1, taken)


@pytest.mark.parametrize("track", TRACKS.values(), ids=TRACKS)
def test_destinations_are_the_ends_of_the_longest_paths(track):
    met = set()
    for field, taken, random in random_fields(track):
        steps = random.choice((1, 2, 3, 4, 5, 6) * 3 + (10,))
        start = field.spaces["red"]
        used = {
            path: steps if path[-1] == track.finish else len(path) - 1
            for path in every_path(track, (start,), steps, taken)
        }
        most = max(used.values())
        longest = {path for path in used if used[path] == most}
        reach = field.reach("red", steps)
        ends = reach.ends
        assert sorted(ends) == sorted({path[-1] for path in longest})
        assert all((start, *field.road.path(reach, end)) in longest for end in ends)
        assert reach.lost == steps - most
        met.add("home" if track.finish in ends else "whole" if most == steps else bool(most))
    assert met == {"home", "whole", True, False}


@pytest.mark.parametrize("track", TRACKS.values(), ids=TRACKS)
def test_catching_up_reaches_every_open_space_behind_or_beside_the_leader(track):
    def is_open(space, goal, taken):
        ahead = set(track.spaces[space].ahead) - taken
        return goal in ahead or any(is_open(s, goal, taken) for s in ahead if s < goal)

    met = set()
    for field, taken, _ in random_fields(track):
        leader, trailer = field.leader_and_trailer(CARS[:2])
        start, front = field.spaces[trailer], track.spaces[field.spaces[leader]]
        expected = [
            number
            for number, space in enumerate(track.spaces)
            if field.spaces[leader] in space.ahead + space.beside
            and space.rank < front.rank
            and is_open(start, number, taken)
        ]
        assert sorted(field.catch_up_spaces(leader, trailer)) == expected
        for end in expected:
            path = [start, *field.catch_up_path(trailer, end)]
            assert path[-1] == end
            assert all(b in set(track.spaces[a].ahead) - taken for a, b in pairwise(path))
        met.add(bool(expected))
    assert met == {True, False}
