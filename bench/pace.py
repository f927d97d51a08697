"""How long a player waits in a game against bots, and how often they tap."""

# The test tools that this borrows have no annotations.
# mypy: allow-untyped-calls

import tempfile
from collections.abc import Callable
from typing import Any

from playwright.sync_api import Locator, Page, sync_playwright

from app.settings import Settings
from bench.markdown import heading, row
from tests.browser.pages import button, set_up_room, wait_for_table
from tests.browser.players import (
    black_friday,
    deciding,
    dynamic_racing,
    play_to_the_end,
    top_race,
)
from tests.support import chromium
from tests.support.input_devices import Touch
from tests.support.processes import ServerProcess

# Adds up the time in which the page offers no decision, until the finale begins.
_STOPWATCH = """{
  window.waited = 0;
  let last = performance.now();
  setInterval(() => {
    const now = performance.now();
    if (!document.querySelector("[data-decision], .finale, .results")) waited += now - last;
    last = now;
  }, 20);
}"""
_IN_AUCTION = """() => document.querySelector('[data-decision="auction"]') ? "decision"
    : !document.querySelector(".tr-current-lot")?.checkVisibility() && "over" """


class CountedTaps:
    def __init__(self) -> None:
        self.count = 0

    def press(self, control: Locator) -> None:
        self.count += 1
        Touch().press(control)


def finish_each_card(page: Page, taps: CountedTaps) -> None:
    """Choose a card, and leave its destinations to "Finish for me"."""
    if not page.locator('[data-decision="play"]').count():
        top_race.take_turn(page, taps)
        return
    with deciding(page):
        taps.press(page.locator(".tr-hand-card").first)
        if (finish := button(page, "Finish for me")).count():
            taps.press(finish)
        else:
            top_race.drive(page, taps)


def end_turns_automatically(page: Page, taps: CountedTaps) -> None:
    if (auto_end := page.locator('.dr-auto-end[aria-pressed="false"]:visible')).count():
        taps.press(auto_end)
    dynamic_racing.take_turn(page, taps)


PLAYERS: dict[str, tuple[str, Callable[[Page, CountedTaps], object]]] = {
    "Top Race, choosing every flag": ("top-race", top_race.take_turn),
    'Top Race, with "Finish for me"': ("top-race", finish_each_card),
    "Dynamic Racing, ending every turn": ("dynamic-racing", dynamic_racing.take_turn),
    'Dynamic Racing, with "Auto end"': ("dynamic-racing", end_turns_automatically),
    "Black Friday": ("black-friday", black_friday.take_turn),
}


def _sit_down(browser: Any, server: Any, game: str, bots: int) -> Page:
    page: Page = chromium.new_page(browser, chromium.PHONE, touch=True, motion=True)
    page.goto(set_up_room(server, game, bots=bots).link("Ann"))
    wait_for_table(page)
    page.set_default_timeout(120_000)
    page.evaluate(_STOPWATCH)
    return page


def report() -> None:
    bot_delay = Settings.model_fields["bot_delay"].default
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(folder, bot_delay=bot_delay) as server,
        sync_playwright() as playwright,
        chromium.launch(playwright) as browser,
    ):
        heading("One game against three `normal` bots", "Seconds of waiting", "Taps")
        for name, (game, take_turn) in PLAYERS.items():
            page, taps = _sit_down(browser, server, game, bots=3), CountedTaps()
            play_to_the_end(page, take_turn, taps)
            row(name, f"{page.evaluate('waited') / 1000:.0f}", taps.count)
            page.context.close()

        page, taps = _sit_down(browser, server, "top-race", bots=5), CountedTaps()
        while page.wait_for_function(_IN_AUCTION).json_value() == "decision":
            top_race.take_turn(page, taps)
        waited = f"{page.evaluate('waited') / 1000:.0f}"
        row("Top Race's auction alone, against five", waited, taps.count)
