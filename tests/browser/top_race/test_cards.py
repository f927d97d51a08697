import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import (
    button,
    expect_decision,
    set_up_room,
)
from tests.browser.players.top_race import commit, flags
from tests.browser.scripted_room import ScriptedRoom, played_until
from tests.browser.top_race.helpers import (
    GAME,
    GREEN,
    RED,
    WHITE,
    active_card,
    at,
    card_that,
    expect_in_sight,
    slot,
)
from tests.support.chromium import PHONE


def test_the_hand_opens_under_the_mouse(open_scripted):
    page, _ = open_scripted(at("play"))
    card = page.locator(".tr-hand-row .card").first
    expect(card).not_to_be_in_viewport(ratio=0.95)
    page.locator(".tr-hand-card").last.hover()
    expect(card).to_be_in_viewport(ratio=0.95)


def test_a_chosen_card_can_be_put_back_until_it_is_played(card_in_hand):
    page, table, card, preview = card_in_hand()
    for put_back in (button(page, "Put back").click, lambda: page.keyboard.press("Escape")):
        slot(page, card).click()
        expect(flags(page)).to_have_count(len(preview["destinations"]))
        put_back()
        expect(flags(page)).to_have_count(0)
        expect(active_card(page)).to_be_hidden()

    slot(page, card).click()
    commit(page).click()
    expect_decision(page, "move")
    assert table.actions == [{"type": "play", "card": card}]
    expect(button(page, "Put back")).to_be_hidden()


def test_a_flag_is_red_under_the_pointer_and_a_click_plays_the_card_and_moves(card_in_hand):
    page, table, card, preview = card_in_hand()
    expect(page.locator(".tr-status-flag .tr-flag-cloth")).to_have_css("fill", GREEN)
    slot(page, card).click()
    flags(page).last.hover()
    expect(flags(page).last.locator(".tr-flag-cloth")).to_have_css("fill", RED)
    expect(flags(page).first.locator(".tr-flag-cloth")).to_have_css("fill", WHITE)
    flags(page).last.click()
    to = preview["destinations"][-1]
    assert table.until_sent(2) == [{"type": "play", "card": card}, {"type": "move", "to": to}]


def test_on_touch_the_car_and_its_flags_are_in_sight_and_a_tap_is_confirmed(card_in_hand):
    page, table, card, preview = card_in_hand(size=PHONE, touch=True)
    slot(page, card).tap()
    expect(page.locator(f'.road [data-car="{preview["car"]}"]')).to_have_count(2)
    expect_in_sight(page, f'.tr-target-space, .road [data-car="{preview["car"]}"] circle')

    button(page, "Next flag").tap()
    expect(flags(page).first).to_have_attribute("aria-pressed", "true")
    flags(page).last.tap()
    ghost = page.locator(".road [data-car][opacity] circle").bounding_box()
    space = flags(page).last.locator(".tr-target-space").bounding_box()
    assert 0 < ghost["x"] + ghost["width"] / 2 - space["x"] < space["width"]
    assert 0 < ghost["y"] + ghost["height"] / 2 - space["y"] < space["height"]
    expect(flags(page).last.locator(".tr-flag-cloth")).to_have_css("fill", RED)
    assert not table.actions
    button(page, re.compile(f"^Move {preview['car'].title()}")).last.tap()
    assert table.until_sent(2)[1] == {"type": "move", "to": preview["destinations"][-1]}


def test_the_magnified_card_marks_its_line_and_moves_by_drag_and_by_key(open_scripted):
    page, table = open_scripted(at("move", lambda match: match.state.line == 2))
    lines = active_card(page).locator(".tr-card-line")
    expect(lines.nth(table.match.state.line)).to_have_attribute("data-state", "current")
    start = active_card(page).bounding_box()
    page.mouse.move(start["x"] + 20, start["y"] + 20)
    page.mouse.down()
    page.mouse.move(start["x"] + 520, start["y"] - 80, steps=3)
    page.mouse.up()
    page.keyboard.press("ArrowRight")
    end = active_card(page).bounding_box()
    assert (end["x"] - start["x"], end["y"] - start["y"]) == pytest.approx((532, -100), abs=1)
    expect(active_card(page)).to_be_in_viewport(ratio=1)


def test_a_wilds_colour_replaces_the_white_car(card_in_hand):
    page, table, card, preview = card_in_hand("wild", "cars")
    slot(page, card).click()
    expect(active_card(page).locator('[data-car="wild"]')).to_be_visible()
    expect(page.locator(".tr-wild-picker small")).to_have_text(
        [car.title() for car in preview["cars"]]
    )
    car = preview["cars"][-1]
    page.locator(f'.tr-wild-picker [data-key="{car}"]').click()
    expect(active_card(page).locator(f'[data-state="current"] [data-car="{car}"]')).to_be_visible()
    expect(active_card(page).locator('[data-car="wild"]')).to_have_count(0)
    commit(page).click()
    assert table.until_sent(2)[:2] == [{"type": "play", "card": card}, {"type": "wild", "car": car}]


def test_a_special_forces_the_leader_onto_the_verge_or_brings_the_other_up(card_in_hand):
    page, table, card, preview = card_in_hand("special")
    before = table.match.copy()
    slot(page, card).click()
    flags(page).last.click()
    assert table.until_sent(2)[1] == {"type": "catch_up", "to": preview["destinations"][-1]}

    table.cut_to(before)
    slot(page, card).click()
    flags(page).and_(button(page, f"Force {preview['leader'].title()} off")).click()
    assert table.until_sent(4)[3] == {"type": "force_off"}
    expect(page.locator(f'.road [data-car="{preview["leader"]}"] .tr-hazard')).to_be_visible()


