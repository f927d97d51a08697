"""The pool of upgrades, and how drivers come by them."""

from collections import Counter
from dataclasses import fields

import pytest

import engines
from engines.dynamic_racing import rounds
from engines.dynamic_racing.set_up import new_race
from engines.dynamic_racing.upgrades import UPGRADES, Upgrade
from tests.engines.dynamic_racing.builders import cards, each_rule_set
from tests.engines.dynamic_racing.modules.builders import EVERYTHING, GAME


def draft(match):
    """Everybody picks the first card. Returns the events."""
    events = [*match.opening_events]
    while match.view(None)["phase"] == "draft":
        [seat] = match.waiting
        events += match.play(seat, match.legal_actions(seat)[0])
    return events


def told(events, kind, field):
    return [event[field] for event in events if event["type"] == kind]


def test_thirty_different_designs_have_every_symbol_at_least_twice():
    assert len({(each.speeds, *each.symbols.items()) for each in UPGRADES.values()}) == 30
    symbols = Counter(symbol for each in UPGRADES.values() for symbol in each.symbols)
    symbols["speeds"] = sum(len(each.speeds) > 1 for each in UPGRADES.values())
    assert set(symbols) == {field.name for field in fields(Upgrade)} - {"family"}
    assert len(symbols) == 12
    assert min(symbols.values()) >= 2


@pytest.mark.parametrize("upgrade", UPGRADES.values(), ids=UPGRADES)
def test_a_design_is_one_that_the_rules_can_play(upgrade):
    assert [*upgrade.speeds] == sorted(set(upgrade.speeds))
    assert upgrade.speeds[-1] < 6 or upgrade.cost
    assert not upgrade.direct or (len(upgrade.speeds), upgrade.plus) == (1, 0)


@each_rule_set
@pytest.mark.parametrize("garage", ["draft", "random"])
def test_a_deck_loses_its_0_its_5_and_any_extra_turbo_and_gains_three_upgrades(garage, rules):
    match = engines.new_match(GAME, 8, 0, {"garage": garage, "rules": rules})
    draft(match)
    for seat, seen in enumerate(match.view(None)["cars"]):
        me, turbo = match.view(seat)["me"], "T" * 6 * (rules == "standard")
        assert (len(me["hand"]), len(seen["upgrades"])) == (7, 3)
        basic = cards(f"111 222 333 444 SSS {turbo}")
        assert sorted(me["hand"] + me["deck"]) == sorted(basic + seen["upgrades"])


def test_random_upgrades_are_dealt_face_up():
    match = engines.new_match(GAME, 3, 0, {"garage": "random"})
    view, events = match.view(None), engines.visible(match.opening_events, None)
    assert told(events, "upgrades", "cards") == [car["upgrades"] for car in view["cars"]]
    assert set(view["designs"]) == {card for car in view["cars"] for card in car["upgrades"]}
    assert (view["phase"], view["draft"]) == ("plan", None)


def test_the_draft_begins_with_the_grid_and_the_weather_known_and_no_hands():
    view = engines.new_match(GAME, 4, 0, EVERYTHING).view(0)
    assert (view["phase"], view["round"], view["me"]["hand"]) == ("draft", 0, [])
    assert view["weather"]["kind"]
    assert view["draft"]["order"] == view["grid"][::-1]
    assert set(view["designs"]) == set(view["draft"]["market"])


@pytest.mark.parametrize("players", [2, 8])
def test_three_public_rounds_run_from_the_back_then_from_pole_then_from_the_back(players):
    match = engines.new_match(GAME, players, 1, EVERYTHING)
    events, grid = engines.visible(draft(match), None), match.view(None)["grid"]
    assert told(events, "pick", "seat") == grid[::-1] + grid + grid[::-1]
    markets = told(events, "market", "cards")
    assert [len(market) for market in markets] == [players + 3] * 3
    assert max(Counter(card for market in markets for card in market).values()) <= 2


def test_a_pick_that_has_gone_or_is_out_of_turn_is_refused():
    match = engines.new_match(GAME, 3, 0, EVERYTHING)
    first, second, third = match.view(None)["draft"]["order"]
    market = match.view(None)["draft"]["market"]
    pick = {"type": "pick", "card": next(card for card in market if market.count(card) == 1)}
    match.play(first, pick)
    with pytest.raises(engines.IllegalAction, match="cards that are still laid out") as refusal:
        match.play(second, pick)
    assert refusal.value.code == "cannot_pick"
    with pytest.raises(engines.IllegalAction, match="not your turn"):
        match.play(third, match.legal_actions(second)[0])


def next_race(garage, grid, kept):
    options = engines.new_match(GAME, len(grid), 0, {"garage": garage}).options
    race, events = new_race(options, 2, engines.Rng.seeded(0), grid, kept)
    while race.draft:
        [seat] = rounds.waiting(race)
        events += rounds.apply(race, seat, {"type": "pick", "card": race.draft.market[0]})
    return race, events


@pytest.mark.parametrize("garage", ["draft", "random"])
def test_a_championship_s_race_starts_from_its_grid_and_adds_one_upgrade_to_those_kept(garage):
    kept = [("v8", "v8"), ("fin",), ()]
    race, events = next_race(garage, [2, 0, 1], kept)
    assert race.order == (2, 0, 1)
    assert told(events, "pick", "seat") == ([1, 0, 2] if garage == "draft" else [])
    assert [upgrades[:-1] for upgrades in race.garage.upgrades] == kept
    assert (race.cars[0].hand + race.cars[0].deck).count("v8") == 2


def test_kept_upgrades_are_out_of_the_pool_and_a_pool_that_has_run_out_gives_none():
    names = [*UPGRADES]
    _, events = next_race("draft", [0, 1], [names[3:], names[3:]])
    assert set(told(events, "market", "cards")[0]) == set(names[:3])
    race, events = next_race("draft", [0, 1], [names[2:], names[2:]])
    assert (race.round, told(events, "market", "cards")) == (1, [])
