"""The README's pictures: real moments, with a move selected."""

from io import BytesIO

from PIL import Image

from tests.browser.scripted_room import ScriptedRoom
from tests.screenshots.capture import AT_REST
from tests.screenshots.games import choose, full_room, show
from tests.screenshots.positions import moments
from tests.support import chromium

NAMES = ["Ann", "Bo", "Carla", "Dev", "Emil", "Farah", "Gus", "Hana"]
SIZE = (1280, 720)
# The seed, the kind of decision, which of those, and the options.
MOMENTS = {
    "top-race": (2, "move", 3, {"track": "harbour-lights"}),
    "dynamic-racing": (1, "plan", 3, {"track": "sakura-pass"}),
    "black-friday": (1, "reveal", 10, {}),
}


def take_screenshots(browser, server, folder):
    folder.mkdir(exist_ok=True)
    for game, (seed, kind, number, options) in MOMENTS.items():
        moment = [m for m in moments(game, seed, "normal", **options) if m.kind == kind][number]
        page = chromium.new_page(browser, SIZE)
        table = ScriptedRoom(page, full_room(server, game, NAMES).link(NAMES[0]), moment.match)
        show(table, page, moment)
        choose(table, page, moment)
        # A hand that is half closed opens under the pointer.
        page.locator(".table-controls").hover(position={"x": 8, "y": 40})
        page.evaluate(AT_REST)
        path = folder / f"{game}.png"
        picture = Image.open(BytesIO(page.screenshot())).convert("RGB")
        page.context.close()
        picture.quantize(method=Image.Quantize.FASTOCTREE).save(path, optimize=True)
        print(f"{path.name}: {path.stat().st_size // 1000} KB")
