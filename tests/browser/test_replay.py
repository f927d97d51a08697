"""Watching a finished game again, by its link or from a file."""

import json

import pytest
from playwright.sync_api import expect

import engines
from engines.records import read_record, record_awards
from tests.browser.pages import button, open_record_file, set_up_room
from tests.formats.test_stored_formats import each_sample
from tests.support.chromium import PHONE, assert_accessible
from tests.support.records import edited, recorded, signed

NAMES = ["Ada", "<b>Bo</b>", "Cy"]
# Gives the words that a field missing from an old view would leave on the table.
STEP_TO_THE_END = """async (steps) => {
    const flaws = new Set();
    for (let step = 0; step < steps; step++) {
        document.querySelector('[aria-label="Step forward"]').click();
        await new Promise(requestAnimationFrame);
        const [flaw] = document.body.textContent.match(/undefined|NaN/) ?? [];
        if (flaw) flaws.add(flaw);
    }
    return [...flaws];
}"""


@pytest.fixture(scope="module")
def record():
    return recorded("black-friday", 3, names=NAMES)


@pytest.fixture
def open_record(server, open_page):
    def open_(record, **options):
        page = open_page(f"{server.url}/replays", **options)
        open_record_file(page, json.dumps(record))
        expect(slider(page)).to_have_value("0")
        return page

    return open_


def slider(page):
    return page.get_by_role("slider", name="Move")


def log(page):
    return page.get_by_role("group", name="Game log")


def test_a_replay_steps_plays_pauses_and_scrubs(open_record, record):
    page = open_record(record)
    opening = log(page).text_content()
    button(page, "Step forward").click()
    expect(log(page)).not_to_have_text(opening)
    button(page, "Step back").click()
    expect(log(page)).to_have_text(opening)

    button(page, "Play").click()
    expect(slider(page)).not_to_have_value("0")
    button(page, "Pause").click()

    last = len(record["steps"])
    slider(page).fill(str(last - 6))
    button(page, "Speed: 1×").click()  # noqa: RUF001
    button(page, "Play").click()
    winner = NAMES[record["results"][0]["seat"]]
    expect(page.get_by_role("region", name="Results").get_by_role("heading")).to_contain_text(
        winner
    )
    expect(slider(page)).to_have_value(str(last))
    expect(button(page, "Play")).to_be_visible()

    slider(page).press("Home")
    expect(page.get_by_role("region", name="Results")).to_be_hidden()


def test_an_event_is_shown_only_from_the_seats_that_saw_it(open_record, record):
    secret = [event | {"audience": [1]} for event in record["start"]["events"]]
    page = open_record(signed(edited(record, ["start", "events"], secret)))
    lines = log(page).get_by_role("listitem")
    expect(lines).to_have_count(0)
    page.get_by_label("Whose view").select_option(index=2)
    expect(lines).not_to_have_count(0)
    page.get_by_label("Whose view").select_option(index=1)
    expect(lines).to_have_count(0)


def test_the_chart_tells_lines_apart_without_colour_and_a_click_seeks(open_record, record):
    page = open_record(record, size=PHONE)
    button(page, "Chart and log").click()
    chart = page.get_by_role("figure").get_by_role("img")
    expect(chart.locator("polyline")).to_have_count(3)
    dashes = [line.get_attribute("stroke-dasharray") for line in chart.locator("polyline").all()]
    assert len(set(dashes)) == 3
    assert_accessible(page)
    chart.click(position={"x": chart.bounding_box()["width"] - 5, "y": 50})
    button(page, "Close").click()
    expect(slider(page)).to_have_value(str(len(record["steps"])))


@pytest.mark.parametrize("game", engines.GAMES)
def test_every_game_is_drawn_from_start_to_end_and_from_a_seat(open_record, game):
    record = recorded(game, engines.GAMES[game].max_players)
    page = open_record(record)
    expect(page.get_by_role("heading", level=1)).to_have_text(f"{engines.GAMES[game].title} replay")
    page.get_by_label("Whose view").select_option(index=1)
    slider(page).fill(str(len(record["steps"]) // 2))
    for _ in range(5):
        button(page, "Step forward").click()
    assert_accessible(page)
    slider(page).press("End")
    expect(page.locator(".accounts > li")).to_have_count(len(record["players"]))


@each_sample
def test_a_record_of_each_released_format_is_drawn_at_every_step(open_record, folder, game):
    record = json.loads((folder / f"{game}.record.json").read_bytes())
    # A small screen is quicker to paint.
    page = open_record(record, size=(360, 640))
    page.get_by_label("Whose view").select_option(index=1)
    flaws = page.evaluate(STEP_TO_THE_END, len(record["steps"]))
    assert flaws == []
    expect(slider(page)).to_have_value(str(len(record["steps"])))
    expect(page.locator(".accounts > li")).to_have_count(len(record["players"]))
    expect(page.locator(".awards > li")).to_have_count(len(record_awards(record)))


def test_a_stopped_game_has_no_places_and_its_download_opens_again(server, open_page):
    room = set_up_room(server, "black-friday")
    room.stop_after_a_move()
    page = open_page(f"{server.url}/replays/{room.state()['room']['replays'][0]}")
    slider(page).press("End")
    expect(page.locator(".table-headline")).to_contain_text("ended the game early")
    expect(page.locator(".podium")).to_have_count(0)

    with page.expect_download() as download:
        page.get_by_role("link", name="Download the record").click()
    text = download.value.path().read_text()
    assert read_record(text)["results"] is None
    page.get_by_role("link", name="Open a record file").click()
    open_record_file(page, "\ufeff" + json.dumps(json.loads(text), indent=2).replace("\n", "\r\n"))
    expect(page.get_by_label("Whose view")).to_contain_text("Ann")


def test_a_damaged_record_is_refused_with_the_cause(server, open_page, record):
    page = open_page(f"{server.url}/replays")
    open_record_file(page, json.dumps(edited(record, ["players", 0, "name"], "Eve")))
    expect(page.get_by_role("status")).to_contain_text("has been changed since it was saved")
    assert "status of 4" in page.problems.pop()
    assert_accessible(page)
    open_record_file(page, json.dumps(record))
    expect(slider(page)).to_be_visible()


def test_a_record_that_cannot_be_drawn_says_so(server, open_page, record):
    page = open_page(f"{server.url}/replays")
    open_record_file(page, json.dumps(signed(edited(record, ["options", "track"], "lost-valley"))))
    expect(page.get_by_role("status")).to_contain_text("cannot draw")
    assert "status of 404" in page.problems.pop()
