"""Watchers predict, follow and cheer; people take turns at the table; a group has a page."""

import re
import time

import pytest
from playwright.sync_api import expect

import engines
from app.rooms.timers import DAY_SECONDS
from tests.browser.pages import (
    assert_fits,
    button,
    hold_cheers,
    seats,
    set_up_room,
    wait_for_results,
    wait_for_table,
)
from tests.browser.scripted_room import ScriptedRoom
from tests.screenshots.capture import AT_REST, PHONES, find_flaws
from tests.support.chromium import assert_accessible
from tests.support.input_devices import Touch

NAMES = ("Ann", "Ben", "Cat", "Dan")
press = Touch().press


def plain(locator):
    """The texts, without the marks that isolate names."""
    return [" ".join(re.sub("[\u2068\u2069]", "", t).split()) for t in locator.all_inner_texts()]


def choice(page, name):
    return page.get_by_role("dialog").get_by_role("button", name=name)


def test_an_evening_with_one_person_more_than_seats(server, open_page):
    room = set_up_room(server, "black-friday", NAMES, bots=0, started=False)
    room.do(None, "configure", series=2)
    room.do(None, "start")
    host, television = hold_cheers(open_page()), hold_cheers(open_page())
    requests = []
    host.on("request", lambda request: requests.append(request.url))
    for page, url in ((host, room.link("Ann")), (television, f"{room.url}/tv")):
        page.goto(url)
        wait_for_table(page)

    eve = open_page(room.url, size=PHONES[0], touch=True)
    press(button(eve, "Predict"))
    expect(eve.get_by_role("dialog")).to_contain_text("close when the first lap ends")
    press(choice(eve, "Ben"))
    eve.get_by_label("Your name").fill("Eve")
    press(button(eve.get_by_role("dialog"), "Predict"))
    expect(eve.get_by_role("button", name="Your pick")).to_contain_text("Ben")
    assert not find_flaws(eve)
    assert_accessible(eve)
    assert not [url for url in requests if "/watchers/" in url]

    press(button(eve, "Follow"))
    press(choice(eve, "Cat"))
    expect(eve.get_by_role("button", name="Following")).to_contain_text("Cat")
    press(button(eve, "Cheer"))
    for page in (host, television):
        expect(page.locator(".cheer")).to_be_visible()
        assert plain(page.locator(".cheer")) == ["Go, Cat! Eve"]

    room.finish()
    (pick,) = room.state()["room"]["predictions"]["made"]
    for page in (host, television, eve):
        wait_for_results(page)
        row = page.get_by_role("table", name="Predictions").get_by_role("row").last
        expect(row).to_contain_text(re.compile(rf"Eve.*{pick['place']}.*Ben.*\+{pick['points']}"))
    expect(button(eve, "Cheer")).to_be_hidden()

    button(host, "Next race").click()
    expect(host.get_by_text(re.compile("Dan. sits this one out"))).to_be_visible()
    press(eve.get_by_role("switch", name="I want a turn to play"))
    expect(button(host, "Change the seats")).to_be_hidden()
    press(eve.get_by_role("switch", name="I want a turn to play"))
    button(host, "Change the seats").click()
    expect(seats(eve)).to_have_text(["Ann", "Ben", "Cat", "Eve"])
    expect(button(host, "Change the seats")).to_be_hidden()
    expect(host.get_by_role("table", name="Tonight")).to_contain_text("1 pick")


def test_a_proposal_follows_the_hosts_choice_and_fills_a_bigger_table(server, open_page):
    names = [*NAMES, "Eve", "Fay"]
    room = set_up_room(server, "dynamic-racing", names, bots=0, started=False)
    # In a game over days, people keep their turn while they are offline.
    room.do(None, "configure", slow=True, game="black-friday")
    host = open_page(room.link("Ann"), size=PHONES[0], touch=True)
    television = open_page(f"{room.url}/tv")
    accept, start = button(host, "Change the seats"), button(host, "Start the game")
    expect(accept).to_be_in_viewport()
    expect(start).to_be_hidden()
    expect(television.get_by_text(re.compile("Eve.*Fay.* sit this one out"))).to_be_visible()

    press(host.get_by_role("button", name=re.compile("Let .Ben. watch")))
    expect(host.get_by_text(re.compile("Fay.*Ben.* sit this one out"))).to_be_attached()
    press(accept)
    expect(seats(host)).to_have_text(["Ann", "Cat", "Dan", "Eve"])
    expect(accept).to_be_hidden()

    # Fay sits out only by the proposal, so a seat that comes free is hers.
    room.do("Dan", "leave")
    expect(television.get_by_text(re.compile("It is .Fay..s turn"))).to_be_visible()

    room.do(None, "configure", game="top-race")
    expect(television.get_by_text(re.compile("turn of .*Ben.*Fay"))).to_be_visible()
    expect(start).to_be_enabled()
    assert not find_flaws(host)
    press(accept)
    expect(seats(host)).to_have_text(["Ann", "Cat", "Eve", "Ben", "Fay"])
    expect(host.get_by_role("heading", name="Taking turns")).to_be_hidden()


