"""Plays Black Friday through the page: flat out to the far end and back, taking any chip."""


def take_turn(page, use):
    """Make one decision, if the page offers one."""
    controls = page.locator("[data-decision]")
    if not controls.count():
        return False
    choices = controls.locator("[data-choice]")
    use.press(
        choices.last if controls.get_attribute("data-decision") == "reveal" else choices.first
    )
    use.press(controls.locator(".bf-commit"))
    return True
