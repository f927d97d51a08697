"""The home page, and the pages that say what went wrong."""

import re

import httpx
import pytest
from playwright.sync_api import expect

import engines
from tests.browser import pages
from tests.browser.pages import button, ignore_console_errors, set_up_room
from tests.support.chromium import PHONE, assert_accessible
from tests.support.processes import ServerProcess


@pytest.mark.parametrize("size", [(360, 640), (1366, 768)])
def test_every_game_is_shown_with_its_picture_rules_and_credit(server, open_page, size):
    page = open_page(server.url, size=size)
    for game in engines.GAMES.values():
        card = pages.game_card(page, game.id)
        expect(card.locator(".game-cover > *")).to_be_visible()
        expect(card.get_by_role("link")).to_have_attribute("href", re.compile(f"rules/{game.id}$"))
        expect(page.get_by_role("contentinfo")).to_contain_text(game.credit.rstrip("."))
    expect(page.get_by_role("contentinfo")).to_contain_text("not affiliated")
    pages.assert_fits(page)
    assert_accessible(page)


def ask_for_bots(page):
    button(pages.game_card(page, "black-friday"), "Play against bots").tap()
    return page.get_by_role("dialog", name="Black Friday against bots")


def test_two_presses_start_a_game_against_bots(server, open_page):
    page = open_page(server.url, size=PHONE, touch=True)
    button(ask_for_bots(page), "Start the game").tap()
    expect(page.locator("[data-decision]")).to_be_visible()
    pages.open_menu(page)
    expect(pages.seats(page)).to_have_text(["Player", "Axle", "Bolt", "Clutch"])


def test_the_preset_level_and_name_against_bots_are_used_and_remembered(server, open_page):
    page, made = open_page(server.url, size=PHONE, touch=True), []
    page.on("request", lambda request: request.method == "POST" and made.append(request.url))
    dialog = ask_for_bots(page)
    assert_accessible(page)
    choices = [dialog.get_by_role("radio", name=name) for name in ("Easy", "House rules")]
    for choice in choices:
        choice.check()
    dialog.get_by_label("Your name").fill("W" * 21)
    button(dialog, "Start the game").tap()
    expect(dialog.get_by_role("alert")).to_contain_text("too long")
    dialog.get_by_label("Your name").fill("Ann")
    button(dialog, "Start the game").tap()
    pages.wait_for_table(page)
    room = pages.Room(server, page.url.rsplit("/", 1)[1], None).state()["room"]
    assert [seat["bot"] or seat["name"] for seat in room["seats"]] == ["Ann", *["easy"] * 3]
    assert room["options"]["photo_finish"]
    assert len(made) == 1, "a refused name leaves no spare room behind"

    page.goto(server.url)
    expect(ask_for_bots(page).get_by_label("Your name")).to_have_value("Ann")
    for choice in choices:
        expect(choice).to_be_checked()


def test_a_host_whose_browser_bars_storage_is_still_the_host(server, open_page):
    page = open_page()
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('barred'); }")
    pages.create_room(page, server, "black-friday")
    expect(button(page, "Add bot")).to_be_visible()
    assert "#" not in page.url


def test_a_wrong_code_can_be_put_right_on_the_page_that_refuses_it(server, open_page):
    room = set_up_room(server, "black-friday", started=False)
    page = open_page(server.url, size=PHONE)
    page.get_by_label("Room code").fill("AAA AAA AAA")
    button(page, "Enter").click()
    expect(page.get_by_role("heading")).to_have_text("There is no such room")
    expect(page.get_by_role("main")).to_contain_text("may have expired")
    pages.assert_fits(page)
    assert_accessible(page)
    ignore_console_errors(page, "status of 404")

    page.get_by_label("Room code").fill(f" {room.code[:3]} {room.code[3:]}".lower())
    page.keyboard.press("Enter")
    expect(page).to_have_url(room.url)


@pytest.mark.parametrize(
    ("path", "heading", "way_on"),
    [
        ("replays/" + "0" * 20, "There is no such replay", "Open a record"),
        ("no/such/thing", "There is no such page", "Go to the home page"),
    ],
)
def test_an_error_page_offers_a_way_on(server, open_page, path, heading, way_on):
    page = open_page(f"{server.url}/{path}")
    expect(page.get_by_role("heading")).to_have_text(heading)
    assert_accessible(page)
    ignore_console_errors(page, "status of 404")
    with page.expect_response(lambda response: response.request.is_navigation_request()) as next_:
        page.get_by_role("link", name=way_on).click()
    assert next_.value.ok


def test_the_password_is_asked_for_before_a_room_is_made(tmp_path, open_page):
    with ServerProcess(tmp_path, room_password="pit lane") as server:
        page = open_page(server.url, size=(360, 640))
        button(page, "Create a room").first.click()
        expect(page.get_by_role("alert")).to_be_in_viewport()
        button(pages.game_card(page, "black-friday"), "Create a room").click()
        expect(page.get_by_label("Password")).to_be_focused()
        page.keyboard.type("paddock\n")
        expect(page.get_by_role("alert")).to_have_text("That is not the password.")
        assert_accessible(page)
        page.keyboard.type("pit lane\n")
        expect(page.get_by_role("heading", name="Play Black Friday")).to_be_visible()
        page.close()
    ignore_console_errors(page, "status of 401")


def test_a_rooms_link_unfurls_with_the_name_of_its_game(server):
    room = set_up_room(server, "top-race", started=False)
    html = httpx.get(room.url, trust_env=False).text
    assert re.search(r'property="og:title" content="Top Race', html)


def test_without_scripts_the_page_says_what_to_do(server, open_page):
    room = set_up_room(server, "black-friday", started=False)
    page = open_page(room.url, java_script_enabled=False)
    expect(page.get_by_role("heading", name="JavaScript is turned off")).to_be_in_viewport()
