"""Asking for a seat, getting one back, late commands, and absent or unwanted people."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser import pages
from tests.browser.pages import button, seats, set_up_room
from tests.browser.socket_proxy import open_with_proxy
from tests.support.chromium import PHONE, assert_accessible
from tests.support.records import edited, recorded, signed

BLOCK_STORAGE = "Storage.prototype.setItem = () => { throw new Error('blocked'); }"


@pytest.fixture
def room(server):
    return set_up_room(server, "black-friday", names=("Ann", "Bo"), bots=1)


def requests(page):
    return page.locator("#requests")


def ask_for_any_seat(page, name):
    button(page, "Ask for a seat").click()
    page.get_by_label("Your name").fill(name)
    assert_accessible(page)
    page.keyboard.press("Enter")
    expect(requests(page)).to_contain_text("You have asked the host")


def say_i_am(page, name):
    page.get_by_role("button", name=re.compile(f"I am .{name}., on a new device")).first.click()


def test_a_latecomer_gets_a_bot_s_seat_and_everybody_is_told(room, open_page):
    host, guest = open_page(room.link("Ann")), open_page(room.link("Bo"))
    late = open_page(room.url, size=PHONE)
    ask_for_any_seat(late, "Cy")
    expect(requests(host)).to_contain_text("can replace the bot")
    button(host, "Give a seat").click()
    pages.expect_toast(late, "You have a seat")
    pages.expect_toast(guest, "seat went to")
    assert [seat["name"] for seat in room.state()["room"]["seats"]] == ["Ann", "Bo", "Cy"]


def test_a_request_outlasts_a_reload_and_can_be_declined_and_repeated_on_a_phone(room, open_page):
    quiet, late = open_page(room.url), open_page(room.url)
    with room.client(None) as watcher:
        watcher.do("watch", name="Quinn")
        host = open_page(room.link("Ann"), size=(360, 640))
        pages.wait_for_table(host)
        expect(requests(host)).to_be_empty()
    ask_for_any_seat(late, "Cy")
    host.reload()
    expect(button(host, "Not now")).to_be_in_viewport(ratio=1)
    pages.assert_fits(host)
    assert_accessible(host)
    button(host, "Not now").click()
    pages.expect_toast(late, "You can ask again")
    ask_for_any_seat(late, "Cy")
    expect(requests(host)).to_contain_text("would like a seat")
    expect(requests(quiet)).to_be_empty()


def test_when_people_hold_every_seat_none_is_preselected(server, open_page):
    room = set_up_room(server, "black-friday", names=("Ann", "Bo"))
    host, late = open_page(room.link("Ann")), open_page(room.url)
    ask_for_any_seat(late, "Cy")
    button(host, "Choose one").click()
    expect(host.get_by_label("Whose seat")).to_have_value("")
    button(host, "Hand it over").click()
    host.keyboard.press("Tab")
    button(host, "Close").click()
    expect(requests(host)).to_contain_text("would like a seat")
    assert [seat["name"] for seat in room.state()["room"]["seats"]] == ["Ann", "Bo"]


def test_a_lost_seat_goes_to_the_same_person_and_the_old_browser_loses_it(room, open_page):
    host, old, new = open_page(room.link("Ann")), open_page(room.link("Bo")), open_page(room.url)
    expect(old.locator("[data-decision]")).to_be_visible()
    button(new, "Ask for a seat").click()
    say_i_am(new, "Bo")
    expect(requests(host)).to_contain_text("is still online")
    button(host, "Yes, it is them").click()
    expect(new.locator("[data-decision]")).to_be_visible()
    pages.expect_toast(old, "now plays on another device")
    expect(old.locator("[data-decision]")).to_have_count(0)


def test_typing_one_s_own_name_leads_to_a_request_and_the_host_cannot_give_herself_away(
    server, open_page
):
    room = set_up_room(server, "black-friday", names=("Ann", "Bo"), started=False)
    host, new = open_page(room.link("Ann")), open_page(room.url, size=PHONE)
    for name, shown in (("Ann", "says they are you"), ("Bo", "on a new device")):
        new.get_by_label("Your name").fill(name.lower())
        new.keyboard.press("Enter")
        expect(new.get_by_role("alert")).to_contain_text("Is that you?")
        assert_accessible(new)
        say_i_am(new, name)
        expect(requests(host)).to_contain_text(shown)
        expect(button(host, "Yes, it is them")).to_have_count(int(name == "Bo"))
        expect(new.get_by_label("Your name")).to_be_hidden()
        if name == "Ann":
            button(new, "Cancel").click()
    button(host, "Yes, it is them").click()
    expect(pages.person(new, "Bo")).to_contain_text("You")


def test_a_private_link_has_a_qr_code_and_works_in_the_code_box(room, open_page):
    laptop = open_page(room.link("Ann").replace("127.0.0.1", "race.test"))
    phone, asked = open_page(room.server.url, size=PHONE), []
    for page in (laptop, phone):
        page.on("request", lambda request: asked.append(request.url))
    button(pages.open_menu(laptop), "Move to another device").click()
    expect(laptop.get_by_alt_text("QR code of your")).not_to_have_js_property("naturalWidth", 0)
    phone.get_by_label("Room code").fill(f"_{room.link('Ann')}_.")
    phone.keyboard.press("Enter")
    expect(phone.locator("[data-decision]")).to_be_visible()
    assert not [url for url in asked if room.tokens["Ann"] in url]


def test_a_private_link_asks_before_it_replaces_a_host_who_has_no_seat(server, open_page):
    host = open_page()
    url = pages.create_room(host, server, "black-friday")
    room = pages.Room(server, url.rsplit("/", 1)[1], None)
    room.seat("Bo")
    host.goto(room.link("Bo"))
    pages.confirm(host, "Cancel")
    expect(button(host, "Add bot")).to_be_visible()


def test_with_storage_blocked_a_player_is_warned_first_and_survives_a_reload(server, open_page):
    page = open_page(size=PHONE)
    page.add_init_script(BLOCK_STORAGE)
    page.goto(set_up_room(server, "black-friday", started=False).url)
    expect(page.get_by_text("blocks storage")).to_be_visible()
    pages.join(page, "Bo")
    button(page, "Show my link").click()
    expect(page.get_by_label("Your private link")).to_have_value(re.compile("#seat="))
    page.reload()
    expect(pages.person(page, "Bo")).to_contain_text("You")


def test_an_end_that_was_held_up_does_not_end_the_next_game(room, open_page):
    page = open_page()
    proxy = open_with_proxy(page, room.link("Ann"))
    proxy.upstream = lambda frame: None if frame["type"] == "end_game" else frame
    button(pages.open_menu(page), "End the game").click()
    pages.confirm(page, "End the game")
    proxy.until(lambda: proxy.commands("end_game"))
    for kind in ("end_game", "rematch", "start"):
        room.do("Ann", kind)
    proxy.upstream = lambda frame: frame
    proxy.close_socket(1012)
    pages.expect_toast(page, "another game has begun")
    assert room.state()["room"]["status"] == "playing"


def test_leaving_a_game_by_chat_asks_the_menu_s_question(room, open_page):
    page = open_page(room.link("Bo"))
    pages.wait_for_table(page)
    pages.say(page, "/leave")
    pages.confirm(page, "Cancel")
    assert room.state("Bo")["seat"] == 1
    pages.say(page, "/LEAVE")
    pages.confirm(page, "Give up your seat")
    pages.expect_toast(page, "You no longer have a seat")


def test_the_table_and_the_tv_say_who_is_offline_and_the_host_can_call_a_bot(room, open_page):
    host, television = open_page(room.link("Ann"), size=(360, 640)), open_page(f"{room.url}/tv")
    prompt = room.state("Ann")["prompt"]
    room.do("Ann", "act", prompt=prompt["id"], action=prompt["actions"][0])
    for page in (host, television):
        expect(page.locator(".table-line")).to_have_text(re.compile("for .Bo., who is offline"))
    expect(button(television, "Autopilot")).to_be_hidden()
    assert_accessible(host)
    button(host, "Autopilot").click()
    expect(host.locator("[data-decision]")).to_be_visible()


def test_the_host_mutes_and_removes_a_nameless_sender_from_their_line(room, open_page):
    host, guest = open_page(room.link("Ann")), open_page(room.link("Bo"))
    heckler = open_page(room.url)
    pages.say(heckler, "boo")
    for page in (host, guest):
        pages.open_chat(page)
        expect(page.get_by_role("log", name="Chat")).to_contain_text("boo")
    expect(button(guest, "Mute or remove the sender")).to_be_hidden()
    assert_accessible(host)
    button(host, "Mute or remove the sender").click()
    button(host, "Mute in the chat").click()
    with room.client(None) as watcher:
        watcher.until(lambda state: state["room"]["muted"])
    pages.say(heckler, "hiss")
    expect(heckler.get_by_role("log", name="Chat")).to_contain_text("has muted you")
    button(host, "Mute or remove the sender").click()
    button(host, "Remove from the room").click()
    pages.confirm(host, "Remove from the room")
    expect(heckler.get_by_role("heading", level=1)).to_contain_text("You were removed")


def test_a_stand_in_is_not_offered_to_remove_the_owner(room, open_page):
    page = open_page()
    proxy = open_with_proxy(page, room.link("Bo"))
    state = room.state("Bo")
    proxy.downstream = lambda frame: None
    proxy.send_to_page({**state, "room": {**state["room"], "host": state["you"]}})
    pages.open_menu(page)
    tools = pages.manage(page, "Ann")
    expect(button(tools, "Put on autopilot")).to_be_visible()
    expect(button(tools, "Remove from the room")).to_have_count(0)
    expect(seats(page)).to_have_count(3)


def test_a_replay_credits_each_move_to_who_held_the_seat(server, open_page):
    record = recorded("black-friday", 2, names=["Ann", "Axle"])
    earlier = [{"name": "Bo", "bot": None, "moves": 6}]
    text = json.dumps(signed(edited(record, ["players", 1, "earlier"], earlier)))
    page = open_page(f"{server.url}/replays")
    file = {"name": "game.json", "mimeType": "application/json", "buffer": text.encode()}
    page.locator("input[type=file]").set_input_files(file)
    page.get_by_role("slider", name="Move").fill("40")
    expect(page.get_by_role("group", name="Game log")).to_have_text(re.compile("Bo.*Axle"))
    expect(page.get_by_role("group", name="Game log")).not_to_have_text(re.compile("Axle.*Bo\\b"))
    expect(page.get_by_label("Whose view")).to_contain_text(re.compile("Bo. and .Axle"))
