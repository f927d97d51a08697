"""Every word comes from the catalogue, and a browser may translate the page itself."""

import re

import pytest
from playwright.sync_api import Locator, Page, expect

import engines
from app.web.languages import PSEUDO
from app.web.pseudo_language import ACCENTED
from tests.browser import pages
from tests.browser.pages import button, set_up_room
from tests.browser.scripted_room import ScriptedRoom
from tests.screenshots import games, rooms, site
from tests.screenshots.positions import moments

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
NOT_FROM_THE_CATALOGUE = re.compile(r"Race Night|\b(and|or)\b")
# What a page translator does to each text node.
SWAP_TEXT_FOR_FONT_ELEMENTS = """() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes) {
        if (node.parentElement.closest("[translate=no], svg, option, script")) continue;
        const font = Object.assign(document.createElement("font"), { textContent: node.data });
        node.replaceWith(font);
    }
}"""


def english_on(page):
    texts = page.evaluate(UNTRANSLATED_TEXT)
    return {
        text for text in texts if re.search("[A-Za-z]{2}", NOT_FROM_THE_CATALOGUE.sub("", text))
    }


def in_either_language(english, exact):
    """A pattern for this text as it is, or as the pseudo-language has it."""
    letters = (
        f"[{each}{ACCENTED[each]}][{ACCENTED[each.lower()]}]*"
        if each in ACCENTED
        else re.escape(each)
        for each in english
    )
    pattern = "".join(letters).replace("/", "\\/")
    return re.compile(f"^\\s*{pattern}\\s*$") if exact else re.compile(pattern, re.IGNORECASE)


@pytest.fixture
def english_locators(monkeypatch):
    """Lets the screenshots' tours find a control by its English name, in any language."""

    def translating(method, keyword):
        def find(self, *args, **options):
            exact = options.get("exact")
            if keyword is None:
                args = (in_either_language(args[0], exact),)
            elif isinstance(options.get(keyword), str):
                options[keyword] = in_either_language(options[keyword], exact)
            return method(self, *args, **options)

        return find

    keywords = {
        "get_by_role": "name",
        "get_by_label": None,
        "get_by_text": None,
        "filter": "has_text",
    }
    for owner in (Page, Locator):
        for name, keyword in keywords.items():
            if hasattr(owner, name):
                monkeypatch.setattr(owner, name, translating(getattr(owner, name), keyword))


class EnglishFinder:
    """Stands in for the `Screenshotter`, and notes the English on each page that it is shown."""

    def __init__(self, open_page, server):
        self._open_page, self.server = open_page, server
        self.english, self.pages_read = set(), 0

    def open(self, url=None, **options):
        return self._open_page(url, locale=PSEUDO, **options)

    def capture(self, page, name, whole=False, scripts=True):
        pages.ignore_console_errors(page, "the server responded with a status")
        if scripts:
            self.english |= {f"{name}: {text}" for text in english_on(page)}
            self.pages_read += 1


SETS = {
    name: scenes
    for name, scenes in {**site.SETS, **rooms.SETS, **games.SETS}.items()
    if not name.endswith("-tracks")
}


@pytest.mark.parametrize("scenes", SETS.values(), ids=SETS)
def test_no_english_is_left_in_the_pseudo_language(server, open_page, english_locators, scenes):
    finder = EnglishFinder(open_page, server)
    scenes(finder)
    assert finder.pages_read
    assert not finder.english, "\n".join(sorted(finder.english))


def test_the_search_for_english_finds_it_on_an_english_page(server, open_page):
    assert "Create a room" in english_on(open_page(server.url))


@pytest.mark.parametrize("game", engines.GAMES)
def test_the_table_goes_on_after_a_browser_has_translated_it(server, open_page, game):
    page, match = open_page(), moments(game)[-1].match
    table = ScriptedRoom(page, games.full_room(server, game).link(games.NAMES[0]), match)
    expect(page.locator("[data-decision]")).to_be_visible()
    page.evaluate(SWAP_TEXT_FOR_FONT_ELEMENTS)
    while not match.over:
        match.play(match.waiting[0], match.legal_actions(match.waiting[0])[-1])
    table.cut_to(match)
    expect(page.locator(".table-line")).to_have_text(
        re.compile("^The (race is over|store has closed)$")
    )


def test_names_and_the_room_code_are_marked_as_not_to_be_translated(server, open_page):
    room = set_up_room(server, "black-friday", names=("Rose", "Baker"), started=False)
    page = open_page(room.link("Baker"))
    expect(button(page, "Copy link")).to_be_visible()
    page.evaluate(SWAP_TEXT_FOR_FONT_ELEMENTS)
    translated = " ".join(page.locator("font").all_text_contents())
    assert "to start the game" in translated
    assert not re.search(f"Rose|Baker|{room.code[:3]} {room.code[3:6]}", translated)
