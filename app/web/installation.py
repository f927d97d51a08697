"""What a browser needs to install the site: its manifest, its icons and its service worker.

Every address in them is relative, so they work under any sub-path.
"""

import asyncio
from functools import cache, partial

import orjson
from fastapi import APIRouter, Request, Response

from app.web.assets import STATIC, GzippedBody, no_such_file
from app.web.icons import ICONS, draw_icon
from app.web.languages import choose_language
from app.web.rendering import render

router = APIRouter()
get = partial(router.api_route, methods=["GET", "HEAD"])

_CACHE_FOR_A_DAY = "public, max-age=86400"
_MANIFEST_ICONS = {"small": "any", "large": "any", "maskable": "maskable"}


@get("/manifest.webmanifest")
async def manifest(request: Request) -> Response:
    icons = [
        {
            "src": f"icons/{name}.png",
            "sizes": f"{ICONS[name].pixels}x{ICONS[name].pixels}",
            "type": "image/png",
            "purpose": purpose,
        }
        for name, purpose in _MANIFEST_ICONS.items()
    ]
    described = {
        "name": "Race Night",
        "short_name": "Race Night",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "theme_color": "#33241b",
        "background_color": "#17110e",
        "icons": icons,
    }
    body = GzippedBody.of(orjson.dumps(described), "application/manifest+json")
    return body.response(request, _CACHE_FOR_A_DAY)


@get("/icons/{name}.png")
async def icon(name: str) -> Response:
    """Its address has no build in it, since Android reinstalls a site whose icons have moved."""
    if name not in ICONS:
        raise no_such_file()
    picture = await asyncio.to_thread(draw_icon, ICONS[name])
    return Response(picture, headers={"cache-control": _CACHE_FOR_A_DAY}, media_type="image/png")


@get("/service-worker.js")
async def service_worker(request: Request) -> Response:
    """It is served from the site's root, since a service worker controls only its own folder."""
    return _service_worker(choose_language(request)).response(request, "no-cache")


@cache
def _service_worker(language: str) -> GzippedBody:
    """The script, with the page for when there is no network written into it."""
    page = render("offline.html", language, static_text=_static_text)
    script = _static_text("service-worker.js")
    source = script.replace('"OFFLINE_PAGE"', orjson.dumps(page).decode())
    return GzippedBody.of(source.encode(), "text/javascript")


def _static_text(path: str) -> str:
    return (STATIC / path).read_text("utf-8")
