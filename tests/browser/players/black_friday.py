"""Plays Black Friday through the page: flat out to the far end and back, taking any chip."""

from playwright.sync_api import expect


def take_turn(page, use):
    """Make one decision, if the page offers one. Returns once the page has taken it."""
    controls = page.locator("[data-decision]")
    if not controls.count():
        return False
    choices = controls.locator("[data-choice]")
    choice = choices.last if controls.get_attribute("data-decision") == "reveal" else choices.first
    use.press(choice)
    expect(choice).to_have_attribute("aria-pressed", "true")
    commit = controls.locator(".bf-commit")
    pressed = commit.element_handle()
    use.press(commit)
    page.wait_for_function("button => !button.isConnected", arg=pressed)
    return True
