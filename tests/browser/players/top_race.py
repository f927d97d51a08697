"""Plays Top Race through the page: never bids, and takes the first of whatever is offered."""

from tests.browser.players import deciding

USABLE = 'button:not([aria-disabled="true"])'
UP, DOWN = (f'{USABLE}[data-key$="-{way}"]' for way in ("up", "down"))


def take_turn(page, use):
    with deciding(page) as kind:
        decide = {"look": get_ready, "auction": pass_on_car, "bet": bet, "trade": trade}
        decide.get(kind, drive)(page, use)
    return kind


def commit(page):
    return page.locator('.tr-action-bar [data-key="commit"]')


def flags(page):
    return page.locator(".table .tr-target")


def get_ready(page, use):
    use.press(page.get_by_role("button", name="Ready to bid"))


def pass_on_car(page, use):
    use.press(page.locator(".tr-pass"))
    if page.get_by_role("dialog").count():
        use.press(page.get_by_role("dialog").get_by_role("button", name="Pass"))


def drive(page, use):
    if page.locator('[data-decision="play"]').count() and not commit(page).count():
        use.press(page.locator(".tr-hand-card").first)
    if page.locator(".tr-wild-picker").is_visible():
        use.press(page.locator(".tr-wild-picker button").first)
    if flags(page).count():
        use.press(flags(page).first)
        # A mouse or a key has made the move; a finger has only picked the flag.
        if not page.locator('.tr-target[aria-pressed="true"]').count():
            return
    use.press(commit(page))


def bet(page, use):
    use.press(page.locator(f".tr-betting .tr-car-picker {USABLE}").first)
    use.press(commit(page))


def trade(page, use):
    """Buys from the front of the race, and sells from the back."""
    while commit(page).get_attribute("aria-disabled") == "true":
        bought = page.locator("#tr-trade-summary").inner_text().startswith("Buy 2/2")
        if bought:
            use.press(page.locator(f'.tr-holding:not(:has([data-sign="1"])) {DOWN}').last)
        else:
            use.press(page.locator(f".tr-holding {UP}").first)
    use.press(commit(page))
