"""Plays Dynamic Racing through the page: second gear, and fast cards unless they would spin."""


def take_turn(page, use):
    """Make one decision, if the page offers one."""
    controls = page.locator("[data-decision]")
    if not controls.count():
        return False
    if controls.get_attribute("data-decision") == "plan":
        _plan(controls, use)
    else:
        _slipstream_if_free(controls, use)
    use.press(controls.locator(".dr-commit"))
    if (confirmation := page.get_by_role("button", name="Spin anyway")).count():
        use.press(confirmation)
    return True


def _plan(controls, use):
    _shift(controls, use, 2)
    _fill(controls, use, fastest=True)
    if controls.locator('[data-risk="spin"]').count():
        _shift(controls, use, 1)
        picked = controls.locator('.dr-hand [aria-pressed="true"]')
        # Where a hand leaves no choice, its cards stay picked however often they are pressed.
        for _ in range(picked.count()):
            use.press(picked.first)
        _fill(controls, use, fastest=False)


def _shift(controls, use, gear):
    stop = controls.locator(
        f'[data-key="gear-{gear}"][aria-disabled="false"][aria-pressed="false"]'
    )
    if stop.count():
        use.press(stop)


def _fill(controls, use, fastest):
    free = controls.locator('.dr-hand [aria-disabled="false"][aria-pressed="false"]')
    while controls.locator('.dr-commit[aria-disabled="true"]').count():
        use.press(free.last if fastest else free.first)


def _slipstream_if_free(controls, use):
    tow = controls.locator('[data-key="slipstream"]', has_text="free")
    if tow.count():
        use.press(tow)
