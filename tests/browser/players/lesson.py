"""Takes a guided game through the page, doing what the guide suggests."""

from playwright.sync_api import expect

ASKING = ".lesson[data-step]:not([data-busy])"
COMMIT = '.table-controls [data-key="commit"], .tr-bid-buttons .primary'


def current_step(page):
    """Waits until the guide has spoken, and returns the step's id and kind."""
    return page.locator(ASKING).evaluate("({dataset}) => [dataset.step, dataset.kind]")


def answer(page, use, control):
    """Press the control that answers this step, and wait until the server has had the answer."""
    with page.expect_response("**/lesson"):
        use.press(control)


def follow_the_guide(page, use):
    """Yields each step's id before it is answered, and ends at the last."""
    while True:
        step, kind = current_step(page)
        yield step
        if kind == "end":
            return
        if kind == "decision":
            use.press(page.locator(".guide-show"))
        control = page.locator(
            {"decision": COMMIT, "look": '[data-key="ready"]'}.get(kind, ".guide-actions .primary")
        )
        expect(control).to_be_enabled()
        answer(page, use, control)
