"""The lobby, the dialogs of a room, and the states that a room can get into."""

import engines
from tests.browser import pages
from tests.browser.pages import button, set_up_room
from tests.browser.socket_proxy import open_with_proxy
from tests.screenshots.capture import NAMES, tour

ENDINGS = {"no_such_room": 4404, "room_damaged": 4500, "newer_format": 4500, "foreign_origin": 4403}


def by_name(url):
    """A link to 127.0.0.1 would get a warning in place of its QR code."""
    return url.replace("127.0.0.1", "race-night.test")


def lobbies(screens):
    for game in engines.GAMES.values():
        names = NAMES[: game.max_players - 2]
        room = set_up_room(screens.server, game.id, names, bots=1, started=False)
        guest = screens.open(by_name(room.url))
        guest.locator(".introduction .picture > *").wait_for(state="attached")
        screens.capture(guest, f"{game.id}-joining")
        pages.join(guest, NAMES[-1])
        screens.capture(guest, f"{game.id}-guest")
        host = screens.open(by_name(room.link(NAMES[0])))
        host.locator(".introduction .picture > *").wait_for(state="attached")
        screens.capture(host, f"{game.id}-host")
        host.get_by_text("Customise", exact=True).click()
        screens.capture(host, f"{game.id}-host-options")
        host.get_by_role("switch", name="Lock the room").scroll_into_view_if_needed()
        screens.capture(host, f"{game.id}-host-settings")
    television = screens.open(by_name(f"{room.url}/tv"))
    television.locator(".picture > *").wait_for(state="attached")
    screens.capture(television, "tv")


def each_dialog(open_page, server):
    """Opens one after the other, and yields its name and its page."""
    game = next(iter(engines.GAMES))
    host, guest = NAMES[:2]
    room = set_up_room(server, game, NAMES[: engines.GAMES[game].max_players - 1], bots=1)
    room.do(guest, "chat", text="Good luck, everybody! Who has played this before?")

    late = open_page(by_name(room.url))
    pages.wait_for_table(late)
    yield "watching", late
    yield from _opened(late, "Ask for a seat", close=False)
    late.get_by_label("Your name").fill(NAMES[-1])
    button(late, "Ask").click()

    page = open_page(by_name(room.link(host)))
    pages.wait_for_table(page)
    button(late, "Cancel").wait_for()
    yield "asked", late
    button(page, "Give a seat").wait_for()
    yield "request", page
    button(page, "Not now").click()
    yield from _opened(page, "Rules", ready=".rules-picture > *")
    yield from _opened(page, "Menu", close=False)
    for name in ("Invite", "Move to another device", "End the game", "Give up your seat"):
        yield from _opened(page, name, within=page.get_by_role("dialog", name="Menu"))
    pages.manage(page, guest).get_by_role("button", name="Make host").wait_for()
    yield "a-player", page
    button(page, "Hand over a seat").click()
    button(page, "Hand it over").wait_for()
    yield "hand-over", page
    page.keyboard.press("Escape")
    button(page, "Pause the game").click()
    button(page, "Resume").wait_for()
    yield "paused", page
    pages.open_chat(page).focus()
    yield "log-and-chat", page

    room.do(host, "remove", member=room.state()["room"]["watchers"][0]["id"])
    late.get_by_role("heading", name="You were removed").wait_for()
    yield "removed", late


def each_stage_of_a_room(open_page, server):
    """From a host alone in a new room, by way of a stopped game, to a rematch."""
    host = NAMES[0]
    page = open_page(None)
    pages.create_room(page, server, "black-friday")
    page.locator(".introduction .picture > *").wait_for(state="attached")
    yield "new-room", page
    button(page, "Join").click()
    page.get_by_role("alert").filter(has_text="name").wait_for()
    yield "name-refused", page
    pages.join(page, host)
    yield "host-alone", page
    own = pages.manage(page, host)
    button(own, "Change your name").wait_for()
    yield "own-options", page
    button(own, "Change your name").click()
    button(page, "Save").wait_for()
    yield "change-your-name", page

    room = set_up_room(server, "dynamic-racing", NAMES, bots=0, laps=1)
    page.goto(by_name(room.link(host)))
    pages.wait_for_table(page)
    button(pages.open_menu(page), "End the game").click()
    pages.confirm(page, "End the game")
    button(page, "Rematch").wait_for()
    yield "stopped", page
    room.do(host, "rematch")
    room.do(host, "start")
    room.finish()
    button(page, "Hide the results").click()
    yield "results-folded", page
    button(page, "Rematch").click()
    page.locator("#lobby .cup").wait_for()
    yield "rematch", page
    television = open_page(by_name(f"{room.url}/tv"))
    television.locator(".picture > *").wait_for(state="attached")
    yield "tv-cup", television
    page.get_by_role("radio", name="Black Friday").check()
    page.get_by_text("to sit this one out").wait_for()
    page.get_by_role("heading", name="Players").evaluate("heading => heading.scrollIntoView()")
    yield "too-many", page


