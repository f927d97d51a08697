"""Whatever happens to the connection, a player keeps the seat and every move counts once."""

import pytest
from playwright.sync_api import expect

from tests.browser import pages
from tests.browser.pages import button, seats, set_up_room
from tests.browser.players.black_friday import take_turn
from tests.browser.socket_proxy import SocketProxy, open_with_proxy
from tests.support.chromium import PHONE, assert_accessible
from tests.support.input_devices import Mouse
from tests.support.processes import ServerProcess


@pytest.fixture
def room(server):
    """Bo never moves, so a card that Ann plays stays sealed."""
    return set_up_room(server, "black-friday", names=("Ann", "Bo"))


@pytest.fixture
def lobby(server):
    return set_up_room(server, "black-friday", started=False)


def play_a_card(page):
    take_turn(page, Mouse())


def expect_to_be(page, name):
    expect(pages.person(page, name)).to_contain_text("You")


def test_a_reload_returns_to_the_seat_and_its_sealed_choice(room, open_page):
    page = open_page(room.link("Ann"))
    play_a_card(page)
    expect(page.get_by_role("button", name="Take back")).to_be_visible()
    page.reload()
    page.get_by_role("button", name="Take back").click()
    expect(page.locator("[data-decision]")).to_be_visible()


def test_a_page_that_was_offline_says_so_and_then_catches_up(lobby, open_page):
    page = open_page(lobby.link("Ann"), size=PHONE)
    expect(seats(page)).to_have_count(2)
    page.context.set_offline(True)
    expect(page.get_by_role("status").filter(has_text="Reconnecting")).to_be_visible()
    lobby.seat("Bo")
    page.context.set_offline(False)
    expect(seats(page)).to_have_text(["Ann", "Axle", "Bo"])
    expect(page.get_by_role("img", name="Connected")).to_be_visible()
    pages.ignore_console_errors(page, "INTERNET_DISCONNECTED")


@pytest.mark.parametrize("left_over", [False, True])
def test_a_woken_phone_replaces_a_dead_socket_in_time_by_its_own_clock(lobby, open_page, left_over):
    page = open_page()
    page.clock.install(time=0)
    proxy = open_with_proxy(page, lobby.link("Ann"))
    expect(seats(page)).to_have_count(2)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 10)
    proxy.drop_silently()
    lobby.seat("Bo")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    if left_over:
        # It arrived during the sleep, and proves nothing about the connection.
        proxy.send_to_page({"type": "presence", "online": [], "watching": 7})
        expect(page.get_by_text("7 watching")).to_be_attached()
    page.clock.run_for(1200)
    expect(seats(page)).to_have_text(["Ann", "Axle", "Bo"])


def test_a_move_whose_answer_was_lost_is_resent_and_counts_once(room, open_page):
    page = open_page()
    proxy = open_with_proxy(page, room.link("Ann"))
    before = room.state()["version"]
    proxy.downstream = lambda frame: None
    play_a_card(page)
    proxy.until(lambda: any(frame["type"] == "ack" for frame in proxy.received))
    proxy.downstream = lambda frame: frame
    proxy.sockets[-1].close(code=1012)

    expect(page.get_by_role("button", name="Take back")).to_be_visible()
    proxy.until(lambda: sum(frame["type"] == "ack" for frame in proxy.received) > 1)
    first, *resent = proxy.commands("act")
    assert resent[-1] == first
    assert room.state()["version"] == before + 1


def test_a_move_waits_while_the_server_cannot_save(room, open_page):
    page = open_page()
    proxy = open_with_proxy(page, room.link("Ann"))

    def refuse(frame):
        if frame["type"] != "act":
            return frame
        proxy.send_to_page({"type": "status", "store": "retrying"})
        proxy.send_to_page(
            {"type": "error", "id": frame["id"], "code": "store_unavailable", "retry": True}
        )
        return None

    proxy.upstream = refuse
    play_a_card(page)
    expect(page.get_by_text("The server cannot save")).to_be_visible()
    proxy.upstream = lambda frame: frame
    proxy.send_to_page({"type": "status", "store": "ok"})
    expect(page.get_by_role("button", name="Take back")).to_be_visible()
    expect(page.get_by_text("The server cannot save")).to_be_hidden()


def test_a_refused_move_is_explained_and_can_be_made_again(room, open_page):
    page = open_page()
    proxy = open_with_proxy(page, room.link("Ann"))
    proxy.upstream = lambda frame: proxy.send_to_page({**frame, "type": "error", "code": "outbid"})
    play_a_card(page)
    pages.expect_toast(page, "Outbid")
    expect(page.locator("[data-decision]")).to_be_visible()


@pytest.mark.parametrize("clue", ["the next patch", "a heartbeat"])
def test_a_missed_update_is_noticed(lobby, open_page, clue):
    page = open_page()
    proxy = open_with_proxy(page, lobby.link("Ann"))
    proxy.lose_next("patch")
    lobby.seat("Bo")
    if clue == "a heartbeat":
        proxy.send_to_page({"type": "heartbeat", "revision": lobby.state()["revision"]})
    else:
        lobby.do("Bo", "chat", text="hello")
    expect(seats(page)).to_have_text(["Ann", "Axle", "Bo"])
    assert proxy.commands("sync")


