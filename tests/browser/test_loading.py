"""How the pages load. These tests hold the causes of the times that `bench/loading.py` measures."""

import re
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

import engines
from tests.browser import pages
from tests.browser.pages import button, seats, set_up_room, wait_for_table
from tests.support.chromium import assert_accessible
from tests.support.processes import ROOT

# At 200 KB a second. With round trips, headers and drawing, more would miss the 2.5 s for a table.
MAX_TABLE_KB = 240
MAX_FIRST_PAINT_KB = 25
# Over plain http, a browser fetches this many files at a time.
CONNECTIONS = 6

every_game = pytest.mark.parametrize("game", engines.GAMES)


def record_requests(page):
    urls = []
    page.on("request", lambda request: urls.append(request.url))
    return urls


def kilobytes(entries):
    return sum(entry["encodedBodySize"] for entry in entries) / 1000


def fetched(page):
    """The browser's timing entries for the page, and then for everything that it fetched."""
    return page.evaluate(
        "['navigation', 'resource'].flatMap((type) => performance.getEntriesByType(type))"
        ".map((entry) => entry.toJSON())"
    )


def hold_scripts(page):
    """Keep every script from arriving. Returns the function that lets them through."""
    held = []
    page.route("**/*.js", lambda route: held.append(route))

    def release():
        page.route("**/*.js", lambda route: route.continue_())
        for route in held:
            route.continue_()

    return release


@every_game
@pytest.mark.parametrize("path", ["", "/tv"], ids=["room", "tv"])
def test_a_table_needs_only_what_its_html_names_and_that_is_small(server, open_page, game, path):
    """So the waterfall is two deep: the HTML, and then everything else at once."""
    page = open_page()
    page.add_init_script("performance.setResourceTimingBufferSize(1000)")
    requests = record_requests(page)
    room = set_up_room(server, game)
    html = page.goto(room.url + path if path else room.link("Ann")).text()
    wait_for_table(page)

    named = {urljoin(page.url, url) for url in re.findall(r'(?:href|src)="([^"]+)"', html)}
    # The television's lobby asks this of a server on localhost, but its table does not wait for it.
    assert set(requests) - named <= {page.url, f"{server.url}/api/network"}
    assert len(requests) - len(set(requests)) <= 1, "only the icon may be asked for twice"
    assert kilobytes(fetched(page)) <= MAX_TABLE_KB
    assert set(re.findall(r"/games/([\w-]+)/", " ".join(requests))) == {game}


def test_the_invitation_is_painted_after_one_small_round_of_requests(server, open_page):
    page = open_page(set_up_room(server, "top-race", started=False).url)
    document, *files = fetched(page)
    blocking = [file for file in files if file["renderBlockingStatus"] == "blocking"]
    assert 0 < len(blocking) <= CONNECTIONS
    assert {file["initiatorType"] for file in blocking} == {"link"}
    assert kilobytes([document, *blocking]) <= MAX_FIRST_PAINT_KB


def test_a_name_typed_before_the_scripts_arrive_keeps_its_text_and_focus(server, open_page):
    page = open_page()
    release = hold_scripts(page)
    page.goto(set_up_room(server, "black-friday", started=False).url, wait_until="commit")
    expect(page.get_by_text("Ann has a seat for you")).to_be_visible()
    expect(page.get_by_label("Your name")).to_be_focused()
    page.keyboard.type("Car")
    release()
    expect(seats(page)).to_have_count(2)
    page.keyboard.type("la\n")
    expect(seats(page)).to_have_text(["Ann", "Axle", "Carla"])


@pytest.mark.parametrize("name", ["Bo", "Ann"], ids=["accepted", "refused"])
def test_a_name_submitted_before_the_scripts_arrive_is_sent(server, open_page, name):
    room, page = set_up_room(server, "black-friday", started=False), open_page()
    release = hold_scripts(page)
    page.goto(room.url, wait_until="commit")
    page.get_by_label("Your name").fill(name)
    page.keyboard.press("Enter")
    expect(page.get_by_text("Joining…")).to_be_visible()
    release()
    if name == "Bo":
        expect(seats(page)).to_have_text(["Ann", "Axle", "Bo"])
    else:
        expect(page.get_by_role("alert")).to_contain_text("Is that you?")
        expect(page.get_by_label("Your name")).to_be_focused()
    expect(page.get_by_text("Joining…")).to_be_hidden()
    assert page.url == room.url


def test_a_guest_of_a_full_room_can_ask_to_watch_before_the_scripts_arrive(server, open_page):
    room, page = set_up_room(server, "black-friday", bots=3, started=False), open_page()
    release = hold_scripts(page)
    page.goto(room.url, wait_until="commit")
    expect(page.get_by_text("Every seat is taken")).to_be_visible()
    page.get_by_label("Your name").fill("Cy")
    page.get_by_role("button", name="Watch").click()
    release()
    expect(seats(page)).to_have_count(4)
    expect(page.get_by_text("Cy", exact=True)).to_be_visible()
    expect(page.get_by_label("Your name")).to_be_hidden()