def test_a_special_with_one_effect_shows_it_before_the_card_is_played(open_scripted):
    def forcing_card(match):
        previews = {a["card"]: match.preview(0, a) for a in match.legal_actions(0)}
        return next(((card, p) for card, p in previews.items() if "only_effect" in p), None)

    page, table = open_scripted(at("play", forcing_card))
    card, preview = forcing_card(table.match)
    slot(page, card).click()
    expect(commit(page)).to_have_text(f"Force {preview['leader'].title()} off")
    assert not table.actions
    commit(page).click()
    assert table.until_sent(1) == [{"type": "play", "card": card}]
    expect(page.locator(f'.road [data-car="{preview["leader"]}"] .tr-hazard')).to_be_visible()


def test_one_press_plays_a_card_and_finishes_it(card_in_hand):
    page, table, card, _ = card_in_hand()
    slot(page, card).click()
    button(page, "Finish for me").click()
    assert table.until_sent(2) == [{"type": "play", "card": card}, {"type": "finish_card"}]
    assert table.match.view(0)["card"] is None


def test_undo_takes_a_car_back_and_offers_its_flags_again(open_scripted):
    def card_goes_on(match):
        after = match.copy()
        after.play(0, match.legal_actions(0)[0])
        return after.state.phase == "move" and not match.extra_actions(0)[1:]

    page, table = open_scripted(at("move", card_goes_on))
    before, offered = table.match.view(0)["cars"], len(table.match.legal_actions(0))
    expect(button(page, "Undo")).to_be_hidden()
    flags(page).first.click()
    button(page, "Undo").click()
    assert table.until_sent(2)[1] == {"type": "undo"}
    assert table.match.view(0)["cars"] == before
    expect(flags(page)).to_have_count(offered)
    expect(button(page, "Undo")).to_be_hidden()


def test_a_hand_too_long_for_a_phone_offers_all_its_cards(server, open_page):
    match = played_until(GAME, 2, lambda match: match.state.phase == "play")
    page, cards = open_page(size=(360, 640), touch=True), match.view(0)["me"]["hand"]
    ScriptedRoom(page, set_up_room(server, GAME, bots=1).link("Ann"), match)
    button(page, f"All {len(cards)}").tap()
    page.get_by_role("dialog").locator(".tr-hand-card").last.tap()
    expect(page.locator('.tr-hand-row [aria-pressed="true"]')).to_be_in_viewport(ratio=0.9)


def test_an_empty_hand_says_so_and_offers_nothing(open_scripted):
    page, _ = open_scripted(at("move", lambda match: not match.view(0)["me"]["hand"]))
    expect(page.locator(".tr-hand")).to_have_text(
        "You have played all your cards.", use_inner_text=True
    )


def test_a_hint_picks_a_card_without_playing_it(card_in_hand):
    page, table, card, _ = card_in_hand()
    table.hint = {"type": "play", "card": card}
    button(page, "Hint").click()
    expect(slot(page, card)).to_have_attribute("aria-pressed", "true")
    assert not table.actions


def test_a_wild_shows_its_flags_and_a_stuck_car_before_it_is_played(open_scripted):
    def wild_with_a_stuck_car(match):
        found = card_that(match, "wild", "cars")
        counts = {len(move["destinations"]) for move in found[1]["moves"]} if found else {1}
        return min(counts) == 0 and max(counts) > 1

    page, table = open_scripted(at("play", wild_with_a_stuck_car))
    card, preview = card_that(table.match, "wild", "cars")
    stuck, *_, free = sorted(preview["moves"], key=lambda move: len(move["destinations"]))
    slot(page, card).click()
    button(page, f"{stuck['car'].title()} Stuck").click()
    expect(commit(page)).to_have_text(f"Waste it: {stuck['car'].title()} is stuck")

    page.locator(f'.tr-wild-picker [data-key="{free["car"]}"]').click()
    expect(flags(page)).to_have_count(len(free["destinations"]))
    assert not table.actions
    flags(page).last.click()
    assert table.until_sent(3) == [
        {"type": "play", "card": card},
        {"type": "wild", "car": free["car"]},
        {"type": "move", "to": free["destinations"][-1]},
    ]


def test_a_reload_keeps_the_chosen_card_and_flag(card_in_hand):
    page, _, card, _ = card_in_hand(size=PHONE, touch=True)
    slot(page, card).tap()
    flags(page).last.tap()
    page.reload()
    expect(slot(page, card)).to_have_attribute("aria-pressed", "true")
    expect(flags(page).last).to_have_attribute("aria-pressed", "true")


def test_every_number_of_a_long_hand_can_be_read(server, open_page):
    match = played_until(GAME, 2, lambda match: match.state.phase == "play")
    page = open_page(size=(1280, 800))
    ScriptedRoom(page, set_up_room(server, GAME, bots=1).link("Ann"), match)
    expect(page.locator(".tr-hand-row [data-wide]").first).to_have_text("10")
    covered = page.locator(".tr-hand-card:not(:last-child) .tr-steps").evaluate_all(
        """(all) => all.filter((steps) => {
          const digits = new Range();
          digits.selectNodeContents(steps);
          const next = steps.closest("button").nextElementSibling;
          return digits.getBoundingClientRect().right > next.getBoundingClientRect().left;
        }).map((steps) => steps.textContent)"""
    )
    assert covered == []
