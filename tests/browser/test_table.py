"""The table that all games share, with a toy board on it."""

import time
from pathlib import Path

import pytest
from playwright.sync_api import Locator, expect

from tests.browser.pages import button
from tests.support.chromium import PHONE, assert_accessible

TOY = (Path(__file__).parent / "toy_table.js").read_text()
SIZES = [(360, 640), (390, 844), (844, 390), (1366, 768), (1920, 1080)]
ASK = "toy.table.update(toy.scene(1, {asking: true}))"
RESULTS = "[{seat: 1, place: 1}, {seat: 0, place: 2}, {seat: 2, place: 3}]"


@pytest.fixture
def toy_table(server, open_page):
    def open_(**options):
        page = open_page(f"{server.url}/replays", **options)
        page.evaluate(TOY)
        return page

    return open_


def calls(page):
    return page.evaluate("toy.calls")


def spot(page):
    """The middle and the width of the toy's one piece."""
    box = page.locator("#spot").bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, box["width"]


def near(value):
    return pytest.approx(value, abs=2)


def test_the_wheel_zooms_about_the_pointer(toy_table):
    page = toy_table()
    x, y, width = spot(page)
    page.mouse.move(x + 100, y + 50)
    page.mouse.wheel(0, -300)
    expect(button(page, "Zoom out")).to_be_visible()
    assert spot(page) == near((x - 100, y - 50, 2 * width))


def test_a_drag_pans_and_is_not_a_click(toy_table):
    page = toy_table()
    button(page, "Zoom in").click()
    x, y, width = spot(page)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x - 60, y + 40, steps=3)
    page.mouse.up()
    assert spot(page) == near((x - 60, y + 40, width))
    assert calls(page) == []
    page.locator("#spot").click()
    assert calls(page) == ["clicked"]


def test_a_pinch_zooms_and_a_tap_still_clicks(toy_table):
    page = toy_table(size=PHONE, touch=True)
    x, y, width = spot(page)
    screen = page.context.new_cdp_session(page)
    # Fingers that lift in motion start a fling, and Chromium spends the next tap on stopping it.
    lifted = time.time()
    steps = [("Start", 30, 0.5), ("Move", 60, 0.49), ("Move", 90, 0.48), ("End", 0, 0)]
    for kind, gap, ago in steps:
        fingers = [{"x": x - gap, "y": y}, {"x": x + gap, "y": y}] if gap else []
        touch = {"type": f"touch{kind}", "touchPoints": fingers, "timestamp": lifted - ago}
        screen.send("Input.dispatchTouchEvent", touch)
    assert spot(page)[2] == near(3 * width)
    page.locator("#spot").tap()
    page.wait_for_function("() => toy.calls.length")
    assert calls(page) == ["clicked"]


def test_keys_zoom_pan_and_show_the_whole_board_again(toy_table):
    page = toy_table()
    x, y, width = spot(page)
    board = page.get_by_role("group", name="Board")
    board.press("+")
    board.press("ArrowRight")
    assert spot(page) == near((x - 80, y, 1.5 * width))
    board.press("0")
    assert spot(page) == near((x, y, width))


def test_following_makes_a_piece_large_enough_to_tap_and_then_draws_it_sharp(toy_table):
    page = toy_table(size=PHONE, motion=True)
    page.evaluate("toy.viewport.follow({x: 480, y: 280, width: 40, height: 40}, {unit: 40})")
    stage = page.locator(".viewport-stage")
    expect(stage).to_have_css("width", "1100px")
    assert "scale(1)" in stage.get_attribute("style")
    assert spot(page)[2] == near(44)


def test_following_the_same_thing_again_leaves_the_players_own_zoom_alone(toy_table):
    page = toy_table(size=PHONE)
    follow = "toy.viewport.follow({x: 480, y: 280, width: 40, height: 40}, {unit: 40})"
    whole = spot(page)
    page.evaluate(follow)
    button(page, "Show the whole board").click()
    page.evaluate(follow)
    assert spot(page) == near(whole)


def test_the_board_zooms_back_in_after_a_long_move_unless_the_gain_is_small(toy_table):
    page = toy_table(size=PHONE)

    def width_after(length, **options):
        box = {"x": 500 - length / 2, "y": 280, "width": length, "height": 40}
        page.evaluate("([box, options]) => toy.viewport.follow(box, options)", [box, options])
        return spot(page)[2]

    assert width_after(40, unit=40) == near(44)
    assert width_after(900) < 22
    assert width_after(50) == near(44)
    little_wider = width_after(380)
    assert little_wider < 40
    assert width_after(50) == near(little_wider)


