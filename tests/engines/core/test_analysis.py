"""The analysis of Sprint, and of bad input. The conformance suite shows that it is fair."""

from math import inf, nan
from statistics import fmean

import pytest

import engines
from engines.analysis import FINALISTS
from engines.game import Game
from tests.support.sprint import registered, sprint


def auction():
    match = engines.new_match("top-race", 3, seed=1)
    return match.view(0), match.legal_actions(0)


def test_a_game_with_no_playouts_of_its_own_is_played_to_the_end():
    match = engines.new_match("sprint", 2, seed=1)
    for distances, chance in (([99, 0], 1), ([0, 99], 0)):
        match.state.distances = distances
        assert engines.analyse(match.view(0), match.legal_actions(0)[:1], effort=0.1) == [chance]


def test_a_seed_repeats_an_analysis_and_another_does_not():
    view, actions = auction()
    first, again, other = (engines.analyse(view, actions[:2], s, effort=0.1) for s in (1, 1, 2))
    assert first == again != other


def test_the_finalists_meet_the_same_worlds_and_their_means_are_the_analysis():
    view, actions = auction()
    chosen = [actions[0], *actions[: FINALISTS - 1]]
    outcomes = engines.analyse_worlds(view, chosen, 1, effort=0.1)
    assert outcomes[0] == outcomes[1]
    assert len(set(outcomes[0])) > 1
    assert engines.analyse(view, chosen, 1, effort=0.1) == list(map(fmean, outcomes))


def test_no_actions_have_no_chances():
    assert engines.analyse(auction()[0], []) == []


def test_a_tie_shares_the_win_and_a_game_with_no_estimate_is_level():
    match = engines.new_match("sprint", 4, seed=1)
    assert engines.win_chances(match) == [0.25] * 4
    match.state.hands, match.state.distances = [[]] * 4, [9, 3, 9, 0]
    assert engines.win_chances(match) == [0.5, 0, 0.5, 0]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"game": "chess"}, "Unknown game 'chess'"),
        ({"players": 9}, "takes 2 to 6 players"),
        ({"seat": 3}, "there is no seat 3"),
        ({"options": {"track": "moon"}}, "moon"),
        ({"cars": {}}, "is missing or unknown"),
        ({"me": None}, "This view is damaged"),
        ({"order": []}, "its 'order' does not agree"),
    ],
)
def test_a_damaged_view_is_refused_with_the_cause(change, cause):
    with pytest.raises(ValueError, match=cause):
        engines.sample_match(auction()[0] | change)


def test_a_view_of_newer_rules_is_refused():
    view = engines.new_match("dynamic-racing", 2).view(0)
    with pytest.raises(engines.NewerFormat, match="view is from a newer Race Night"):
        engines.sample_match(view | {"rules_version": 99})


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"view": engines.new_match("top-race", 3)}, "A view is a dict"),
        ({"view": engines.new_match("top-race", 3).view(None)}, "A spectator has no actions"),
        ({"actions": {"type": "pass"}}, "The actions are a list"),
        ({"actions": [{"type": "fly"}]}, "Bid or pass"),
        ({"seed": "1"}, "A seed is a whole number"),
        *(({"effort": effort}, "The effort is a number") for effort in (0, nan, inf, "1")),
    ],
)
def test_a_bad_argument_is_refused_with_the_cause(change, cause):
    view, actions = auction()
    with pytest.raises(ValueError, match=cause):
        engines.analyse(**{"view": view, "actions": actions, **change})


def test_a_game_that_cannot_sample_a_state_says_so():
    class Unsampled(sprint.Sprint):
        sample_state = Game.sample_state

    with registered(Unsampled()), pytest.raises(ValueError, match="Sprint cannot be analysed"):
        engines.sample_match(engines.new_match("sprint", 2).view(0))
