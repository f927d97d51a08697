"""Dynamic Racing's cockpit. On Polder Ring the corners are at 7, 23 and 34, with limits 6, 3, 5."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import (
    button,
    confirm,
    expect_decision,
    expect_toast,
    set_up_room,
    wait_for_results,
)
from tests.browser.players import play_to_the_end
from tests.browser.players.dynamic_racing import take_turn
from tests.browser.scripted_room import ScriptedRoom
from tests.engines.dynamic_racing.builders import Race, accelerate, car, plan, react
from tests.support.chromium import LAPTOP, PHONE, assert_accessible
from tests.support.input_devices import Keyboard, Mouse, Touch

GAME = "dynamic-racing"
NAMES = ["Ann", *(letter * 20 for letter in "WMQOG")]
SIZES = [(360, 640), (390, 844), (844, 390), (1366, 768), (1920, 1080)]


def race(*cars, **rules):
    return Race(*cars, track="polder-ring", **rules)


@pytest.fixture
def cockpit(server, open_page):
    """Ann's page, in seat 0 of a race that was set up by hand."""

    def sit_in(race, **options):
        room = set_up_room(server, GAME, names=NAMES[: len(race.cars)], bots=0)
        page = open_page(**options)
        scripted = ScriptedRoom(page, room.link("Ann"), race.match)
        expect(page.locator(".road")).to_be_visible()
        return page, scripted

    return sit_in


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


@pytest.mark.parametrize(
    ("rules", "use", "size"),
    [("standard", Mouse(), LAPTOP), ("engine", Touch(), PHONE)],
    ids=["standard", "engine"],
)
def test_a_whole_race_can_be_clicked_through(server, open_page, rules, use, size):
    room = set_up_room(server, GAME, rules=rules, laps=1, track="costa-verde")
    page = open_page(room.link("Ann"), size=size, touch=size == PHONE)
    results = page.get_by_role("region", name="Results")
    play_to_the_end(page, take_turn, use)

    wait_for_results(page)
    state = room.state("Ann")
    assert state["view"]["options"]["rules"] == rules
    assert state["view"]["cars"][0]["position"] >= 0
    places = [result["seat"] for result in state["view"]["results"]]
    expect(results.locator("summary").nth(places.index(0))).to_contain_text("Ann")
    assert_accessible(page)


def test_a_hint_selects_a_plan_without_playing_it(server, open_page):
    room = set_up_room(server, GAME, names=("Ann", "Bo"))
    page = open_page(room.link("Ann"))
    button(page, "Hint").click()
    expect(control(page, "commit")).to_be_enabled()
    assert room.state("Ann")["view"]["waiting"] == [0, 1]


def test_the_lever_says_what_each_shift_costs_and_why_one_is_refused(cockpit):
    page, _ = cockpit(race(car(0, "112233T")))
    for name in ("1st gear, free, cools 3", "2nd gear, free, cools 1", "3rd gear, costs 1 Turbo"):
        expect(button(page, name)).to_be_enabled()
    button(page, "4th gear, too far to shift").click(force=True)
    expect_toast(page, "two gears at most")
    choose(page, 3, "1", "2", "3")
    expect(control(page, "commit")).to_have_text("Drive 6 in 3rd gearSpend 1 Turbo")


def test_the_ghost_shows_the_range_the_corner_and_the_chance_of_a_spin(cockpit):
    page, _ = cockpit(race(car(2, "01124ST", deck="1234")))
    choose(page, 2, "4", "stress")
    expect(page.locator(".dr-ghost:visible")).to_have_count(2)
    expect(page.locator(".dr-landing")).to_have_count(4)
    expect(page.locator(".dr-tag")).to_have_text(["0\u20132 Turbo", "+5\u2013825% spin"])
    expect(page.locator(".dr-outlook")).to_have_text(
        "If the road is clear: Limit 6 costs 0 to 2 Turbo. You can pay 1. Chance of a spin: 25%."
    )


def test_a_certain_spin_asks_for_confirmation(cockpit):
    page, scripted = cockpit(race(car(20, "1122345")))
    choose(page, 1, "5")
    control(page, "commit").click()
    expect(page.get_by_role("dialog")).to_contain_text("ask for 2 Turbo, and you can pay only 0")
    assert_accessible(page)
    confirm(page, "Cancel")
    expect(picked(page)).to_have_count(1)
    assert scripted.actions == []

    control(page, "commit").click()
    confirm(page, "Spin anyway")
    assert scripted.until_sent(1) == [plan(1, "5")]


