"""The cards that turn over."""

import pytest
from playwright.sync_api import expect

from tests.browser.dynamic_racing.controls import (
    race,
)
from tests.browser.pages import (
    expect_decision,
)
from tests.engines.dynamic_racing.builders import accelerate, car, plan


def test_a_drawn_card_lies_on_the_stress_or_the_turbo_that_drew_it(cockpit):
    game = race(car(8, "1122SST", gear=3, deck="4T1" + "1" * 9)).drive(3, "2SS")
    page, scripted = cockpit(game)
    piles = """() => [...document.querySelectorAll(".dr-played > *")].map(
        (pile) => [...pile.children].map((card) => card.dataset.card).join(" "))"""
    expect_decision(page, "react")
    assert page.evaluate(piles) == ["2", "stress 4", "stress"]
    scripted.play(0, accelerate())
    expect_decision(page, "accelerated")
    assert page.evaluate(piles) == ["2", "stress 4", "stress", "turbo 1"]


@pytest.mark.parametrize(
    ("version", "shown", "logged"),
    [
        (1, ["3 stress turbo", "3 stress 4", "3 stress 4 go"], "(draws Turbo and 4): speed 7"),
        (2, ["3 stress turbo", "3 stress turbo go"], "(draws Turbo): speed 3"),
    ],
)
def test_a_reveal_turns_the_cards_shows_the_draw_and_then_drives(cockpit, version, shown, logged):
    game = race(car(0), car(8, "11223SS", deck="T4" + "1" * 9), version=version).play(plan(1, "1"))
    page, scripted = cockpit(game, motion=True)
    page.evaluate("""() => {
        const car = document.querySelector('.road [data-car="blue"]');
        const start = car.getAttribute("transform");
        window.seen = [];
        new MutationObserver(() => {
            const cards = [...document.querySelectorAll(".dr-played .card")].map(
                (card) => (card.matches(".face-down") ? "?" : card.dataset.card));
            const now = cards.join(" ") + (car.getAttribute("transform") === start ? "" : " go");
            if (now && !seen.includes(now)) seen.push(now);
        }).observe(document.body, { subtree: true, childList: true, attributes: true });
    }""")
    scripted.play(1, plan(2, "3S"))
    page.wait_for_function("() => seen.at(-1)?.endsWith('go')")
    assert page.evaluate("seen") == ["3 stress", *shown]
    expect(page.locator(".log")).to_contain_text(f"3 + Stress {logged}")


def test_the_headline_gives_no_card_away_before_it_is_turned_over(cockpit):
    game = race(car(0), car(8, "11223SS", deck="4" + "1" * 9)).play(plan(1, "1"))
    page, scripted = cockpit(game, motion=True)
    page.evaluate("""() => new MutationObserver(() => {
        const cards = [...document.querySelectorAll(".dr-played .card:not(.face-down)")];
        const line = document.querySelector(".table-headline").textContent;
        if (line.includes("speed 7")) window.told ??= cards.map((card) => card.dataset.card);
    }).observe(document.body, { subtree: true, childList: true, characterData: true })""")
    scripted.play(1, plan(2, "3S"))
    assert page.wait_for_function("() => window.told").json_value() == ["3", "stress", "4"]
