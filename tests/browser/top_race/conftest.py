import pytest

from tests.browser.pages import (
    expect_decision,
    set_up_room,
)
from tests.browser.scripted_room import ScriptedRoom
from tests.browser.top_race.helpers import GAME, NAMES, at, card_that


@pytest.fixture
def open_scripted(server, open_page):
    def open_(match, **options):
        room = set_up_room(server, GAME, names=NAMES, bots=0)
        page = open_page(**options)
        table = ScriptedRoom(page, room.link("Ann"), match)
        expect_decision(page, match.state.phase)
        return page, table

    return open_


@pytest.fixture
def card_in_hand(open_scripted):
    """Ann is to play, and holds a card for which `card_that` is true."""

    def open_(first="move", choices="destinations", **options):
        match = at("play", lambda match: card_that(match, first, choices))
        return (*open_scripted(match, **options), *card_that(match, first, choices))

    return open_
