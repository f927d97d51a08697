"""Previews with modules are exact, and small."""

import json
from fractions import Fraction
from itertools import combinations, permutations

import pytest

from engines.dynamic_racing.tracks import TRACKS
from engines.dynamic_racing.upgrades import UPGRADES
from tests.engines.dynamic_racing.builders import car, each_rule_set, plan
from tests.engines.dynamic_racing.modules.builders import Race, end_turn, random_moves, step
from tests.engines.dynamic_racing.test_previews import Stacked, check_reaction

with_test_upgrades = pytest.mark.usefixtures("_upgrades_for_tests")
MOVES = ("speed", "adrenaline", "accelerate", "direct", "surge", "cool", "salvage")


@with_test_upgrades
def test_a_plan_shows_its_speeds_costs_and_limits_with_tokens_and_symbols():
    me = car(14, "either costs1 costs2 TT", discard="T")
    race = Race(me, track="bends", weather="snow weather overheat")
    assert race.preview(plan(3, "costs1 costs2 either")) == {
        "spend": 2,
        "unpaid": [1],
        "speed": [8, 14],
        "to": [22, 28],
        "corners": [[20, 7, 1, 7], [23, 5, 0, 10]],
        "turbo": [1, 2],
        "spin_chance": 3 / 4,
    }


@with_test_upgrades
def test_the_cost_of_a_move_over_a_second_corner_adds_to_what_is_already_owed():
    race = Race(car(16, "24 direct TTTTTT"), track="bends").drive(2, "24")
    assert race.preview(end_turn())["cost"] == 1
    preview = race.preview(step("direct", card="direct"))
    assert (preview["corners"], preview["spin_chance"]) == ([[20, 5, 3, 3], [23, 3, 5, 5]], 1)


@with_test_upgrades
def test_a_choice_of_speed_shows_its_spot_and_whether_it_finds_a_tow():
    race = Race(car(0, "either"), car(4)).drive(1, "either")
    slow, fast = (race.preview(step("speed", speed=speed)) for speed in (1, 4))
    assert (slow["to"], slow["spot"], "tow" in slow) == ([1, 1], 0, False)
    assert (fast["to"], fast["spot"], fast["tow"]) == ([4, 4], 1, True)


@with_test_upgrades
def test_salvaging_a_turbo_that_cooling_needs_shows_the_spin():
    race = Race(car(19, "salvage2", discard="4T"), track="hairpin").drive(1, "salvage2")
    chances = [race.preview(step("salvage", card=card))["spin_chance"] for card in ("4", "turbo")]
    assert chances == [0, 1]
    assert race.step("salvage", card="turbo").end().told("spin")


def spins_at_every_speed(race):
    """Whether ending the turn spins, whatever speed is chosen."""
    if race.state.phase == "steps":
        return race.preview(end_turn())["spin"]
    return all(race.preview(action)["spin_chance"] for action in race.match.legal_actions(0))


@with_test_upgrades
@each_rule_set
@pytest.mark.parametrize(
    ("laid", "deck", "discard", "on_top", "weather"),
    [
        ("S plus", "T 1 2 4 wider", "T", "", "cloud limit_up weather"),
        ("S either", "T 1 2 4", "TT", "", "snow weather overheat"),
        ("S costs2", "1", "T 2 4", "", "fog limit_down limit_down"),
        ("S costs1", "T 1 2 4", "", "", "rain weather limit_up"),
        ("S plus", "T 1 2 4", "", "refresh", "cloud weather limit_down"),
    ],
    ids=["into cloud", "several speeds", "unpaid, reshuffled", "a cost cooled", "a refreshed card"],
)
def test_a_plan_s_odds_are_those_of_playing_out_every_order(
    rules, laid, deck, discard, on_top, weather
):
    def race_with(at, order, shuffle=0):
        me = car(at, f"{laid} T", deck=" ".join([on_top, *order]), discard=discard, engine=1)
        race = Race(me, car(-3, "1"), track="bends", rules=rules, weather=weather)
        race.state.garage.refreshed[0] = tuple(on_top.split())
        race.state.rng = Stacked("", shuffle)
        return race

    chances = []
    for at in (12, 15, 17, 19):
        spins, speeds = [], set()
        for order in permutations(deck.split()):
            for shuffle in range(120 if len(deck) == 1 else 1):
                race = race_with(at, order, shuffle).drive(2, laid)
                speeds |= race.offered("speed") or {race.state.turn.speed}
                spins.append(spins_at_every_speed(race))
        preview = race_with(at, deck.split()).preview(plan(2, laid))
        assert preview["spin_chance"] == float(Fraction(sum(spins), len(spins)))
        assert preview["speed"] == [min(speeds), max(speeds)]
        chances.append(preview["spin_chance"])
    assert any(0 < chance < 1 for chance in chances)


@with_test_upgrades
@pytest.mark.parametrize(("rules", "chance"), [("standard", 3 / 4), ("engine", 2 / 4)])
def test_accelerating_s_odds_allow_for_cooling_in_the_sector_that_it_reaches(rules, chance):
    def race_with(order):
        me = car(15, "112T", gear=3, deck="".join(order), discard="T", engine=1)
        weather = "snow weather limit_up"
        return Race(me, track="bends", rules=rules, weather=weather).drive(3, "112")

    races = [race_with(order).step("accelerate") for order in permutations("1234")]
    spun = sum(bool(race.end().told("spin")) for race in races) / len(races)
    assert race_with("1234").preview(step("accelerate"))["spin_chance"] == spun == chance


