"""The pages outside a room."""

from tempfile import TemporaryDirectory

import engines
from app.web.rendering import render
from tests.browser.notifications import IPHONE, android, slow_lobby
from tests.browser.own_games import have_visited, stopped_game
from tests.browser.pages import button, open_menu, set_up_room
from tests.support.processes import ServerProcess

# These need a broken server, so their pages are filled in here.
FAULTS = {
    "rate_limited": 429,
    "store_unavailable": 503,
    "room_damaged": 409,
    "newer_format": 500,
    "server_error": 500,
}


def wait_for_covers(page):
    page.locator(".game-cover > *").nth(len(engines.GAMES) - 1).wait_for()


def home(screens):
    page = screens.open(screens.server.url)
    wait_for_covers(page)
    screens.capture(page, "home", whole=True)
    button(page, "Play against bots").first.click()
    button(page, "Start the game").wait_for()
    screens.capture(page, "against-bots")
    with TemporaryDirectory() as data, ServerProcess(data, room_password="pit lane") as guarded:
        page.goto(guarded.url)
        wait_for_covers(page)
        button(page, "Create a room").first.click()
        screens.capture(page, "password")
    page.goto(f"{screens.server.url}/replays")
    button(page, "Choose a record file").wait_for()
    screens.capture(page, "open-a-record")
    not_a_record = {"name": "holiday.json", "mimeType": "application/json", "buffer": b"{}"}
    page.locator("input[type=file]").set_input_files(not_a_record)
    page.get_by_text("could not be opened").wait_for()
    screens.capture(page, "record-refused")


def own_games(screens):
    server = screens.server
    slow = set_up_room(server, "black-friday", ("Ann", "Bo", "Maximiliane", "Dee"), started=False)
    slow.do(None, "configure", slow=True, timer=24 * 3600)
    slow.do(None, "start")
    waiting = set_up_room(server, "black-friday", ("Ann", "Cat"))
    prompt = waiting.state("Ann")["prompt"]
    waiting.do("Ann", "act", prompt=prompt["id"], action=prompt["actions"][0])
    lobby = set_up_room(server, "top-race", ("Ann", "Eve"), started=False)
    bots = set_up_room(server, "dynamic-racing")
    page = screens.open()
    have_visited(page, server, [lobby, stopped_game(server), waiting, bots, slow])
    page.goto(server.url)
    page.get_by_text("Your move").first.wait_for()
    wait_for_covers(page)
    screens.capture(page, "home", whole=True)
    page.goto(f"{server.url}/replays")
    page.get_by_text("Your recent replays").wait_for()
    screens.capture(page, "replays", whole=True)
    page.evaluate("navigator.serviceWorker.ready")
    page.context.route("**/*", lambda route: route.abort())
    page.context.set_offline(True)
    page.goto(server.url)
    screens.capture(page, "offline")


def notifications(screens):
    for kind, script in (("android", android()), ("iphone", IPHONE)):
        room, page = slow_lobby(screens.server), screens.open()
        page.add_init_script(script)
        page.goto(room.link("Ann"))
        page.locator("#notices p").wait_for()
        screens.capture(page, f"{kind}-lobby")
        room.do("Bo", "start")
        page.locator("[data-decision]").wait_for()
        screens.capture(page, f"{kind}-table")
        open_menu(page).get_by_text("Notifications").first.scroll_into_view_if_needed()
        screens.capture(page, f"{kind}-menu")
    button(page.get_by_role("dialog"), "Show how").click()
    page.get_by_label("Your private link").wait_for()
    screens.capture(page, "home-screen")


def rules(screens):
    page = screens.open()
    for game in engines.GAMES:
        page.goto(f"{screens.server.url}/rules/{game}")
        page.locator(".rules-picture > *").first.wait_for()
        screens.capture(page, game, whole=True)


def errors(screens):
    page, url = screens.open(), screens.server.url
    for name, path in (("room", "r/AAAAAAAAA"), ("replay", f"replays/{'0' * 20}"), ("page", "pit")):
        page.goto(f"{url}/{path}")
        screens.capture(page, f"no-such-{name}")
    for code, status in FAULTS.items():
        show_fault(page, url, code, status)
        screens.capture(page, code.replace("_", "-"))
    screens.capture(screens.open(url, java_script_enabled=False), "scripts-off", scripts=False)
    room = set_up_room(screens.server, next(iter(engines.GAMES)))
    page = screens.open(room.url, java_script_enabled=False)
    screens.capture(page, "scripts-off-in-a-room", scripts=False)


def show_fault(page, url, code, status):
    """From any page of the site, go to the error page of that code."""
    icon = page.locator("link[rel=icon]").first.evaluate("link => link.href")
    language = page.locator("html").get_attribute("lang").removesuffix("-GB")
    files = icon.removesuffix("brand/icon.svg")
    html = render(
        "error.html",
        language,
        root="./",
        page_url=url,
        static=lambda path: files + path,
        code=code,
        status=status,
    )
    page.route(f"{url}/{code}", lambda route: route.fulfill(body=html, content_type="text/html"))
    page.goto(f"{url}/{code}")


SETS = {
    "home": home,
    "own-games": own_games,
    "notifications": notifications,
    "rules": rules,
    "errors": errors,
}
