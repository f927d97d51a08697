"""Servers and a browser for any test to use."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import chromium
from tests.support.processes import RedisProcess, ServerProcess

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def redis_process(tmp_path_factory):
    with RedisProcess(tmp_path_factory.mktemp("redis")) as process:
        yield process


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """`racenight serve` on SQLite, with bots that don't pause and no rate limits."""
    with ServerProcess(tmp_path_factory.mktemp("server")) as process:
        yield process
    assert "Traceback" not in process.output, process.output


@pytest.fixture(scope="session")
def redis_server(tmp_path_factory, redis_process):
    """The same on Redis."""
    with ServerProcess(tmp_path_factory.mktemp("server"), redis_url=redis_process.url) as process:
        yield process
    assert "Traceback" not in process.output, process.output


# Playwright occupies the thread's event loop while it runs, so it must end before an async test.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        browser = chromium.launch_for_tests(playwright)
        yield browser
        browser.close()


@pytest.fixture
def open_page(browser):
    """`open_page(url, size=, touch=, motion=)`: a new visitor, whose console must stay clean.

    A test that expects an error takes it out of `page.problems`.
    """
    pages = []

    def open_(url=None, **options):
        page = chromium.new_page(browser, **options)
        pages.append(page)
        if url:
            page.goto(url)
        return page

    yield open_
    problems = [problem for page in pages for problem in page.problems]
    for page in pages:
        page.context.close()
    assert not problems


def pytest_collection_modifyitems(items):
    """A test that needs a browser is slow, unless it is marked quick."""
    for item in items:
        if "browser" in item.fixturenames and not item.get_closest_marker("quick"):
            item.add_marker(pytest.mark.slow)
