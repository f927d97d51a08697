"""Several people on one device: the lobby, the cover, a hand, and a public decision."""

from tests.browser.pages import button, manage, set_up_room, wait_for_table
from tests.browser.shared_device import cover, holder, open_shared, uncover
from tests.screenshots.capture import NAMES, tour

PEOPLE = ["Giulia", NAMES[0], NAMES[1]]


def lobby(open_page, server):
    room = set_up_room(server, "black-friday", PEOPLE, started=False)
    page = open_shared(open_page, room, PEOPLE[:2])
    button(page, "Add a player on this device").wait_for()
    yield "lobby", page
    button(page, "Add a player on this device").click()
    page.get_by_role("dialog").wait_for()
    yield "add", page
    page.keyboard.press("Escape")
    manage(page, PEOPLE[1]).wait_for()
    yield "options", page


def tables(open_page, server):
    for game, options in [
        ("black-friday", {}),
        ("dynamic-racing", {}),
        ("top-race", {"stockmarket": True}),
    ]:
        page = open_shared(open_page, set_up_room(server, game, PEOPLE, **options), PEOPLE)
        wait_for_table(page)
        cover(page).wait_for()
        yield f"{game}-cover", page
        uncover(page)
        page.locator("[data-decision]").wait_for()
        yield f"{game}-hand", page


def public_decisions(open_page, server):
    for game, options in [("dynamic-racing", {"garage": "draft"}), ("top-race", {})]:
        page = open_shared(open_page, set_up_room(server, game, PEOPLE, **options), PEOPLE)
        page.locator("[data-decision]").wait_for()
        yield f"{game}-public", page
    holder(page).click()
    yield "who-is-looking", page


SETS = {
    "device-lobby": tour(lobby),
    "device-tables": tour(tables),
    "device-public": tour(public_decisions),
}