def test_a_group_finds_its_games_and_records_a_week_later(server, open_page):
    room = set_up_room(server, "black-friday", NAMES[:2], level="easy")
    room.finish()
    state = room.state()
    page = open_page(size=PHONES[0], touch=True)
    page.clock.set_system_time(time.time() + 7 * DAY_SECONDS)
    page.goto(room.link("Ben"))
    expect(page.get_by_role("table", name="All-time cup")).to_be_visible()
    page.goto(page.get_by_role("link", name="All games and records").get_attribute("href"))

    expect(page.get_by_text("kept for 90 days")).to_be_visible()
    expect(page.get_by_role("table")).to_have_accessible_name("All-time cup")
    assert plain(page.locator("tbody tr")) == [
        f"{row['name']} 1 {row['wins']} {row['points']}" for row in state["room"]["cup"]
    ]
    ann, ben = (each["place"] for each in sorted(state["view"]["results"], key=lambda r: r["seat"]))
    ahead, behind = int(ben < ann), int(ben > ann)
    expect(page.locator(".rivals")).to_have_text(re.compile(f"Ann{ahead} ahead.*{behind} behind"))
    page.get_by_label("Whose record").select_option(state["room"]["seats"][0]["id"])
    expect(page.locator(".rivals")).to_have_text(re.compile(f"Ben{behind} ahead.*{ahead} behind"))
    replay = f"{server.url}/replays/{state['room']['replay']}"
    expect(page.get_by_role("link", name="Replay")).to_have_attribute("href", replay)
    assert_fits(page)
    assert_accessible(page)


@pytest.mark.parametrize("game", engines.GAMES)
def test_the_camera_and_the_standings_stay_with_the_followed_piece(server, open_page, game):
    match, bot = engines.new_match(game, 4, 1), engines.Bot("easy", 1)

    def next_move():
        seat = match.waiting[0]
        return seat, bot.choose(match.view(seat), match.legal_actions(seat))

    while engines.GAMES[game].takes_predictions(match.state):
        match.play(*next_move())
    page = open_page()
    table = ScriptedRoom(page, set_up_room(server, game, NAMES, bots=0).url, match)
    button(page, "Follow").click()
    page.locator(".watcher-choices button").last.click()
    expect(page.locator(".table-panel :is(.own, .mine)")).to_have_count(1)
    expect(button(page, "Show the whole board")).to_be_visible()
    for _ in range(8):
        table.play(*next_move())
        page.evaluate(AT_REST)
        expect(page.locator(".viewport [data-own]")).to_be_in_viewport()

    page.get_by_role("button", name="Following").click()
    choice(page, "Everybody").click()
    expect(page.locator(".viewport [data-own]")).to_have_count(0)
    expect(button(page, "Show the whole board")).to_be_hidden()


def test_cheers_add_up_keep_off_controls_and_go(server, open_page):
    page = hold_cheers(open_page(size=PHONES[0], touch=True))
    room = set_up_room(server, "dynamic-racing", NAMES[:2])
    room.watch("<b>Eve")
    page.goto(room.link("Ann"))
    wait_for_table(page)
    cheers = page.locator(".cheers")

    def cheer_beside_a_control(inset, count):
        page.locator(".table-overlay").evaluate(
            """(overlay, inset) => {
                const control = overlay.appendChild(document.createElement("button"));
                const size = { width: "100%", height: "50%" };
                Object.assign(control.style, { position: "absolute", inset, ...size });
            }""",
            inset,
        )
        room.do("<b>Eve", "cheer", seat=1)
        expect(cheers).to_contain_text(count)

    cheer_beside_a_control("0 0 auto", "<b>Eve")
    expect(cheers).to_be_visible()
    expect(cheers).to_have_attribute("data-corner", re.compile("bottom"))
    cheer_beside_a_control("auto 0 0", "2")
    expect(cheers).to_be_hidden()
    page.evaluate("endCheers()")
    expect(page.locator(".cheer")).to_have_count(0)
