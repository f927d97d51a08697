"""The choice of colour, and a series from its first standings to its champion."""

from tests.browser import pages
from tests.browser.pages import button, set_up_room
from tests.screenshots.capture import NAMES, tour


def each_stage_of_a_series(open_page, server):
    room = set_up_room(server, "black-friday", NAMES[:3], bots=1, started=False, level="easy")
    room.do(None, "configure", series=2)
    page = open_page(room.link(NAMES[0]))
    page.get_by_role("button", name="Your colour").click()
    yield "colours", page
    button(page, "Black").click()
    page.locator("dialog.dialog").wait_for(state="detached")
    yield "lobby", page
    pages.start(page)
    yield "first-race", page
    television = open_page(f"{room.url}/tv")
    for stage in ("standings", "champion"):
        room.finish()
        for name, screen in ((stage, page), (f"tv-{stage}", television)):
            pages.wait_for_results(screen)
            screen.locator(".series").wait_for()
            yield name, screen
        if stage == "standings":
            button(page, "Lobby").click()
            television.locator(".tv-lobby").wait_for()
            yield "tv-lobby", television
            pages.start(page)


SETS = {"series": tour(each_stage_of_a_series)}
