from playwright.sync_api import expect

from tests.browser.scripted_room import played_until

GAME = "top-race"
NAMES = ["Ann", *(letter * 20 for letter in "WMHOD")]
RED, WHITE, GREEN = "rgb(240, 40, 30)", "rgb(255, 255, 255)", "rgb(47, 211, 107)"


def at(phase, wanted=lambda match: True, **options):
    """Six players, and Ann has a decision of this kind."""

    def reached(match):
        return match.state.phase == phase and wanted(match)

    return played_until(GAME, 6, reached, "easy", stockmarket=phase == "trade", **options)


def card_that(match, first, choices):
    """Ann's card whose preview starts so, and offers more than one of `choices`."""
    for card in match.view(0)["me"]["hand"]:
        preview = match.preview(0, {"type": "play", "card": card["id"]})
        if preview["first"] == first and len(preview[choices]) > 1:
            return card["id"], preview
    return None


def slot(page, card):
    return page.locator(f'.tr-hand-row [data-key="{card}"]')


def active_card(page):
    return page.locator(".tr-active-card")


def expect_in_sight(page, parts):
    for part in page.locator(parts).all():
        expect(part).to_be_in_viewport(ratio=0.99)
