"""Double taps, held keys, input methods and the Back button."""

import pytest
from playwright.sync_api import expect

from tests.browser import pages
from tests.browser.pages import button, seats, set_up_room
from tests.browser.scripted_room import ScriptedRoom, played_until
from tests.support.chromium import PHONE


@pytest.fixture
def room(server):
    """Bo never moves, so a card that Ann plays stays sealed."""
    return set_up_room(server, "black-friday", names=("Ann", "Bo"))


def double_tap(page, control, once_changed):
    """The second tap comes when the page has changed, but is stamped 0.2 s after the first."""
    box, session = control.bounding_box(), page.context.new_cdp_session(page)
    middle = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    now = page.evaluate("Date.now()") / 1000
    for timestamp in (now, now + 0.2):
        for kind, points in (("touchStart", [middle]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": points, "timestamp": timestamp}
            session.send("Input.dispatchTouchEvent", touch)
        once_changed()


def test_a_double_tap_removes_one_bot(server, open_page):
    room = set_up_room(server, "top-race", bots=3, started=False)
    page = open_page(room.link("Ann"), size=PHONE, touch=True)
    remove = page.get_by_role("button", name="Remove").first
    remove.scroll_into_view_if_needed()
    double_tap(page, remove, lambda: expect(seats(page)).to_have_count(3))
    # A page's commands are answered in order.
    pages.say(page, "hello")
    expect(page.get_by_text("hello").first).to_be_visible()
    assert len(room.state()["room"]["seats"]) == 3


def test_a_double_tap_or_a_held_key_answers_one_decision(server, open_page):
    match = played_until("dynamic-racing", 2, lambda match: match.view(0)["phase"] == "react")
    page = open_page(size=PHONE, touch=True)
    table = ScriptedRoom(page, set_up_room(server, "dynamic-racing").link("Ann"), match.copy())
    commit = page.locator(".dr-commit")

    def ask_again():
        table.until_sent(1)
        table.cut_to(match.copy())
        pages.expect_decision(page, "react")

    pages.expect_decision(page, "react")
    double_tap(page, commit, ask_again)
    assert len(table.actions) == 1

    commit.focus()
    page.keyboard.down("Enter")
    table.until_sent(2)
    ask_again()
    commit.focus()
    page.keyboard.down("Enter")
    ask_again()
    assert len(table.actions) == 2


def test_a_double_tap_on_a_control_that_stays_put_counts_twice(room, open_page):
    page = open_page(room.link("Ann"), size=PHONE, touch=True)
    pages.wait_for_table(page)
    double_tap(page, button(page, "Mute"), lambda: None)
    page.wait_for_function("() => localStorage['racenight:sound'] === 'true'")


def test_back_closes_the_chat_and_each_dialog_before_it_leaves_the_room(server, room, open_page):
    page = open_page(server.url, size=PHONE)
    page.goto(room.link("Ann"))

    def back():
        page.evaluate("history.back()")

    message = pages.open_chat(page)
    back()
    expect(message).to_be_hidden()

    pages.open_menu(page)
    pages.manage(page, "Bo")
    for left in (1, 0):
        back()
        expect(page.locator("dialog.dialog[open]")).to_have_count(left)
    assert page.url == room.url

    button(pages.open_menu(page), "Close").click()
    expect(page.locator("dialog.dialog")).to_have_count(0)
    back()
    expect(page).to_have_url(f"{server.url}/")


def test_escape_in_an_input_method_leaves_the_chat_open(room, open_page):
    page = open_page(room.link("Ann"), size=PHONE)
    message = pages.open_chat(page)
    message.dispatch_event("keydown", {"key": "Escape", "isComposing": True})
    expect(message).to_be_visible()
    message.press("Escape")
    expect(message).to_be_hidden()
