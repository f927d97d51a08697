"""What holds for the standing orders of every game."""

import pytest

import engines
from engines.top_race.cards import CARS

BIDS = {"type": "highest_bids", "limits": dict.fromkeys(CARS, 50_000), "most_cars": 2}
ENDING = {"type": "end_turns", "extra_spaces": "no_spin", "discard": ["0", "1", "2"]}
COLOURS = ["white", "green", "blue", "magenta", "yellow"]
PREFERENCE = {"type": "preference", "colours": COLOURS, "sets_first": True}


@pytest.mark.parametrize(
    ("game", "options", "order"),
    [
        ("top-race", {}, BIDS),
        ("black-friday", {}, PREFERENCE),
        ("dynamic-racing", {}, ENDING),
        ("dynamic-racing", {"rules": "engine"}, ENDING),
        ("dynamic-racing", {"garage": "random", "weather": True}, ENDING),
        ("dynamic-racing", {"garage": "random", "weather": True, "rules": "engine"}, ENDING),
    ],
)
def test_an_order_makes_legal_moves_wherever_random_play_has_left_off(game, options, order):
    match, bot, followed = engines.new_match(game, 4, 5, options), engines.Bot("random", 5), 0
    for _ in range(250):
        if match.over:
            break
        seat = match.waiting[0]
        if action := match.follow_order(seat, order):
            match.check(seat, action)
            followed += 1
        match.play(seat, bot.choose(match.view(seat), match.legal_actions(seat)))
    assert followed >= 10


@pytest.mark.parametrize(
    ("game", "order", "cause"),
    [
        ("top-race", PREFERENCE, "order of type 'highest_bids', not 'preference'"),
        ("top-race", {**BIDS, "limits": []}, "order needs 'limits', a dict"),
        ("top-race", {**BIDS, "limits": {"pink": 0}}, "no car 'pink'"),
        ("top-race", {**BIDS, "limits": {"red": True}}, "whole number of dollars"),
        ("top-race", {**BIDS, "limits": {"red": -1}}, "whole number of dollars"),
        ("top-race", {**BIDS, "limits": {"red": 10**30}}, "whole number of dollars"),
        ("top-race", {**BIDS, "most_cars": 0}, "from 1 to 6"),
        ("black-friday", {**PREFERENCE, "colours": COLOURS[1:]}, "each colour once"),
        ("black-friday", {**PREFERENCE, "more": 1}, "order has no field 'more'"),
        ("dynamic-racing", {**ENDING, "extra_spaces": "always"}, "never, free, no_spin"),
        ("dynamic-racing", {**ENDING, "discard": ["stress"]}, "discards only these"),
    ],
)
def test_a_bad_order_is_refused_with_its_cause(game, order, cause):
    with pytest.raises(engines.IllegalAction, match=cause):
        engines.new_match(game, 2, 1).follow_order(0, order)
