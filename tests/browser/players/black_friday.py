"""Plays Black Friday through the page: flat out to the far end and back, taking any chip."""

from playwright.sync_api import expect

from tests.browser.players import deciding


def take_turn(page, use):
    with deciding(page) as kind:
        choices = page.locator("[data-choice]")
        choice = choices.last if kind == "reveal" else choices.first
        use.press(choice)
        expect(choice).to_have_attribute("aria-pressed", "true")
        use.press(page.locator(".bf-commit"))
    return kind