def test_a_rivals_move_spoils_neither_my_selection_nor_a_press_under_way(cockpit):
    page, scripted = cockpit(race(car(8), car(-1), car(-2)))
    choose(page, 2, "3", "4")
    control(page, "commit").hover()
    page.mouse.down()
    scripted.play(1, plan(1, "4"))
    expect(page.get_by_role("img", name="Has chosen")).to_have_count(1)
    expect(picked(page)).to_have_count(2)
    expect(control(page, "commit")).to_be_focused()
    page.mouse.up()
    assert scripted.until_sent(1) == [plan(2, "34")]


def test_a_plan_can_be_taken_back_and_changed_even_after_a_reload(cockpit):
    page, scripted = cockpit(race(car(8)))
    choose(page, 2, "3", "4")
    control(page, "commit").click()
    expect(control(page, "commit")).to_contain_text("Sealed")
    page.reload()
    expect(control(page, "commit")).to_contain_text("2nd gear: 3 + 4")
    assert_accessible(page)

    button(page, "Take back").click()
    expect(picked(page)).to_have_count(2)
    card(page, "0").click()
    control(page, "commit").click()
    assert scripted.until_sent(2)[1] == plan(2, "04")


@pytest.mark.parametrize(
    ("rules", "locked"), [("standard", ["Stress"]), ("engine", ["Stress", "Turbo"])]
)
def test_stress_is_locked_when_discarding(cockpit, rules, locked):
    page, scripted = cockpit(race(car(8, "01234ST", gear=3), rules=rules).drive(3, "123"))
    expect(page.locator(".dr-hand .dr-stamp")).to_have_count(len(locked))
    for name in locked:
        button(page, f"{name}, locked").click(force=True)
        expect_toast(page, f"{name} cannot be discarded")
    card(page, "0").click()
    expect(control(page, "commit")).to_have_text("End turnDiscard 1 · Draw 4")
    control(page, "commit").click()
    assert scripted.until_sent(1) == [react(discard="0")]


def test_a_forced_spin_is_named_and_a_discarded_turbo_leaves_the_gauge(cockpit):
    page, scripted = cockpit(race(car(20, "1122345", gear=3)).drive(3, "345"))
    expect(page.locator(".table-line")).to_contain_text("too fast for the corner")
    scripted.cut_to(race(car(8, "11223TT")).drive(1, "1").match)
    card(page, "turbo").click()
    expect(page.locator(".dr-gauge").first).to_contain_text("2\u21921")


def test_no_more_turbo_is_said_to_be_spent_than_is_held(cockpit):
    page, _ = cockpit(race(car(14, "1122SST", gear=3, deck="0055")))
    choose(page, 3, "2", "stress")
    page.locator('.dr-hand [data-card="stress"]').first.click()
    expect(control(page, "commit")).to_contain_text("Spend 0\u20131 Turbo")


def test_a_turn_with_nothing_on_offer_takes_one_press(cockpit):
    page, scripted = cockpit(race(car(8)).drive(1, "4"))
    expect_decision(page, "react")
    expect(page.locator(".dr-extras button")).to_have_count(0)
    control(page, "commit").click()
    assert scripted.until_sent(1) == [react()]


def test_auto_end_goes_with_the_plan_spares_the_reaction_and_is_remembered(cockpit):
    page, scripted = cockpit(race(car(12), car(0), car(-2)))
    auto_end = page.get_by_role("button", name="Auto end")
    auto_end.click()
    choose(page, 1, "4")
    control(page, "commit").click()
    assert scripted.until_sent(1) == [{**plan(1, "4"), "auto_end": True}]
    for rival in (1, 2):
        scripted.play(rival, plan(1, "1"))
    assert (scripted.match.state.cars[0].position, scripted.match.waiting) == (16, [1])

    scripted.cut_to(race(car(12)).match)
    page.reload()
    expect(auto_end).to_have_attribute("aria-pressed", "true")


