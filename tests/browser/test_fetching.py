"""A page fetches its parts as it needs them, and the network can fail at any of those moments."""

import re

import pytest
from playwright.sync_api import expect

import engines
from bench.browser import FIRST_LOAD_KB, first_load
from tests.browser.pages import button, expect_toast, set_up_room, wait_for_table
from tests.support.chromium import assert_accessible
from tests.support.processes import ROOT


@pytest.mark.parametrize(("part", "title"), [("Menu", "Menu"), ("Rules", "How to play")])
def test_what_was_asked_for_while_offline_opens_afterwards(server, open_page, part, title):
    page = open_page(set_up_room(server, "black-friday").link("Ann"))
    wait_for_table(page)
    page.context.set_offline(True)
    button(page, part).click()
    expect_toast(page, "Check your connection")
    page.context.set_offline(False)
    button(page, part).click()
    expect(page.get_by_role("dialog", name=title)).to_be_visible()
    page.problems[:] = [line for line in page.problems if "INTERNET_DISCONNECTED" not in line]


def test_the_rematch_is_offered_once_its_part_can_be_fetched(server, open_page):
    room = set_up_room(server, "black-friday")
    page = open_page(room.link("Ann"))
    wait_for_table(page)
    page.route("**/on-demand.js", lambda route: route.abort())
    room.do("Ann", "end_game")
    expect_toast(page, "Check your connection")
    page.unroute("**/on-demand.js")
    room.do("Ann", "chat", text="Again?")
    expect(button(page, "Rematch")).to_be_visible()
    page.problems[:] = [line for line in page.problems if "ERR_FAILED" not in line]


@pytest.mark.parametrize("game", ["top-race", "dynamic-racing"])
def test_a_track_that_did_not_arrive_is_reported_and_a_reload_mends_it(server, open_page, game):
    page = open_page()
    page.route("**/road/designs/*", lambda route: route.abort(), times=1)
    page.goto(set_up_room(server, game).link("Ann"))
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
    page.problems.clear()
    button(page, "Reload").click()
    expect(page.locator("[data-decision]")).to_be_visible()


def test_the_reason_for_an_ending_is_given_though_nothing_can_be_fetched(server, open_page):
    room = set_up_room(server, "black-friday", names=("Ann", "Bo"))
    page = open_page(room.link("Bo"))
    wait_for_table(page)
    page.route("**/*", lambda route: route.abort())
    with page.expect_event("requestfailed"):
        room.do("Ann", "remove", member=room.state("Bo")["you"])
    expect(page.get_by_role("heading")).to_have_text("You were removed from this room")
    assert_accessible(page)
    page.problems[:] = [line for line in page.problems if "ERR_FAILED" not in line]


@pytest.mark.parametrize("path", ["r/{}", "r/{}/tv", "replays"])
def test_a_page_whose_scripts_never_arrive_says_so_after_a_while(server, open_page, path):
    page, room = open_page(), set_up_room(server, "black-friday")
    page.route("**/lib/dom.js", lambda route: route.abort(), times=1)
    page.goto(f"{server.url}/{path.format(room.code)}")
    page.evaluate("document.getAnimations()[0].finish()")
    assert_accessible(page)
    page.problems.clear()
    page.get_by_role("link", name="reload the page").click()
    expect(page.get_by_text("taking too long")).to_have_count(0)


def test_only_a_pages_own_script_awaits_at_its_top_level():
    """Safari hands such a module to a second importer before it has run (WebKit bug 242740)."""
    awaiting = re.compile(r"^(\S.* )?await ", re.MULTILINE)
    found = [path for path in (ROOT / "static").rglob("*.js") if awaiting.search(path.read_text())]
    assert [path for path in found if path.name not in ("main.js", "page.js")] == []


@pytest.mark.parametrize("game", engines.GAMES)
@pytest.mark.parametrize("started", [False, True], ids=["lobby", "table"])
def test_a_first_load_is_small_and_of_its_own_game(server, browser, game, started):
    kilobytes, games = first_load(browser, server, game, started)
    assert games == {game}
    assert kilobytes <= FIRST_LOAD_KB
