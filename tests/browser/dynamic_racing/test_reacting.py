"""Adding to a move, and ending the turn."""

import pytest
from playwright.sync_api import expect

from tests.browser.dynamic_racing.controls import (
    card,
    control,
    race,
)
from tests.browser.pages import (
    button,
    confirm,
    expect_decision,
    expect_toast,
)
from tests.engines.dynamic_racing.builders import accelerate, car, react
from tests.support.chromium import assert_accessible
from tests.support.input_devices import Keyboard


@pytest.mark.parametrize(
    ("rules", "locked"), [("standard", ["Stress"]), ("engine", ["Stress", "Turbo"])]
)
def test_stress_is_locked_when_discarding(cockpit, rules, locked):
    page, scripted = cockpit(race(car(8, "01234ST", gear=3), rules=rules).drive(3, "123"))
    expect(page.locator(".dr-hand .dr-stamp")).to_have_count(len(locked))
    for name in locked:
        button(page, f"{name}, locked").click(force=True)
        expect_toast(page, f"{name} cannot be discarded")
    card(page, "0").click()
    expect(control(page, "commit")).to_have_text("End turnDiscard 1 · Draw 4")
    control(page, "commit").click()
    assert scripted.until_sent(1) == [react(discard="0")]


def test_a_forced_spin_is_named_and_a_discarded_turbo_leaves_the_gauge(cockpit):
    page, scripted = cockpit(race(car(20, "1122345", gear=3)).drive(3, "345"))
    expect(page.locator(".table-line")).to_contain_text("too fast for the corner")
    scripted.cut_to(race(car(8, "11223TT")).drive(1, "1").match)
    card(page, "turbo").click()
    expect(page.locator(".dr-gauge").first).to_contain_text("2\u21921")


def test_a_turn_with_nothing_on_offer_takes_one_press(cockpit):
    page, scripted = cockpit(race(car(8)).drive(1, "4"))
    expect_decision(page, "react")
    expect(page.locator(".dr-extras button")).to_have_count(0)
    control(page, "commit").click()
    assert scripted.until_sent(1) == [react()]


def test_a_slipstream_across_a_corner_shows_its_cost_first(cockpit):
    page, scripted = cockpit(race(car(17, "11235TT"), car(22)).drive(1, "5"))
    expect(control(page, "slipstream")).to_contain_text("+2 spaces for 2 Turbo")
    control(page, "slipstream").click()
    page.reload()
    expect(page.locator(".dr-tag.costly")).to_have_text("2 Turbo")
    expect(control(page, "commit")).to_contain_text("Slipstream, spend 2 Turbo")
    control(page, "commit").click()
    assert scripted.until_sent(1) == [react(slipstream=True)]
    expect(page.locator(".log")).to_contain_text("speed 5, limit 3: 2 Turbo spent")


def test_a_spin_that_can_still_be_avoided_asks_for_confirmation(cockpit):
    page, scripted = cockpit(race(car(17, "1122345"), car(22)).drive(1, "5"))
    expect(control(page, "slipstream")).to_contain_text("you spin")
    control(page, "slipstream").click()
    control(page, "commit").click()
    confirm(page, "Spin anyway")
    assert scripted.until_sent(1) == [react(slipstream=True)]
    expect(page.locator(".log")).to_contain_text("2 Turbo needed, 0 to spend")


def test_adrenaline_cooling_and_accelerating_by_keyboard_alone(cockpit):
    last = race(car(8, "112234S", deck="3" * 9, discard="TTTT"), car(30)).drive(1, "2")
    page, scripted = cockpit(last)
    keys = Keyboard()
    expect(control(page, "cool")).to_contain_text("Cool 4")
    keys.press(control(page, "adrenaline"))
    expect(control(page, "cool")).to_contain_text("Cool 3")
    for key in ("cool", "accelerate"):
        keys.press(control(page, key))
    expect(control(page, "commit")).to_contain_text("Accelerate to 6")
    keys.press(control(page, "commit"))

    expect_decision(page, "accelerated")
    expect(control(page, "commit")).to_be_focused()
    expect(page.locator(".dr-reveal")).to_have_accessible_name(
        "\u2068Ann\u2069 shows 2 and 3: speed 6",
    )
    assert_accessible(page)
    keys.press(card(page, "turbo"))
    keys.press(control(page, "commit"))
    assert scripted.until_sent(2) == [accelerate(adrenaline=True, cool=2), react(discard="T")]


def test_a_swollen_hand_stacks_its_turbo_which_is_discarded_one_by_one(cockpit):
    page, scripted = cockpit(race(car(8, "11223TTTTT")).drive(1, "1"))
    expect(page.locator(".dr-hand .card")).to_have_count(5)
    card(page, "turbo").click(click_count=2)
    control(page, "commit").click()
    assert scripted.until_sent(1) == [react(discard="TT")]


def test_an_extra_that_is_tried_for_the_first_time_brings_its_tip(cockpit):
    page, _ = cockpit(race(car(8, "011234T"), car(12)).drive(1, "4"))
    expect(page.get_by_role("note")).to_contain_text("towed")
    control(page, "accelerate").click()
    expect(page.get_by_role("note")).to_contain_text("Spend a Turbo")
    expect(page.locator("[data-tipped]")).to_have_attribute("data-key", "accelerate")
