import pytest
from playwright.sync_api import expect

from tests.browser.pages import (
    Room,
    button,
    create_room,
    expect_decision,
    join,
    set_up_room,
    start,
    wait_for_results,
    wait_for_table,
)
from tests.browser.players.black_friday import take_turn
from tests.browser.scripted_room import ScriptedRoom
from tests.engines.black_friday.builders import move, play, table
from tests.support.chromium import PHONE, assert_accessible
from tests.support.input_devices import Instant

GAME = "black-friday"


def card(page, number):
    return page.get_by_role("button", name=f"Card {number}")


def play_out_step(state, players):
    """Everybody whom the game waits for decides, on their own page."""
    for seat in state["view"]["waiting"]:
        page, use = players[seat]
        expect_decision(page, state["view"]["phase"])
        take_turn(page, use)


def step_of(state):
    return [state["view"][key] for key in ("game_turn", "phase", "choosers")]


def scores_shown(page):
    return [int(score) for score in page.locator(".account-score").all_inner_texts()]


@pytest.fixture
def duel(server, open_page):
    """Ann's page in a game against Bo, who plays over the socket."""

    def seat_ann(**options):
        room = set_up_room(server, GAME, names=("Ann", "Bo"), youngest_first=[0, 1])
        page = open_page(room.link("Ann"), **options)
        expect_decision(page, "reveal")
        return room, page

    return seat_ann


@pytest.fixture
def shop(server, open_page):
    """Ann's page, in seat 0 of a game for two that was set up by hand."""

    def walk_in(match, **options):
        page = open_page(**options)
        link = set_up_room(server, GAME, names=("Ann", "Bo")).link("Ann")
        return page, ScriptedRoom(page, link, match)

    return walk_in


def act(room, name, **action):
    room.do(name, "act", prompt=room.state(name)["prompt"]["id"], action=action)


def play_over_sockets(room, until):
    """Both play their highest card and first other choice, until the view suits."""
    with room.client(room.tokens["Ann"]) as ann, room.client(room.tokens["Bo"]) as bo:
        version = ann.state["version"]
        while not until(view := ann.until(lambda s, v=version: s["version"] >= v)["view"]):
            client = (ann, bo)[view["waiting"][0]]
            prompt = client.until(lambda s, v=version: s["version"] >= v)["prompt"]
            action = prompt["actions"][-1 if view["phase"] == "reveal" else 0]
            version = client.do("act", prompt=prompt["id"], action=action)["version"]
        return view


def test_two_players_and_a_spectator_play_a_whole_game_by_clicking(redis_server, open_page):
    ann = open_page()
    link = create_room(ann, redis_server, GAME)
    join(ann, "Ann")
    bo = open_page(link, size=PHONE)
    join(bo, "Bo")
    spectator = open_page(link, size=PHONE)
    start(ann)
    wait_for_table(spectator)
    expect(spectator.locator("[data-choice]")).to_have_count(0)

    players = [(ann, Instant()), (bo, Instant())]
    with Room(redis_server, link.rsplit("/", 1)[1], None).client(None) as watcher:
        state = watcher.until(lambda state: state["view"])
        while state["view"]["waiting"]:
            play_out_step(state, players)
            step = step_of(state)
            state = watcher.until(lambda state, step=step: step_of(state) != step)

    assert len(state["view"]["lap_scores"]) == 3
    for page in (ann, bo, spectator):
        wait_for_results(page)
        assert scores_shown(page) == [result["score"] for result in state["view"]["results"]]


def test_a_card_is_previewed_sealed_kept_over_a_reload_and_taken_back(duel):
    _, page = duel()
    card(page, 2).click()
    page.reload()
    expect(page.locator(".bf-commit")).to_contain_text("Goes to 2; with the boost, also 3\u20135")
    expect(page.locator(".bf-mark")).to_have_count(4)
    page.locator(".bf-commit").click()
    expect(page.locator(".bf-commit")).to_contain_text("Sealed")
    page.reload()
    expect(page.locator(".bf-hand .sealed")).to_have_accessible_name("Card 2, boost up to 5")
    button(page, "Take back").click()
    expect_decision(page, "reveal")


