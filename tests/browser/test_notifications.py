"""Turning notifications on, and what the page and the service worker do with them."""

import httpx
from playwright.sync_api import expect

from tests.browser import pages
from tests.browser.notifications import IPHONE, android, slow_lobby
from tests.browser.pages import button
from tests.support.chromium import PHONE, assert_accessible
from tests.support.input_devices import Touch
from tests.support.processes import ServerProcess, wait_until
from tests.support.push_service import PushService

# A headless browser has no tray for notifications, and no windows to bring forward.
NOTE_WHAT_THE_WORKER_DOES = """() => {
    self.tray = new Map();
    registration.getNotifications = async ({ tag }) => (tray.has(tag) ? [tray.get(tag)] : []);
    registration.showNotification = async (title, options) =>
        tray.set(options.tag, { title, ...options, close: () => tray.delete(options.tag) });
    WindowClient.prototype.focus = async function () {
        self.opened = ["focused", this.url.split("#")[0]];
    };
    clients.openWindow = async (url) => (self.opened = ["opened", url]);
}"""
SHOWN = "[...tray.values()].map(({ title, body, renotify }) => [title, body ?? '', renotify])"
PUSH = """(message) => new Promise((waitUntil) => dispatchEvent(Object.assign(
    new Event("push"), { data: { json: () => message }, waitUntil })))"""
TAP = """(tag) => new Promise((waitUntil) => dispatchEvent(Object.assign(
    new Event("notificationclick"), { notification: tray.get(tag), waitUntil })))
    .then(() => opened)"""
HIDE = """() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.hasFocus = () => false;
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_a_slow_room_offers_notifications_and_a_tap_on_one_opens_it(tmp_path, open_page):
    with PushService() as service, ServerProcess(tmp_path, push_services=service.origin) as server:
        key = httpx.post(f"{server.url}/api/push/key", trust_env=False, timeout=60).json()["key"]
        room, phone = slow_lobby(server), service.new_device(key)
        page = open_page(size=PHONE, touch=True)
        page.add_init_script(android(phone.subscription))
        page.goto(room.link("Ann"))
        with page.expect_response("**/api/push/subscriptions"):
            Touch().press(button(page, "Notify me"))
        assert page.evaluate("subscribedWith.applicationServerKey") == key
        (worker,) = page.context.service_workers
        worker.evaluate(NOTE_WHAT_THE_WORKER_DOES)

        page.evaluate(HIDE)
        room.do("Bo", "start")
        title = "Your move · Black Friday"
        assert wait_until(lambda: worker.evaluate(SHOWN), "the page's") == [[title, "", True]]
        (message,) = wait_until(lambda: phone.messages, "the push message")
        worker.evaluate(PUSH, message)
        assert worker.evaluate(SHOWN) == [[title, message["body"], False]]
        assert worker.evaluate(TAP, room.code) == ["focused", room.url]

        worker.evaluate(PUSH, message)
        room.do("Bo", "pause")
        wait_until(lambda: not worker.evaluate(SHOWN), "the notification to close")
        pages.open_menu(page).get_by_role("switch", name="Notifications").uncheck()
        page.wait_for_function("() => subscribedWith === null")

        page.goto(f"{server.url}/healthz")
        worker.evaluate(PUSH, message)
        assert worker.evaluate(TAP, room.code) == ["opened", room.url]


def test_an_iphone_is_told_how_to_take_its_seat_to_the_home_screen(server, open_page):
    room, page = slow_lobby(server), open_page(size=PHONE, touch=True)
    page.add_init_script(IPHONE)
    page.goto(room.link("Ann"))
    expect(page.locator("#notices")).to_contain_text("only if this site is on its Home Screen")
    Touch().press(button(page, "Show how"))
    assert_accessible(page)
    link = page.get_by_label("Your private link").input_value()

    page.evaluate("localStorage.clear()")
    page.goto(server.url)
    page.get_by_label("Room code or link").fill(link)
    page.keyboard.press("Enter")
    expect(page.locator("#notices")).to_contain_text("Home Screen")
    assert page.evaluate(f"localStorage['racenight:seated:{room.code}']") == '"Ann"'


def test_plain_http_is_given_as_the_reason(server, open_page):
    page = open_page(slow_lobby(server).link("Ann").replace("127.0.0.1", "plain.test"))
    notices = page.locator("#notices")
    expect(notices).to_contain_text("need an https address")
    button(notices, "Close").click()
    expect(notices).to_have_text("")
    expect(pages.open_menu(page)).to_contain_text("need an https address")
