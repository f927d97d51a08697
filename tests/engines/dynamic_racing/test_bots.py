import pytest

import engines
from engines.dynamic_racing.bots import search
from engines.dynamic_racing.bots.sampling import deal_rival, state_from_view
from engines.dynamic_racing.tracks import TRACKS
from engines.simulation import simulate
from tests.engines.dynamic_racing import kit
from tests.engines.dynamic_racing.builders import FINISH, Race, car, each_rule_set

GAME = "dynamic-racing"
thinkers = pytest.mark.parametrize("level", ["normal", "hard"])


def choice(race, level):
    return engines.Bot(level, 0).choose(race.match.view(0), race.match.legal_actions(0))


def moments(seed, level, **options):
    match, bot = engines.new_match(GAME, 4, seed, options), engines.Bot(level, seed)
    while not match.over:
        yield match
        seat = match.waiting[0]
        match.play(seat, bot.choose(match.view(seat), match.legal_actions(seat)))


def test_a_bot_reads_a_view_that_was_recorded_before_there_were_modules():
    match = engines.new_match(GAME, 2, 1)
    view, actions = match.view(0), match.legal_actions(0)
    expected = engines.Bot("normal", 0).choose(view, actions)
    del view["options"]["garage"], view["options"]["weather"]
    assert engines.Bot("normal", 0).choose(view, actions) == expected


@thinkers
def test_a_bot_brakes_for_a_corner_that_it_cannot_pay_for(level):
    race = Race(car(17, "1124445", gear=3), track="bends")
    assert race.preview(choice(race, level))["spin_chance"] == 0


@thinkers
def test_a_bot_shifts_up_on_a_straight(level):
    assert choice(Race(car(0, "2233445", gear=3)), level)["gear"] == 4


@pytest.mark.parametrize("level", engines.LEVELS)
def test_a_bot_takes_a_free_slipstream_but_not_one_that_spins(level):
    assert choice(Race(car(0), car(5)).drive(1, "4"), level)["slipstream"]
    race = Race(car(17, "5"), car(23), track="bends").drive(1, "5")
    assert not choice(race, level)["slipstream"]


@thinkers
def test_a_bot_accelerates_to_reach_the_flag(level):
    race = Race(car(FINISH - 5, "4T")).drive(1, "4")
    assert choice(race, level)["type"] == "accelerate"


@pytest.mark.parametrize("level", engines.LEVELS)
def test_a_bot_copes_with_a_stall(level):
    race = Race(car(5, "4TTTTTT", gear=3), rules="engine")
    assert race.preview(choice(race, level))["stall"]


@each_rule_set
def test_a_sampled_world_is_sound_and_agrees_with_the_view(rules):
    for match in moments(1, "random", rules=rules, laps=1):
        if match.state.phase == "plan" and len(match.waiting) == 4:
            view = match.view(0)
            world = state_from_view(view, engines.Rng.seeded(view["round"]))
            for rival in (1, 2, 3):
                deal_rival(world, rival, view["cars"][rival])
            kit.pieces(world)
            assert match.game.public_view(world) == match.game.public_view(match.state)
            assert match.game.private_view(world, 0) == view["me"]


@each_rule_set
@pytest.mark.parametrize("track", TRACKS)
def test_normal_bots_finish_in_12_to_22_rounds(track, rules):
    for seed in range(3):
        *_, match = moments(seed, "normal", track=track, rules=rules)
        assert 12 <= match.view(None)["round"] <= 22


@each_rule_set
def test_normal_beats_easy(rules):
    summary = simulate(GAME, ["normal", "easy", "easy", "easy"], 12, options={"rules": rules})
    assert summary.by_bot["normal"].win_rate >= 0.5


@each_rule_set
def test_hard_finds_a_legal_action_all_through_a_chaotic_race(rules, monkeypatch):
    monkeypatch.setattr(search, "PLAYOUTS", 1)
    bot = engines.Bot("hard", 0)
    for match in moments(2, "random", rules=rules, laps=1):
        seat = match.waiting[-1]
        actions = match.legal_actions(seat)
        assert bot.choose(match.view(seat), actions) in actions
