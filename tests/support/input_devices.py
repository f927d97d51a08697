"""Ways to press a control, so that one test can be played in each."""

import math
import time


class Mouse:
    def press(self, locator):
        locator.click()


class Instant:
    """Presses without waiting for a frame. A whole game has hundreds of presses."""

    def press(self, locator):
        locator.dispatch_event("click")


class Touch:
    """For a page opened with `touch=True`. It waits where two presses would be a double tap."""

    # As in static/lib/double-press.js.
    DOUBLE_SECONDS, NEARBY_PX = 0.45, 40
    _MIDDLE = """element => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return [x + width / 2, y + height / 2];
    }"""

    def press(self, locator):
        place = locator.evaluate(self._MIDDLE)
        last_place, last_time = getattr(locator.page, "last_tap", (place, -math.inf))
        if math.dist(place, last_place) < self.NEARBY_PX:
            time.sleep(max(0, last_time + self.DOUBLE_SECONDS - time.monotonic()))
        locator.tap()
        locator.page.last_tap = place, time.monotonic()


class Keyboard:
    """Really tabs to the control, so one that the keyboard cannot reach fails the test."""

    MOST_TABS = 150
    _NEXT_KEY = """element => {
        if (!element.isConnected) return null;
        const focused = document.activeElement;
        if (element === focused || element.control === focused)
            return focused.matches("input") ? "Space" : "Enter";
        const before = element.compareDocumentPosition(focused) & Node.DOCUMENT_POSITION_FOLLOWING;
        return before && focused !== document.body ? "Shift+Tab" : "Tab";
    }"""

    def press(self, locator):
        locator.wait_for()
        # Finding the control again at each Tab would take most of the time.
        control = locator.element_handle()
        for _ in range(self.MOST_TABS):
            key = control.evaluate(self._NEXT_KEY)
            if key is None:
                control = locator.element_handle()
                continue
            locator.page.keyboard.press(key)
            if key in ("Space", "Enter"):
                return
        raise AssertionError(f"The keyboard cannot reach {locator}")
