"""A finale gives the places one by one, and nothing tells the outcome before it has."""

import re

import pytest
from playwright.sync_api import expect

import engines
from tests.browser.finales import ending, run_until, set_speed
from tests.browser.pages import button, set_up_room, wait_for_results
from tests.browser.scripted_room import ScriptedRoom
from tests.screenshots.capture import AT_REST
from tests.screenshots.games import full_room
from tests.support.chromium import PHONE, assert_accessible
from tests.support.processes import ROOT

NAMES = ["Ann", "Ben", "Cleo", "Dev"]
FAST = 12
OUTCOME = re.compile(
    r"\bwins\b|You win|ends with|Lap 3 scores|white gifts?,|finishes 3rd\.|Tonight"
)
OVERLAPS = """parts => parts.flatMap((part, index) => parts.slice(0, index).filter(other => {
    const [a, b] = [part, other].map(each => each.getBoundingClientRect());
    const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    return across > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
}).map(other => [part.className, other.className]))"""


def spoken(page):
    return re.sub("[\u2068\u2069]", "", page.locator("[data-announcer]").text_content())


def at_the_last_move(server, open_page, game):
    last, page = ending(game, len(NAMES)), open_page(size=PHONE, motion=True)
    link = set_up_room(server, game, NAMES, bots=0).link("Ann")
    return last, page, ScriptedRoom(page, link, last.before)


def start_finale(last, page, table):
    """The last move is skipped, as a backlog's would be."""
    last.play(table)
    page.locator(".viewport").dispatch_event("click")
    page.locator(".finale").wait_for()


@pytest.mark.parametrize(
    ("game", "order"),
    [("top-race", "4321"), ("black-friday", "4321"), ("dynamic-racing", "1234")],
)
def test_the_places_are_given_in_order_and_only_then_the_results(server, open_page, game, order):
    last, page, table = at_the_last_move(server, open_page, game)
    start_finale(last, page, table)
    set_speed(page, 0)
    assert not OUTCOME.search(page.locator("body").text_content())
    expect(page.locator(".results")).to_have_count(0)

    set_speed(page, FAST)
    wait_for_results(page)
    by_place = {str(result.place): NAMES[result.seat] for result in last.results}
    assert re.findall(r"(\d)\w\w: (\w+),", spoken(page)) == [(n, by_place[n]) for n in order]
    assert OUTCOME.search(page.locator(".log").text_content())
    awards = page.get_by_role("list", name="Awards").locator(".name")
    expect(awards).to_have_text([NAMES[award["seat"]] for award in last.awards])


def test_a_finale_can_be_skipped_and_ends_with_its_game(server, open_page):
    last, page, table = at_the_last_move(server, open_page, "black-friday")
    for skip in (button(page, "Skip").click, lambda: page.keyboard.press("Escape")):
        start_finale(last, page, table)
        set_speed(page, 0)
        skip()
        expect(page.get_by_role("region", name="Results")).to_be_focused()
        expect(page.locator(".finale")).to_have_count(0)
        assert spoken(page).endswith((f"{NAMES[last.results[0].seat]} wins", "You win!"))

    start_finale(last, page, table)
    run_until(page, ".finale-places [data-place]", speed=FAST)
    page.wait_for_function("() => !document.getAnimations().length")
    assert_accessible(page)
    table.room_changes = {"games_started": 2}
    table.cut_to(last.before)
    expect(page.locator(".finale, .results, [data-outcome-hidden]")).to_have_count(0)
    expect(page.locator(".viewport")).to_be_visible()


@pytest.mark.parametrize(
    ("path", "sizes"), [("/tv", [(960, 540), (1920, 1080)]), ("", [(320, 550), (1280, 800)])]
)
def test_the_parts_of_the_longest_results_keep_apart(server, open_page, path, sizes):
    last, page = ending("top-race", 6, stockmarket=True, share_prices=True), open_page()
    last.play(ScriptedRoom(page, full_room(server, "top-race").url + path, last.before))
    parts = page.locator(".podium, .awards, .accounts > li, .cup")
    expect(parts).to_have_count(9)
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(AT_REST)
        assert parts.evaluate_all(OVERLAPS) == []
        if path == "/tv":
            assert page.locator(".accounts").evaluate(
                "list => list.scrollHeight <= list.clientHeight"
            )


@pytest.mark.parametrize("game", engines.GAMES.values(), ids=engines.GAMES)
def test_every_statistic_has_an_award_in_words(game):
    words = (ROOT / "static" / "games" / game.id / "finale" / "awards.js").read_text("utf-8")
    assert re.findall(r"^  (\w+): \(", words, re.MULTILINE) == list(game.statistics(2, []))
