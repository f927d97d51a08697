"""Playing over days, as a player meets it."""

from playwright.sync_api import expect

from tests.browser import pages
from tests.browser.pages import button, set_up_room, wait_for_table
from tests.screenshots.capture import find_flaws
from tests.support.input_devices import Touch

PHONE = {"size": (320, 550), "touch": True}
SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def play(room, name, card):
    action = {"type": "play", "card": card}
    room.do(name, "act", prompt=room.state(name)["prompt"]["id"], action=action)


def until_seen(room, name, condition):
    with room.client(room.tokens[name]) as client:
        client.until(lambda state: condition(state["seen"]))


def test_a_player_moves_leaves_and_is_told_on_another_device_what_they_missed(open_page, server):
    room, touch = set_up_room(server, "black-friday", ("Ann", "Ben"), started=False), Touch()
    page = open_page(room.link("Ann"), **PHONE)
    expect(pages.person(page, "Ben")).to_contain_text("Offline")
    page.get_by_label("Move timer").select_option("3 days")
    expect(pages.person(page, "Ben")).not_to_contain_text("Offline")
    pages.start(page, touch)
    expect(page.get_by_role("timer")).to_have_text("3 days")
    play(room, "Ann", 5)
    headline = page.locator(".table-headline")
    expect(headline.get_by_text("You can close this page.")).to_be_visible()
    expect(headline).not_to_contain_text("offline")
    expect(button(page, "Autopilot")).to_be_hidden()
    expect(page.get_by_title("Give a standing order")).to_be_visible()
    assert not find_flaws(page)
    until_seen(room, "Ann", lambda seen: seen["game"] == 1)
    page.close()

    play(room, "Ben", 4)
    room.do("Ben", "chat", text="<b>Your go</b>")
    page = open_page(room.link("Ann"), **PHONE)
    pages.expect_decision(page, "gather")
    row = page.locator("#recap")
    expect(row).to_contain_text("1 new message.")
    assert not find_flaws(page)
    touch.press(button(page, "Show all"))
    recap = page.get_by_role("dialog", name="Since your last visit")
    expect(recap).to_contain_text("<b>Your go</b>")
    expect(recap).to_contain_text("plays 4")
    expect(recap).not_to_contain_text("Lap 1")
    touch.press(button(recap, "Got it"))
    expect(row).to_be_hidden()

    page.evaluate(SET_HIDDEN, True)
    room.do("Ben", "autopilot", on=True)
    expect(page.locator(".chat-notice").last).to_contain_text("A bot is playing")
    page.evaluate(SET_HIDDEN, False)
    expect(row).to_contain_text("A bot is playing for")
    expect(row).not_to_contain_text("message")


def test_whoever_missed_the_end_gets_the_finale_once_and_then_the_requests(open_page, server):
    room = set_up_room(server, "black-friday", started=False)
    room.do(None, "configure", slow=True)
    room.do(None, "start")
    room.finish()
    with room.client(None) as stranger:
        stranger.do("request_seat", name="Cat")
    page = open_page(room.link("Ann"), motion=True)
    wait_for_table(page)
    expect(page.get_by_role("region", name="Finale")).to_be_visible()
    expect(page.locator("#recap")).to_be_hidden()
    button(page, "Skip").click()
    pages.wait_for_results(page)
    expect(page.locator("#recap")).to_contain_text("The game has ended.")
    until_seen(room, "Ann", lambda seen: seen["game"] == 1 and seen["ended"])
    page.reload()
    expect(page.locator(".results, .finale").first).to_be_visible()
    assert not page.locator(".finale").count()
    button(page, "Rematch").click()
    expect(page.locator("#requests")).to_contain_text("would like a seat")