def test_events_play_in_order_and_an_update_without_events_restarts_nothing(toy_table):
    page = toy_table()
    page.evaluate("""() => {
        toy.table.update(toy.scene(1), [{n: 1}, {n: 2}]);
        toy.table.update(toy.scene(2), [{n: 3}]);
        return toy.table.update(toy.scene(2, {asking: true}));
    }""")
    assert calls(page) == ["animate 1", "animate 2", "render 1", "animate 3", "render 2 asking"]
    expect(page.locator("[data-announcer]")).to_contain_text("Event 1.Event 2.Event 3.Your move")
    expect(page.get_by_role("group", name="Board")).to_have_accessible_description(
        "It is turn 2. Plus and minus zoom, the arrow keys pan, and 0 shows the whole board. "
        "A tap, or Escape, skips an animation."
    )


def test_a_prompt_that_was_overtaken_is_never_offered(toy_table):
    page = toy_table()
    page.evaluate("""() => {
        toy.table.update(toy.scene(1, {asking: true}), [{n: 1}]);
        return toy.table.update(toy.scene(2), [{n: 2}]);
    }""")
    assert calls(page) == ["animate 1", "render 1", "animate 2", "render 2"]


def test_a_decision_that_was_sent_is_not_offered_again_between_rivals_moves(toy_table):
    page = toy_table()
    page.evaluate("""() => {
        const asking = toy.scene(1, {asking: true});
        toy.table.update(asking, [{n: 1}]);
        toy.table.update(asking, [{n: 2}]);
        return toy.table.update({...asking, pending: {type: "go"}});
    }""")
    assert calls(page) == ["animate 1", "render 1", "animate 2", "render 1"]


@pytest.mark.parametrize(("moves", "asking"), [(40, False), (1, True)], ids=["backlog", "prompt"])
def test_endless_animations_hold_up_neither_a_backlog_nor_a_prompt(toy_table, moves, asking):
    page = toy_table(motion=True)
    page.evaluate(
        """([moves, asking]) => {
            const events = Array.from({length: 20}, (_, n) => ({n, lasts: 1e9}));
            for (let turn = 1; turn <= moves; turn++) {
                toy.table.update(toy.scene(turn, {asking}), events);
            }
        }""",
        [moves, asking],
    )
    wanted = "render 1 asking" if asking else "render 40"
    page.wait_for_function("wanted => toy.calls.includes(wanted)", arg=wanted)
    assert page.evaluate("toy.table.log.textContent").endswith("Event 18.Event 19.")


@pytest.mark.parametrize("skip", [Locator.tap, lambda board: board.press("Escape")])
def test_a_tap_or_escape_skips_an_animation(toy_table, skip):
    page = toy_table(motion=True, touch=True)
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 60)
    page.evaluate("void toy.table.update(toy.scene(1), [{n: 1, lasts: 1e9}, {n: 2, lasts: 1e9}])")
    page.clock.run_for(100)
    assert calls(page) == ["animate 1"]
    skip(page.get_by_role("group", name="Board"))
    page.clock.run_for(100)
    assert calls(page)[-1] == "render 1"


def test_a_burst_of_moves_is_drawn_once_and_only_its_end_is_read_out(toy_table):
    page = toy_table()
    page.evaluate("""async () => {
        for (let n = 1; n < 40; n++) await void toy.table.update(toy.scene(n), [{n}]);
        await toy.table.update(toy.scene(40), [{n: 40}]);
    }""")
    assert calls(page) == ["render 40"]
    expect(page.locator("[data-announcer] p").last).to_have_text(
        "Earlier moves are in the log. Event 37. Event 38. Event 39. Event 40."
    )


def test_a_failing_animation_is_reported_and_play_goes_on(toy_table):
    page = toy_table()
    page.evaluate("toy.table.update(toy.scene(1), [{n: 1, broken: true}, {n: 2}])")
    assert calls(page) == ["animate 1", "animate 2", "render 1"]
    assert "a broken animation" in page.problems.pop()


def test_a_reset_drops_what_was_waiting_and_replaces_the_log(toy_table):
    page = toy_table(motion=True)
    page.evaluate("void toy.table.update(toy.scene(1), [{n: 1, lasts: 1e9}, {n: 2}])")
    page.wait_for_function("() => toy.calls.length")
    log = page.evaluate("""async () => {
        toy.table.update(toy.scene(2), [{n: 3}]);
        await toy.table.reset(toy.scene(9), [{n: 8}, {n: 9}]);
        return toy.table.log.textContent;
    }""")
    assert calls(page) == ["animate 1", "render 1", "render 9"]
    assert log == "Event 8.Event 9."


