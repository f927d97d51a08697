"""Several people on one device: each sees their own secrets, and nobody else's."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import pages
from tests.browser.pages import MOUSE, button, expect_decision, seats, set_up_room
from tests.browser.players import black_friday, dynamic_racing, top_race
from tests.browser.shared_device import (
    add_player,
    expect_cover_for,
    holder,
    look_as,
    open_shared,
    uncover,
)
from tests.support.chromium import assert_accessible
from tests.support.input_devices import Instant
from tests.support.processes import UNLIMITED, ServerProcess

TABLET = (1024, 768)
FETCHED = "performance.getEntriesByType('resource').map(({ name }) => name)"
# What tells a secret in each game, whether it is in sight or not: selectors, and then words.
TRACES = {
    "top-race": (
        [".tr-hand-card", ".tr-laid-out-hand", ".tr-lot-steps", ".tr-betting [aria-pressed=true]"],
        ["Your cards: ", "Your secret bet"],
    ),
    "dynamic-racing": ([".dr-hand [data-card]", ".dr-ghost", ".dr-landing"], ["Your cards can"]),
    "black-friday": ([".bf-hand [aria-pressed=true]", ".bf-hand .sealed"], []),
}
# After every change to the page, notes each trace under the name of whoever has asked to look.
WATCH_TRACES = """([selectors, words]) => {
    window.traces = {};
    const note = () => {
        const name = document.querySelector('.device-holder[data-shows="all"] .name');
        const found = [
            ...selectors.filter((selector) => document.querySelector(selector)),
            ...words.filter((word) => document.documentElement.textContent.includes(word)),
        ];
        for (const trace of found) (traces[name?.textContent ?? "nobody"] ??= {})[trace] = true;
    };
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver(note).observe(document, everything);
    note();
}"""
NEXT_STEP = """() => document.querySelector(".results") ? "end"
    : document.querySelector(".device-cover:not([hidden])") ? "cover"
    : document.querySelector("[data-decision]") && "decision" """


def attributes(page, selector, name):
    read = "(all, name) => all.map((each) => each.getAttribute(name))"
    return set(page.locator(selector).evaluate_all(read, name))


def assert_top_race_shows(page, me):
    assert attributes(page, ".tr-hand-card", "data-key") == {str(c["id"]) for c in me["hand"]}
    # Both the log and the live region are in the text.
    told = set(re.findall(r"secret bet (\d) is on (\w+)", page.locator("body").text_content()))
    assert told == {(str(n), car.title()) for n, car in enumerate(me["bets"], 1)}


def assert_dynamic_racing_shows(page, me):
    assert attributes(page, ".dr-hand [data-card]", "data-card") == set(me["hand"])


def assert_black_friday_shows(page, me):
    """Only the choice is secret, so nothing may be selected but a last card."""
    picked = page.locator(".bf-hand [aria-pressed=true], .bf-hand .sealed").count()
    assert not picked or page.locator(".bf-hand > *").count() == 1


def bet_on_ones_own_car(page, use):
    """Two people who bet alike could not tell whose bet they were shown."""
    if page.locator('[data-decision="bet"]').count() and "Ben" in holder(page).inner_text():
        use.press(page.locator(f".tr-betting .tr-car-picker {top_race.USABLE}").last)
        use.press(top_race.commit(page))
        expect(page.locator('[data-decision="bet"]')).to_be_hidden()
        return "bet"
    return top_race.take_turn(page, use)


@pytest.mark.parametrize(
    ("game", "options", "take_turn", "assert_shows", "public"),
    [
        ("top-race", {}, bet_on_ones_own_car, assert_top_race_shows, {"auction"}),
        (
            "dynamic-racing",
            {"laps": 1, "garage": "draft"},
            dynamic_racing.take_turn,
            assert_dynamic_racing_shows,
            {"draft"},
        ),
        ("black-friday", {}, black_friday.take_turn, assert_black_friday_shows, {"gather"}),
    ],
    ids=TRACES,
)
def test_a_whole_game_shows_no_secret_to_the_wrong_player(
    server, open_page, game, options, take_turn, assert_shows, public
):
    names = ["Ann", "Ben"]
    room = set_up_room(server, game, names, started=False, **options)
    page, use = open_shared(open_page, room, names, size=(320, 550)), Instant()
    expect(seats(page)).to_have_text(names)
    page.evaluate(WATCH_TRACES, TRACES[game])
    pages.start(page)

    uncovered, made_in_public = None, set()
    while (step := page.wait_for_function(NEXT_STEP).json_value()) != "end":
        if step == "cover":
            uncovered = uncover(page, use)
            page.locator("[data-decision]").wait_for()
            assert_shows(page, room.state(uncovered)["view"]["me"])
        elif page.locator('.device-holder[data-shows="all"]').count():
            assert holder(page).inner_text() == uncovered
            take_turn(page, use)
        else:
            made_in_public.add(take_turn(page, use))

    traces = page.evaluate("traces")
    assert traces.keys() == {*names}, traces.get("nobody")
    selectors, words = TRACES[game]
    assert {*traces["Ann"], *traces["Ben"]} == {*selectors, *words}, "a trace is out of date"
    assert made_in_public >= public


def test_a_device_mixes_with_others_and_survives_a_reload(server, open_page):
    room = set_up_room(server, "dynamic-racing", ["Ann", "Remy"], bots=1, started=False)
    page = open_page(room.link("Ann"), size=TABLET)
    expect(seats(page)).to_have_count(3)
    assert not [url for url in page.evaluate(FETCHED) if "/device/" in url]
    add_player(page, "Ben")
    add_player(page, "Cy")
    button(pages.manage(page, "Cy"), "Remove from the room").click()
    expect(pages.person(page, "Cy")).to_have_count(0)
    pages.person(page, "Ben").get_by_role("button", name="Your colour").click()
    page.get_by_role("button", name="Purple").click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert room.state()["room"]["seats"][3]["colour"] == "purple"

    room.do(None, "configure", timer=100)
    pages.start(page)
    expect_cover_for(page, "Ann")
    expect(page.locator(".device-cover")).to_have_css("display", "grid")
    assert_accessible(page)
    ann, remy, _, ben = room.state()["room"]["deadlines"]
    assert ann == ben == remy + 100_000
    uncover(page)
    dynamic_racing.take_turn(page, MOUSE)
    expect_cover_for(page, "Ben")
    uncover(page)
    expect_decision(page, "plan")

    page.reload()
    expect_cover_for(page, "Ben")
    pages.wait_for_table(page)
    expect(page.locator(".dr-hand")).to_have_count(0)
    look_as(page, "Ann")
    button(page, "Take back").click()
    expect_decision(page, "plan")
    holder(page).click()
    expect(page.locator(".dr-hand")).to_have_count(0)

    # Whoever holds the host's device has the host's tools, and chats under their own name.
    look_as(page, "Ben")
    pages.say(page, "Mine now")
    expect(page.locator(".chat-line")).to_have_text(["Ben Mine now"])
    button(pages.open_menu(page), "End the game").click()
    pages.confirm(page, "End the game")
    button(page, "Rematch").click()
    pages.start(page)
    expect_cover_for(page, "Ann")

    # When the first person on a device is put out, it goes on for the others.
    people = {seat["name"]: seat["id"] for seat in room.state()["room"]["seats"]}
    room.do("Ann", "give_host", member=people["Remy"])
    room.do("Remy", "remove", member=people["Ann"])
    expect_cover_for(page, "Ben")
    page.reload()
    expect_decision(page, "plan")
    expect(holder(page)).to_have_count(0)


def test_eight_people_share_a_device_under_the_default_limits_and_a_restart(tmp_path, open_page):
    names = [f"Driver {number}" for number in range(1, 9)]
    with ServerProcess(tmp_path, **dict.fromkeys(UNLIMITED, "")) as server:
        room = set_up_room(server, "dynamic-racing", names[:1], bots=0, started=False)
        page = open_page(room.link(names[0]), size=TABLET)
        expect(seats(page)).to_have_count(1)
        for name in names[1:]:
            add_player(page, name)
        pages.start(page)
        assert uncover(page) == names[0]
        expect_decision(page, "plan")
        server.kill()
        expect(page.locator("body")).to_have_attribute("data-link", "reconnecting")
        server.start()
        expect(page.locator("body")).to_have_attribute("data-link", "online")
        dynamic_racing.take_turn(page, MOUSE)
        expect_cover_for(page, names[1])
        page.close()
    pages.ignore_console_errors(page, "WebSocket connection")
    pages.ignore_console_errors(page, "Failed to load resource")
