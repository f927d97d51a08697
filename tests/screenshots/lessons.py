"""The list of guided games, and every step of each."""

import engines
from tests.browser.pages import button, set_up_room
from tests.browser.players.lesson import current_step, follow_the_guide
from tests.screenshots.capture import tour
from tests.support.input_devices import Mouse


def every_step(game):
    def scenes(open_page, server):
        page = open_page(f"{server.url}/learn/{game}")
        for number, step in enumerate(follow_the_guide(page, Mouse())):
            yield f"{number:02}-{step}", page

    return scenes


def ways_in_and_out(open_page, server):
    page = open_page(f"{server.url}/learn")
    page.locator("[data-cover] > *").nth(len(engines.GAMES) - 1).wait_for()
    yield "choice", page
    room = set_up_room(server, "black-friday", started=False)
    page = open_page(room.link("Ann"))
    link = page.get_by_role("link", name="Learn in 3 minutes")
    link.scroll_into_view_if_needed()
    yield "lobby", page
    link.click()
    current_step(page)
    room.do(None, "start")
    button(page, "Close").wait_for()
    yield "game-started", page


SETS = {
    "lesson-ways-in": tour(ways_in_and_out),
    **{f"lesson-{game}": tour(every_step(game)) for game in engines.GAMES},
}