def each_failure(open_page, server):
    """What an open page shows when its seat, its connection or its room is in trouble."""
    room = set_up_room(server, "black-friday", NAMES[:4], bots=0)
    page = open_page(None)
    proxy = open_with_proxy(page, room.link(NAMES[0]))
    pages.wait_for_table(page)
    page.evaluate("link => { location.href = link }", room.link(NAMES[1]))
    page.get_by_role("dialog").wait_for()
    yield "another-seats-link", page
    button(page, "Cancel").click()
    pages.wait_for_table(page)

    proxy.downstream = lambda frame: None
    proxy.send_to_page({"type": "status", "store": "retrying"})
    page.get_by_text("cannot save").wait_for()
    yield "cannot-save", page
    proxy.close_socket()
    page.get_by_text("Reconnecting").wait_for()
    yield "reconnecting", page

    page = open_page(None)
    proxy = open_with_proxy(page, room.url)
    pages.wait_for_table(page)
    proxy.downstream = lambda frame: None
    proxy.close_socket(4429)
    page.get_by_text("The server is busy. Trying").wait_for()
    yield "server-busy", page
    yield from each_ending(open_page, server)


def each_ending(open_page, server):
    """What a page shows when its room has ended for good."""
    room = set_up_room(server, "black-friday", started=False)
    for code, close_code in ENDINGS.items():
        page = open_page(None)
        proxy = open_with_proxy(page, room.url)
        proxy.send_to_page({"type": "error", "code": code})
        proxy.close_socket(close_code)
        page.locator(".message").wait_for()
        yield code.replace("_", "-"), page


def each_refused_join(open_page, server):
    """A lobby that is full, then locked."""
    room = set_up_room(server, "black-friday", NAMES[:4], bots=0, started=False)
    page = open_page(by_name(room.url))
    button(page, "Watch").wait_for()
    yield "full", page
    page.get_by_label("Your name").fill(NAMES[0])
    button(page, "Watch").click()
    page.get_by_role("button", name="on a new device").wait_for()
    yield "is-that-you", page
    page.get_by_role("button", name="on a new device").click()
    button(page, "Cancel").wait_for()
    yield "claimed", page
    button(page, "Cancel").click()
    forgetful = open_page(None)
    forgetful.add_init_script("Storage.prototype.setItem = () => { throw new Error('blocked'); }")
    forgetful.goto(by_name(room.url))
    button(forgetful, "Show my link").wait_for()
    yield "storage-blocked", forgetful
    room.do(None, "configure", locked=True)
    page.get_by_text("has locked this room").wait_for()
    yield "locked", page


def each_failed_download(open_page, server):
    """Pages whose scripts, track or replay came back empty."""
    room = set_up_room(server, "top-race")
    room.stop_after_a_move()
    replay = f"{server.url}/replays/{room.state()['room']['replays'][0]}"
    for name, lost, url, said in (
        ("no-scripts", "**/room/main.js", room.url, "taking too long"),
        ("no-track", "**/tracks/*", room.url, "could not be loaded"),
        ("no-replay", "**/api/replays/*", replay, "could not be shown"),
    ):
        page = open_page(None)
        page.route(lost, lambda route: route.fulfill(body="", content_type="text/javascript"))
        page.goto(url)
        page.evaluate("document.getAnimations().forEach((wait) => wait.finish())")
        page.get_by_text(said).wait_for()
        page.problems[:] = [line for line in page.problems if "JSON" not in line]
        yield name, page


def _opened(page, name, within=None, ready=".dialog-body", close=True):
    dialog = page.locator("dialog").nth(page.locator("dialog").count())
    button(within or page, name).click()
    dialog.locator(ready).first.wait_for()
    yield name.lower().replace(" ", "-"), page
    if close:
        button(dialog, "Close").click()
        dialog.wait_for(state="detached")


TOURS = {
    "dialogs": each_dialog,
    "room-stages": each_stage_of_a_room,
    "failures": each_failure,
    "refused-joins": each_refused_join,
    "failed-downloads": each_failed_download,
}
SETS = {"lobbies": lobbies, **{name: tour(scenes) for name, scenes in TOURS.items()}}
