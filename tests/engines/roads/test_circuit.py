import gzip
import json
import math
from itertools import combinations

import pytest

from engines.roads import Bend, Circuit
from tests.engines.roads import drawn

STADIUM = [Bend(500, 200, 100), Bend(200, 200, 100)]
MIN_GAP = 40


@pytest.fixture(params=drawn.ALL_TRACKS)
def geometry(request):
    return drawn.ALL_TRACKS[request.param].geometry()


def test_two_circles_make_a_stadium():
    pieces = Circuit(STADIUM, run_up=120).pieces
    assert [piece.length for piece in pieces] == [120, 314, 300, 314, 180]
    assert [piece.side for piece in pieces] == [0, 1, 0, 1, 0]
    assert (pieces[0].x, pieces[0].y) == pytest.approx((380, 100))


def test_a_run_up_longer_than_its_straight_is_refused():
    with pytest.raises(ValueError, match="run-up of 301"):
        Circuit(STADIUM, run_up=301).drawing()


def test_opposite_bends_that_overlap_are_refused():
    with pytest.raises(ValueError, match="too close"):
        Circuit([*STADIUM, Bend(300, 200, -100)], run_up=0).drawing()


def test_the_road_is_closed_and_has_no_kink(geometry):
    road = geometry["road"]
    for piece, (_, x, y, heading, _) in zip(road, road[1:] + road[:1], strict=True):
        assert math.dist(drawn.point_on(piece, piece[0]), (x, y)) < 1
        assert abs(math.remainder(piece[3] + piece[4] - heading, math.tau)) < 0.001
    assert abs(sum(piece[4] for piece in road)) == pytest.approx(math.tau, abs=0.01)


def test_no_circuit_is_an_oval(geometry):
    turns = [piece[4] for piece in geometry["road"]]
    assert min(turns) < -1
    assert max(turns) > 1


def test_no_part_of_the_road_crowds_another(geometry):
    lap = drawn.lap(geometry)
    for one, other in combinations(drawn.cross_sections(geometry), 2):
        if 330 < other[0] - one[0] < lap - 330:
            assert math.dist(one[1], other[1]) > one[2] + other[2] + MIN_GAP, (one, other)


def test_the_road_fills_the_board_and_stays_on_it(geometry):
    for axis, size in enumerate(geometry["size"]):
        sections = list(drawn.cross_sections(geometry))
        assert 5 < min(middle[axis] - half for _, middle, half in sections) < 70
        assert 5 < size - max(middle[axis] + half for _, middle, half in sections) < 70


def test_geometry_is_small_plain_json(geometry):
    text = json.dumps(geometry)
    assert json.loads(text) == geometry
    assert len(gzip.compress(text.encode())) < 3000


def test_no_length_is_so_near_a_half_that_platforms_could_round_it_differently():
    for track in drawn.ALL_TRACKS.values():
        for length, *_ in track.layout.circuit._unrounded_pieces():
            assert abs(length % 1 - 0.5) > 1e-6
