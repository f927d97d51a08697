"""Plays Dynamic Racing through the page: second gear, and fast cards unless they would spin.

It drafts the first upgrade on offer, and among several speeds takes the one that is suggested.
"""

from playwright.sync_api import expect

from tests.browser.players import deciding

PICKED = '.dr-hand [aria-pressed="true"]'
FREE = '.dr-hand [aria-disabled="false"][aria-pressed="false"]'


def take_turn(page, use):
    controls = page.locator(".table-controls")
    with deciding(page) as kind:
        if kind == "plan":
            _plan(controls, use)
        elif kind == "draft":
            _switch_on(controls.locator(".dr-offering:not([data-taken])").first, use)
        else:
            _switch_on(controls.locator('[data-key="slipstream"]', has_text="free"), use)
        use.press(page.locator(".dr-commit"))
        if (confirmation := page.get_by_role("button", name="Spin anyway")).count():
            use.press(confirmation)
    return kind


def _plan(controls, use):
    _shift(controls, use, 2)
    _fill(controls, use, fastest=True)
    if controls.locator('[data-risk="spin"]').count():
        _shift(controls, use, 1)
        picked, free = controls.locator(PICKED), controls.locator(FREE)
        # In first gear a new card takes the place of the old, unless it is only its twin.
        if picked.count() == 1 and free.count() and _card(free.first) != _card(picked):
            _switch_on(controls.locator(f'[data-key="{_key(free.first)}"]'), use)
        _fill(controls, use, fastest=False)


def _shift(controls, use, gear):
    _switch_on(controls.locator(f'[data-key="gear-{gear}"][aria-disabled="false"]'), use)


def _fill(controls, use, fastest):
    """Each press has to pick one more card, so this ends or fails."""
    picked, free = controls.locator(PICKED), controls.locator(FREE)
    while controls.locator('.dr-commit[aria-disabled="true"]').count():
        before = picked.count()
        use.press(free.last if fastest else free.first)
        expect(picked).to_have_count(before + 1)


def _switch_on(control, use):
    if control.count() and control.get_attribute("aria-pressed") == "false":
        key = _key(control)
        use.press(control)
        expect(control.page.locator(f'[data-key="{key}"][aria-pressed="true"]')).to_be_visible()


def _key(control):
    return control.get_attribute("data-key")


def _card(control):
    return control.get_attribute("data-card")
