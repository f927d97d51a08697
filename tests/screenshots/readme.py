"""The README's pictures: real moments, with a move selected."""

from functools import partial
from io import BytesIO

from PIL import Image, ImageDraw

from tests.browser.scripted_room import ScriptedRoom
from tests.screenshots.capture import AT_REST
from tests.screenshots.games import choose, full_room, put_tip_away, show
from tests.screenshots.positions import moments
from tests.support import chromium

NAMES = ["Ann", "Bo", "Carla", "Dev", "Emil", "Farah", "Gus", "Hana"]
LAPTOP, PHONE, GAP = (1280, 720), (390, 720), 24
# The seed, the kind of decision, which of those, and the options.
MOMENTS = {
    "top-race": (2, "move", 3, {"track": "harbour-lights"}),
    "dynamic-racing": (1, "plan", 3, {"track": "sakura-pass"}),
    "black-friday": (1, "reveal", 10, {}),
}
# A phone zooms in on a Top Race move, so it shows more of the game while a card is chosen.
PHONE_MOMENTS = {**MOMENTS, "top-race": (2, "play", 1, {"track": "harbour-lights"})}


def take_screenshots(browser, server, folder):
    folder.mkdir(exist_ok=True)
    for game, moment in MOMENTS.items():
        laptop = chromium.new_page(browser, LAPTOP)
        save(table_picture(laptop, server, game, *moment), folder / f"{game}.png")
    phone = partial(chromium.new_page, browser, PHONE, touch=True)
    pictures = [table_picture(phone(), server, game, *at) for game, at in PHONE_MOMENTS.items()]
    save(side_by_side(pictures), folder / "phones.png")


def table_picture(page, server, game, seed, kind, number, options):
    moment = [m for m in moments(game, seed, "normal", **options) if m.kind == kind][number]
    table = ScriptedRoom(page, full_room(server, game, NAMES).link(NAMES[0]), moment.match)
    show(table, page, moment)
    choose(table, page, moment)
    page.get_by_role("note", name="Hint").get_by_role("button").click()
    put_tip_away(page)
    # A hand that is half closed opens under the pointer.
    page.locator(".table-controls").hover(position={"x": 8, "y": 40})
    page.evaluate(AT_REST)
    picture = Image.open(BytesIO(page.screenshot())).convert("RGB")
    page.context.close()
    return picture


def side_by_side(pictures):
    """Phones' screens in a row, with rounded corners, on a transparent ground."""
    width, height = PHONE
    row = Image.new("RGBA", (len(pictures) * (width + GAP) - GAP, height))
    mask = Image.new("L", PHONE)
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, width, height), radius=16, fill=255)
    for index, picture in enumerate(pictures):
        row.paste(picture, (index * (width + GAP), 0), mask)
    return row


def save(picture, path):
    picture.quantize(method=Image.Quantize.FASTOCTREE).save(path, optimize=True)
    print(f"{path.name}: {path.stat().st_size // 1000} KB")
