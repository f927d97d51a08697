"""From a link to a started game."""

import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

import engines
from tests.browser import pages
from tests.browser.pages import button, seats, set_up_room
from tests.support.chromium import PHONE, assert_accessible
from tests.support.input_devices import Keyboard, Touch

HOSTILE = ["<img src=x>&amp;", "W" * 20, "مرحبا بالعالم", "🏎" * 20]


def customise(page):
    page.get_by_text("Customise", exact=True).click()


def test_friends_join_by_the_link_and_the_host_starts(server, open_page):
    host, keys = open_page(), Keyboard()
    url = pages.create_room(host, server, "black-friday", keys)
    pages.join(host, "Ann", keys)
    expect(button(host, "Start the game")).to_be_disabled()
    expect(host.get_by_text("Needs 1 more player")).to_be_visible()

    guest = open_page(url, size=PHONE, touch=True)
    expect(guest.get_by_label("Your name")).to_be_focused()
    expect(button(guest, "Join")).to_be_in_viewport()
    assert_accessible(guest)
    pages.join(guest, "Bo", Touch())
    expect(button(guest, "Start the game")).to_be_hidden()
    expect(seats(host)).to_have_text(["Ann", "Bo"])
    pages.add_bot(host, "hard", keys)
    expect(guest.get_by_text("Hard bot")).to_be_visible()
    assert_accessible(host)

    pages.start(host, keys)
    pages.wait_for_table(guest)


def test_a_newcomer_is_not_told_of_themselves_as_a_watcher(server, open_page):
    room = set_up_room(server, "black-friday", started=False)
    host, first, _ = open_page(room.link("Ann")), open_page(room.url), open_page(room.url)
    expect(host.get_by_text("2 watching")).to_be_visible()
    expect(first.get_by_text("1 watching")).to_be_visible()


def test_a_name_is_refused_with_the_reason_and_remembered_once_taken(server, open_page):
    first, second = (set_up_room(server, "black-friday", started=False) for _ in range(2))
    page = open_page(first.url)
    page.get_by_label("Your name").fill("ANN")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("\u2068Ann\u2069 is here already")
    pages.join(page, "Bo")

    page.goto(second.url)
    expect(button(page, "Join")).to_be_focused()
    page.keyboard.press("Enter")
    expect(seats(page).last).to_have_text("Bo")


def test_at_a_full_table_a_guest_can_still_take_a_name(server, open_page):
    room = set_up_room(server, "black-friday", bots=3, started=False)
    page = open_page(room.url)
    expect(page.get_by_text("Every seat is taken")).to_be_visible()
    page.get_by_label("Your name").fill("Bo")
    button(page, "Watch").click()
    expect(page.get_by_role("list", name="Watching")).to_contain_text("Bo")


def test_what_the_host_sets_is_what_everyone_sees(server, open_page):
    room = set_up_room(server, "black-friday", started=False)
    host, guest = open_page(room.link("Ann")), open_page(room.url, size=PHONE)
    track = engines.GAMES["top-race"].options["track"]
    host.get_by_role("radio", name="Top Race").check()
    customise(host)
    host.get_by_role("radio", name=track.choice_labels[2]).check()
    expect(host.locator(".tracks .picture > *")).to_have_count(len(track.choices))
    host.get_by_label("Move timer").select_option(label="30 seconds")
    host.get_by_label("Speed").select_option(label="Fast")
    host.get_by_role("switch", name="Hints").uncheck()
    host.get_by_role("switch", name="Lock the room").check()

    expect(guest.get_by_text("The host has locked this room")).to_be_visible()
    for shown in ("Play Top Race", track.choice_labels[2], "30 seconds", "Fast"):
        expect(guest.get_by_role("main")).to_contain_text(shown)
    saved = room.state()["room"]
    assert (saved["options"]["track"], saved["hints"]) == (track.choices[2], False)
    assert_accessible(host)
    assert_accessible(guest)


def test_a_new_room_has_the_first_preset_and_shows_no_single_option(server, open_page):
    host = open_page()
    code = pages.create_room(host, server, "black-friday").rsplit("/", 1)[1]
    expect(host.get_by_role("radio", name="Classic")).to_be_checked()
    expect(host.get_by_role("switch", name="Photo finish")).to_be_hidden()
    assert pages.Room(server, code, None).state()["room"]["options"]["aisle"] == 15


def test_a_preset_sets_its_options_and_keeps_the_track(server, open_page):
    room = set_up_room(server, "top-race", started=False, track="glacier-run")
    host, guest = open_page(room.link("Ann")), open_page(room.url, size=PHONE)
    house_rules = engines.GAMES["top-race"].presets["house-rules"]
    host.get_by_role("radio", name=house_rules.label).check()
    expect(guest.get_by_text(house_rules.description)).to_be_visible()
    expected = {"track": "glacier-run", **house_rules.options}
    assert expected.items() <= room.state()["room"]["options"].items()

    customise(host)
    host.locator(".customise").get_by_role("switch").first.check()
    expect(guest.get_by_text("Customised")).to_be_visible()
    expect(host.locator(".presets :checked")).to_have_count(0)


