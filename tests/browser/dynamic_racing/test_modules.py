"""The garage and the weather at the table."""

from playwright.sync_api import expect

import engines
from engines.dynamic_racing.module_view import describe_upgrade
from engines.dynamic_racing.upgrades import UPGRADES
from tests.browser.dynamic_racing.controls import GAME, NAMES, PHONES, control
from tests.browser.pages import button, expect_decision, set_up_room
from tests.browser.players.dynamic_racing import take_turn
from tests.browser.scripted_room import ScriptedRoom, played_until
from tests.screenshots.capture import find_flaws
from tests.support.chromium import assert_accessible
from tests.support.input_devices import Touch

EVERYTHING = engines.GAMES[GAME].presets["everything"].options


def test_a_draft_and_some_turns_in_the_weather(server, open_page):
    room = set_up_room(server, GAME, **EVERYTHING)
    page = open_page(room.link("Ann"), size=PHONES[0], touch=True)
    kinds = []
    while kinds.count("steps") < 2:
        kinds.append(take_turn(page, Touch()))
    assert kinds[:4] == ["draft", "draft", "draft", "plan"]

    view = room.state("Ann")["view"]
    corners = view["weather"]["corners"]
    expect(page.locator(".dr-token")).to_have_count(len(corners))
    expect(page.locator(".dr-sector")).to_have_count(sum(bool(each["sector"]) for each in corners))
    button(page, f"Weather: {view['weather']['kind'].title()}").click()
    expect(page.get_by_role("dialog")).to_contain_text(f"Corner 1, limit {corners[0]['limit']}")
    page.keyboard.press("Escape")
    button(page, "More about the drivers").click()
    expect(page.get_by_role("dialog").locator(".dr-upgrade-tile")).to_have_count(6)
    assert_accessible(page)


def test_a_full_draft_and_a_busy_turn_fit_every_phone(server, open_page):
    def in_mid_draft(match):
        draft = match.view(0)["draft"]
        return draft and len(draft["market"]) < 10

    def can_salvage(match):
        return {"salvage", "accelerate"} <= {action["type"] for action in match.legal_actions(0)}

    def expect_to_fit():
        for width, height in PHONES:
            page.set_viewport_size({"width": width, "height": height})
            assert find_flaws(page) == []
        assert_accessible(page)

    page, match = open_page(touch=True), played_until(GAME, 8, in_mid_draft, **EVERYTHING)
    scripted = ScriptedRoom(page, set_up_room(server, GAME, NAMES, bots=0).link("Ann"), match)
    offerings, market = page.locator(".dr-offering"), match.view(0)["draft"]["market"]
    expect(offerings).to_have_count(11)
    expect(offerings.locator(".dr-taker")).to_have_count(11 - len(market))
    page.locator(".dr-offering[data-taken]").first.click()
    expect(page.locator(".dr-commit")).to_be_disabled()
    page.locator(f'.dr-offering:not([data-taken]) [data-card="{market[0]}"]').first.click()
    page.reload()
    expect(page.locator(".dr-draft-detail .card")).to_have_attribute("data-card", market[0])
    expect_to_fit()
    page.locator(".dr-commit").click()
    assert scripted.until_sent(1) == [{"type": "pick", "card": market[0]}]

    scripted.cut_to(played_until(GAME, 8, can_salvage, **EVERYTHING))
    expect_decision(page, "steps")
    expect_to_fit()
    page.locator(".dr-reveal [data-family]").first.dispatch_event("pointerover")
    expect(page.locator(".dr-caption")).to_contain_text("Speed")
    control(page, "more").click()
    page.get_by_role("dialog").locator('[data-extra="salvage"]').first.click()
    control(page, "commit").click()
    assert scripted.until_sent(2)[1]["type"] == "salvage"


def test_every_upgrade_and_symbol_of_the_engine_has_its_picture_and_words(server, open_page):
    known, sample = open_page(server.url).evaluate("""async () => {
        const script = document.querySelector("script[src$='home/main.js']").src;
        const load = (file) => import(new URL(`../games/dynamic-racing/garage/${file}.js`, script));
        const [{ EMBLEMS }, { SYMBOLS }, { UPGRADE_NAMES, FAMILY_NAMES }] = await Promise.all(
            ["emblems", "symbols", "names"].map(load));
        const { TOOLKIT } = await load("../pictures");
        return [[EMBLEMS, UPGRADE_NAMES, FAMILY_NAMES, SYMBOLS].map(Object.keys), TOOLKIT];
    }""")
    families = {upgrade.family for upgrade in UPGRADES.values()}
    symbols = {"speeds", *(name for upgrade in UPGRADES.values() for name in upgrade.symbols)}
    assert [*map(set, known)] == [{*UPGRADES}, {*UPGRADES}, families, symbols]
    assert sample == describe_upgrade("toolkit")