@each_rule_set
@pytest.mark.parametrize(("seed", "track"), [*enumerate(TRACKS)])
def test_previews_agree_with_what_then_happens(seed, track, rules):
    options = {"track": track, "rules": rules, "laps": 1, "weather": True}
    planned, garage = {}, "random" if seed else "off"
    for before, seat, action in random_moves(2 + 2 * seed, seed, garage=garage, **options):
        match, preview = before.copy(), before.preview(seat, action)
        if action["type"] == "end_turn":
            lists = {"discard": preview["discardable"][::2], "refresh": preview["refreshable"]}
            check_end_turn(before.copy(), seat, action | lists)
            events = check_end_turn(match, seat, action)
        else:
            events = match.play(seat, action)
        if action["type"] == "plan":
            planned[seat] = preview, action["cards"], before.view(seat)["me"]["shift_costs"]
        if action["type"] in MOVES:
            check_step(match, seat, action, preview, events)
        for event in events:
            if event["type"] == "reveal":
                check_reveal(match, event, *planned[event["seat"]])


def total(events, kind, field):
    return sum(event[field] for event in events if event["type"] == kind)


def check_end_turn(match, seat, action):
    preview, events = match.preview(seat, action), match.play(seat, action)
    check_reaction(match, seat, preview, events)
    for kind in ("cool", "calm", "scrap"):
        assert preview[kind] == total(events, kind, "count")
    assert preview["finishes"] or preview["draw"] == max(preview["room"], 0)
    return events


def check_step(match, seat, action, preview, events):
    outcome = match.preview(seat, end_turn())
    check_forecast(preview, outcome)
    assert preview.get("cool", 0) == total(events, "cool", "count")
    assert preview.get("spend", 0) == sum(event.get("spent", 0) for event in events)
    if action["type"] != "accelerate":
        assert all(preview[field][0] == preview[field][1] for field in ("speed", "to", "turbo"))
        assert preview["spot"] == match.state.cars[seat].spot
        tows = [a for a in match.legal_actions(seat) if a.get("slipstream") and not a["adrenaline"]]
        assert ("tow" in preview) == bool(tows)


def check_reveal(match, event, preview, laid, shift_costs):
    seat = event["seat"]
    assert [laid[index] for index in preview.get("unpaid", ())] == event["unpaid"]
    assert preview.get("spend", 0) == event["spent"] + shift_costs[match.state.cars[seat].gear - 1]
    assert all(within(preview["speed"], speed) for speed in (event["speed"], *event["speeds"]))
    if not event["speeds"] and event["to"] == event["from"] + event["speed"]:
        check_forecast(preview, match.preview(seat, end_turn()))


def within(pair, value):
    return pair[0] <= value <= pair[1]


def check_forecast(forecast, outcome):
    assert within(forecast["speed"], outcome["speed"])
    assert within(forecast["to"], outcome["reach"])
    assert within(forecast["turbo"], outcome["cost"] + outcome["turbo"])
    assert forecast["spin_chance"] != (0 if outcome["spin"] else 1)
    costs = {(at, limit): pair for at, limit, *pair in forecast["corners"]}
    for corner in outcome["corners"]:
        assert within(costs[corner["at"], corner["limit"]], corner["cost"])


def prompt_size(race):
    """The actions and the bytes of seat 0's prompt, as the server encodes it."""
    actions = race.match.legal_actions(0)
    previews = race.match.game.previews(race.state, 0, actions)
    prompt = {"id": "x" * 16, "actions": actions, "previews": previews}
    return len(actions), len(json.dumps(prompt, separators=(",", ":")))


def designs_by(key):
    return sorted(UPGRADES, key=lambda card: -key(UPGRADES[card]))


@pytest.mark.parametrize("turbo", [1, 7])
def test_the_largest_plan_prompts_are_under_400_actions_and_20_kb(turbo):
    """Seven different cards in four gears, before the closest corners, late in a championship."""
    fastest = designs_by(lambda upgrade: upgrade.speeds[-1] + 4 * upgrade.plus)
    for upgrades in fastest[:6], sorted(UPGRADES, key=len)[-6:]:
        for position in range(50, 72, 3):
            me = car(position, " ".join(["S", *upgrades]), gear=2, deck="1122344", engine=turbo)
            weather = "fog " + "overheat " * 5
            actions, size = prompt_size(
                Race(me, track="colle-doro", rules="engine", weather=weather)
            )
            assert (actions, size < 20_000) == (98, True)


def test_the_largest_step_prompts_are_under_400_actions_and_20_kb():
    """Adrenaline, every length of slipstream, three Direct cards and a pile to salvage from."""
    direct = " ".join(designs_by(lambda upgrade: upgrade.direct)[:3])
    salvage = designs_by(lambda upgrade: upgrade.salvage)[0]
    for wings in combinations(designs_by(lambda upgrade: upgrade.slipstream)[:4], 3):
        laid = " ".join([*wings, salvage])
        me = car(50, f"{laid} {direct} TT", gear=4, discard="1234ST " + " ".join([*UPGRADES][:9]))
        race = Race(me, car(60), track="colle-doro", weather="sun " + "weather " * 5)
        speed = race.preview(plan(4, laid))["speed"][0]
        race.cars[1].position = 51 + speed
        actions, size = prompt_size(race.drive(4, laid))
        assert len(race.offered("slipstream")) > 5
        assert (actions < 400, size < 20_000) == (True, True)
