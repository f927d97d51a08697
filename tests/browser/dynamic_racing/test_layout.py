"""Everything fits, on every screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.dynamic_racing.controls import (
    GAME,
    NAMES,
    PHONES,
    card,
    control,
    race,
)
from tests.browser.pages import (
    button,
    expect_decision,
    set_up_room,
)
from tests.browser.scripted_room import ScriptedRoom
from tests.engines.dynamic_racing.builders import car
from tests.screenshots.capture import find_flaws
from tests.support.chromium import assert_accessible

SIZES = [*PHONES, (1366, 768), (1920, 1080)]


def test_the_longest_hand_shows_whole_on_a_small_phone(cockpit):
    page, _ = cockpit(race(car(8, "0112345SSTT")), size=SIZES[0], touch=True)
    cards = page.locator(".dr-hand .card")
    expect(cards).to_have_count(8)
    for each in [*cards.all(), control(page, "commit")]:
        expect(each).to_be_in_viewport(ratio=0.99)
        assert each.bounding_box()["width"] >= 44


@pytest.mark.parametrize("path", ["", "/tv"], ids=["room", "television"])
def test_the_revealed_cards_show_whole_and_hide_none_of_the_board(server, open_page, path):
    game = race(car(8, "12SSSTT", gear=4), *(car(-n) for n in range(1, 8))).drive(4, "1SSS")
    page = open_page()
    ScriptedRoom(
        page,
        set_up_room(server, GAME, names=NAMES[: len(game.cars)], bots=0).url + path,
        game.match,
    )
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator(".dr-played .card")).to_have_count(7)
        expect(page.locator(".dr-reveal")).to_be_in_viewport(ratio=0.99)
        page.wait_for_function("""() => {
            const [a, b] = [".dr-reveal", ".viewport"].map(
                (part) => document.querySelector(part).getBoundingClientRect());
            return a.bottom <= b.top || a.right <= b.left;
        }""")


@pytest.mark.parametrize("decision", ["plan", "react"])
def test_a_full_table_fits_every_screen(cockpit, decision):
    rivals = [car(position) for position in (22, 28, 30, 31, 32, 33, 35)]
    game = race(car(17, "1235SST", discard="T"), *rivals)
    page, _ = cockpit(game.drive(1, "5") if decision == "react" else game)
    expect_decision(page, decision)
    expect(page.locator(".dr-extras button")).to_have_count(4 if decision == "react" else 0)
    if decision == "react":
        control(page, "accelerate").click()
    # The tip is left up, since it must push nothing off the screen either.
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        assert find_flaws(page) == []
        if width in (320, 1366):
            assert_accessible(page)


def test_seven_cards_and_the_race_length_show_on_the_smallest_phone(cockpit):
    page, _ = cockpit(race(car(8, "01234ST")), size=PHONES[0], touch=True)
    button(page, "No tips").click()
    assert len({each.bounding_box()["y"] for each in page.locator(".dr-hand .card").all()}) == 1
    expect(card(page, "turbo").locator(".card-face")).to_have_css("filter", "none")
    expect(page.locator(".dr-pit")).to_be_in_viewport(ratio=0.99)
    expect(page.locator(".dr-pit")).to_contain_text("Lap 1 of 2 84 to go")

    page.emulate_media(forced_colors="active", color_scheme="dark")
    expect(card(page, "4").locator(".card-face")).to_have_css(
        "background-color", "rgb(251, 245, 233)"
    )
