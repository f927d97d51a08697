"""The manifest and the service worker, as Chromium takes them."""

from playwright.sync_api import expect

from tests.browser import pages
from tests.support.chromium import assert_accessible
from tests.support.processes import ServerProcess


def test_with_the_server_away_a_plain_page_shows_and_never_an_old_one(tmp_path, open_page):
    with ServerProcess(tmp_path) as server:
        page = open_page(server.url)
        page.evaluate("navigator.serviceWorker.ready")
        rules = page.goto(f"{server.url}/rules/black-friday")
        assert rules.from_service_worker
        assert "default-src 'self'" in rules.headers["content-security-policy"]
        # A redirect passes through the worker, and keeps a private link's fragment.
        page.goto(f"{server.url}/RULES/black-friday#seat=x")
        expect(page).to_have_url(f"{server.url}/rules/black-friday#seat=x")
        assert page.evaluate("caches.keys()") == []
        page.wait_for_load_state("networkidle")
        server.kill()
        page.goto(f"{server.url}/rules/black-friday")
        expect(page.get_by_role("heading")).to_have_text("No connection")
        assert_accessible(page)
        server.start()
        page.get_by_role("link", name="Try again").click()
        expect(page.get_by_role("heading", level=1)).to_contain_text("Black Friday")
    pages.ignore_console_errors(page, "status of 503")
