"""An empty page that can load static/road/, under the site's Content-Security-Policy."""

from urllib.parse import urlsplit

from tests.support.processes import ROOT


def open_road(page):
    """Every request is answered from disk, and `window.api` is the module."""

    def answer(route):
        path = urlsplit(route.request.url).path
        if path == "/":
            headers = {"Content-Type": "text/html", "Content-Security-Policy": "default-src 'self'"}
            route.fulfill(headers=headers, body="<!doctype html><title>Road</title><body>")
        else:
            route.fulfill(content_type="text/javascript", path=ROOT / path[1:])

    page.route("**/*", answer)
    page.goto("http://localhost/")
    page.evaluate("async () => { window.api = await import('/static/road/index.js'); }")
    return page


def show_road(page, geometry):
    """Draw a board, which becomes `window.road`."""
    page.evaluate(
        """async (geometry) => {
          window.road = await api.createRoad(geometry);
          road.element.style.width = "1000px";
          document.body.replaceChildren(road.element);
        }""",
        geometry,
    )