def test_a_rivals_move_spoils_neither_my_selection_nor_a_press_under_way(duel):
    room, page = duel()
    card(page, 4).click()
    page.locator(".bf-commit").hover()
    page.mouse.down()
    act(room, "Bo", type="play", card=5)
    expect(page.get_by_role("img", name="Has chosen")).to_be_visible()
    expect(card(page, 4)).to_have_attribute("aria-pressed", "true")
    page.mouse.up()
    expect_decision(page, "gather")


def test_a_space_and_a_chip_can_be_tapped_on_the_board_while_it_is_animated(duel):
    room, page = duel(size=PHONE, touch=True, motion=True)
    act(room, "Ann", type="play", card=1)
    act(room, "Bo", type="play", card=4)
    expect_decision(page, "move")
    page.locator('.bf-mark[data-space="6"]').tap()
    expect(page.locator(".bf-commit")).to_contain_text("Move to space 6")
    page.locator(".bf-commit").tap()

    expect_decision(page, "gather")
    top = room.state()["view"]["stacks"][6][-1]
    chips = page.locator('[data-space="6"] [data-colour]')
    chips.last.tap()
    expect(page.locator(".bf-commit")).to_contain_text(f"Take {top}")
    page.locator(".bf-commit").tap()
    act(room, "Bo", type="pass")
    expect_decision(page, "reveal")
    expect(chips).to_have_count(2)
    expect(page.get_by_role("img", name=f"1 {top}")).to_be_visible()


def test_a_laps_sums_stay_up_until_the_player_moves_on_and_can_be_opened_again(duel):
    room, page = duel()
    scores = play_over_sockets(room, lambda view: view["lap"] == 2)["lap_scores"][0]
    shown = page.get_by_role("table", name="Lap 1 scores")
    for row, score in zip((1, 2), scores, strict=True):
        points = [score["points"][k] for k in ("yellow", "magenta", "green", "blue", "sets")]
        sums = [score["subtotal"], f"\u00d7{score['multiplier']}", score["total"]]
        cells = shown.get_by_role("row").nth(row).get_by_role("cell")
        expect(cells).to_have_text(
            [str(n) for n in [f"+{p}" if p else "\u2013" for p in points] + sums]
        )
    assert_accessible(page)
    card(page, 1).click()
    expect(shown).to_be_hidden()
    button(page, "Scoring").click()
    expect(shown).to_be_visible()
    assert_accessible(page)

    page.keyboard.press("Escape")
    play_over_sockets(room, lambda view: view["lap"] == 3)
    expect(page.locator(".bf-receipt")).to_contain_text("Lap 2 scores")
    page.go_back()
    expect(page.locator(".bf-receipt")).to_be_hidden()
    expect(card(page, 1)).to_be_visible()


def test_the_scoring_dialog_keeps_up_with_the_game_and_closes_for_a_rematch(duel):
    room, page = duel()
    button(page, "Scoring").click()
    scores = page.get_by_role("dialog", name="Scoring")
    expect(scores).to_be_visible()
    room.finish()
    expect(scores.get_by_role("table")).to_have_count(3)
    room.do("Ann", "rematch")
    expect(scores).to_have_count(0)


def test_the_aisle_and_the_hands_are_as_long_as_the_view_says(shop):
    match = table(0, 0, hand=[(1, 3), (2, 6)])
    del match.state.stacks[9:]
    page, _ = shop(match)
    expect(page.locator(".bf-label")).to_have_text(["START", *"12345678"])
    expect(page.locator(".bf-pips").first.locator("i")).to_have_text(["1", "", "3", "", "", ""])


def test_all_15_spaces_show_on_every_screen(shop):
    page, _ = shop(table(0, 15, options={"aisle": 15}))
    labels = page.locator(".bf-label")
    expect(labels).to_have_text(["START", *map(str, range(1, 16))])
    for width, height in (360, 640), (844, 390), (1366, 768):
        page.set_viewport_size({"width": width, "height": height})
        for label in labels.all():
            expect(label).to_be_in_viewport(ratio=0.99)


