"""A standing order bids for its player, up to a limit for each car."""

import engines
from engines.top_race.cards import CARS


def order(limits, most_cars=6):
    return {"type": "highest_bids", "limits": limits, "most_cars": most_cars}


def auctioned(*orders):
    """The cars in grid order, once no order has more to say."""
    match = engines.new_match("top-race", len(orders), 1)
    while moves := [(s, a) for s, o in enumerate(orders) if (a := match.follow_order(s, o))]:
        match.play(*moves[0])
    view = match.view(None)
    return [view["cars"][car] for car in view["grid"]]


def everything(limit):
    return dict.fromkeys(CARS, limit)


def test_the_higher_limit_wins_for_at_most_one_step_above_the_lower():
    first = auctioned(order(everything(40_000)), order(everything(90_000)))[0]
    assert (first["owner"], first["price"]) == (1, 40_000)
    first = auctioned(order(everything(55_000)), order(everything(90_000)))[0]
    assert (first["owner"], first["price"]) == (1, 60_000)


def test_a_car_without_a_limit_is_left_to_the_player():
    assert auctioned(order({}), order(everything(90_000)))[0]["price"] is None


def test_it_stops_at_the_number_of_cars_wanted():
    cars = auctioned(order(everything(10_000), 1), order(everything(90_000), 2))
    assert [car["owner"] for car in cars] == [1, 1, 0, None, None, None]


def test_a_limit_beyond_the_players_cash_stops_at_the_cash():
    first = auctioned(order(everything(900_000)), order(everything(800_000)))[0]
    assert first["price"] == 200_000
