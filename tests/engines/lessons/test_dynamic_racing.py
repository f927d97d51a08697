"""What static/games/dynamic-racing/lesson.js says is true, however the learner has played."""

from engines.lessons.script import LEARNER
from tests.engines.lessons.learners import (
    as_suggested,
    followed,
    own_events,
    preview_at,
    stops_at,
    view_at,
)

GAME = "dynamic-racing"


def test_the_suggestions_lead_through_each_idea_to_a_win_in_one_lap():
    stops = as_suggested(GAME)
    assert " ".join(stop.step.id for stop in stops) == (
        "goal gears end_turn corner pay stress drawn cooling cooled drive slipstream "
        "flag finish end"
    )
    assert stops[-1].match.results[0].seat == LEARNER
    assert view_at(stops[-1])["laps"] == 1


def test_second_gear_plays_two_cards_and_drives_their_sum():
    for stop in stops_at(GAME, "gears"):
        plan = stop.step.suggestion
        assert (plan["gear"], len(plan["cards"])) == (2, 2)
        assert preview_at(stop)["speed"] == [sum(map(int, plan["cards"]))] * 2


def test_the_corner_costs_a_turbo_for_each_point_over_and_can_be_paid_for():
    for stop in stops_at(GAME, "corner"):
        preview, me = preview_at(stop), view_at(stop)["me"]
        assert 0 < preview["speed"][0] - me["next_corner"]["limit"] <= me["turbo"]
        assert preview["spin_chance"] == 0
    for stop in stops_at(GAME, "pay"):
        facts = stop.step.facts
        assert facts["cost"] == facts["speed"] - facts["limit"]
        assert facts["cost"] in [paid["cost"] for paid in own_events(followed(stop), "corner")]


def test_stress_is_suggested_where_it_is_safe_and_cannot_be_discarded():
    for stop in stops_at(GAME, "stress"):
        assert "stress" in stop.step.suggestion["cards"]
        assert preview_at(stop)["spin_chance"] == 0
    for stop in stops_at(GAME, "drawn"):
        [reveal] = own_events(stop, "reveal")
        assert reveal["draws"][0]
        assert reveal["speed"] == stop.step.facts["speed"]
        assert "stress" in view_at(stop)["locked"]


def test_cooling_wins_back_spent_turbo():
    for stop in stops_at(GAME, "cooling"):
        assert followed(stop).step.suggestion["cool"]
    for stop in stops_at(GAME, "cooled"):
        [cooled] = own_events(followed(stop), "cool")
        assert cooled["count"] == stop.step.facts["count"]


def test_a_slipstream_tows_the_car_two_spaces_on():
    for stop in stops_at(GAME, "slipstream"):
        run = followed(stop)
        [tow] = own_events(run, "slipstream")
        assert tow["to"] - tow["from"] == 2
        assert not own_events(run, "spin")


def test_a_spin_is_foretold_and_then_explained():
    for stop in stops_at(GAME, "spin"):
        run = followed(stop)
        [spin] = own_events(run, "spin")
        assert stop.step.facts.items() <= spin.items()
        assert run.step.id in ("spun", "end")
    for stop in stops_at(GAME, "spun"):
        [spin], car = own_events(stop, "spin"), view_at(stop)["cars"][LEARNER]
        assert (car["gear"], spin["stress"]) == (1, 1)
        assert car["position"] < spin["at"]


def test_the_flag_is_within_reach_when_it_is_said_to_be():
    for stop in stops_at(GAME, "flag"):
        assert preview_at(stop)["to"][0] >= view_at(stop)["finish"]
    for stop in stops_at(GAME, "finish"):
        assert own_events(followed(stop), "finish")
