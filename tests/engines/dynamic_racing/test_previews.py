from fractions import Fraction
from itertools import permutations

import pytest

import engines
from engines.dynamic_racing.tracks import TRACKS
from tests.engines.dynamic_racing.builders import Race, accelerate, car, each_rule_set, plan, react


def test_a_plan_shows_its_landing_corners_and_costs_and_assumes_a_clear_road():
    race = Race(car(18, "123TTTTT"), car(24), car(24, spot=1), car(0), track="bends")
    assert race.preview(plan(3, "123")) == {
        "clear_road": True,
        "shift": 1,
        "stall": False,
        "speed": [6, 6],
        "to": [24, 24],
        "corners": [{"at": 20, "limit": 5, "cost": [1, 1]}, {"at": 23, "limit": 3, "cost": [3, 3]}],
        "cost": [4, 4],
        "turbo": [4, 4],
        "spin_chance": 0,
    }


def test_a_plan_with_stress_shows_the_range_and_the_chance_of_a_spin():
    preview = Race(car(14, "3ST", deck="1T234"), track="bends").preview(plan(2, "3S"))
    assert (preview["speed"], preview["to"], preview["cost"]) == ([3, 7], [17, 21], [0, 2])
    # Only the 4 spins. The Turbo adds no speed, and can be cooled.
    assert (preview["turbo"], preview["spin_chance"]) == ([1, 2], 1 / 5)


def test_under_rules_version_1_the_odds_are_those_of_drawing_until_a_speed_card():
    race = Race(car(14, "3ST", deck="1T234"), track="bends", version=1)
    preview = race.preview(plan(2, "3S"))
    assert (preview["speed"], preview["to"], preview["cost"]) == ([4, 7], [18, 21], [0, 2])
    # A 4 spins, unless the Turbo is turned over before it and cooled.
    assert preview["turbo"] == [1, 2]
    assert preview["spin_chance"] == pytest.approx(1 / 4 * 4 / 5)


def test_a_certain_spin_has_a_chance_of_exactly_one():
    assert Race(car(18, "5S", deck="123"), track="bends").preview(plan(2, "5S"))["spin_chance"] == 1


def test_a_slipstream_across_a_corner_shows_its_cost_or_its_spin_first():
    race = Race(car(17, "5T", discard="T"), car(23), track="bends").drive(1, "5")
    assert race.preview(react())["cost"] == 0
    paid, spun = (race.preview(react(slipstream=True, cool=cool)) for cool in (1, 0))
    assert (paid["to"], paid["cost"], paid["spin"]) == (24, 2, False)
    assert (spun["reach"], spun["to"], spun["spin"], spun["stress"]) == (24, 22, True, 1)


def test_accelerating_shows_odds_that_allow_for_the_cars_ahead():
    race = Race(car(13, "4T", deck="1234"), car(20), car(20, spot=1), track="bends").drive(1, "4")
    preview = race.preview(accelerate())
    assert (preview["speed"], preview["to"], preview["spin_chance"]) == ([5, 8], [18, 21], 1 / 4)


class Stacked(engines.Rng):
    """Shuffles into the n-th of all the orders."""

    def shuffle(self, items):
        orders = list(permutations(items))
        items[:] = orders[self.counter % len(orders)]


