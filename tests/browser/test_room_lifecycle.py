"""The host's tools, rematches and the television."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import pages
from tests.browser.pages import button, seats, set_up_room
from tests.browser.socket_proxy import SocketProxy, open_with_proxy
from tests.support.chromium import PHONE, assert_accessible


@pytest.fixture
def room(server):
    return set_up_room(server, "black-friday", names=("Ann", "Bo"), bots=1)


def test_a_pause_takes_every_decision_away_until_the_host_resumes(room, open_page):
    host, guest = open_page(room.link("Ann"), size=PHONE), open_page(room.link("Bo"))
    expect(guest.locator("[data-decision]")).to_be_visible()
    menu = pages.open_menu(host)
    pages.assert_fits(host)
    assert_accessible(host)
    button(menu, "Pause the game").click()
    expect(guest.locator("[data-decision]")).to_have_count(0)
    expect(button(pages.open_menu(guest), "Resume the game")).to_be_hidden()
    assert_accessible(host)
    button(host, "Resume").click()
    expect(guest.locator("[data-decision]")).to_have_count(1)


def test_the_countdown_follows_the_servers_clock_not_the_browsers(room, open_page):
    page = open_page()
    page.clock.install(time=0)
    page.goto(room.link("Ann"))
    pages.open_menu(page).get_by_label("Move timer").select_option(label="5 minutes")
    page.keyboard.press("Escape")
    expect(page.get_by_role("timer")).to_contain_text(re.compile(r"(^|\D)[345]:\d\d"))


def test_the_countdown_is_put_right_after_a_frame_that_was_long_on_its_way(room, open_page):
    room.do(None, "configure", timer=300)
    page = open_page()
    proxy = SocketProxy(page)
    proxy.downstream = lambda frame: (
        {**frame, "now": frame["now"] - 1_800_000} if "now" in frame else frame
    )
    page.goto(room.link("Ann"))
    expect(page.get_by_role("timer")).to_contain_text(re.compile(r"3[345]:\d\d"))
    # Only a heartbeat gets through, as on a quiet table.
    proxy.downstream = lambda frame: frame if frame["type"] == "heartbeat" else None
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.get_by_role("timer")).to_contain_text(re.compile(r"(^|\D)[345]:\d\d"))


def test_a_hint_is_selected_but_not_played_and_the_host_can_turn_hints_off(room, open_page):
    page = open_page(room.link("Bo"))
    button(page, "Hint").click()
    expect(page.locator("[data-decision] [aria-pressed=true]")).to_have_count(1)
    assert not room.state("Bo")["sealed"]
    room.do("Ann", "configure", hints=False)
    expect(button(page, "Hint")).to_be_hidden()


def test_the_invitation_can_be_passed_on_during_a_game(room, open_page):
    page = open_page(room.url.replace("127.0.0.1", "race.test"))
    page.get_by_role("button", name="Invite").click()
    code = " ".join(re.findall("...", room.code))
    expect(page.get_by_role("dialog", name="Invite friends")).to_contain_text(code)
    assert_accessible(page)


def test_a_player_on_autopilot_takes_over_with_one_press(room, open_page):
    host, guest = open_page(room.link("Ann")), open_page(room.link("Bo"), size=PHONE)
    pages.open_menu(host)
    tools = pages.manage(host, "Bo")
    expect(button(tools, "Put on autopilot")).to_be_visible()
    assert_accessible(host)
    button(tools, "Put on autopilot").click()
    pages.confirm(host, "Put on autopilot")
    expect(pages.person(host, "Bo")).to_contain_text("Autopilot")
    pages.expect_toast(guest, "A bot is playing for you")
    pages.assert_fits(guest)
    button(guest, "Take over").click()
    expect(button(guest, "Take over")).to_be_hidden()
    assert not room.state()["room"]["seats"][1]["autopilot"]


def test_the_host_gives_the_role_away_and_can_then_be_removed(room, open_page):
    ann, bo = open_page(room.link("Ann")), open_page(room.link("Bo"))
    pages.wait_for_table(bo)
    pages.open_menu(ann)
    button(pages.manage(ann, "Bo"), "Make host").click()
    pages.confirm(ann, "Make host")
    pages.expect_toast(bo, "You are now the host")
    expect(button(ann, "End the game")).to_be_hidden()

    pages.open_menu(bo)
    button(pages.manage(bo, "Ann"), "Remove from the room").click()
    pages.confirm(bo, "Remove from the room")
    expect(ann.get_by_role("heading", level=1)).to_have_text("You were removed from this room")
    assert_accessible(ann)


def test_a_second_press_of_enter_does_not_end_the_game(room, open_page):
    page = open_page(room.link("Ann"))
    pages.wait_for_table(page)
    button(pages.open_menu(page), "End the game").press("Enter")
    expect(button(page, "Cancel")).to_be_focused()


def test_a_fault_is_shown_and_the_host_can_end_that_game(room, open_page):
    page = open_page()
    proxy = open_with_proxy(page, room.link("Ann"))
    # Once the bot has chosen, no real frame can come and replace the made-up one.
    with room.client(room.tokens["Ann"]) as client:
        state = client.until(lambda state: state["view"]["waiting"] == [0, 1])
    expect(page.locator(".bf-status .card")).to_have_count(1)
    proxy.send_to_page({**state, "room": {**state["room"], "fault": "The gearbox fell out."}})
    expect(page.get_by_role("main")).to_contain_text("because of an error in the server")
    expect(page.locator("[data-decision]")).to_have_count(0)
    button(page, "End the game").click()
    expect(button(page, "Rematch")).to_be_visible()


def test_a_rematch_into_another_game_keeps_the_seats_the_cup_and_the_replay(room, open_page):
    host, guest = open_page(room.link("Ann")), open_page(room.link("Bo"), size=PHONE)
    room.finish()
    (replay,) = room.state()["room"]["replays"]
    replay_url = f"{room.server.url}/replays/{replay}"
    expect(guest.get_by_role("link", name="Replay", exact=True)).to_have_attribute(
        "href", replay_url
    )
    expect(host.get_by_role("table", name="cup").get_by_role("rowheader")).to_have_count(3)
    assert_accessible(host)

    button(host, "Rematch").click()
    expect(seats(guest)).to_have_text(["Ann", "Bo", "Axle"])
    expect(guest.get_by_role("table", name="cup")).to_contain_text("1st")
    expect(guest.get_by_role("link", name="Game 1")).to_have_attribute("href", replay_url)
    host.get_by_role("radio", name="Dynamic Racing").check()
    pages.start(host)
    expect(guest.locator('.table[data-game="dynamic-racing"] [data-decision]')).to_be_visible()


def test_a_rematch_opens_the_lobby_at_its_top(server, open_page):
    room = set_up_room(server, "black-friday", started=False)
    page = open_page(room.link("Ann"), size=PHONE)
    page.get_by_role("switch", name="Lock the room").scroll_into_view_if_needed()
    pages.start(page)
    room.do("Ann", "end_game")
    button(page, "Rematch").click()
    expect(page.get_by_role("heading", name="Players")).to_be_in_viewport(ratio=1)


def test_when_the_next_game_seats_fewer_the_host_picks_who_watches(server, open_page):
    room = set_up_room(server, "top-race", names=("Ann", "Bo"), bots=3)
    host = open_page(room.link("Ann"))
    button(pages.open_menu(host), "End the game").click()
    pages.confirm(host, "End the game")
    button(host, "Rematch").click()
    host.get_by_role("radio", name="Black Friday").check()
    expect(host.get_by_text("Choose 1 player to sit this one out")).to_be_visible()
    expect(button(host, "Start the game")).to_be_disabled()
    host.get_by_role("button", name=re.compile("Let .Bo. watch")).click()
    expect(host.get_by_role("list", name="Watching")).to_contain_text("Bo")
    pages.start(host)


def test_the_television_is_a_spectator_even_in_a_players_browser(server, open_page):
    room = set_up_room(server, "black-friday", started=False)
    player = open_page(room.link("Ann").replace("127.0.0.1", "race.test"), size=(1920, 1080))
    expect(button(player, "Start the game")).to_be_visible()
    television = player.context.new_page()
    proxy = open_with_proxy(television, f"{player.url}/tv")
    controls = television.locator(":is(a, button, input, select):visible:not(.language-switch *)")
    expect(television.get_by_alt_text("QR code")).not_to_have_js_property("naturalWidth", 0)
    expect(seats(television)).to_have_text(["Ann", "Axle"])
    proxy.until(lambda: any(frame["type"] == "presence" for frame in proxy.received))
    assert {frame["watching"] for frame in proxy.received if frame["type"] == "presence"} == {0}
    assert_accessible(television)

    pages.start(player)
    expect(television.locator('.table[data-mode="tv"]')).to_be_visible()
    expect(controls).to_have_accessible_name("Mute")
    assert_accessible(television)
    room.finish()
    expect(television.get_by_role("table", name="cup")).to_contain_text("Ann")
    expect(controls).to_have_accessible_name("Mute")
    assert proxy.sent[0] == {"type": "hello", "display": True, "patches": True, "hidden": False}
    assert {frame["seat"] for frame in proxy.received if frame["type"] == "state"} == {None}

    player.reload()
    expect(button(player, "Rematch")).to_be_visible()
