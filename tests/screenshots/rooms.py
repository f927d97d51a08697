"""The lobby, and the dialogs of a room."""

import engines
from tests.browser import pages
from tests.browser.pages import button, set_up_room
from tests.screenshots.studio import NAMES


def by_name(url):
    """A link to 127.0.0.1 would get a warning in place of its QR code."""
    return url.replace("127.0.0.1", "race-night.test")


def lobbies(studio):
    for game in engines.GAMES.values():
        names = NAMES[: game.max_players - 2]
        room = set_up_room(studio.server, game.id, names, bots=1, started=False)
        guest = studio.open(by_name(room.url))
        guest.locator(".introduction .picture > *").wait_for(state="attached")
        studio.shoot(guest, f"{game.id}-joining")
        pages.join(guest, NAMES[-1])
        studio.shoot(guest, f"{game.id}-guest")
        host = studio.open(by_name(room.link(NAMES[0])))
        host.locator(".introduction .picture > *").wait_for(state="attached")
        studio.shoot(host, f"{game.id}-host")
        host.get_by_role("switch", name="Lock the room").scroll_into_view_if_needed()
        studio.shoot(host, f"{game.id}-host-settings")
    television = studio.open(by_name(f"{room.url}/tv"))
    television.get_by_alt_text("QR code").wait_for()
    studio.shoot(television, "tv")


def dialogs(studio):
    for name, page in each_dialog(studio.open, studio.server):
        studio.shoot(page, name)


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
    yield from _opened(page, "Hand a seat")
    yield from _opened(page, "Rules", ready=".rules-picture > *")
    yield from _opened(page, "Menu", close=False)
    for name in ("Invite", "Move to another device", "End the game", "Give up your seat"):
        yield from _opened(page, name, within=page.get_by_role("dialog", name="Menu"))
    pages.manage(page, guest).get_by_role("button", name="Make host").wait_for()
    yield "a-player", page
    page.keyboard.press("Escape")
    button(page, "Pause the game").click()
    button(page, "Resume").wait_for()
    yield "paused", page
    pages.open_chat(page)
    yield "log-and-chat", page

    room.do(host, "remove", member=room.state()["room"]["watchers"][0]["id"])
    late.get_by_role("heading", name="You were removed").wait_for()
    yield "removed", late


def _opened(page, name, within=None, ready=".dialog-body", close=True):
    dialog = page.locator("dialog").nth(page.locator("dialog").count())
    button(within or page, name).click()
    dialog.locator(ready).first.wait_for()
    yield name.lower().replace(" ", "-"), page
    if close:
        button(dialog, "Close").click()
        dialog.wait_for(state="detached")


SETS = {"lobbies": lobbies, "dialogs": dialogs}