def test_a_version_that_goes_back_is_believed(lobby, open_page):
    page = open_page()
    proxy = open_with_proxy(page, lobby.link("Ann"))
    backup = lobby.state("Ann")
    lobby.seat("Bo")
    expect(seats(page)).to_have_count(3)
    proxy.upstream = lambda frame: None
    proxy.send_to_page(backup)
    expect(seats(page)).to_have_text(["Ann", "Axle"])
    expect(page.get_by_role("log", name="Chat")).not_to_contain_text("Bo")


def test_the_game_goes_on_after_the_server_is_killed(tmp_path, open_page):
    with ServerProcess(tmp_path) as server:
        room = set_up_room(server, "black-friday", names=("Ann", "Bo"))
        page = open_page(room.link("Ann"))
        pages.wait_for_table(page)
        server.kill()
        expect(page.get_by_text("Reconnecting")).to_be_visible()
        play_a_card(page)
        server.start()
        expect(page.get_by_role("button", name="Take back")).to_be_visible()
        page.close()
    pages.ignore_console_errors(page, "WebSocket connection")
    pages.ignore_console_errors(page, "Failed to load resource")


def test_in_a_long_outage_no_socket_is_tried_until_the_server_answers(tmp_path, open_page):
    """Firefox would make each further one wait, for up to a minute."""
    with ServerProcess(tmp_path) as server:
        page, sockets = open_page(), []
        page.on("websocket", lambda socket: sockets.append(socket))
        page.goto(set_up_room(server, "black-friday").link("Ann"))
        pages.wait_for_table(page)
        server.kill()
        for _ in range(2):
            page.wait_for_event("requestfailed", lambda request: request.url.endswith("healthz"))
        assert len(sockets) == 2
        server.start()
        expect(page.get_by_role("img", name="Connected")).to_be_visible()
        page.close()
    page.problems.clear()


def test_a_new_build_reloads_the_page_once_and_keeps_what_was_typed(lobby, open_page):
    page, loads = open_page(), []
    proxy = open_with_proxy(page, lobby.link("Ann"))
    pages.open_chat(page).fill("half a thou")
    page.on("load", lambda _: loads.append(len(proxy.sockets)))
    proxy.downstream = lambda frame: {**frame, "build": "next"}
    proxy.sockets[-1].close(code=1012)
    proxy.until(lambda: loads)

    lobby.seat("Bo")
    expect(seats(page)).to_have_count(3)
    expect(pages.open_chat(page)).to_have_value("half a thou")
    assert (len(loads), len(proxy.sockets)) == (1, 3)


def test_two_tabs_opened_at_once_are_one_player(lobby, open_page):
    first = open_page()
    second = first.context.new_page()
    proxies, held = [SocketProxy(first), SocketProxy(second)], []
    for proxy in proxies:
        proxy.downstream = lambda frame, proxy=proxy: held.append((proxy, frame))
        proxy.page.goto(lobby.url)
        proxy.until(lambda proxy=proxy: len(proxy.received) >= 2)
    assert len({frame["token"] for _, frame in held if frame["type"] == "welcome"}) == 2
    for proxy in proxies:
        proxy.downstream = lambda frame: frame
    for proxy, frame in held:
        proxy.send_to_page(frame)

    pages.join(second, "Bo")
    expect_to_be(first, "Bo")
    second.close()
    host = open_page(lobby.link("Ann"))
    expect(pages.person(host, "Bo")).to_contain_text("Online")
    first.close()
    expect(pages.person(host, "Bo")).to_contain_text("Offline")


def test_a_private_link_moves_a_seat_and_leaves_no_trace(room, open_page):
    laptop = open_page(room.link("Ann"))
    button(pages.open_menu(laptop), "Move to another device").click()
    expect(laptop.get_by_text("anyone who has it can see your hand")).to_be_visible()
    assert_accessible(laptop)
    link = laptop.get_by_label("Your private link").input_value()

    phone, asked = open_page(size=PHONE), []
    phone.on("request", lambda request: asked.append(request.url))
    phone.goto(link)
    play_a_card(phone)
    expect(phone).to_have_url(room.url)
    expect(laptop.locator("[data-decision]")).to_have_count(0)
    assert not [url for url in asked if room.tokens["Ann"] in url]


def test_a_private_link_never_silently_replaces_another_seat(lobby, open_page):
    lobby.seat("Bo")
    page = open_page(lobby.link("Ann"))
    expect_to_be(page, "Ann")
    page.goto(lobby.link("Bo"))
    pages.confirm(page, "Cancel")
    expect_to_be(page, "Ann")
    page.goto(lobby.link("Bo")[:-9])
    pages.expect_toast(page, "incomplete")
    expect_to_be(page, "Ann")
    page.goto(lobby.link("Bo"))
    pages.confirm(page, "Use the link\u2019s seat")
    expect_to_be(page, "Bo")