def test_a_seated_player_is_not_asked_for_a_name_while_the_page_loads(server, open_page):
    page = open_page(set_up_room(server, "black-friday", started=False).link("Ann"))
    expect(seats(page)).to_have_count(2)
    page.route("**/room/main.js", lambda route: None)
    page.reload(wait_until="commit")
    expect(page.get_by_text("Opening…")).to_be_visible()
    expect(page.get_by_label("Your name")).to_be_hidden()


def test_the_socket_opens_ahead_of_the_pages_script_and_is_the_one_used(server, open_page):
    page, sockets, held = open_page(), [], []
    page.on("websocket", lambda socket: sockets.append(socket))
    page.route("**/room/main.js", lambda route: held.append(route))
    with page.expect_websocket():
        page.goto(set_up_room(server, "black-friday").link("Ann"), wait_until="commit")
    while not held:
        page.wait_for_timeout(10)
    held[0].continue_()
    wait_for_table(page)
    assert len(sockets) == 1


@every_game
def test_after_the_lobby_a_whole_game_needs_no_more_code(server, open_page, game):
    other = next(each for each in engines.GAMES if each != game)
    room = set_up_room(server, other, bots=2, started=False, level="easy")
    page = open_page(room.link("Ann"))
    with page.expect_response(f"**/games/{game}/index.js"):
        page.get_by_role("radio", name=engines.GAMES[game].title).check()
    page.evaluate(
        """async (game) => {
          const scripts = document.querySelectorAll("script[src$='room/main.js']");
          await import(new URL(`../games/${game}/index.js`, scripts[0].src));
        }""",
        game,
    )
    expect(page.locator(".introduction .picture > *")).to_be_visible()
    requests = record_requests(page)

    pages.start(page)
    button(page, "Rules").click()
    expect(page.locator(".rules-picture > *").first).to_be_attached()
    button(pages.open_menu(page), "End the game").click()
    pages.confirm(page, "End the game")
    expect(button(page, "Rematch")).to_be_visible()
    assert [url for url in requests if url.endswith((".js", ".css"))] == []


def test_a_module_that_is_imported_late_has_its_failure_reported():
    """By `loadPart`, or for a game's entry points by the page that asked for them."""
    comments = re.compile(r"/\*.*?\*/", re.DOTALL)
    sources = {path: comments.sub("", path.read_text()) for path in (ROOT / "static").rglob("*.js")}
    unreported = [
        path.name
        for path, code in sources.items()
        if code.count("import(") > code.count("loadPart(")
    ]
    # A hint is selected even if its words cannot be fetched, so `table.js` has nothing to report.
    assert sorted(unreported) == ["games.js", "player.js", "table.js"]


def test_a_late_part_that_did_not_arrive_is_reported_and_the_game_is_still_shown(server, open_page):
    page = open_page()
    page.route("**/watchers/bar.js", lambda route: route.abort())
    room = set_up_room(server, "black-friday")
    page.goto(room.url)
    expect(page.locator(".toast")).to_contain_text("Reload the page to try again")
    wait_for_table(page)
    page.problems.clear()


def test_only_a_pages_own_script_awaits_at_its_top_level():
    """Safari hands such a module to a second importer before it has run (WebKit bug 242740)."""
    awaiting = re.compile(r"^(\S.* )?await ", re.MULTILINE)
    found = [path for path in (ROOT / "static").rglob("*.js") if awaiting.search(path.read_text())]
    assert [path for path in found if path.name not in ("main.js", "page.js")] == []


def test_a_board_that_did_not_arrive_is_reported_and_a_reload_brings_it(server, open_page):
    page = open_page()
    page.route("**/games/top-race/index.js", lambda route: route.abort())
    page.goto(set_up_room(server, "top-race").link("Ann"))
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
    page.unroute("**/games/top-race/index.js")
    page.problems.clear()
    button(page, "Reload").click()
    expect(page.locator("[data-decision]")).to_be_visible()


def test_the_reason_for_an_ending_is_given_though_nothing_can_be_fetched(server, open_page):
    room = set_up_room(server, "black-friday", names=("Ann", "Bo"))
    page = open_page(room.link("Bo"))
    wait_for_table(page)
    page.route("**/*", lambda route: route.abort())
    room.do("Ann", "remove", member=room.state("Bo")["you"])
    expect(page.get_by_role("heading")).to_have_text("You were removed from this room")
    assert_accessible(page)
    pages.ignore_console_errors(page, "ERR_FAILED")


@pytest.mark.parametrize("path", ["r/{}", "r/{}/tv", "replays"])
def test_a_page_whose_scripts_never_arrive_says_so_after_a_while(server, open_page, path):
    page, room = open_page(), set_up_room(server, "black-friday")
    page.route("**/lib/dom.js", lambda route: route.abort())
    page.goto(f"{server.url}/{path.format(room.code)}")
    page.unroute("**/lib/dom.js")
    page.evaluate("document.getAnimations()[0].finish()")
    assert_accessible(page)
    page.problems.clear()
    page.get_by_role("link", name="reload the page").click()
    expect(page.get_by_text("taking too long")).to_have_count(0)
