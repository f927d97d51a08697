"""What Black Friday shows on the smallest phones, on a television, and at its big moments."""

from playwright.sync_api import expect

from tests.browser.pages import expect_decision, set_up_room
from tests.browser.scripted_room import ScriptedRoom
from tests.engines.black_friday.builders import move, play, table
from tests.screenshots.capture import AT_REST, MEASURE

GAME = "black-friday"
NAMES = ("Ann", "W" * 20, "Cy", "Di")


def flaws(page):
    page.evaluate(AT_REST)
    return page.evaluate(f"() => {{ {MEASURE}; return findFlaws(); }}")


def test_the_widest_choices_fit_the_smallest_phones_even_with_large_text(server, open_page):
    cards = table(0, 0, 0, 0)
    spaces = table(7, 7, 7, 7, pivoted=True, options={"aisle": 15})
    play(spaces, 1, 5, 4, 4)
    gifts = table(0, 0, 0, 0, stacks={4: "ymgbw"})
    play(gifts, 4, 5, 5, 5)
    page = open_page(touch=True)
    scripted = ScriptedRoom(page, set_up_room(server, GAME, NAMES).link("Ann"), cards)
    for match in (cards, spaces, gifts):
        scripted.cut_to(match)
        expect_decision(page, match.view(0)["phase"])
        page.locator("[data-choice]").first.tap()
        for width, height, text in ((320, 550, 100), (568, 280, 100), (360, 640, 150)):
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate(f"document.documentElement.style.fontSize = '{text}%'")
            assert flaws(page) == [], (match.view(0)["phase"], width)
            you = page.locator(".bf-shoppers .mine .name")
            assert you.evaluate("name => name.scrollWidth <= name.clientWidth"), width


def end_a_lap(page, scripted, cards, **position):
    """Seats 0 and 1 run for home from space 4, and the last card is played on the page."""
    match = table(4, 4, 9, 9, pivoted=True, **position)
    play(match, *cards, 2, 2)
    for seat in (0, 1, 2):
        match.play(seat, match.legal_actions(seat)[0])
    scripted.cut_to(match)
    page.locator(".bf-aisle.pivoted").wait_for()
    scripted.play(3, match.legal_actions(3)[0])


def test_a_television_shows_all_that_is_public_beside_the_store_and_marks_moments(
    server, open_page
):
    match = table(0, 0, 0, 0, chips=["yyg", "", "", ""], stacks={4: "y"})
    play(match, 4, 5, 5, 5)
    page = open_page()
    scripted = ScriptedRoom(page, f"{set_up_room(server, GAME, NAMES).url}/tv", match)
    for fact in ("2 yellow, 1 green", "Played 4", "Cards in hand: 1, 2, 3, 5"):
        expect(page.get_by_role("img", name=fact)).to_be_visible()
    expect(page.locator(".bf-name-tag").first).to_have_text("Ann")

    end_a_lap(page, scripted, (5, 4), options={"photo_finish": True}, chips=["y", "y", "", ""])
    expect(page.locator(".moment")).to_contain_text("wins it with a lower card")
    scores, store = (page.locator(part).bounding_box() for part in (".bf-lap", ".viewport"))
    assert scores["x"] >= store["x"] + store["width"]
    expect(page.locator(".bf-lap")).to_be_in_viewport(ratio=1)
    expect(page.locator(".log")).to_contain_text("scores 15: +5 for yellow, tripled.")


def test_a_lap_has_one_moment_and_the_last_lap_keeps_its_secret(server, open_page):
    page = open_page(f"{server.url}/rules/{GAME}")

    def moments(lap, score):
        match = table(4, 5, pivoted=True, lap=lap, score=score, chips=["y", ""], hand=[(4,), (4,)])
        play(match, 4, 4)
        scene = {"view": match.view(0), "seat": 0, "players": [{"name": "A"}, {"name": "B"}]}
        found = page.evaluate(
            """async ([events, scene]) => {
                const sheet = document.querySelector("link[href*='css/base.css']").href;
                const file = new URL("../games/black-friday/moments.js", sheet);
                const { momentOf } = await import(file);
                return events.map((event) => momentOf(event, scene)?.[1]).filter(Boolean);
            }""",
            [move(match, 0, 1), scene],
        )
        return [text.replace("\u2068", "").replace("\u2069", "") for text in found]

    assert moments(1, [0, 0]) == ["Triple! A scores 15 points."]
    assert moments(2, [0, 10]) == ["A takes the lead!", "Last lap!"]
    assert moments(3, [0, 10]) == []
