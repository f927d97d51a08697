"""How smoothly a browser draws the table: the time between frames while cars move."""

# The test tools that this borrows have no annotations.
# mypy: allow-untyped-calls

import tempfile
from collections.abc import Iterator
from itertools import count, islice
from statistics import quantiles
from typing import Any

from playwright.sync_api import Page, sync_playwright

import engines
from bench.markdown import heading, met, row
from tests.browser.pages import set_up_room, wait_for_table
from tests.browser.scripted_room import ScriptedRoom
from tests.support import chromium
from tests.support.processes import ServerProcess

THROTTLE = 4
BOT_DELAY = 0.9
SIX_CAR_MOVES = 4
SCREENS: dict[str, dict[str, Any]] = {
    "1366x768": {"size": chromium.LAPTOP},
    "390x844": {"size": chromium.PHONE, "touch": True},
}

_WATCH_FRAMES = """async (enough) => {
  const [root] = document.querySelector("script[type=module]").src.match(/.*\\/static\\/\\w+\\//);
  const { Car } = await import(`${root}road/car.js`);
  const [all, busy, moved] = [[], [], new Set()];
  let [moving, changed] = [0, false];
  for (const name of ["drive", "spin", "slide"]) {
    const move = Car.prototype[name];
    Car.prototype[name] = function (to) {
      moved.add(this);
      [moving, changed] = [moving + 1, true];
      return move.call(this, to).finally(() => ([moving, changed] = [moving - 1, true]));
    };
  }
  const nextFrame = () => new Promise(requestAnimationFrame);
  const giveUp = performance.now() + 180_000;
  let [last, justChanged] = [await nextFrame(), false];
  while (busy.length < enough || moved.size < 6 || moving) {
    if (last > giveUp) throw new Error(`Only ${moved.size} cars moved, in ${all.length} frames`);
    const now = await nextFrame();
    if (moved.size) all.push(now - last);
    // What a move's start or end changes on the page is painted in the frame after.
    if (moving || changed || justChanged) busy.push(now - last);
    [last, justChanged, changed] = [now, changed, false];
  }
  return [all, busy];
}"""


def frame_times(page: Page, server: Any, game: str, frames: int) -> list[list[float]]:
    """Measure the milliseconds between frames until each of six bots' cars has moved.

    Returns two lists: all frames, and those without the pauses between one car and the next.
    """
    options = {"stockmarket": True} if "stockmarket" in engines.GAMES[game].options else {}
    page.goto(set_up_room(server, game, names=(), bots=6, **options).url)
    wait_for_table(page)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
    times: list[list[float]] = page.evaluate(_WATCH_FRAMES, frames)
    page.context.close()
    return times


def six_car_moves() -> Iterator[tuple[engines.Match, int, list[engines.Action]]]:
    """Top Race matches in which a rival of seat 0 is to move all six cars, with its actions."""
    for seed in count():
        match, bot = engines.new_match("top-race", 6, seed), engines.Bot("normal", seed)
        while not match.over:
            before, seat = match.copy(), match.waiting[0]
            actions: list[engines.Action] = []
            moved: set[str] = set()
            while not actions or match.view(seat)["card"]:
                actions.append(bot.choose(match.view(seat), match.legal_actions(seat)))
                events = match.play(seat, actions[-1])
                moved |= {e["car"] for e in events if e["type"] == "move" and e["path"]}
            if seat != 0 and len(moved) == 6:
                yield before, seat, actions
                break


def player_frame_times(page: Page, server: Any) -> list[list[float]]:
    """The same two lists for a seated player of Top Race, while rivals play six-car cards."""
    moves = list(islice(six_car_moves(), SIX_CAR_MOVES))
    room = set_up_room(server, "top-race", names=list("ABCDEF"), bots=0)
    table = ScriptedRoom(page, room.link("A"), moves[0][0])
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
    times: list[list[float]] = [[], []]
    for match, seat, actions in moves:
        table.cut_to(match)
        page.wait_for_timeout(2000)
        page.evaluate(f"() => {{ window.frameTimes = ({_WATCH_FRAMES})(0); }}")
        for action in actions:
            page.wait_for_timeout(1000 * BOT_DELAY)
            table.play(seat, action)
        for kept, new in zip(times, page.evaluate("window.frameTimes"), strict=True):
            kept.extend(new)
    page.context.close()
    return times


def _report_times(subject: str, screen: str, times: list[list[float]]) -> None:
    p95, busy = (quantiles(each, n=20)[-1] for each in times)
    row(subject, screen, f"{len(times[0]):,}", f"{p95:.1f}", met(p95 < 33), f"{busy:.1f}")


def report(frames: int) -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(folder, bot_delay=BOT_DELAY) as server,
        sync_playwright() as playwright,
    ):
        browser = chromium.launch(playwright)
        columns = ("Screen", "Frames", "p95, ms", "Under 33", "p95 without the pauses")
        heading(f"CPU throttled {THROTTLE} x", *columns)
        for screen, options in SCREENS.items():
            page = chromium.new_page(browser, motion=True, **options)
            _report_times("top-race, a player", screen, player_frame_times(page, server))
        for game in (game.id for game in engines.GAMES.values() if "track" in game.options):
            for screen, options in SCREENS.items():
                page = chromium.new_page(browser, motion=True, **options)
                _report_times(game, screen, frame_times(page, server, game, frames))
        browser.close()
