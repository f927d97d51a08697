import pytest

import engines
from engines.dynamic_racing.bots import search
from engines.dynamic_racing.bots.sampling import deal_rival, state_from_view
from engines.dynamic_racing.tracks import TRACKS
from engines.simulation import simulate
from tests.engines.dynamic_racing import kit
from tests.engines.dynamic_racing.builders import FINISH, car, each_rule_set
from tests.engines.dynamic_racing.modules.builders import (
    EVERYTHING,
    GAME,
    Race,
    random_moves,
    step,
)
from tests.engines.dynamic_racing.test_bots import choice, thinkers

with_test_upgrades = pytest.mark.usefixtures("_upgrades_for_tests")
each_level = pytest.mark.parametrize("level", engines.LEVELS)


@with_test_upgrades
@each_level
def test_a_bot_takes_the_fast_speed_unless_it_spins(level):
    for start, speed in (5, 4), (18, 1):
        race = Race(car(start, "either"), track="hairpin").drive(1, "either")
        assert choice(race, level) == step("speed", speed=speed)


@with_test_upgrades
@each_level
def test_a_bot_plays_a_direct_card_to_reach_the_flag(level):
    race = Race(car(FINISH - 6, "4 direct"), car(FINISH - 7)).drive(1, "4")
    assert choice(race, level) == step("direct", card="direct")


@with_test_upgrades
@thinkers
def test_a_bot_salvages_its_best_card(level):
    race = Race(car(0, "salvage2", discard="14S")).drive(1, "salvage2")
    assert choice(race, level) == step("salvage", card="4")


@thinkers
def test_a_bot_accelerates_where_it_is_free(level):
    race = Race(car(10), track="halves", weather="fog free_acceleration overheat").drive(1, "4")
    assert choice(race, level) == step("accelerate")


@each_rule_set
def test_a_bot_rebuilds_the_race_from_its_view(rules):
    for match, seat, _ in random_moves(4, 3, rules=rules, laps=1, garage="random", weather=True):
        view = match.view(seat)
        world = state_from_view(view, engines.Rng.seeded(view["round"]))
        assert world.turn == match.state.turn
        assert match.game.private_view(world, seat) == view["me"]
        if view["phase"] == "plan" and len(match.waiting) == 4:
            for rival in (1, 2, 3):
                deal_rival(world, rival, view["cars"][rival])
            kit.pieces(world)
            assert match.game.public_view(world) == match.game.public_view(match.state)


@each_rule_set
@pytest.mark.parametrize("track", TRACKS)
def test_normal_beats_random_play_and_finishes_in_11_to_22_rounds(track, rules):
    played, options = [], {"track": track, "rules": rules, **EVERYTHING}
    summary = simulate(GAME, ["normal", "random"], 2, options=options, on_game=played.append)
    assert summary.by_bot["normal"].win_rate == 1
    assert all(11 <= game.match.view(None)["round"] <= 22 for game in played)


@each_rule_set
def test_hard_finds_a_legal_action_all_through_a_chaotic_race(rules, monkeypatch):
    monkeypatch.setattr(search, "PLAYOUTS", 1)
    bot = engines.Bot("hard", 0)
    for match, seat, _ in random_moves(3, 2, rules=rules, laps=1, **EVERYTHING):
        actions = match.legal_actions(seat)
        assert bot.choose(match.view(seat), actions) in actions
