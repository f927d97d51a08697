"""`python -m tests.screenshots [names…] [--size WxH] [--lang de]`, or with `--readme`."""

import argparse
import sys
import tempfile
from contextlib import nullcontext

from playwright.sync_api import expect, sync_playwright

from app.web.languages import ENGLISH, languages
from tests.screenshots import (
    finales,
    games,
    lessons,
    orders,
    reviews,
    rooms,
    series,
    shared_device,
    site,
    slow,
    watchers,
)
from tests.screenshots.capture import SIZES, Screenshotter, is_phone
from tests.support import chromium
from tests.support.english_locators import english_locators
from tests.support.processes import ROOT, ServerProcess

SETS = {**site.SETS, **rooms.SETS, **series.SETS, **orders.SETS, **games.SETS, **finales.SETS}
SETS |= watchers.SETS | slow.SETS | shared_device.SETS | reviews.SETS | lessons.SETS


def size(text):
    width, height = text.split("x")
    return int(width), int(height)


def read_arguments():
    parser = argparse.ArgumentParser(prog="python -m tests.screenshots")
    parser.add_argument("names", nargs="*", help=f"parts of any of these: {', '.join(SETS)}")
    parser.add_argument("--size", type=size, action="append", metavar="WxH", help="may be repeated")
    parser.add_argument("--lang", choices=languages(), default=ENGLISH)
    parser.add_argument("--grey", action="store_true", help="as if no colour could be seen")
    parser.add_argument("--readme", action="store_true", help="renew docs/pictures/; needs Pillow")
    arguments = parser.parse_args()
    for name in arguments.names:
        if not any(name in known for known in SETS):
            parser.error(f"no set of pictures has {name!r} in its name")
    return arguments


def take_screenshots(browser, server, names, sizes, grey, language):
    """Returns the flaws that were found."""
    flaws = []
    for name, scenes in SETS.items():
        if names and not any(part in name for part in names):
            continue
        # A page can change its size, but not whether it is touched.
        for touch in (True, False):
            if fitting := [size for size in sizes if is_phone(size) == touch]:
                folder = ROOT / "screenshots" / language / (f"{name}-grey" if grey else name)
                with Screenshotter(
                    browser, server, folder, fitting, touch, grey, language
                ) as screens:
                    scenes(screens)
                flaws += screens.flaws
    return flaws


def main():
    arguments = read_arguments()
    expect.set_options(timeout=30_000)
    with (
        tempfile.TemporaryDirectory() as data,
        ServerProcess(data) as server,
        sync_playwright() as playwright,
        chromium.launch_for_tests(playwright) as browser,
    ):
        if arguments.readme:
            from tests.screenshots import readme

            return readme.take_screenshots(browser, server, ROOT / "docs" / "pictures")
        sizes = arguments.size or SIZES
        names, grey, language = arguments.names, arguments.grey, arguments.lang
        with nullcontext() if language == ENGLISH else english_locators(language):
            flaws = take_screenshots(browser, server, names, sizes, grey, language)
    print(f"The pictures are in screenshots/. Flaws measured: {len(flaws)}.")
    return bool(flaws)


if __name__ == "__main__":
    sys.exit(main())
