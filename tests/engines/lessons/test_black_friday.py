"""What static/games/black-friday/lesson.js says is true, however the learner has played."""

from engines.lessons.script import LEARNER
from tests.engines.lessons.learners import (
    as_suggested,
    followed,
    preview_at,
    stops_at,
    view_at,
)

GAME = "black-friday"


def test_the_suggestions_lead_through_each_idea_to_a_tripled_set():
    stops = as_suggested(GAME)
    assert " ".join(stop.step.id for stop in stops) == (
        "goal card gift low_card boost set far_end gift_again pivot gift_again card_home direction "
        "full_set card_home home_first end"
    )
    assert stops[-1].step.facts == {"subtotal": 21, "multiplier": 3, "total": 63}


def test_a_low_card_may_be_boosted_as_far_as_is_said():
    for stop in stops_at(GAME, "low_card"):
        view, card = view_at(stop), stop.step.suggestion["card"]
        furthest = view["seats"][LEARNER]["space"] + view["guide"]["boosts"][card - 1]
        assert preview_at(stop)["if_boosted"][-1] == min(furthest, len(view["stacks"]) - 1)


def test_a_boost_comes_when_nobody_matched_the_card():
    for stop in stops_at(GAME, "boost"):
        mine, *others = (shopper["card"] for shopper in view_at(stop)["seats"])
        assert mine not in others


def test_the_ringed_gift_completes_the_set():
    for stop in stops_at(GAME, "full_set"):
        preview = preview_at(stop)
        assert preview["completes_set"]
        assert preview["gain"] >= view_at(stop)["guide"]["set"]


def test_nobody_turns_back_before_the_far_end_and_then_all_have_their_cards():
    for stop in stops_at(GAME, "far_end"):
        assert min(preview_at(stop)["to"]) > view_at(stop)["seats"][LEARNER]["space"]
    for stop in stops_at(GAME, "pivot"):
        assert all(len(shopper["hand"]) == 5 for shopper in view_at(stop)["seats"])


def test_going_home_multiplies_as_is_said():
    for step_id, multiplier in ("home_first", 3), ("home", 2):
        for stop in stops_at(GAME, step_id):
            score = view_at(followed(stop))["lap_scores"][0][LEARNER]
            assert score["tied"] or score["multiplier"] == multiplier


def test_the_end_comes_after_one_lap_with_its_sum():
    for stop in stops_at(GAME, "end"):
        facts, view = stop.step.facts, view_at(stop)
        assert len(view["lap_scores"]) == 1
        assert facts["subtotal"] * facts["multiplier"] == view["seats"][LEARNER]["score"]
