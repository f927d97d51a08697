from collections import defaultdict
from itertools import count

import pytest

from engines import Rng
from engines.search import best_by_playouts, mean_outcomes, successive_halving


def search(values, budget):
    """The winner, and the worlds that each candidate met."""
    met = defaultdict(list)

    def play_out(world, candidate):
        met[candidate].append(world)
        return values[candidate]

    return best_by_playouts(range(len(values)), count().__next__, play_out, budget), met


def test_a_small_edge_is_found_under_much_shared_luck():
    luck = Rng.seeded(1).random
    assert best_by_playouts([3, 9, 8, 1], luck, lambda world, x: 1000 * world + x, 40) == 9


def test_a_lone_candidate_needs_no_playout():
    assert search([5], 100) == (0, {})


def test_a_tie_goes_to_the_earlier_candidate():
    assert search([1, 2, 2, 2], 100)[0] == 1


def test_the_worse_half_is_dropped_and_the_rest_meet_the_same_worlds():
    _, met = search([0, 3, 1, 2], 16)
    assert met == {0: [0, 1], 2: [0, 1], 1: [0, 1, 2, 3, 4, 5], 3: [0, 1, 2, 3, 4, 5]}


@pytest.mark.parametrize("candidates", [2, 3, 5, 8, 13])
def test_most_of_the_budget_is_spent_and_no_more(candidates):
    _, met = search(range(candidates), 200)
    assert 160 <= sum(map(len, met.values())) <= 200


def test_every_candidate_is_tried_however_small_the_budget():
    assert search(range(9), 0)[0] == 8


def test_a_dropped_candidate_is_not_flattered_by_the_luck_of_its_few_worlds():
    worlds = count(100, -10).__next__
    outcomes = successive_halving([0, 3, 1, 2], worlds, lambda world, x: world + x, 16, finalists=2)
    assert mean_outcomes(outcomes) == [75, 78, 76, 77]


def test_a_costly_world_counts_against_the_budget():
    outcomes = successive_halving([1, 2], int, max, budget=100, finalists=2, world_cost=8)
    assert outcomes == [[1] * 10, [2] * 10]
