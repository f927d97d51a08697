"""The guided games, on the smallest phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import (
    button,
    expect_decision,
    expect_toast,
    ignore_console_errors,
    set_up_room,
)
from tests.browser.players.lesson import answer, current_step, follow_the_guide
from tests.engines.lessons.learners import as_suggested
from tests.screenshots.capture import PHONES
from tests.support.chromium import assert_accessible
from tests.support.input_devices import Touch

TOUCH = Touch()
PHONE = {"size": PHONES[0], "touch": True}
# An unhurried reader, a choice with its taps, and the moves that follow it.
WORDS_PER_SECOND, SECONDS_PER_DECISION = 200 / 60, 9


def link(page, name):
    return page.get_by_role("link", name=name)


@pytest.mark.parametrize("game", ["top-race", "dynamic-racing", "black-friday"])
def test_a_guided_game_takes_about_three_minutes_and_leads_to_a_real_one(server, open_page, game):
    page = open_page(f"{server.url}/learn/{game}", **PHONE)
    stops, words = as_suggested(game), []
    for step, stop in zip(follow_the_guide(page, TOUCH), stops, strict=True):
        assert step == stop.step.id
        said = page.locator(".guide-words").inner_text()
        assert not re.search(r"[{}]|undefined|NaN", said)
        words.append(len(said.split()))
    decisions = sum(stop.step.kind == "decision" for stop in stops)
    print(f"{game}: {decisions} decisions, {sum(words)} words")
    assert max(words) <= 25
    assert 150 < sum(words) / WORDS_PER_SECOND + decisions * SECONDS_PER_DECISION < 210
    TOUCH.press(link(page, "Play a real game"))
    title = stops[0].match.game.title
    expect(page.get_by_role("dialog", name=f"{title} against bots")).to_be_visible()


def test_a_move_of_ones_own_outlasts_a_lost_connection_and_a_reload(server, open_page):
    page = open_page(server.url, **PHONE)
    TOUCH.press(link(page, "Learn a game in 3 minutes"))
    TOUCH.press(link(page, "Top Race"))
    answer(page, TOUCH, button(page, "Let\u2019s play"))
    answer(page, TOUCH, button(page, "Ready to bid"))
    assert current_step(page) == ["bid", "decision"]
    assert_accessible(page)

    page.route("**/lesson", lambda route: route.abort(), times=1)
    TOUCH.press(button(page, "Pass"))
    expect_toast(page, "The server did not answer")
    ignore_console_errors(page, "ERR_FAILED")
    assert current_step(page) == ["bid", "decision"]
    answer(page, TOUCH, button(page, "Pass"))
    assert current_step(page) == ["no_car", "decision"]
    page.reload()
    assert current_step(page) == ["no_car", "decision"]

    # One press on a flag plays the card and drives the car.
    for step in follow_the_guide(page, TOUCH):
        if step == "card":
            break
    TOUCH.press(button(page, "Show me"))
    TOUCH.press(button(page, "Next flag"))
    TOUCH.press(page.locator('[data-key="commit"]'))
    expect(page.locator(".guide-words")).to_contain_text("A secret bet")
    assert [each["type"] for each in page.evaluate("history.state.answers")[-2:]] == [
        "play",
        "move",
    ]
    expect(link(page, "Leave the guided game")).to_have_attribute("href", f"{server.url}/")


@pytest.mark.parametrize("storage", ["allowed", "barred"])
def test_from_the_lobby_the_seat_is_kept_and_one_tap_leads_to_the_game(server, open_page, storage):
    room = set_up_room(server, "black-friday", names=("Ann", "Bo"), started=False)
    page = open_page(**PHONE)
    if storage == "barred":
        page.add_init_script("Storage.prototype.setItem = () => { throw new Error('barred'); }")
    page.goto(room.link("Bo"))
    TOUCH.press(link(page, "Learn in 3 minutes"))
    answer(page, TOUCH, button(page, "Let\u2019s play"))
    assert current_step(page) == ["card", "decision"]
    assert "seat=" not in page.url
    room.do(None, "start")
    TOUCH.press(link(page.get_by_role("dialog", name="The game has started"), "Go to the table"))
    expect(page).to_have_url(room.url)
    expect_decision(page, "reveal")
