import pytest

import engines
from engines.black_friday.bots.sampling import sample_state
from engines.simulation import simulate
from tests.engines.black_friday.builders import play, table


def choice(level, match, seat=0):
    return engines.Bot(level, seed=1).choose(match.view(seat), match.legal_actions(seat))


def test_a_bot_rebuilds_the_whole_position_from_its_view():
    match = engines.new_match("black-friday", 3, seed=5)
    bot = engines.Bot("easy", seed=1)
    while not match.over:
        assert sample_state(match.view(0), match.state.rng) == match.state
        for seat in match.waiting:
            match.play(seat, bot.choose(match.view(seat), match.legal_actions(seat)))


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_good_bot_completes_its_set(level):
    match = table(12, 12, pivoted=True, stacks={8: "mgb"}, chips=["ymgw", ""], hand=[(4,), (5,)])
    play(match, 4, 5)
    assert choice(level, match) == {"type": "take", "colour": "blue"}


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_good_bot_takes_a_full_set_home_before_a_rival_gets_there(level):
    match = table(4, 3, 3, pivoted=True, stacks={8: "g"}, chips=["ymgbw", "ymgbw", "ymgbw"])
    play(match, 4, 2, 2)
    assert choice(level, match) == {"type": "move", "to": 0}


def test_an_easy_bot_may_dawdle_after_the_pivot_but_never_turns_away_from_home():
    match = table(6, 12, pivoted=True)
    play(match, 2, 5)
    bot = engines.Bot("easy", seed=1)
    spaces = {bot.choose(match.view(0), match.legal_actions(0))["to"] for _ in range(100)}
    assert spaces == {1, 2, 3, 4}


@pytest.mark.parametrize(
    ("better", "worse", "games"),
    [("easy", "random", 20), ("normal", "easy", 20), ("hard", "normal", 4)],
)
def test_each_level_beats_three_of_the_one_below(better, worse, games):
    summary = simulate("black-friday", [better, worse, worse, worse], games)
    assert summary.by_bot[better].win_rate >= 0.5
