"""Choosing a colour, and going from one race of a series to the next."""

import json

from playwright.sync_api import expect

from tests.browser.pages import button, confirm, set_up_room, start, wait_for_results
from tests.browser.players.dynamic_racing import take_turn
from tests.screenshots.capture import PHONES
from tests.support.chromium import assert_accessible
from tests.support.input_devices import Mouse


def test_a_chosen_colour_and_the_standings_go_from_race_to_race(server, open_page):
    room = set_up_room(server, "dynamic-racing", ("Ann", "Bo"), started=False)
    page = open_page(room.link("Ann"))
    page.get_by_role("button", name="Your colour: Red").click()
    expect(page.get_by_role("button", name="Blue Bo")).to_be_disabled()
    assert_accessible(page)
    button(page, "Purple").click()
    expect(page.get_by_role("button", name="Your colour: Purple")).to_be_focused()

    page.get_by_role("radio", name="Championship").check()
    expect(page.locator(".lobby-start")).to_contain_text("Race 1 of 3")
    page.get_by_text("Customise", exact=True).click()
    page.get_by_role("combobox", name="Series").select_option("4 races")
    expect(page.locator(".lobby-start")).to_contain_text("Race 1 of 4")
    room.do("Ann", "configure", options={"laps": 1})
    start(page)
    room.finish()
    wait_for_results(page)
    standings = page.get_by_role("table", name="Standings after race 1 of 4")
    expect(standings.locator("td.numeral")).to_have_text(["9", "6"])
    expect(standings.get_by_role("row", name="Ann").locator("[data-mark=purple]")).to_be_attached()

    button(page, "Next race").click()
    expect(page.locator(".table-race")).to_have_text("Race 2 of 4")
    if not room.state("Ann")["prompt"]:
        prompt = room.state("Bo")["prompt"]
        room.do("Bo", "act", prompt=prompt["id"], action=prompt["actions"][0])
    expect(page.get_by_text("Pick 1 of 1")).to_be_visible()
    assert take_turn(page, Mouse()) == "draft"
    view = room.state()["view"]
    assert view["weather"]
    assert len(view["cars"][0]["upgrades"]) == 2
    expect(page.locator(".viewport [data-mark=purple]").first).to_be_attached()

    room.do("Ann", "end_game")
    expect(button(page, "Race again")).to_be_visible()
    button(page, "Lobby").click()
    page.get_by_role("radio", name="Top Race").check()
    confirm(page, "End the series")
    expect(page.get_by_role("heading", name="Top Race", level=1)).to_be_visible()
    assert room.state()["room"]["series"] is None


def test_a_phone_shows_its_own_place_and_how_a_tie_for_the_title_was_broken(server, open_page):
    names = ("Ann", "Bo", "Cy", "Di")
    room = set_up_room(server, "dynamic-racing", names, bots=0, started=False, laps=1)
    room.do(None, "configure", series=2)
    room.do(None, "start")
    room.finish()
    last = room.state()["view"]["results"][-1]["seat"]

    def tie_the_leaders(socket):
        def pass_on(text):
            frame = json.loads(text)
            if frame["type"] == "state":
                first, second, *_ = frame["room"]["series"]["standings"]
                second["total"] = first["total"]
            socket.send(json.dumps(frame))

        socket.connect_to_server().on_message(pass_on)

    page = open_page(room.link(names[last]), size=PHONES[0], touch=True)
    expect(page.get_by_text("You: 4th")).to_be_in_viewport()
    tie_rule = page.get_by_text("A tie goes to the latest race")
    expect(tie_rule).to_be_hidden()
    page.route_web_socket("**/ws/*", tie_the_leaders)
    page.reload()
    expect(tie_rule).to_be_visible()
