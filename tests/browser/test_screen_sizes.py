"""On every phone, no control of a decision is covered, clipped or too small."""

import pytest

import engines
from tests.browser.scripted_room import ScriptedRoom
from tests.screenshots.capture import NAMES, PHONES, find_flaws
from tests.screenshots.games import choose, full_room, show
from tests.screenshots.positions import decisions
from tests.support.chromium import assert_accessible


def flaws_on_each_phone(page):
    for width, height in PHONES:
        page.set_viewport_size({"width": width, "height": height})
        yield from (f"{width}x{height}: {flaw}" for flaw in find_flaws(page))


@pytest.mark.parametrize("game", engines.GAMES)
def test_every_decision_at_a_full_table_fits_every_phone(server, open_page, game):
    page, kinds = open_page(size=PHONES[0], touch=True), decisions(game)
    link = full_room(server, game).link(NAMES[0])
    table = ScriptedRoom(page, link, next(iter(kinds.values())).match)
    flaws = []
    for kind, moment in kinds.items():
        show(table, page, moment)
        flaws += [f"{kind}, with its tip, {flaw}" for flaw in flaws_on_each_phone(page)]
        choose(table, page, moment)
        flaws += [f"{kind}, chosen, {flaw}" for flaw in flaws_on_each_phone(page)]
        assert_accessible(page)
    assert not flaws, "\n".join(flaws)


def test_a_control_that_is_covered_or_clipped_is_found(open_page):
    page = open_page()
    page.set_content(
        """<style>button { width: 60px; height: 60px }</style>
        <div class="table-controls" style="height: 100px; width: 70px; overflow: hidden">
          <button class="covered"></button><button class="clipped"></button>
          <div class="lid" style="position: fixed; top: 0; width: 90px; height: 30px"></div>
        </div>"""
    )
    assert find_flaws(page) == ["button.covered is covered by div.lid", "button.clipped is clipped"]
