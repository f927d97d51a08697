"""How long a player waits for a room's page on a slow phone connection."""

# The test tools that this borrows have no annotations.
# mypy: allow-untyped-calls

import tempfile
from base64 import b64encode
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from hashlib import sha256
from pathlib import Path
from statistics import median
from subprocess import check_output
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

import engines
from bench.markdown import heading, met, row
from bench.slow_network import SlowNetwork
from tests.browser.pages import set_up_room
from tests.hosting.proxies import NAME, Caddy, resolver
from tests.support import chromium
from tests.support.processes import ServerProcess

LOBBY_WAIT_MS = 5000
PLAYERS = 4

# Notes when each thing was first painted, and the last press, in milliseconds since the link.
_STOPWATCH = """{
  const selectors = { nameField: ".name-form input", table: ".table-controls > *" };
  window.times = {};
  addEventListener("click", (event) => (times.press = event.timeStamp), true);
  for (const [name, selector] of Object.entries(selectors)) {
    const check = () => {
      if (!document.querySelector(selector)?.checkVisibility()) requestAnimationFrame(check);
      // A timer that is set in an animation frame fires once that frame has been drawn.
      else setTimeout(() => (times[name] = performance.now()));
    };
    requestAnimationFrame(check);
  }
}"""


@dataclass(frozen=True)
class Testbed:
    """A server, and a slow network to it by plain http and through Caddy."""

    browser: Browser
    server: Any
    http: SlowNetwork
    https: SlowNetwork

    def new_page(self) -> Page:
        """Open a phone's browser with an empty cache."""
        # Not `chromium.new_page`, which would have Python woken for every request.
        width, height = chromium.PHONE
        context = self.browser.new_context(
            viewport={"width": width, "height": height}, has_touch=True, is_mobile=True
        )
        context.add_init_script(_STOPWATCH)
        return context.new_page()

    def link(self, scheme: str, direct_link: str) -> str:
        """Turn a link to the server into one that leads through the slow network."""
        port = (self.https if scheme == "https" else self.http).port
        return direct_link.replace(self.server.url, f"{scheme}://{NAME}:{port}")


def _time_of(page: Page, name: str) -> float:
    """Wait for one of the stopwatch's times, and return it in seconds."""
    milliseconds: float = page.wait_for_function(
        "(name) => times[name]", arg=name, polling=200
    ).json_value()
    return milliseconds / 1000


def time_invitation(testbed: Testbed, game: str) -> list[float]:
    """Time a guest's name field, and the table from the press of Start, over plain http."""
    room = set_up_room(testbed.server, game, bots=PLAYERS - 1, started=False)
    guest = testbed.new_page()
    guest.goto(testbed.link("http", room.url), wait_until="commit")
    name_field = _time_of(guest, "nameField")
    guest.context.close()
    testbed.http.close_connections()

    host = testbed.new_page()
    host.goto(testbed.link("http", room.link("Ann")), wait_until="commit")
    start = host.get_by_role("button", name="Start the game")
    start.wait_for()
    host.wait_for_timeout(LOBBY_WAIT_MS)
    start.tap()
    table = _time_of(host, "table") - _time_of(host, "press")
    host.context.close()
    return [name_field, table]


def time_running_table(testbed: Testbed, game: str) -> list[float]:
    """Time a seated player's table through Caddy: cold, warm, and warm on new connections."""
    room = set_up_room(testbed.server, game, bots=PLAYERS - 1)
    page = testbed.new_page()

    def visit() -> float:
        page.goto(testbed.link("https", room.link("Ann")), wait_until="commit")
        seconds = _time_of(page, "table")
        page.wait_for_load_state()
        page.goto("about:blank")
        return seconds

    cold, warm = visit(), visit()
    testbed.https.close_connections()
    reconnected = visit()
    page.context.close()
    return [cold, warm, reconnected]


# Each measurement, with the name and the target in seconds of each time that it returns.
MEASUREMENTS: dict[Callable[[Testbed, str], list[float]], list[tuple[str, float]]] = {
    time_invitation: [
        ("Link to a name field, over plain http", 1.0),
        ("Start to table, after 5 s in the lobby, over plain http", 0.5),
    ],
    time_running_table: [
        ("Link to a running table, behind Caddy", 2.5),
        ("The same, with a warm cache", 1.2),
        ("The same, with a warm cache but no open connection", 1.2),
    ],
}


def _trust_flag(key: Path) -> str:
    """Have Chromium trust this key. It caches nothing from a site whose errors it only ignores."""
    public_key = check_output(["openssl", "pkey", "-in", key, "-pubout", "-outform", "der"])
    return (
        f"--ignore-certificate-errors-spki-list={b64encode(sha256(public_key).digest()).decode()}"
    )


def report(runs: int) -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(Path(folder, "server")) as server,
        resolver("127.0.0.1") as resolver_port,
        Caddy(Path(folder, "caddy"), server.port, resolver_port=resolver_port) as caddy,
        SlowNetwork(server.port) as http,
        SlowNetwork(caddy.port) as https,
        sync_playwright() as playwright,
    ):
        testbed = Testbed(chromium.launch(playwright, _trust_flag(caddy.key)), server, http, https)
        heading(f"Seconds, median of {runs}", *engines.GAMES, "Target", "Met")
        for measure, targets in MEASUREMENTS.items():
            by_game = [_medians(partial(measure, testbed, game), runs) for game in engines.GAMES]
            for (name, target), times in zip(targets, zip(*by_game, strict=True), strict=True):
                row(name, *(f"{time:.2f}" for time in times), target, met(max(times) <= target))
        testbed.browser.close()


def _medians(measure: Callable[[], list[float]], runs: int) -> list[float]:
    return [median(times) for times in zip(*(measure() for _ in range(runs)), strict=True)]
