"""Every game can be played without a mouse, and followed without seeing its board."""

import re
from importlib import import_module

import pytest
from playwright.sync_api import expect

import engines
from tests.browser.pages import button, set_up_room
from tests.browser.players import play_to_the_end
from tests.browser.scripted_room import ScriptedRoom
from tests.screenshots.capture import AT_REST
from tests.screenshots.games import full_room, show
from tests.screenshots.positions import moments
from tests.screenshots.rooms import ENDINGS, each_ending
from tests.screenshots.site import FAULTS, show_fault
from tests.support.chromium import LAPTOP, PHONE, assert_accessible
from tests.support.input_devices import Keyboard, Touch

NAMES = ["Ann", "Bo", "Carla", "Dev", "Emil", "Farah", "Gus", "Hana"]
NOTE_POINTERS = """window.pointers = new Set();
    addEventListener("pointerdown", (event) => pointers.add(event.pointerType), true);"""

every_game = pytest.mark.parametrize("game", engines.GAMES)


def last_with_a_tip(game):
    """Not a reaction: it may have none, and its played cards take some of the board's room."""
    *_, moment = (moment for moment in moments(game) if moment.kind != "react")
    return moment


@every_game
@pytest.mark.parametrize(
    ("use", "size", "pointers"),
    [
        pytest.param(Keyboard(), LAPTOP, [], id="keyboard"),
        pytest.param(Touch(), PHONE, ["touch"], id="touch", marks=pytest.mark.quick),
    ],
)
def test_a_game_is_played_to_its_end_without_a_mouse(server, open_page, game, use, size, pointers):
    player = import_module(f"tests.browser.players.{game.replace('-', '_')}")
    shortest = {"laps": 1} if "laps" in engines.GAMES[game].options else {}
    room = set_up_room(server, game, level="easy", **shortest)
    page = open_page(size=size, touch=size == PHONE)
    page.add_init_script(NOTE_POINTERS)
    page.goto(room.link("Ann"))

    play_to_the_end(page, player.take_turn, use)

    assert room.state()["view"]["results"]
    closed = page.locator(".accounts details:not([open])")
    use.press(closed.locator("summary"))
    expect(closed).to_have_count(0)
    assert page.evaluate("[...pointers]") == pointers
    assert_accessible(page)


@every_game
def test_the_boards_description_gives_everybodys_position(server, open_page, game):
    found = moments(game)
    earlier, later = found[len(found) // 2], found[-1]
    page = open_page()
    table = ScriptedRoom(page, full_room(server, game, NAMES).link("Ann"), earlier.match)
    board, told = page.get_by_role("group", name="Board", exact=True), []
    for moment in (earlier, later):
        show(table, page, moment)
        told.append(page.locator("#table-positions").text_content())
        expect(board).to_have_accessible_description(re.compile(re.escape(told[-1])))

    assert told[0] != told[1]
    # Top Race names a car's owner in a sentence of its own, after the car's position.
    sentences = re.split(r"\. (?!\S+ owns)", told[0])
    for name in NAMES[: earlier.match.players]:
        assert any(name in each and re.search(r"\d|home|start", each) for each in sentences)


@every_game
def test_on_a_laptop_the_board_has_half_the_screen_even_beside_a_tip(server, open_page, game):
    page = open_page()
    ScriptedRoom(page, full_room(server, game, NAMES).link("Ann"), last_with_a_tip(game).match)
    expect(page.get_by_role("note", name="Tip")).to_be_visible()
    page.wait_for_function("""() => {
        const { width, height } = document.querySelector(".viewport-stage").getBoundingClientRect();
        return width * height >= (innerWidth * innerHeight) / 2;
    }""")


@every_game
def test_a_tip_takes_no_room_from_a_small_board(server, open_page, game):
    def boards():
        for width, height in (360, 640), (844, 390), (1366, 650):
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate(AT_REST)
            yield page.locator(".table-board").bounding_box()

    page = open_page()
    ScriptedRoom(page, full_room(server, game, NAMES).link("Ann"), last_with_a_tip(game).match)
    expect(page.get_by_role("note", name="Tip")).to_be_visible()
    with_the_tip = list(boards())
    button(page, "Got it").click()
    for beside_the_tip, alone in zip(with_the_tip, boards(), strict=True):
        # A wide font can take a tip to a third line.
        assert beside_the_tip["height"] >= 0.95 * alone["height"]
        assert beside_the_tip["width"] == alone["width"]


def test_each_ending_of_an_open_room_has_words_of_its_own(server, open_page):
    endings = each_ending(open_page, server)
    headings = {page.get_by_role("heading").inner_text() for _, page in endings}
    assert len(headings) == len(ENDINGS)


@every_game
def test_the_television_is_accessible_and_its_results_need_no_scrolling(server, open_page, game):
    page, match = open_page(), moments(game)[-1].match
    table = ScriptedRoom(page, f"{full_room(server, game, NAMES).url}/tv", match)
    expect(page.get_by_role("listitem").filter(has_text="Carla").first).to_be_visible()
    assert_accessible(page)
    while not match.over:
        match.play(match.waiting[0], match.legal_actions(match.waiting[0])[-1])
    table.cut_to(match)
    expect(page.locator(".podium")).to_be_visible()
    assert_accessible(page)
    # What the browsers of many televisions make of 1920 by 1080.
    page.set_viewport_size({"width": 960, "height": 540})
    expect(page.locator(".accounts summary").last).to_be_in_viewport(ratio=1)


def test_each_fault_of_the_server_has_an_accessible_page_of_its_own(server, open_page):
    page, headings = open_page(f"{server.url}/replays", size=PHONE), set()
    for code, status in FAULTS.items():
        show_fault(page, server.url, code, status)
        headings.add(page.get_by_role("heading").inner_text())
        assert_accessible(page)
    assert len(headings - {"That did not work"}) == len(FAULTS)


def test_the_television_opens_each_account_in_turn(server, open_page):
    room = set_up_room(server, "black-friday")
    room.finish()
    page = open_page()
    page.clock.install()
    page.goto(f"{room.url}/tv")
    shown = page.locator(".accounts details[open] .name")
    first = shown.inner_text()
    page.clock.fast_forward(6000)
    expect(shown).to_have_text({"Ann": "Axle", "Axle": "Ann"}[first])
