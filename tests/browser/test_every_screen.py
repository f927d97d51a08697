"""On every screen, all words come from the catalogue; and dialogs and states are accessible.

One tour of the screenshots' scenes serves both, since getting to a screen is most of the work.
"""

import calendar
import re

import pytest

import engines
from app.web.languages import PSEUDO
from tests.browser import pages
from tests.screenshots import games, rooms, site
from tests.screenshots.capture import AT_REST
from tests.support.chromium import LAPTOP, PHONE, assert_accessible
from tests.support.english_locators import english_locators

# Everything that is shown or read out, but for what is marked as a name, an address or a quotation.
UNTRANSLATED_TEXT = """() => {
    const verbatim = "script, noscript, [translate=no], .chat-line";
    const texts = [document.title];
    const worded = ["aria-label", "aria-valuetext", "title", "alt", "placeholder", "data-empty"];
    for (const element of document.querySelectorAll("body *")) {
        if (element.closest(verbatim)) continue;
        for (const name of worded) {
            texts.push(element.getAttribute(name) ?? "");
        }
        texts.push(...[...element.childNodes].map((node) => node.nodeType === 3 ? node.data : ""));
    }
    return texts.map((text) => text.replace(/\\u2068[^\\u2069]*\\u2069/g, ""));
}"""
# The product's name, and what `Intl` and Babel write for a language that they take for English.
DATE_WORDS = [*calendar.day_name, *calendar.month_name[1:], *calendar.month_abbr[1:]]
NOT_FROM_THE_CATALOGUE = re.compile(
    rf"Race Night|\b(and|or|at|AM|PM|{'|'.join(DATE_WORDS)})\b|\d (min|hr|days?)\b"
)


def english_on(page):
    texts = page.evaluate(UNTRANSLATED_TEXT)
    return {
        text for text in texts if re.search("[A-Za-z]{2}", NOT_FROM_THE_CATALOGUE.sub("", text))
    }


class ScreenChecker:
    """Stands in for the `Screenshotter`, and notes the English on each page that it is shown."""

    def __init__(self, open_page, server, accessible_at):
        self._open_page, self.server, self._accessible_at = open_page, server, accessible_at
        self.english, self.pages_read = set(), 0

    def open(self, url=None, **options):
        page = self._open_page(locale=PSEUDO, **options)
        # For the cookie, since Playwright's locale does not reach the service worker's request.
        page.request.get(f"{self.server.url}/learn?lang={PSEUDO}")
        if url:
            page.goto(url)
        return page

    def capture(self, page, name, whole=False, scripts=True):
        pages.ignore_console_errors(page, "the server responded with a status")
        if scripts:
            self.english |= {f"{name}: {text}" for text in english_on(page)}
            self.pages_read += 1
        for width, height in self._accessible_at:
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate(AT_REST)
            assert_accessible(page)


SETS = {
    name: scenes
    for name, scenes in {**site.SETS, **rooms.SETS, **games.SETS}.items()
    if not name.endswith("-tracks")
}
# The other sets' screens are checked for accessibility where they are tested.
ACCESSIBLE_AT = {
    **dict.fromkeys(rooms.TOURS, (LAPTOP, PHONE)),
    **{f"{game}-dialogs": (LAPTOP,) for game in engines.GAMES},
}


@pytest.mark.parametrize("name", SETS)
def test_each_screen_is_translated_and_accessible(server, open_page, name):
    checker = ScreenChecker(open_page, server, ACCESSIBLE_AT.get(name, ()))
    with english_locators(PSEUDO):
        SETS[name](checker)
    assert checker.pages_read
    assert not checker.english, "\n".join(sorted(checker.english))


def test_the_search_for_english_finds_it_on_an_english_page(server, open_page):
    assert "Create a room" in english_on(open_page(server.url))
