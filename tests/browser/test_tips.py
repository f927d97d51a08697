"""A tip fits what is happening."""

from playwright.sync_api import expect

import engines
from tests.browser.pages import expect_decision, set_up_room
from tests.browser.scripted_room import ScriptedRoom, played_until
from tests.engines.lessons.learners import stops_at, suggested_stop

NAMES = ("Ann", "Bo", "Cy")


def tip(page):
    return page.get_by_role("note", name="Tip")


def seated(server, open_page, match):
    room = set_up_room(server, match.game.id, names=NAMES, bots=0)
    page = open_page()
    return page, ScriptedRoom(page, room.link("Ann"), match.copy())


def test_dynamic_racings_tips_follow_the_selection_and_a_spin_silences_the_rest(server, open_page):
    game = "dynamic-racing"
    page, table = seated(server, open_page, suggested_stop(game, "corner").match)
    for word in "corners", "Turbo", "Stress":
        expect(tip(page)).to_contain_text(word)
    for card in "34":
        page.locator(f'.dr-hand [data-card="{card}"]').click()
    expect(tip(page)).to_contain_text("over a corner\u2019s limit")
    page.locator('[data-key="gear-3"]').click()
    page.locator('.dr-hand [data-card="stress"]').click()
    expect(tip(page)).to_contain_text("may lack the Turbo")

    table.cut_to(stops_at(game, "spin")[0].match.copy())
    expect_decision(page, "react")
    expect(tip(page)).to_contain_text("you spin back")
    page.get_by_role("button", name="Got it").click()
    page.locator('.dr-hand [aria-disabled="false"]').first.click()
    expect(tip(page)).to_be_hidden()


def test_black_fridays_first_tip_names_the_triple(server, open_page):
    page, table = seated(server, open_page, engines.new_match("black-friday", 3, 0))
    expect(tip(page)).to_contain_text("First back at the start scores \u00d73")
    table.cut_to(suggested_stop("black-friday", "low_card").match.copy())
    expect(tip(page)).to_contain_text("if nobody else plays the same")


def test_top_races_tips_tell_a_rivals_car_and_a_blocked_road(server, open_page):
    def moves(match):
        return match.state.phase == "move" and match.preview(0, match.legal_actions(0)[0])

    def is_rivals(match):
        return (move := moves(match)) and not move["lost"] and match.state.owner_of(move["car"])

    page, table = seated(server, open_page, played_until("top-race", 3, is_rivals, "easy"))
    expect(tip(page)).to_contain_text("rivals\u2019 cars")
    table.cut_to(played_until("top-race", 3, lambda m: moves(m) and moves(m)["lost"], "easy"))
    expect(tip(page)).to_contain_text("The road is blocked")