def test_a_photo_finish_names_the_last_card_that_decided_it(shop):
    match = table(4, 4, pivoted=True, options={"photo_finish": True})
    play(match, 5, 4)
    move(match, 0, 0)
    page, _ = shop(match)
    scores = page.get_by_role("table", name="Lap 1 scores")
    expect(scores.get_by_role("row", name="Bo 1st")).to_contain_text("1st, home, last card 4")


def test_only_my_own_meeple_holds_the_pennant(shop):
    page, _ = shop(table(3, 5))
    own = page.locator(".bf-crowd > :has(.bf-own)")
    expect(own).to_have_text(["Ann"])
    expect(own.locator("[data-mark]")).to_have_attribute("data-mark", "red")


def test_a_chip_that_scores_nothing_yet_says_what_it_is_good_for(shop):
    match = table(0, 0, stacks={4: "gm"})
    play(match, 4, 5)
    page, _ = shop(match)
    button(page, "green plane +0").click()
    expect(page.locator(".bf-commit")).to_have_text("Take greenEvery two score 5 points")
    button(page, "magenta note +1").click()
    expect(page.locator(".bf-commit")).to_have_text("Take magentaThat makes 1 point this lap")


def test_a_choice_of_spaces_has_one_tip_for_a_boost_and_another_for_the_way_home(shop):
    outward, homeward = table(0, 0), table(6, 6, pivoted=True)
    play(outward, 1, 5)
    play(homeward, 4, 5)
    page, scripted = shop(outward)
    expect(page.get_by_role("note")).to_contain_text("Nobody matched your card")
    scripted.cut_to(homeward)
    expect(page.get_by_role("note")).to_contain_text("Go on for more gifts, or back")


def test_neither_headline_nor_panel_gives_a_card_away_before_it_is_turned_over(shop):
    match = table(0, 0)
    match.play(0, {"type": "play", "card": 4})
    page, scripted = shop(match, motion=True)
    page.evaluate("""() => {
        window.seen = new Set();
        new MutationObserver(() => {
            if (document.querySelector(".bf-flash")) seen.add("table");
            if (document.querySelector(".table-headline").textContent.includes("plays 5")) {
                seen.add(document.querySelector(".bf-flash .face-down") ? "early" : "headline");
            }
            if (document.querySelector('[aria-label="Played 5"]')) {
                seen.add(document.querySelector(".bf-flash") ? "early" : "panel");
            }
        }).observe(document.body, { subtree: true, childList: true, characterData: true });
    }""")
    scripted.play(1, {"type": "play", "card": 5})
    page.wait_for_function("() => seen.has('panel')")
    assert page.evaluate("[...seen]") == ["table", "headline", "panel"]


def test_the_store_is_not_rearranged_when_a_tip_goes(server, open_page):
    room = set_up_room(server, GAME, bots=3)
    page = open_page(room.link("Ann"), size=(360, 640), touch=True)
    last = page.locator(".bf-mat.end")
    expect(button(page, "Got it")).to_be_visible()
    row = last.get_attribute("y")
    button(page, "Got it").tap()
    expect(page.locator(".bf-shoppers")).to_be_visible()
    page.evaluate(
        "async () => { for (const _ of [1, 2]) await new Promise(requestAnimationFrame) }"
    )
    expect(last).to_have_attribute("y", row)


def test_the_rules_page_shows_the_engines_scoring_guide(server, open_page, duel):
    _, page = duel()
    button(page, "Scoring").click()
    guide = page.get_by_role("dialog").locator(".bf-guide").text_content()
    rules = open_page(f"{server.url}/rules/{GAME}")
    expect(rules.locator(".bf-guide")).to_have_text(guide)
    feet = page.locator(".bf-hand .bf-tag-boost").all_text_contents()
    expect(rules.locator(".bf-hand .bf-tag-boost")).to_have_text(feet)
    expect(rules.locator(".bf-reveal .badge")).to_have_text(["Boost", "Matched", "Matched"])
