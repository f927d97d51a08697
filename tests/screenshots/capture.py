"""Takes one picture at several sizes, and measures each."""

from pathlib import Path

from tests.support import chromium

# What phones have left beside their browser's bars, upright and sideways.
PHONES = [(320, 550), (360, 640), (390, 664), (430, 760), (568, 280), (667, 375), (802, 293)]
SIZES = [*PHONES, (1280, 800), (1366, 768), (1920, 1080)]
NAMES = [
    "Alexandra Richardson",
    "W" * 20,
    "Bo",
    "Maximilian von Essen",
    "Żaneta Łęczycka-Wójt",
    "عبد الرحمن الهاشمي",
    "Giulia",
    "Haruto Yamamoto",
]
MEASURE = (Path(__file__).parent / "measure.js").read_text()
# A board that was stretched to its new size is laid out again a moment later.
AT_REST = """async () => {
    const frame = () => new Promise(requestAnimationFrame);
    for (let count = 0; count < 3; count++) await frame();
    const stage = document.querySelector(".viewport-stage");
    while (/scale\\((?!1\\))/.test(stage?.style.transform)) await frame();
}"""


def is_phone(size):
    return min(size) < 500


def find_flaws(page):
    """What `measure.js` finds wrong with the page, once it is at rest."""
    page.evaluate(AT_REST)
    return page.evaluate(f"() => {{ {MEASURE}; return findFlaws(); }}")


def tour(scenes):
    """A set of pictures from `scenes(open_page, server)`, which yields names and pages."""

    def take_screenshots(screens):
        for name, page in scenes(screens.open, screens.server):
            screens.capture(page, name)

    return take_screenshots


class Screenshotter:
    def __init__(self, browser, server, folder, sizes, touch, grey=False, language="en"):
        self.browser, self.server, self.folder = browser, server, folder
        self.sizes, self.touch, self.grey = list(sizes), touch, grey
        self.language = language
        self.flaws, self._pages = [], []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for page in self._pages:
            for problem in page.problems:
                # The browser logs an error page's own status.
                if "the server responded with a status" not in problem:
                    self._report("console", problem)
            page.context.close()

    def open(self, url=None, **options):
        page = chromium.new_page(
            self.browser, self.sizes[0], self.touch, locale=self.language, **options
        )
        self._pages.append(page)
        if self.grey:
            session = page.context.new_cdp_session(page)
            session.send("Emulation.setEmulatedVisionDeficiency", {"type": "achromatopsia"})
        if url:
            page.goto(url)
        return page

    def capture(self, page, name, whole=False, scripts=True):
        for width, height in self.sizes:
            page.set_viewport_size({"width": width, "height": height})
            picture = f"{name}-{width}x{height}"
            if scripts:
                for flaw in find_flaws(page):
                    self._report(picture, flaw)
            page.screenshot(path=self.folder / f"{picture}.png", full_page=whole)
        # The next picture begins at the size that this one ended with.
        self.sizes.reverse()

    def _report(self, where, flaw):
        self.flaws.append(flaw)
        print(f"{self.folder.name}/{where}: {flaw}", flush=True)
