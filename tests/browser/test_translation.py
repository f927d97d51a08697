"""A browser may translate the page itself."""

import re

import pytest
from playwright.sync_api import expect

import engines
from tests.browser.pages import button, set_up_room
from tests.browser.scripted_room import ScriptedRoom
from tests.screenshots import games
from tests.screenshots.positions import moments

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