def test_a_slipstream_across_a_corner_shows_its_cost_first(cockpit):
    page, scripted = cockpit(race(car(17, "11235TT"), car(22)).drive(1, "5"))
    expect(control(page, "slipstream")).to_contain_text("+2 spaces for 2 Turbo")
    control(page, "slipstream").click()
    expect(page.locator(".dr-tag.costly")).to_have_text("2 Turbo")
    expect(control(page, "commit")).to_contain_text("Slipstream, spend 2 Turbo")
    control(page, "commit").click()
    assert scripted.until_sent(1) == [react(slipstream=True)]
    expect(page.locator(".log")).to_contain_text("speed 5, limit 3: 2 Turbo spent")


def test_a_spin_that_can_still_be_avoided_asks_for_confirmation(cockpit):
    page, scripted = cockpit(race(car(17, "1122345"), car(22)).drive(1, "5"))
    expect(control(page, "slipstream")).to_contain_text("you spin")
    control(page, "slipstream").click()
    control(page, "commit").click()
    confirm(page, "Spin anyway")
    assert scripted.until_sent(1) == [react(slipstream=True)]
    expect(page.locator(".log")).to_contain_text("2 Turbo needed, 0 to spend")


def test_adrenaline_cooling_and_accelerating_by_keyboard_alone(cockpit):
    last = race(car(8, "112234S", deck="3" * 9, discard="TTTT"), car(30)).drive(1, "2")
    page, scripted = cockpit(last)
    keys = Keyboard()
    expect(control(page, "cool")).to_contain_text("Cool 4")
    keys.press(control(page, "adrenaline"))
    expect(control(page, "cool")).to_contain_text("Cool 3")
    for key in ("cool", "accelerate"):
        keys.press(control(page, key))
    expect(control(page, "commit")).to_contain_text("Accelerate to 6")
    keys.press(control(page, "commit"))

    expect_decision(page, "accelerated")
    expect(control(page, "commit")).to_be_focused()
    expect(page.locator(".dr-reveal")).to_have_accessible_name(
        "\u2068Ann\u2069 shows 2 and 3: speed 6",
    )
    assert_accessible(page)
    keys.press(card(page, "turbo"))
    keys.press(control(page, "commit"))
    assert scripted.until_sent(2) == [accelerate(adrenaline=True, cool=2), react(discard="T")]


def test_a_swollen_hand_stacks_its_turbo_which_is_discarded_one_by_one(cockpit):
    page, scripted = cockpit(race(car(8, "11223TTTTT")).drive(1, "1"))
    expect(page.locator(".dr-hand .card")).to_have_count(5)
    card(page, "turbo").click(click_count=2)
    control(page, "commit").click()
    assert scripted.until_sent(1) == [react(discard="TT")]


def test_a_stall_is_laid_out_for_the_driver(cockpit):
    page, scripted = cockpit(race(car(8, "1TTTTTT", gear=4), rules="engine"))
    card(page, "turbo").click()
    expect(control(page, "commit")).to_contain_text("Stall")
    control(page, "commit").click()
    assert scripted.until_sent(1) == [plan(4, "1TTT")]


def test_the_deck_shows_what_is_left_in_it(cockpit):
    page, _ = cockpit(race(car(0, deck="4S14", discard="T")))
    button(page, "4 Deck 1 Discard").click()
    deck = page.get_by_role("group", name="Left in your deck").get_by_role("img")
    expect(deck).to_have_count(3)
    for kind, name in zip(deck.all(), ["1: 1 card", "4: 2 cards", "Stress: 1 card"], strict=True):
        expect(kind).to_have_accessible_name(name)
    assert_accessible(page)


def test_the_piles_keep_up_with_the_race_and_give_the_focus_back(cockpit):
    page, scripted = cockpit(race(car(8, deck="4414")).drive(1, "4"))
    control(page, "piles").click()
    discards = page.get_by_role("group", name="Your discard pile")
    expect(discards).to_contain_text("No cards")
    scripted.play(0, react())
    expect(discards.get_by_role("img")).to_have_accessible_name("4: 1 card")
    page.keyboard.press("Escape")
    expect(control(page, "piles")).to_be_focused()


