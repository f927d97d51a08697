"""Each game at a full table: its decisions, tracks, results, television and replay."""

from functools import cache, partial

from playwright.sync_api import expect

import engines
from tests.browser import pages
from tests.browser.pages import button, set_up_room
from tests.browser.scripted_room import ScriptedRoom
from tests.screenshots.capture import NAMES
from tests.screenshots.positions import decisions, midway, moments

BOARD = ".viewport-stage > *"
DIALOG_BUTTONS = (
    ".tr-owners-toggle > button, .tr-tools button:visible, .dr-piles, .bf-scoring-button"
)


def full_room(server, game, names=NAMES):
    return set_up_room(server, game, names[: engines.GAMES[game].max_players], bots=0)


@cache
def finished_room(server, game):
    room = full_room(server, game)
    room.finish()
    return room


def show(table, page, moment):
    """Returns once the moment's decision is open."""
    page.evaluate("delete document.querySelector('.table-controls').dataset.decision")
    table.cut_to(moment.match.copy(), moment.log)
    page.locator("[data-decision]").wait_for()


def choose(table, page, moment):
    """Select what a bot would, without playing it, and put the tip away."""
    table.hint = moment.advice()
    said = page.locator("[data-announcer]")
    said.evaluate("region => region.replaceChildren()")
    button(page, "Hint").click()
    expect(said.get_by_text("A hint is selected")).to_be_attached()
    put_tip_away(page)


def put_tip_away(page):
    if button(page, "Got it").is_visible():
        button(page, "Got it").click()


def each_decision(game, screens):
    """First as a newcomer meets it, with its tip; then with a choice made."""
    page, kinds = screens.open(), decisions(game)
    link = full_room(screens.server, game).link(NAMES[0])
    table = ScriptedRoom(page, link, next(iter(kinds.values())).match)
    for kind, moment in kinds.items():
        show(table, page, moment)
        screens.capture(page, kind)
        choose(table, page, moment)
        screens.capture(page, f"{kind}-chosen")


def each_game_dialog(game, open_page, server):
    """Opens what a game keeps behind buttons, and yields a name and the page each time."""
    page, moment = open_page(), midway(moments(game))
    link = full_room(server, game).link(NAMES[0])
    show(ScriptedRoom(page, link, moment.match), page, moment)
    put_tip_away(page)
    for number, opener in enumerate(page.locator(DIALOG_BUTTONS).element_handles(), 1):
        opener.click()
        page.locator("dialog[open], .tr-owners:visible").first.wait_for()
        yield f"dialog-{number}", page
        page.keyboard.press("Escape")


def dialogs(game, screens):
    for name, page in each_game_dialog(game, screens.open, screens.server):
        screens.capture(page, name)


def each_track(game, screens):
    page, room = screens.open(), full_room(screens.server, game)
    table = None
    for track in engines.GAMES[game].options["track"].choices:
        moment = midway(moments(game, track=track))
        table = table or ScriptedRoom(page, room.link(NAMES[0]), moment.match)
        show(table, page, moment)
        page.wait_for_load_state("networkidle")
        screens.capture(page, track)


def watching(game, screens):
    page, moment = screens.open(), midway(moments(game))
    table = ScriptedRoom(page, f"{full_room(screens.server, game).url}/tv", moment.match)
    table.cut_to(moment.match, moment.log)
    page.locator(BOARD).wait_for()
    screens.capture(page, "tv")

    room = finished_room(screens.server, game)
    page = screens.open()
    for name, url in (("tv-results", f"{room.url}/tv"), ("results", room.link(NAMES[0]))):
        page.goto(url)
        pages.wait_for_results(page)
        page.locator(BOARD).wait_for(state="attached")
        screens.capture(page, name)

    page.goto(f"{screens.server.url}/replays/{room.state()['room']['replays'][0]}")
    page.get_by_label("Whose view").select_option(index=1)
    slider = page.get_by_role("slider", name="Move")
    slider.fill(str(int(slider.get_attribute("max")) // 2))
    page.locator(BOARD).wait_for()
    screens.capture(page, "replay")
    if button(page, "Chart and log").is_visible():
        button(page, "Chart and log").click()
        screens.capture(page, "replay-chart")


def first_look(screens):
    """Hands of three sizes, before the auction opens."""
    page = screens.open()
    for bots in (1, 3, 5):
        room = set_up_room(screens.server, "top-race", bots=bots, started=False)
        room.do(None, "start")
        page.goto(room.link("Ann"))
        pages.expect_decision(page, "look")
        screens.capture(page, f"{bots + 1}-players")


SCENES = {
    "decisions": each_decision,
    "dialogs": dialogs,
    "tracks": each_track,
    "watching": watching,
}
SETS = {
    f"{game.id}-{name}": partial(scenes, game.id)
    for game in engines.GAMES.values()
    for name, scenes in SCENES.items()
    if name != "tracks" or "track" in game.options
} | {"top-race-first-look": first_look}
