"""What static/games/top-race/lesson.js says is true, however the learner has played."""

from engines.lessons.script import LEARNER, events_of
from engines.top_race.bots.forecast import steps_for
from engines.top_race.cards import DECK
from engines.top_race.lesson import TRACK
from tests.engines.lessons.learners import (
    as_suggested,
    followed,
    preview_at,
    stops_at,
    suggested_stop,
    view_at,
    wayward,
)

GAME = "top-race"


def car_at(stop):
    return view_at(stop)["cars"][stop.step.facts["car"]]


def test_the_suggestions_lead_through_each_idea_to_a_win():
    stops = as_suggested(GAME)
    assert " ".join(stop.step.id for stop in stops) == (
        "goal hand bid outbid sold card own_flag rival_flag block own_flag stuck bet skip "
        "finish own_flag last_cars end"
    )
    assert stops[-1].match.results[0].seat == LEARNER


def test_every_learner_meets_the_auction_a_card_blocking_and_a_bet():
    for stops in wayward(GAME):
        shown = set(stops[-1].progress.shown)
        assert {"bid", "card", "bet"} <= shown
        assert shown & {"block", "narrow"}


def test_the_hand_favours_the_first_car_for_sale_and_nobody_has_bid_yet():
    stop = suggested_stop(GAME, "hand")
    view, car = view_at(stop), stop.step.facts["car"]
    steps = steps_for(card["id"] for card in view["me"]["hand"])
    assert all(steps[car] > steps[other] for other in steps if other != car)
    assert (view["auction"]["car"], view["auction"]["bidder"]) == (car, None)


def test_a_car_is_called_the_learners_only_if_it_is():
    for stop in stops_at(GAME, "sold", "own_flag", "block", "finish"):
        assert car_at(stop)["owner"] == LEARNER
    for stop in stops_at(GAME, "rival_flag"):
        assert car_at(stop)["owner"] != LEARNER
    for stop in stops_at(GAME, "no_car"):
        assert all(car["owner"] != LEARNER for car in view_at(stop)["cars"].values())


def test_the_first_card_moves_a_second_car_too():
    stop = suggested_stop(GAME, "card")
    lines = DECK[stop.step.suggestion["card"]].lines
    assert [view_at(stop)["cars"][car]["owner"] == LEARNER for car, _ in lines] == [True, False]


def test_the_blocking_card_stops_on_a_single_lane_whichever_flag_is_chosen():
    for stop in stops_at(GAME, "block"):
        ends = preview_at(stop)["destinations"]
        assert ends
        assert not any(TRACK.spaces[space].beside for space in ends)


def test_the_suggested_block_holds_up_the_car_right_behind():
    blocker, stuck = suggested_stop(GAME, "block").step.facts["car"], suggested_stop(GAME, "stuck")
    assert view_at(stuck)["cars"][blocker]["space"] in TRACK.spaces[car_at(stuck)["space"]].ahead


def test_a_stuck_car_has_just_lost_those_steps():
    for stop in stops_at(GAME, "stuck"):
        moves = events_of("move", stop.progress.events)
        assert stop.step.facts in [{"car": move["car"], "lost": move["lost"]} for move in moves]


def test_a_bet_follows_a_line_and_pays_what_is_said():
    for stop in stops_at(GAME, "bet"):
        view, number = view_at(stop), stop.step.facts["number"]
        assert view["sections"] >= number
        assert len(view["payouts"]["bets"]) == 3
        assert preview_at(stop)["payouts"][0] == view["payouts"]["bets"][number - 1][0]


def test_the_last_card_takes_the_car_over_the_line():
    for stop in stops_at(GAME, "finish"):
        run = followed(stop)
        if run.step.id == "own_flag":
            run = followed(run)
        assert view_at(run)["cars"][stop.step.facts["car"]]["place"]
