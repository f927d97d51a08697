"""Each language fits a small phone, and a device can change its own in mid-move."""

import json
import re

import pytest
from playwright.sync_api import expect

import engines
from app.web.languages import ENGLISH, language_names
from tests.browser.pages import button, open_menu, open_record_file, set_up_room
from tests.browser.players.lesson import COMMIT, answer, current_step
from tests.browser.scripted_room import ScriptedRoom
from tests.screenshots.capture import NAMES, find_flaws
from tests.screenshots.games import choose, full_room, show
from tests.screenshots.positions import decisions
from tests.support.english_locators import english_locators
from tests.support.input_devices import Mouse
from tests.support.records import recorded


@pytest.mark.parametrize("language", [tag for tag in language_names() if tag != ENGLISH])
def test_each_kind_of_decision_fits_a_small_phone_and_can_be_played(server, open_page, language):
    context, flaws = open_page(size=(360, 640), touch=True, locale=language).context, []
    for game in engines.GAMES:
        page, kinds = context.new_page(), decisions(game)
        first = next(iter(kinds.values()))
        table = ScriptedRoom(page, full_room(server, game).link(NAMES[0]), first.match.copy())
        expect(page.locator("html")).to_have_attribute("lang", language)
        with english_locators(language):
            for kind, moment in reversed(kinds.items()):
                show(table, page, moment)
                flaws += [f"{game}, {kind}: {flaw}" for flaw in find_flaws(page)]
                choose(table, page, moment)
                flaws += [f"{game}, {kind}, chosen: {flaw}" for flaw in find_flaws(page)]
        page.locator(COMMIT).first.tap()
        assert table.until_sent(1)[0] == first.advice()
        page.close()
    assert not flaws, "\n".join(flaws)


def test_the_switch_keeps_the_seat_and_the_selection_and_changes_only_this_device(
    server, open_page
):
    room = set_up_room(server, "black-friday", names=("Ann", "Bo"))
    ann, bo = open_page(room.link("Ann")), open_page(room.link("Bo"), locale="fr-CA")
    ann.locator('[data-key="play-2"]').click()
    open_menu(ann).get_by_label("Language").select_option("Deutsch")

    expect(ann.locator("html")).to_have_attribute("lang", "de")
    expect(ann.locator('[data-key="play-2"]')).to_have_attribute("aria-pressed", "true")
    # What is shared from the address bar does not impose the language.
    expect(ann).to_have_url(room.url)
    expect(button(bo, "Règles")).to_be_visible()
    ann.goto(server.url)
    expect(ann.get_by_label("Sprache")).to_have_value("de")


def test_a_guided_game_goes_on_from_its_step_in_another_language(server, open_page):
    page = open_page(f"{server.url}/learn/black-friday")
    answer(page, Mouse(), button(page, "Let\u2019s play"))
    step = current_step(page)
    page.get_by_label("Language").select_option("uk")
    expect(page.locator(".guide-words")).to_contain_text(re.compile("[\u0430-\u044f]{4}"))
    assert current_step(page) == step


def test_a_replay_from_a_file_stays_at_its_move_in_another_language(server, open_page):
    page = open_page(f"{server.url}/replays")
    record = recorded("black-friday", 2, moves=12)
    open_record_file(page, json.dumps(record))
    page.get_by_label("Whose view").select_option(index=2)
    page.get_by_role("slider").press("End")
    page.get_by_label("Language").select_option("es")
    expect(page.locator("html")).to_have_attribute("lang", "es")
    expect(page.get_by_role("slider")).to_have_value(str(len(record["steps"])))
    assert page.locator(".replay-viewpoint select").evaluate("list => list.selectedIndex") == 2
