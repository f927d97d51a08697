"""The site behind each shipped proxy configuration, with no setting that names its address."""

import json
import re
import sys
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from engines.records import MAX_RECORD_BYTES
from tests.browser import pages
from tests.browser.players.black_friday import take_turn
from tests.hosting.proxies import NAME, Caddy, Nginx, resolver
from tests.support.processes import ServerProcess
from tests.support.records import recorded

second_loopback = pytest.mark.skipif(sys.platform != "linux", reason="needs 127.0.0.2")
WRONG_CODES = 3


@pytest.fixture(scope="module")
def behind(tmp_path_factory):
    folder = tmp_path_factory.mktemp("behind")
    with ServerProcess(folder, wrong_codes_per_minute=WRONG_CODES) as server:
        yield server
    assert "Traceback" not in server.output, server.output


@pytest.fixture(scope="module", params=["nginx", "nginx/games", "caddy", "caddy/games"])
def proxy(request, behind, tmp_path_factory):
    program, slash, path = request.param.partition("/")
    folder = tmp_path_factory.mktemp(program)
    if program == "nginx":
        with Nginx(folder, behind.port, slash + path) as nginx:
            yield nginx
    else:
        with resolver("127.0.0.1") as port, Caddy(folder, behind.port, slash + path, port) as caddy:
            yield caddy


def meet_and_move(open_page, site):
    """The host makes a room, a friend follows the lobby's link, and each sees the other's move."""
    host = open_page(ignore_https_errors=True)
    asked = []
    host.on("request", lambda request: asked.append(request.url))
    host.on("websocket", lambda socket: asked.append(socket.url.replace("ws", "http", 1)))
    pages.create_room(host, site, "black-friday")
    pages.join(host, "Ann")
    link = host.locator(".invite input[readonly]").input_value()
    assert link == host.url == f"{site.url}/r/{link.rpartition('/')[2]}"
    expect(host.locator(".invite-qr")).not_to_have_js_property("naturalWidth", 0)
    friend = open_page(link, ignore_https_errors=True)
    pages.join(friend, "Ben")
    expect(pages.seats(host)).to_have_count(2)
    pages.start(host)
    for page in (host, friend):
        expect(page.locator("[data-decision=reveal]")).to_be_visible()
        assert take_turn(page, pages.MOUSE)
    for page in (host, friend):
        expect(page.get_by_role("img", name=re.compile("^Played"))).to_have_count(2)
    assert [url for url in asked if not url.startswith((site.url, "data:"))] == []
    return host, friend


def test_friends_play_through_the_proxy(open_page, proxy):
    host, _ = meet_and_move(open_page, proxy)
    scope = host.evaluate("navigator.serviceWorker.ready.then(({ scope }) => scope)")
    assert scope == f"{proxy.url}/"


def test_friends_play_on_plain_http_under_a_name_that_is_not_localhost(open_page, behind):
    host, _ = meet_and_move(open_page, SimpleNamespace(url=f"http://{NAME}:{behind.port}"))
    assert host.evaluate("isSecureContext") is False


def test_links_and_redirects_keep_the_scheme_name_port_and_path(proxy):
    forged = {"x-forwarded-host": "elsewhere.test", "x-forwarded-prefix": "/elsewhere"}
    room = proxy.request("POST", "/api/rooms", json={"game": "top-race"}, headers=forged).json()
    assert room["url"] == f"{proxy.url}/r/{room['code']}"
    assert f'content="{room["url"]}"' in proxy.request("GET", f"/r/{room['code']}").text
    for path in (f"/join?code={room['code'].lower()}", f"/r/{room['code']}/"):
        assert proxy.request("GET", path).next_request.url.path == f"{proxy.path}/r/{room['code']}"


def test_the_largest_record_gets_through(proxy):
    record = recorded("black-friday", 2)
    padded = json.dumps(record).ljust(MAX_RECORD_BYTES)
    assert proxy.request("POST", "/api/records", content=padded).json() == record


@second_loopback
def test_limits_count_each_visitor_whatever_address_they_claim(proxy):
    def guess(source, claimed):
        headers = {"x-forwarded-for": f"127.9.9.{claimed}"}
        return proxy.request("GET", "/r/nothing", source=source, headers=headers).status_code

    # The server is shared, so each proxy has visitors of its own.
    guesser, neighbour = (f"127.{proxy.port // 256}.{proxy.port % 256}.{n}" for n in (2, 3))
    assert [guess(guesser, n) for n in range(WRONG_CODES + 1)] == [404] * WRONG_CODES + [429]
    assert guess(neighbour, 0) == 404


@second_loopback
def test_caddy_spreads_visitors_over_replicas_and_play_outlives_one(
    open_page, redis_process, tmp_path
):
    addresses = ("127.0.0.1", "127.0.0.2")
    settings = {"redis_url": redis_process.url, "trusted_proxies": "*", "metrics_token": "secret"}
    first, second = (ServerProcess(tmp_path / a, "--host", a, **settings) for a in addresses)
    second.port, second.url = first.port, f"http://{addresses[1]}:{first.port}"
    with (
        first,
        second,
        resolver(*addresses) as port,
        Caddy(tmp_path / "caddy", first.port, resolver_port=port) as caddy,
    ):
        host, friend = meet_and_move(open_page, caddy)
        token = {"authorization": "Bearer secret"}
        scrapes = [caddy.request("GET", "/metrics", headers=token).text for _ in range(25)]
        starts = {text.partition("\nprocess_start_time_seconds ")[2].split()[0] for text in scrapes}
        assert len(starts) == 2
        # Whichever of them the two were on, each socket is cut at least once.
        for replica, text in ((first, "Still here"), (second, "Me too")):
            replica.kill()
            assert all(caddy.request("GET", "/readyz").is_success for _ in range(5))
            pages.say(host, text)
            pages.open_chat(friend)
            expect(friend.locator(".chat-history").get_by_text(text)).to_be_visible()
            replica.start()
        for page in (host, friend):
            page.context.close()
