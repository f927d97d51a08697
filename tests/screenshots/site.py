"""The pages outside a room."""

from jinja2 import Environment, FileSystemLoader

import engines
from app.web.assets import TEMPLATES
from tests.browser.pages import button

# These need a broken server, so their pages are filled in here.
FAULTS = {
    "rate_limited": 429,
    "store_unavailable": 503,
    "room_damaged": 500,
    "newer_format": 500,
    "server_error": 500,
}


def home(studio):
    page = studio.open(studio.server.url)
    page.locator(".game-cover > *").nth(len(engines.GAMES) - 1).wait_for()
    studio.shoot(page, "home", whole=True)
    page.goto(f"{studio.server.url}/replays")
    button(page, "Choose a record file").wait_for()
    studio.shoot(page, "open-a-record")


def rules(studio):
    page = studio.open()
    for game in engines.GAMES:
        page.goto(f"{studio.server.url}/rules/{game}")
        page.locator(".rules-picture > *").first.wait_for()
        studio.shoot(page, game, whole=True)


def errors(studio):
    page, url = studio.open(), studio.server.url
    for name, path in (("room", "r/AAAAAAAAA"), ("replay", f"replays/{'0' * 20}"), ("page", "pit")):
        page.goto(f"{url}/{path}")
        studio.shoot(page, f"no-such-{name}")
    for code, status in FAULTS.items():
        show_fault(page, url, code, status)
        studio.shoot(page, code.replace("_", "-"))
    studio.shoot(studio.open(url, java_script_enabled=False), "scripts-off", scripts=False)


def show_fault(page, url, code, status):
    """From any page of the site, go to the error page of that code."""
    icon = page.locator("link[rel=icon]").first.evaluate("link => link.href")
    template = Environment(loader=FileSystemLoader(TEMPLATES), autoescape=True).get_template(
        "error.html"
    )
    files = icon.removesuffix("brand/icon.svg")
    html = template.render(root="./", static=lambda path: files + path, code=code, status=status)
    page.route(f"{url}/{code}", lambda route: route.fulfill(body=html, content_type="text/html"))
    page.goto(f"{url}/{code}")


SETS = {"home": home, "rules": rules, "errors": errors}
