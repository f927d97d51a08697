import pytest
from playwright.sync_api import expect

from tests.browser.dynamic_racing.controls import (
    GAME,
    NAMES,
)
from tests.browser.pages import (
    set_up_room,
)
from tests.browser.scripted_room import ScriptedRoom


@pytest.fixture
def cockpit(server, open_page):
    """Ann's page, in seat 0 of a race that was set up by hand."""

    def sit_in(race, **options):
        room = set_up_room(server, GAME, names=NAMES[: len(race.cars)], bots=0)
        page = open_page(**options)
        scripted = ScriptedRoom(page, room.link("Ann"), race.match)
        expect(page.locator(".road")).to_be_visible()
        return page, scripted

    return sit_in
