"""Reviewing a game, playing on from one of its moments, and being told why a hint is good."""

import json
import re

import pytest
from playwright.sync_api import expect

import engines
from tests.browser.pages import (
    MOUSE,
    button,
    ignore_console_errors,
    open_record_file,
    set_up_room,
    wait_for_table,
)
from tests.screenshots.capture import find_flaws
from tests.support.chromium import assert_accessible
from tests.support.input_devices import Touch
from tests.support.records import edited, recorded, signed

SMALL_PHONE = (320, 550)
NAMES = ["<b>Ada</b>", "Bo"]
# Enough of a game for a random player to blunder in. A review's cost grows with its length.
MOVES = {"top-race": 12, "dynamic-racing": 16, "black-friday": 20}
# The server gives a review only what processor time is left over.
REVIEW_MS = 120_000


def panel(page):
    return page.get_by_role("region", name="Review", exact=True)


def wait_for_review(page):
    expect(panel(page).get_by_role("slider")).to_be_visible(timeout=REVIEW_MS)


def ask_for_review(page, server, record, use):
    page.goto(f"{server.url}/replays")
    open_record_file(page, json.dumps(record))
    use.press(button(page, "Review"))
    use.press(panel(page).get_by_role("button", name=NAMES[0]))


@pytest.mark.parametrize("game", engines.GAMES)
def test_an_upload_is_reviewed_and_its_worst_decision_played_again(server, open_page, game):
    record = recorded(game, 2, names=NAMES, moves=MOVES[game], careful=[1])
    page, touch = open_page(size=SMALL_PHONE, touch=True), Touch()
    ask_for_review(page, server, record, touch)
    wait_for_review(page)

    played, better = panel(page).locator(".review-move").all()
    chances = [int(re.search(r"(\d+)% to win", move.inner_text())[1]) for move in (played, better)]
    assert chances[0] < chances[1]
    expect(panel(page).locator(".review-reason")).to_have_text([re.compile(r"\w\.$")] * 2)
    for verdict in ("played", "better"):
        expect(page.locator(f".move-tag[data-verdict={verdict}]")).to_be_in_viewport(ratio=0.9)
    expect(panel(page).locator(".review-plot polyline")).to_have_count(2)
    start, choice, luck, end = [
        int(text.replace("\N{MINUS SIGN}", "-").rstrip("%"))
        for text in panel(page).get_by_role("definition").all_inner_texts()
    ]
    assert choice < 0
    assert start + choice + luck == end
    expect(panel(page).get_by_role("columnheader")).to_contain_text(NAMES)
    assert find_flaws(page) == []
    assert_accessible(page)

    step = int(panel(page).get_by_role("slider").input_value())
    assert record["steps"][step]["seat"] == 0
    touch.press(button(page, "Play from here"))
    page.get_by_label("Your name").fill("Cy")
    with page.expect_request("**/api/records/rooms") as asked:
        touch.press(button(page, "Start the game"))
    assert asked.value.post_data_json["step"] == step + 1
    wait_for_table(page)
    expect(page.locator("[data-decision]")).to_be_visible()


def test_the_results_lead_to_my_review_which_a_keyboard_can_play_on_from(server, open_page):
    room = set_up_room(server, "black-friday", names=("Ann", "Bo"))
    table = open_page(room.link("Bo"))
    button(table, "Hint").click()
    hint = table.get_by_role("note", name="Hint")
    expect(hint).to_have_text(re.compile(r"^Play the \d [A-Z].+\.$"))
    assert hint.locator("b").inner_text() in table.locator(".table-controls").inner_text()
    assert_accessible(table)
    table.get_by_role("button", name=hint.locator("b").inner_text()).click()
    expect(hint).to_be_hidden()
    room.stop_after_a_move()

    with table.context.expect_page() as opened:
        table.get_by_role("link", name="Review").click()
    page = opened.value
    wait_for_review(page)
    expect(page.get_by_label("Whose view").locator(":checked")).to_contain_text("Bo")
    expect(panel(page).get_by_role("heading", name="Well played!")).to_be_visible()

    panel(page).get_by_role("slider").press("ArrowRight")
    page.keyboard.press("Tab")
    expect(button(page, "Play from move 1")).to_be_focused()
    page.keyboard.press("Enter")
    expect(button(page, "Start the game")).to_be_focused()
    page.keyboard.press("Enter")
    wait_for_table(page)
    assert page.url != room.url
    expect(page.locator("[data-decision]")).to_be_visible()


def test_a_refusal_a_lost_connection_and_a_forged_record_each_get_their_cause(server, open_page):
    record = recorded("black-friday", 2, names=NAMES, moves=3)
    forged = signed(edited(record, ["steps", 0, "events"], record["start"]["events"]))
    full = {"code": "busy", "message": "", "args": {"reason": "reviews"}}
    page, held = open_page(), []
    page.route("**/api/records/review?*", lambda route: held.append(route))

    def next_request():
        while not held:
            page.evaluate("new Promise(requestAnimationFrame)")
        return held.pop()

    ask_for_review(page, server, forged, MOUSE)
    alert = panel(page).get_by_role("alert")
    next_request().fulfill(status=503, json=full)
    expect(alert).to_contain_text("as many reviews waiting as it can take")
    ignore_console_errors(page, "status of 503")

    button(page, "Try again").click()
    expect(panel(page).get_by_role("progressbar")).to_be_visible()
    status = panel(page).get_by_role("status").element_handle()
    next_request().fulfill(body='{"type": "waiting", "ahead": 2}\n{"type": "pro')
    expect(alert).to_contain_text("Check your connection")
    assert status.text_content() == "Waiting for 2 other reviews."

    button(page, "Try again").click()
    next_request().continue_()
    expect(alert).to_contain_text("does not follow from the rules", timeout=REVIEW_MS)
    expect(button(page, "Try again")).to_be_hidden()
