"""What Dynamic Racing's rules ask of its circuits."""

import pytest

from engines.dynamic_racing.tracks import TRACKS
from tests.engines.roads import drawn

GRID_ROWS = 4


@pytest.fixture(params=TRACKS)
def track(request):
    return TRACKS[request.param]


def test_the_circuits_are_in_four_countries_and_differ_in_laps_turbo_and_stress():
    assert len({track.country for track in TRACKS.values()}) == 4
    for figure in ("laps", "turbo", "stress"):
        assert len({getattr(track, figure) for track in TRACKS.values()}) > 1


def test_three_to_five_corners_come_in_order_and_clear_of_the_grid(track):
    spaces = [corner.space for corner in track.corners]
    assert 3 <= len(spaces) <= 5
    assert spaces == sorted(set(spaces))
    assert spaces[0] > 0
    assert spaces[-1] < track.length - GRID_ROWS


def test_each_corner_is_drawn_on_a_bend_that_turns_its_way(track):
    geometry = track.geometry()
    for corner, shown in zip(track.corners, geometry["corners"], strict=True):
        assert (shown["space"], shown["limit"]) == (corner.space, corner.limit)
        (*_, turn), _ = drawn.piece_at(geometry, corner.space * drawn.lap(geometry) / track.length)
        assert turn * shown["side"] > 1


def test_the_grid_is_on_a_straight(track):
    geometry = track.geometry()
    length, *_, turn = geometry["road"][-1]
    assert turn == 0
    assert length > GRID_ROWS * drawn.lap(geometry) / track.length
