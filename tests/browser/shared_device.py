"""Several people at one page."""

import json

from playwright.sync_api import expect

from tests.browser.pages import MOUSE, button, seats

ISOLATES = "\u2068\u2069"


def add_player(page, name, use=MOUSE):
    before = seats(page).count()
    use.press(button(page, "Add a player on this device"))
    dialog = page.get_by_role("dialog", name="Add a player on this device")
    dialog.get_by_label("Name").fill(name)
    use.press(button(dialog, "Add"))
    expect(seats(page)).to_have_count(before + 1)


def open_shared(open_page, room, names, **options):
    """A page on which these people of a room already play together."""
    first, *more = (room.tokens[name] for name in names)
    stored = {f"token:{room.code}": first, f"more-tokens:{room.code}": more}
    items = [{"name": f"racenight:{key}", "value": json.dumps(v)} for key, v in stored.items()]
    state = {"origins": [{"origin": room.server.url, "localStorage": items}]}
    return open_page(room.url, storage_state=state, **options)


def cover(page):
    return page.locator(".device-cover")


def holder(page):
    """The button in the bar that says who has the device."""
    return page.locator(".device-holder button")


def expect_cover_for(page, name):
    expect(cover(page).locator("bdi")).to_have_text(f"\u2068{name}\u2069")
    expect(cover(page)).to_be_visible()


def uncover(page, use=MOUSE):
    """Take the device as the person whom the cover names. Returns that name."""
    name = cover(page).locator("bdi").text_content().strip(ISOLATES)
    use.press(button(cover(page), "Show my hand"))
    return name


def look_as(page, name, use=MOUSE):
    use.press(holder(page))
    use.press(page.get_by_role("dialog", name="Who is looking?").get_by_role("button", name=name))