@pytest.mark.parametrize(("rules", "version"), [("standard", 1), ("standard", 2), ("engine", 2)])
@pytest.mark.parametrize(
    ("deck", "discard", "reshuffles"),
    [("T0134", "", 1), ("3", "TT145", 120), ("T", "T1345", 720), ("", "T1T34", 120)],
    ids=["no reshuffle", "a reshuffle between draws", "a drawn Turbo reshuffled", "an empty deck"],
)
def test_the_odds_are_those_of_playing_out_every_order(rules, version, deck, discard, reshuffles):
    def race_with(order):
        driver = car(19, "SST", deck=order, discard=discard, engine=1)
        return Race(driver, track="bends", rules=rules, version=version)

    spins, speeds = [], set()
    for order in permutations(deck):
        for shuffle in range(reshuffles):
            race = race_with("".join(order))
            race.state.rng = Stacked("", shuffle)
            race.drive(2, "SS")
            speeds.add(race.state.turn.speed)
            spins.append(race.preview(react(cool=max(race.offered("cool"))))["spin"])
    preview = race_with(deck).preview(plan(2, "SS"))
    assert 0 < sum(spins) < len(spins)
    assert preview["spin_chance"] == float(Fraction(sum(spins), len(spins)))
    assert preview["speed"] == [min(speeds), max(speeds)]


@each_rule_set
@pytest.mark.parametrize("track", TRACKS)
def test_previews_agree_with_what_then_happens(track, rules):
    for seed in range(3):
        match = engines.new_match(
            "dynamic-racing", 2 + 2 * seed, seed, {"track": track, "rules": rules}
        )
        bot, planned = engines.Bot("random", seed), {}
        while not match.over:
            seat = match.waiting[0]
            actions = match.legal_actions(seat)
            action = bot.choose(match.view(seat), actions)
            preview = match.game.previews(match.state, seat, actions)[actions.index(action)]
            assert preview == match.preview(seat, action)
            if action["type"] == "react":
                preview = {**match.preview(seat, {**action, "discard": []}), **preview}
            events = match.play(seat, action)
            if action["type"] == "plan":
                planned[seat] = preview
            elif action["type"] == "react":
                check_reaction(match, seat, preview, events)
            else:
                check_acceleration(match, seat, preview)
            check_reveals(match, planned, events)


def check_reaction(match, seat, preview, events):
    own = [event for event in events if event.get("seat") == seat]
    spins = [event for event in own if event["type"] == "spin"]
    paid = [event for event in own if event["type"] == "corner"]
    seen = match.view(None)["cars"][seat]
    assert (preview["to"], preview["spot"]) == (seen["position"], seen["spot"])
    assert preview["finishes"] == (seen["finish_round"] is not None)
    assert preview["spin"] == bool(spins)
    assert preview["stress"] == sum(spin["stress"] for spin in spins)
    assert preview["reach"] == (spins[0]["from"] if spins else preview["to"])
    assert preview["cost"] == sum(e["cost"] for e in paid) + sum(e["spent"] for e in spins)
    assert preview["draw"] == sum(len(e["cards"]) for e in own if e["type"] == "draw")
    assert [(c["at"], c["cost"], preview["speed"]) for c in preview["corners"] if c["cost"]] == [
        (event["at"], event["cost"], event["speed"]) for event in paid + spins
    ]


def check_acceleration(match, seat, preview):
    check_forecast(preview, match.preview(seat, react()))


def check_reveals(match, planned, events):
    for event in events:
        if event["type"] in ("reveal", "stall"):
            assert planned[event["seat"]]["stall"] == (event["type"] == "stall")
        if event["type"] == "reveal" and event["to"] == event["from"] + event["speed"]:
            seat = event["seat"]
            most = max(action["cool"] for action in match.legal_actions(seat))
            check_forecast(planned[seat], match.preview(seat, react(cool=most)))


def check_forecast(forecast, outcome):
    def within(field, value):
        return forecast[field][0] <= value <= forecast[field][1]

    assert within("speed", outcome["speed"])
    assert within("to", outcome["reach"])
    assert within("turbo", outcome["cost"] + outcome["turbo"])
    assert forecast["spin_chance"] != (0 if outcome["spin"] else 1)
    assert outcome["spin"] or within("cost", outcome["cost"])
    costs = {corner["at"]: corner["cost"] for corner in forecast["corners"]}
    for corner in outcome["corners"]:
        assert costs[corner["at"]][0] <= corner["cost"] <= costs[corner["at"]][1]
