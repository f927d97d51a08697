"""What watchers do at each table, and a group that has more people than seats."""

from functools import partial

import engines
from tests.browser.pages import button, hold_cheers, set_up_room, wait_for_results, wait_for_table
from tests.browser.scripted_room import ScriptedRoom
from tests.screenshots.capture import NAMES, tour
from tests.screenshots.games import full_room
from tests.screenshots.positions import moments


def watching(game, open_page, server):
    room, found, page = full_room(server, game), moments(game), hold_cheers(open_page())
    room.watch("Eve")
    table = ScriptedRoom(page, room.link("Eve"), found[0].match)
    button(page, "Predict").wait_for()
    yield "start", page
    table.cut_to(found[len(found) // 2].match)
    button(page, "Predict").click()
    yield "predict", page
    page.locator(".watcher-choices button").first.click()
    page.locator(".toast").evaluate("toast => toast.remove()")
    button(page, "Follow").click()
    yield "follow", page
    page.locator(".watcher-choices button").last.click()
    for _ in range(3):
        room.do("Eve", "cheer", seat=0)
    button(page, "Cheer").click()
    page.locator(".cheer").nth(1).wait_for(state="attached")
    yield "following", page


def a_group(open_page, server):
    room = set_up_room(server, "black-friday", NAMES[:4], bots=0)
    television = hold_cheers(open_page())
    television.goto(f"{room.url}/tv")
    wait_for_table(television)
    for name, seat in zip(NAMES[4:], (0, 0, 2, 3), strict=True):
        room.watch(name)
        room.do(name, "predict", seat=seat)
        room.do(name, "cheer", seat=seat or None)
    television.locator(".cheer").first.wait_for()
    yield "tv-cheers", television
    room.finish()
    host, watcher = open_page(room.link(NAMES[0])), open_page(room.link(NAMES[4]))
    for name, page in (("tv-results", television), ("results", host)):
        wait_for_results(page)
        page.locator(".picks table").scroll_into_view_if_needed()
        yield name, page
    button(host, "Rematch").click()
    watcher.get_by_text("The host can accept this").wait_for()
    yield "rotation", host
    yield "rotation-for-a-watcher", watcher
    yield "tv-rotation", television
    button(host, "Change the seats").click()
    button(host, "Change the seats").wait_for(state="detached")
    host.locator(".cup").scroll_into_view_if_needed()
    yield "lobby-cup", host
    room.do(None, "start")
    room.finish()
    host.goto(f"{room.url}/history")
    host.locator(".past-games").wait_for()
    yield "history", host
    host.locator(".past-games").scroll_into_view_if_needed()
    yield "history-games", host


SETS = {
    **{f"watching-{game}": tour(partial(watching, game)) for game in engines.GAMES},
    "group": tour(a_group),
}
