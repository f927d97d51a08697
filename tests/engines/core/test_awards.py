"""Awards go to sole leaders, and to the losers first."""

from engines import Award, pick_awards
from engines.game import rank

RESULTS = rank([30, 10, 20])


def test_only_a_sole_leader_with_something_to_show_gets_an_award():
    statistics = {"tied": [4, 4, 1], "nothing": [0, 0, 0], "led": [1, 1, 2]}
    assert pick_awards(statistics, RESULTS) == [Award("led", 2, 2)]


def test_a_seat_gets_its_two_clearest_leads_at_most():
    statistics = {"narrow": [100, 90, 0], "wide": [2, 0, 0], "fair": [10, 0, 5]}
    assert pick_awards(statistics, RESULTS) == [Award("wide", 0, 2), Award("fair", 0, 10)]


def test_every_leader_gets_one_award_before_anybody_gets_two():
    statistics = {"a": [9, 0, 0], "b": [9, 0, 0], "c": [0, 9, 0], "d": [0, 9, 0], "e": [8, 8, 9]}
    assert [award.statistic for award in pick_awards(statistics, RESULTS)] == ["c", "e", "a", "d"]


def test_at_a_full_table_the_four_awards_go_to_the_last_four():
    statistics = {str(leader): [int(seat == leader) for seat in range(8)] for leader in range(8)}
    assert [award.seat for award in pick_awards(statistics, rank(range(8)))] == [0, 1, 2, 3]
