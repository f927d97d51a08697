"""The cockpit's controls. On Polder Ring the corners are at 7, 23 and 34, with limits 6, 3, 5."""

from tests.engines.dynamic_racing.builders import Race

GAME = "dynamic-racing"
NAMES = ["Ann", *(letter * 20 for letter in "WMQOGDH")]
PHONES = [(320, 550), (390, 664), (430, 760), (568, 280), (667, 375), (802, 293)]


def race(*cars, **rules):
    return Race(*cars, track="polder-ring", **rules)


def control(page, key):
    return page.locator(f'.dr-cockpit [data-key="{key}"]')


def card(page, name):
    return page.locator(f'.dr-hand [data-card="{name}"]').last


def choose(page, gear, *cards):
    control(page, f"gear-{gear}").click()
    for name in cards:
        card(page, name).click()


def picked(page):
    return page.locator('.dr-hand [aria-pressed="true"]')
