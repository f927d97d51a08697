"""A review of each game, from the choice of a seat to playing on; and each game's hint."""

import json
from functools import partial

import engines
from tests.browser.pages import button, open_record_file, set_up_room
from tests.screenshots.capture import NAMES, tour
from tests.support.records import edited, recorded, signed


def full_record(game):
    players = engines.GAMES[game].max_players
    return recorded(game, players, names=NAMES[:players], careful=range(1, players))


def review(game, open_page, server):
    page = open_page(f"{server.url}/replays")
    open_record_file(page, json.dumps(full_record(game)))
    button(page, "Review").click()
    page.locator(".review-seats").wait_for()
    yield "whose", page
    page.locator(".review-seats > button").first.click()
    # For a second group of sizes, the server remembers the review.
    page.locator("progress[value], .review-chances").wait_for()
    yield "progress", page
    page.locator(".review-chances").wait_for(timeout=180_000)
    for number, tab in enumerate(page.locator(".review-tabs > button").all(), 1):
        tab.click()
        yield f"decision-{number}", page
    for part in ("chances", "luck", "statistics"):
        page.locator(f".review-{part}").evaluate("part => part.scrollIntoView()")
        yield part, page
    page.locator(".review-play-on").first.click()
    yield "play-on", page


def notices(open_page, server):
    game = "black-friday"
    record = recorded(game, 2, names=NAMES[:2], moves=3, careful=(0, 1))
    forged = signed(edited(record, ["steps", 0, "events"], record["start"]["events"]))
    for name, each, shown in (("praise", record, ".review-luck"), ("refused", forged, ".error")):
        page = open_page(f"{server.url}/replays")
        open_record_file(page, json.dumps(each))
        page.get_by_label("Whose view").select_option(index=1)
        button(page, "Review").click()
        page.locator(f".review {shown}").wait_for()
        yield name, page


def hints(open_page, server):
    for game in engines.GAMES:
        page = open_page(set_up_room(server, game, NAMES[:3]).link(NAMES[0]))
        button(page, "Hint").click()
        page.locator(".hint-note").wait_for()
        yield game, page


SETS = {
    **{f"review-{game}": tour(partial(review, game)) for game in engines.GAMES},
    "review-notices": tour(notices),
    "hints": tour(hints),
}
