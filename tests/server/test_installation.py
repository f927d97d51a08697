"""The manifest, the icons and the service worker's script."""

import re
from io import BytesIO
from urllib.parse import urljoin

from PIL import Image, ImageColor

from app.web import icons
from app.web.assets import STATIC


async def picture(harness, path):
    response = await harness.http.get(path)
    assert response.headers["content-type"] == "image/png"
    return Image.open(BytesIO(response.content))


async def test_the_manifest_stays_under_a_sub_path_and_its_icons_have_their_sizes(harness):
    html = (await harness.http.get("/rules/top-race")).text
    (link,) = re.findall(r'rel="manifest" href="([^"]+)"', html)
    address = urljoin("https://site.test/games/rules/top-race", link)
    assert address == "https://site.test/games/manifest.webmanifest"
    manifest = (await harness.http.get("/manifest.webmanifest")).json()
    for field in ("start_url", "scope"):
        assert urljoin(address, manifest[field]) == "https://site.test/games/"
    assert manifest["display"] == "standalone"
    assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}
    for icon in manifest["icons"]:
        assert urljoin(address, icon["src"]).startswith("https://site.test/games/")
        assert "{}x{}".format(*(await picture(harness, icon["src"])).size) == icon["sizes"]


async def test_an_iphones_icon_is_opaque_and_has_the_logos_colours(harness):
    apple = await picture(harness, "/icons/apple.png")
    assert apple.getchannel("A").getextrema() == (255, 255)
    commonest = {colour[:3] for _, colour in sorted(apple.getcolors(10_000))[-3:]}
    logo = re.findall(r'fill="(#\w+)"', (STATIC / "brand/icon.svg").read_text())
    assert commonest == set(map(ImageColor.getrgb, logo))
    assert (await harness.http.get("/icons/pear.png")).status_code == 404


def test_a_round_mask_cuts_nothing_off_the_flag():
    icon = Image.open(BytesIO(icons.draw_icon(icons.ICONS["maskable"]))).convert("RGB")
    middle, red = icon.width / 2, ImageColor.getrgb(icons.RED)
    points = ((x, y) for x in range(0, icon.width, 4) for y in range(0, icon.width, 4))
    flag = [abs(complex(x - middle, y - middle)) for x, y in points if icon.getpixel((x, y)) != red]
    assert max(flag) < 0.4 * icon.width


async def test_the_service_worker_is_never_cached_and_has_its_page_in_the_language(harness):
    english = await harness.http.get("/service-worker.js")
    other = await harness.http.get("/service-worker.js", headers={"accept-language": "en-XA"})
    assert english.headers["cache-control"] == "no-cache"
    assert "<h1>No connection</h1>" in english.text
    assert "<h1>" in other.text
    assert "<h1>No connection</h1>" not in other.text
