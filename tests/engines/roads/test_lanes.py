"""What Top Race's rules ask of its tracks."""

import math
from itertools import groupby, pairwise

import pytest

from engines.top_race.tracks import TRACKS
from tests.engines.roads import drawn

CAR_LENGTH = 68


@pytest.fixture(params=TRACKS)
def track(request):
    return TRACKS[request.param]


def lane_counts(track):
    return [last - first + 1 for _, _, first, last in track.geometry()["stretches"]]


def steps_to_cross(track, starts, allowed):
    steps, reached = 0, set(starts)
    while track.finish not in reached:
        assert reached
        reached = {to for space in reached for to in track.spaces[space].ahead if allowed(to)}
        steps += 1
    return steps


def test_there_are_one_to_four_lanes(track):
    assert set(lane_counts(track)) == {1, 2, 3, 4}


def test_there_are_three_or_four_narrows(track):
    assert [lanes for lanes, _ in groupby(lane_counts(track))].count(1) in (3, 4)


def test_the_shortest_line_takes_46_to_54_steps(track):
    assert 46 <= track.to_go[track.grid[0]] <= 54


def test_to_go_is_the_fewest_steps_that_cross_the_line(track):
    for space, to_go in enumerate(track.to_go):
        assert steps_to_cross(track, [space], lambda _: True) == to_go


def test_every_space_leads_on_and_all_but_the_first_row_can_be_reached(track):
    assert all(space.ahead for space in track.spaces)
    reached = {to for space in track.spaces for to in space.ahead}
    assert reached == {track.finish} | {i for i, space in enumerate(track.spaces) if space.back}


def test_a_step_goes_straight_or_diagonally_ahead_and_never_sideways(track):
    for i, space in enumerate(track.spaces):
        onwards = [track.spaces[to] for to in space.ahead if to != track.finish]
        assert all(to > i for to in space.ahead)
        assert len({to.lane for to in onwards}) == len(onwards)
        for to in onwards:
            assert abs(to.lane - space.lane) <= 1
            assert space.back < to.back <= space.front < to.front


def test_beside_is_mutual_and_in_the_next_lane(track):
    pairs = {(i, other) for i, space in enumerate(track.spaces) for other in space.beside}
    assert pairs == {(other, i) for i, other in pairs}
    assert {abs(track.spaces[i].lane - track.spaces[other].lane) for i, other in pairs} == {1}


def test_spaces_rank_by_how_far_they_reach_and_then_by_the_inner_lane(track):
    geometry = track.geometry()
    for behind, ahead in pairwise(track.spaces):
        assert behind.rank < ahead.rank
        assert behind.front <= ahead.front
        (*_, turn), _ = drawn.piece_at(geometry, (ahead.back + ahead.front) / 2)
        if behind.front == ahead.front and turn:
            assert (ahead.lane - behind.lane) * turn > 0


def test_the_outside_of_a_bend_takes_more_steps_even_with_diagonal_ones(track):
    geometry = track.geometry()
    bends = 0
    for start, end, first, last in geometry["stretches"]:
        (*_, turn), _ = drawn.piece_at(geometry, (start + end) / 2)
        if abs(turn) < 1.1 or first == last:
            continue
        bends += 1
        bend = {i: s.lane for i, s in enumerate(track.spaces) if start <= s.back < end}
        inner = last if turn > 0 else first
        closed = {i for i, lane in bend.items() if lane == inner}
        starts = [i for i in bend.keys() - closed if track.spaces[i].back == start]
        shortest = track.to_go[min(closed)]
        assert steps_to_cross(track, starts, lambda to, closed=closed: to not in closed) > shortest
    assert bends >= 5


def test_the_section_lines_lie_near_the_quarters_and_cut_no_space(track):
    whole = track.to_go[track.grid[0]]
    for quarter, line in enumerate(track.geometry()["sections"], 1):
        assert all(
            (s.sector >= quarter) == (s.back >= line) == (s.front > line) for s in track.spaces
        )
        first = next(i for i, space in enumerate(track.spaces) if space.sector == quarter)
        assert abs(whole - track.to_go[first] - whole * quarter / 4) <= 4


def test_the_grid_is_six_spaces_just_past_the_line_with_pole_first(track):
    assert len(track.grid) == 6
    assert list(track.grid) == sorted(set(track.grid), reverse=True)
    assert [track.spaces[space].back > 0 for space in track.grid] == [True] * 3 + [False] * 3


def test_the_drawing_has_the_spaces_of_the_graph_and_a_car_fits_each(track):
    geometry = track.geometry()
    assert geometry["spaces"] == [[s.lane, s.back, s.front] for s in track.spaces]
    for lane, back, front in geometry["spaces"]:
        offset = drawn.lane_offset(geometry, lane)
        line = [drawn.point(geometry, back + (front - back) * i / 8, offset) for i in range(9)]
        assert sum(math.dist(*pair) for pair in pairwise(line)) >= CAR_LENGTH


def test_the_spaces_cover_each_open_lane_without_a_gap(track):
    for start, end, first, last in track.geometry()["stretches"]:
        for lane in range(first, last + 1):
            row = [s for s in track.spaces if s.lane == lane and start <= s.back < end]
            assert [s.back for s in row] + [end] == [start] + [s.front for s in row]
