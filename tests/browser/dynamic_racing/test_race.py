"""Whole races, and what is shown beside the decisions."""

import pytest
from playwright.sync_api import expect

from tests.browser.dynamic_racing.controls import (
    GAME,
    control,
    race,
)
from tests.browser.pages import (
    button,
    set_up_room,
    wait_for_results,
)
from tests.browser.players import play_to_the_end
from tests.browser.players.dynamic_racing import take_turn
from tests.browser.scripted_room import ScriptedRoom
from tests.engines.dynamic_racing.builders import car, react
from tests.support.chromium import LAPTOP, PHONE, assert_accessible
from tests.support.input_devices import Mouse, Touch


@pytest.mark.parametrize(
    ("rules", "use", "size"),
    [("standard", Mouse(), LAPTOP), ("engine", Touch(), PHONE)],
    ids=["standard", "engine"],
)
def test_a_whole_race_can_be_clicked_through(server, open_page, rules, use, size):
    room = set_up_room(server, GAME, rules=rules, laps=1, track="costa-verde")
    page = open_page(room.link("Ann"), size=size, touch=size == PHONE)
    results = page.get_by_role("region", name="Results")
    play_to_the_end(page, take_turn, use)

    wait_for_results(page)
    state = room.state("Ann")
    assert state["view"]["options"]["rules"] == rules
    assert state["view"]["cars"][0]["position"] >= 0
    places = [result["seat"] for result in state["view"]["results"]]
    expect(results.locator("summary").nth(places.index(0))).to_contain_text("Ann")
    assert_accessible(page)


def test_the_deck_shows_what_is_left_in_it(cockpit):
    page, _ = cockpit(race(car(0, deck="4S14", discard="T")))
    button(page, "4 Deck 1 Discard").click()
    deck = page.get_by_role("group", name="Left in your deck").get_by_role("img")
    expect(deck).to_have_count(3)
    for kind, name in zip(deck.all(), ["1: 1 card", "4: 2 cards", "Stress: 1 card"], strict=True):
        expect(kind).to_have_accessible_name(name)
    assert_accessible(page)


def test_the_piles_keep_up_with_the_race_and_give_the_focus_back(cockpit):
    page, scripted = cockpit(race(car(8, deck="4414")).drive(1, "4"))
    control(page, "piles").click()
    discards = page.get_by_role("group", name="Your discard pile")
    expect(discards).to_contain_text("No cards")
    scripted.play(0, react())
    expect(discards.get_by_role("img")).to_have_accessible_name("4: 1 card")
    page.keyboard.press("Escape")
    expect(control(page, "piles")).to_be_focused()


def test_the_piles_close_for_a_rematch(server, open_page):
    room = set_up_room(server, GAME, laps=1, level="easy")
    page = open_page(room.link("Ann"))
    control(page, "piles").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    room.finish()
    expect(page.locator(".results")).to_be_attached()
    expect(page.get_by_role("dialog")).to_be_visible()
    room.do("Ann", "rematch")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_the_pit_board_gives_the_lap_the_distance_and_the_gap(cockpit):
    page, scripted = cockpit(race(car(50), car(53), car(20)))
    expect(page.locator(".dr-pit")).to_contain_text("Lap 2 of 2 42 to go 3 behind")
    scripted.cut_to(race(car(9), car(2), car(5)).match)
    expect(page.locator(".dr-pit")).to_contain_text("Lap 1 of 2 83 to go 4 ahead")


@pytest.mark.parametrize(
    ("rules", "reason"),
    [("standard", "Crossed the line in round 1car 2 of 2"), ("engine", "Spaces past the line3")],
)
def test_the_results_say_what_parted_two_cars_of_one_round(cockpit, rules, reason):
    game = race(car(90, "4444444"), car(91, "1111111"), car(0), rules=rules)
    page, scripted = cockpit(game.drive(1, "4"))
    scripted.cut_to(game.idle().match)
    expect(page.locator(".results details", has_text="Ann")).to_contain_text(reason)


def test_the_dramatic_moments_are_marked(cockpit):
    def stragglers():
        return car(1), car(0)

    page, scripted = cockpit(
        race(car(20, "1122345", gear=3), car(2), *stragglers()).drive(3, "345"), motion=True
    )
    scripted.play(0, react())
    expect(page.locator('.moment[data-kind="spin"]')).to_contain_text("Ann")

    def end_turn(game, seat=0):
        scripted.cut_to(game.match)
        expect(page.locator(".moment")).to_have_count(0)
        scripted.play(seat, react())

    overtaking = race(car(9), car(10, "0000000"), *stragglers())
    overtaking.state.round = 5
    end_turn(overtaking.drive(1, "4").idle(until=3), seat=3)
    expect(page.locator('.moment[data-kind="lead"]')).to_contain_text("Ann")

    end_turn(race(car(45, "0000000"), car(44, "4444444"), *stragglers()).drive(1, "0"))
    expect(page.locator('.moment[data-kind="last-lap"]')).to_be_visible()

    end_turn(race(car(90, "3333333"), car(91, "1111111"), *stragglers()).drive(1, "3"))
    expect(page.locator('.moment[data-kind="photo-finish"]')).to_contain_text("WWW")


def test_the_television_names_the_cars_shows_the_engines_and_follows_the_race(server, open_page):
    game = race(car(8, engine=5), car(9, engine=2), rules="engine")
    page = open_page()
    ScriptedRoom(page, set_up_room(server, GAME).url + "/tv", game.match)
    expect(page.locator(".car-name", has_text="Ann")).to_be_in_viewport()
    row = page.locator(".standings li", has_text="Ann")
    expect(row.get_by_role("img", name="5 Turbo in the engine")).to_be_visible()
    page.wait_for_function("""() => {
        const width = (part) => document.querySelector(part).getBoundingClientRect().width;
        return width(".road") > width(".viewport");
    }""")
