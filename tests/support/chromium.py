"""The system's Chromium, and what every page must keep to."""

import os

import pytest

from tests.support.processes import ROOT, require
from tools.test_programs import BROWSERS, TEST_BROWSERS

FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    # The proxies sign their own, and `ignore_https_errors` does not cover a service worker.
    "--ignore-certificate-errors",
    # A name that is not localhost, for pages on plain http.
    "--host-resolver-rules=MAP *.test 127.0.0.1",
]
LAPTOP, PHONE = (1366, 768), (390, 844)
AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"


def launch_for_tests(playwright):
    return launch(playwright, programs=TEST_BROWSERS)


def launch(playwright, *more_flags, programs=BROWSERS):
    program = require(programs, "apt-get install chromium, or set CHROMIUM to its path")
    return playwright.chromium.launch(executable_path=program, args=[*FLAGS, *more_flags])


def new_page(browser, size=LAPTOP, touch=False, motion=False, **options):
    """A page in a context of its own. `page.problems` collects its errors.

    A request to another host is among them, since the Content-Security-Policy reports it.
    """
    context = browser.new_context(
        viewport={"width": size[0], "height": size[1]},
        has_touch=touch,
        is_mobile=touch,
        reduced_motion="no-preference" if motion else "reduce",
        **options,
    )
    page = context.new_page()
    problems = page.problems = []
    context.on("weberror", lambda error: problems.append(f"{error.error}\n{error.error.stack}"))
    context.on("console", lambda line: line.type == "error" and problems.append(line.text))
    return page


def assert_accessible(page):
    if not AXE.exists():
        complain = pytest.fail if os.environ.get("CI") else pytest.skip
        complain("axe-core is not installed: install Node.js, then run npm ci")
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    # Preloading, which serves only experimental rules, injects styles that our policy bars.
    options = {"resultTypes": ["violations"], "preload": False}
    found = page.evaluate("options => axe.run(options).then(r => r.violations)", options)
    violations = [
        f"{violation['id']}: {node['html']}: {node['failureSummary']}"
        for violation in found
        for node in violation["nodes"]
    ]
    assert not violations, "\n".join(violations)
