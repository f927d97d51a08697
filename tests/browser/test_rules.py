"""The rules, on their own page and beside the table."""

import pytest
from playwright.sync_api import expect

import engines
from tests.screenshots.capture import find_flaws
from tests.support.chromium import assert_accessible


@pytest.mark.parametrize("game", engines.GAMES)
def test_a_rules_page_draws_every_picture_marks_rulings_and_gives_credit(server, open_page, game):
    page = open_page(f"{server.url}/rules/{game}", size=(320, 550))
    expect(page.locator(".rules-cover > *")).to_be_visible()
    figures = page.locator("figure[data-picture]").count()
    assert page.locator(".rules-picture > *").count() == figures > 0
    expect(page.locator(".ruling").first).to_contain_text("House ruling")
    expect(page.get_by_role("article")).to_contain_text(engines.GAMES[game].credit)
    assert not find_flaws(page)
    assert_accessible(page)