@pytest.mark.parametrize("use", [Touch(), Keyboard()], ids=["touch", "keys"])
def test_the_host_arranges_an_order_of_seats(server, open_page, use):
    room = set_up_room(server, "black-friday", bots=2, started=False, youngest_first=[0, 1, 2])
    page = open_page(room.link("Ann"), size=PHONE, touch=True)
    customise(page)
    order = page.get_by_role("list", name="Youngest first").locator(".name")
    down = page.get_by_role("button", name=re.compile("Move .Ann. down"))
    use.press(down)
    expect(order).to_have_text(["Axle", "Ann", "Bolt"])
    expect(down).to_be_focused()
    use.press(down)
    expect(order).to_have_text(["Axle", "Bolt", "Ann"])
    assert room.state()["room"]["options"]["youngest_first"] == [1, 2, 0]
    assert_accessible(page)


def test_a_link_to_localhost_is_never_offered_silently(server, open_page):
    room = set_up_room(server, "black-friday", started=False)
    page = open_page(room.url)
    expect(page.get_by_text("Others cannot open this link")).to_be_visible()
    expect(page.get_by_alt_text("QR code")).to_have_count(0)

    origins = ["http://den.test:8000", "http://attic.test:8000"]
    page.route("**/api/network", lambda route: route.fulfill(json={"origins": origins}))
    page.reload()
    expect(page.get_by_role("textbox", name="Link")).to_have_value(f"{origins[0]}/r/{room.code}")
    page.get_by_label("Network address").select_option(label="attic.test:8000")
    link = quote(f"{origins[1]}/r/{room.code}", safe="")
    expect(page.get_by_alt_text("QR code")).to_have_attribute("src", re.compile(f"link={link}$"))


def test_the_link_can_be_copied_on_plain_http(server, open_page):
    room = set_up_room(server, "black-friday", started=False)
    url = room.url.replace("127.0.0.1", "race.test")
    page = open_page(url)
    assert not page.evaluate("isSecureContext")
    expect(page.get_by_alt_text("QR code")).not_to_have_js_property("naturalWidth", 0)
    button(page, "Copy link").click()
    pages.expect_toast(page, "Link copied")
    message = pages.open_chat(page)
    message.press("ControlOrMeta+v")
    expect(message).to_have_value(url)


def test_chat_commands_join_start_and_leave(server, open_page):
    room = set_up_room(server, "black-friday", started=False)
    host, guest = open_page(room.link("Ann")), open_page(room.url)
    chat = guest.get_by_role("log", name="Chat")
    pages.say(guest, "/help")
    expect(chat).to_contain_text("/join NAME takes a seat")
    pages.say(guest, "/start")
    expect(chat).to_contain_text("Only the host can do that")
    expect(pages.open_chat(guest)).to_have_value("/start")

    pages.say(guest, "/join Bo")
    expect(seats(host)).to_have_text(["Ann", "Axle", "Bo"])
    pages.say(guest, "/leave")
    expect(seats(host)).to_have_text(["Ann", "Axle"])
    pages.say(host, "/start")
    pages.wait_for_table(guest)


def test_half_typed_chat_keeps_its_text_and_focus_while_the_game_starts(server, open_page):
    room = set_up_room(server, "black-friday", names=("Ann", "Bo"), started=False)
    page = open_page(room.link("Bo"))
    message = pages.open_chat(page)
    message.press_sequentially("good lu")
    room.do("Ann", "chat", text="ready?")
    room.do("Ann", "start")
    expect(page.locator("[data-decision]")).to_be_visible()
    page.keyboard.type("ck")
    expect(message).to_have_value("good luck")


def test_hostile_names_and_chat_stay_text_and_break_no_layout(server, open_page):
    room = set_up_room(server, "black-friday", names=HOSTILE, started=False)
    page = open_page(room.link(HOSTILE[0]), size=(360, 640), touch=True)
    expect(seats(page)).to_have_text(HOSTILE)
    pages.assert_fits(page)

    line = "<script>alert(1)</script><b>" + "W" * 300
    room.do(HOSTILE[1], "chat", text=line)
    button(page, "Log and chat, 1 unread").tap()
    expect(page.get_by_role("log", name="Chat")).to_contain_text(line)
    expect(page.locator("main img, #side :is(script, b, img)")).to_have_count(0)
    pages.assert_fits(page)
    assert_accessible(page)
    button(page, "Close log and chat").tap()
    expect(button(page, "Log and chat")).to_be_focused()
