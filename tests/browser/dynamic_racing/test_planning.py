"""Choosing a gear and cards."""

from playwright.sync_api import expect

from tests.browser.dynamic_racing.controls import GAME, card, choose, control, picked, race
from tests.browser.pages import (
    button,
    confirm,
    expect_toast,
    set_up_room,
)
from tests.engines.dynamic_racing.builders import car, plan
from tests.support.chromium import assert_accessible


def test_a_hint_selects_a_plan_without_playing_it(server, open_page):
    room = set_up_room(server, GAME, names=("Ann", "Bo"))
    page = open_page(room.link("Ann"))
    button(page, "Hint").click()
    expect(control(page, "commit")).to_be_enabled()
    assert room.state("Ann")["view"]["waiting"] == [0, 1]


def test_the_lever_says_what_each_shift_costs_and_why_one_is_refused(cockpit):
    page, _ = cockpit(race(car(0, "112233T")))
    for name in ("1st gear, free, cools 3", "2nd gear, free, cools 1", "3rd gear, costs 1 Turbo"):
        expect(button(page, name)).to_be_enabled()
    button(page, "4th gear, too far to shift").click(force=True)
    expect_toast(page, "two gears at most")
    choose(page, 3, "1", "2", "3")
    expect(control(page, "commit")).to_have_text("Drive 6 in 3rd gearSpend 1 Turbo")


def test_the_ghost_shows_the_range_the_corner_and_the_chance_of_a_spin(cockpit):
    page, _ = cockpit(race(car(2, "01124ST", deck="1234")))
    choose(page, 2, "4", "stress")
    expect(page.locator(".dr-ghost:visible")).to_have_count(2)
    expect(page.locator(".dr-landing")).to_have_count(4)
    expect(page.locator(".dr-tag")).to_have_text(["0\u20132 Turbo", "+5\u2013825% spin"])
    expect(page.locator(".dr-outlook")).to_have_text(
        "If the road is clear: Limit 6 costs 0 to 2 Turbo. You can pay 1. Chance of a spin: 25%."
    )


def test_a_certain_spin_asks_for_confirmation(cockpit):
    page, scripted = cockpit(race(car(20, "1122345")))
    choose(page, 1, "5")
    control(page, "commit").click()
    expect(page.get_by_role("dialog")).to_contain_text("ask for 2 Turbo, and you can pay only 0")
    assert_accessible(page)
    confirm(page, "Cancel")
    expect(picked(page)).to_have_count(1)
    assert scripted.actions == []

    control(page, "commit").click()
    confirm(page, "Spin anyway")
    assert scripted.until_sent(1) == [plan(1, "5")]


def test_a_rivals_move_spoils_neither_my_selection_nor_a_press_under_way(cockpit):
    page, scripted = cockpit(race(car(8), car(-1), car(-2)))
    choose(page, 2, "3", "4")
    control(page, "commit").hover()
    page.mouse.down()
    scripted.play(1, plan(1, "4"))
    expect(page.get_by_role("img", name="Has chosen")).to_have_count(1)
    expect(picked(page)).to_have_count(2)
    expect(control(page, "commit")).to_be_focused()
    page.mouse.up()
    assert scripted.until_sent(1) == [plan(2, "34")]


def test_a_plan_outlasts_a_reload_and_can_be_taken_back_and_changed(cockpit):
    page, scripted = cockpit(race(car(8)))
    choose(page, 2, "3")
    page.reload()
    card(page, "4").click()
    control(page, "commit").click()
    expect(control(page, "commit")).to_contain_text("Sealed")
    page.reload()
    expect(control(page, "commit")).to_contain_text("Drive 7 in 2nd gearSealed")
    expect(page.locator(".dr-ghost:visible")).to_have_count(1)
    assert_accessible(page)

    button(page, "Take back").click()
    expect(picked(page)).to_have_count(2)
    card(page, "0").click()
    control(page, "commit").click()
    assert scripted.until_sent(2)[1] == plan(2, "04")


def test_no_more_turbo_is_said_to_be_spent_than_is_held(cockpit):
    page, _ = cockpit(race(car(14, "1122SST", gear=3, deck="0055")))
    choose(page, 3, "2", "stress")
    page.locator('.dr-hand [data-card="stress"]').first.click()
    expect(control(page, "commit")).to_contain_text("Spend 0\u20131 Turbo")


def test_auto_end_goes_with_the_plan_spares_the_reaction_and_is_remembered(cockpit):
    page, scripted = cockpit(race(car(12), car(0), car(-2)))
    auto_end = page.get_by_role("button", name="Auto end")
    auto_end.click()
    choose(page, 1, "4")
    control(page, "commit").click()
    assert scripted.until_sent(1) == [{**plan(1, "4"), "auto_end": True}]
    for rival in (1, 2):
        scripted.play(rival, plan(1, "1"))
    assert (scripted.match.state.cars[0].position, scripted.match.waiting) == (16, [1])

    scripted.cut_to(race(car(12)).match)
    page.reload()
    expect(auto_end).to_have_attribute("aria-pressed", "true")


def test_a_stall_is_laid_out_for_the_driver(cockpit):
    page, scripted = cockpit(race(car(8, "1TTTTTT", gear=4), rules="engine"))
    card(page, "turbo").click()
    expect(control(page, "commit")).to_contain_text("Stall")
    control(page, "commit").click()
    assert scripted.until_sent(1) == [plan(4, "1TTT")]


def test_a_question_goes_when_its_decision_has_passed(cockpit):
    page, scripted = cockpit(race(car(20, "1122345")))
    choose(page, 1, "5")
    control(page, "commit").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    scripted.play(0, plan(1, "1"))
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert scripted.actions == []