def test_the_piles_close_for_a_rematch(server, open_page):
    room = set_up_room(server, GAME, laps=1, level="easy")
    page = open_page(room.link("Ann"))
    control(page, "piles").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    room.finish()
    expect(page.locator(".results")).to_be_attached()
    expect(page.get_by_role("dialog")).to_be_visible()
    room.do("Ann", "rematch")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_the_longest_hand_shows_whole_on_a_small_phone(cockpit):
    page, _ = cockpit(race(car(8, "0112345SSTT")), size=SIZES[0], touch=True)
    cards = page.locator(".dr-hand .card")
    expect(cards).to_have_count(10)
    for each in [*cards.all(), control(page, "commit")]:
        expect(each).to_be_in_viewport(ratio=0.99)
        assert each.bounding_box()["width"] >= 44


@pytest.mark.parametrize("path", ["", "/tv"], ids=["room", "television"])
def test_the_revealed_cards_show_whole_and_hide_none_of_the_board(server, open_page, path):
    game = race(car(8, "12SSSTT", gear=4), *(car(-n) for n in range(1, 6))).drive(4, "1SSS")
    page = open_page()
    ScriptedRoom(page, set_up_room(server, GAME, names=NAMES, bots=0).url + path, game.match)
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator(".dr-played .card")).to_have_count(7)
        expect(page.locator(".dr-reveal")).to_be_in_viewport(ratio=0.99)
        page.wait_for_function("""() => {
            const [a, b] = [".dr-reveal", ".viewport"].map(
                (part) => document.querySelector(part).getBoundingClientRect());
            return a.bottom <= b.top || a.right <= b.left;
        }""")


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


def test_the_pit_board_gives_the_lap_the_distance_and_the_gap(cockpit):
    page, scripted = cockpit(race(car(50), car(53), car(20)))
    expect(page.locator(".dr-pit")).to_contain_text("Lap 2 of 2 42 to go 3 behind")
    scripted.cut_to(race(car(9), car(2), car(5)).match)
    expect(page.locator(".dr-pit")).to_contain_text("Lap 1 of 2 83 to go 4 ahead")


@pytest.mark.parametrize(
    ("rules", "reason"),
    [("standard", "Crossed the line in round 1car 2 of 2"), ("engine", "Spaces past the line3")],
)
def test_the_results_say_what_parted_two_cars_of_one_round(cockpit, rules, reason):
    game = race(car(90, "4444444"), car(91, "1111111"), car(0), rules=rules)
    page, scripted = cockpit(game.drive(1, "4"))
    scripted.cut_to(game.idle().match)
    expect(page.locator(".results details", has_text="Ann")).to_contain_text(reason)


def test_an_extra_that_is_tried_for_the_first_time_brings_its_tip(cockpit):
    page, _ = cockpit(race(car(8), car(12)).drive(1, "4"))
    expect(page.get_by_role("note")).to_contain_text("cards to swap")
    control(page, "slipstream").click()
    expect(page.get_by_role("note")).to_contain_text("towed")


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


@pytest.mark.parametrize("decision", ["plan", "react"])
def test_a_full_table_fits_every_screen(cockpit, decision):
    rivals = [car(position) for position in (22, 28, 30, 31, 32)]
    game = race(car(17, "1235SST", discard="T"), *rivals)
    page, _ = cockpit(game.drive(1, "5") if decision == "react" else game)
    expect_decision(page, decision)
    expect(page.locator(".dr-extras button")).to_have_count(4 if decision == "react" else 0)
    if decision == "react":
        control(page, "accelerate").click()
    page.get_by_role("button", name="No tips").click()
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        for part in page.locator(".dr-cockpit button:visible, .dr-drivers li:visible").all():
            expect(part).to_be_in_viewport(ratio=0.99)
        page.wait_for_function("""() => [...document.querySelectorAll(".dr-cockpit button")]
            .filter((control) => control.offsetParent)
            .every((control) => Math.min(control.offsetWidth, control.offsetHeight) >= 44)""")
        if width in (360, 1366):
            assert_accessible(page)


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


def test_a_question_goes_when_its_decision_has_passed(cockpit):
    page, scripted = cockpit(race(car(20, "1122345")))
    choose(page, 1, "5")
    control(page, "commit").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    scripted.play(0, plan(1, "1"))
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert scripted.actions == []
