"""Three ways to press a control, so that one test can be played in each."""


class Mouse:
    def press(self, locator):
        locator.click()


class Touch:
    """For a page opened with `touch=True`."""

    def press(self, locator):
        locator.tap()


class Keyboard:
    """Really tabs to the control, so one that the keyboard cannot reach fails the test."""

    MOST_TABS = 150
    _WHERE = """element => {
        const focused = document.activeElement;
        if (element === focused || element.control === focused) return "here";
        const before = element.compareDocumentPosition(focused) & Node.DOCUMENT_POSITION_FOLLOWING;
        return before && focused !== document.body ? "Shift+Tab" : "Tab";
    }"""

    def press(self, locator):
        locator.wait_for()
        keyboard = locator.page.keyboard
        for _ in range(self.MOST_TABS):
            key = locator.evaluate(self._WHERE)
            if key == "here":
                ticks = locator.evaluate("() => document.activeElement.matches('input')")
                keyboard.press("Space" if ticks else "Enter")
                return
            keyboard.press(key)
        raise AssertionError(f"The keyboard cannot reach {locator}")