def test_the_headline_follows_a_move_from_hint_to_taking_it_back(toy_table):
    page = toy_table()
    headline = page.locator(".table-headline")
    page.evaluate(ASK)
    expect(headline).to_have_attribute("data-state", "yours")
    expect(button(page, "Hint")).to_be_hidden()
    page.clock.set_fixed_time(1_800_000_000)
    page.evaluate("toy.table.setStatus({hints: true, timer: 90, deadlines: [Date.now() + 75e3]})")
    expect(page.get_by_role("timer")).to_have_text("1:15")
    button(page, "Hint").click()
    expect(page.get_by_text("A hint is selected")).to_be_attached()
    button(page, "Go").click()
    expect(headline).to_contain_text("Sending your move")
    page.evaluate("toy.table.update(toy.scene(1, {sealed: true}))")
    button(page, "Take back").click()
    sent = [call for call in calls(page) if not call.startswith("render")]
    assert sent == ["preselect go", "act go", "withdraw"]
    page.evaluate("toy.table.setStatus({paused: true})")
    expect(headline).to_contain_text("paused")
    expect(page.get_by_role("timer")).to_be_hidden()


def test_a_keyboard_player_lands_on_each_decision_but_is_never_pulled_from_chat(toy_table):
    page = toy_table()
    chat = page.get_by_label("Chat")
    chat.press("a")
    page.evaluate(ASK)
    expect(chat).to_be_focused()
    button(page, "Go").press("Enter")
    page.evaluate("toy.table.update(toy.scene(2))")
    page.evaluate("toy.table.update(toy.scene(3, {asking: true}))")
    expect(button(page, "Go")).to_be_focused()


def test_a_tip_covers_nothing_and_the_page_never_scrolls(toy_table):
    page = toy_table()
    page.evaluate(ASK)
    assert_accessible(page)
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        layout = "portrait" if width < height else "short" if height < 480 else "wide"
        expect(page.locator(".table")).to_have_attribute("data-layout", layout)
        tip = page.get_by_role("note").bounding_box()
        for part in (".viewport", ".table-controls"):
            box = page.locator(part).bounding_box()
            assert any(
                tip[at] >= box[at] + box[size] or box[at] >= tip[at] + tip[size]
                for at, size in [("x", "width"), ("y", "height")]
            )
        size = page.evaluate("[document.body.scrollWidth, document.body.scrollHeight]")
        assert size == [width, height]


@pytest.mark.parametrize("way_out", ["Got it", "No tips", "Go"])
def test_a_tip_is_not_shown_again_once_dismissed_turned_off_or_acted_on(toy_table, way_out):
    page = toy_table()
    page.evaluate(ASK)
    expect(page.get_by_role("note")).to_contain_text("Press Go to move.")
    button(page, way_out).click()
    expect(page.get_by_role("note")).to_be_hidden()
    page.reload()
    page.evaluate(TOY)
    page.evaluate(ASK)
    expect(button(page, "Go")).to_be_visible()
    expect(page.get_by_role("note")).to_be_hidden()


def test_the_results_show_each_account_beside_the_board_and_fold_away(toy_table):
    page = toy_table(size=PHONE)
    page.evaluate(f"toy.table.update(toy.scene(1, {{results: {RESULTS}}}))")
    results = page.get_by_role("region", name="Results")
    expect(results.get_by_role("heading")).to_have_text("\u2068Bo\u2069 wins")
    expect(results.locator("summary")).to_have_text(["1stBo8", "2ndAdaYou9", "3rdCy7"])
    expect(results.locator("details[open]")).to_have_text("2ndAdaYou9Laps3")
    expect(page.locator("#spot")).to_be_in_viewport()
    assert_accessible(page)
    button(page, "Hide the results").click()
    expect(results.locator(".accounts")).to_be_hidden()


def test_the_rules_open_beside_the_table_and_play_goes_on(toy_table):
    page = toy_table()
    address = page.url
    page.evaluate(ASK)
    page.evaluate("toy.openRules('black-friday')")
    rules = page.get_by_role("dialog", name="How to play Black Friday")
    expect(rules.locator(".rules-picture").first).to_be_attached()
    table = page.locator(".table").bounding_box()
    assert table["x"] + table["width"] <= rules.bounding_box()["x"]
    assert_accessible(page)
    button(page, "Go").click()
    assert "act go" in calls(page)
    rules.get_by_role("navigation").get_by_role("link").last.click()
    expect(rules.get_by_role("heading", level=2).last).to_be_in_viewport()
    page.keyboard.press("Escape")
    expect(rules).to_have_count(0)
    assert page.url == address
