import re

import pytest
from playwright.sync_api import expect

from engines.top_race.money import dollars
from tests.browser.pages import (
    button,
    confirm,
    expect_decision,
    set_up_room,
    wait_for_results,
)
from tests.browser.players import deciding, play_to_the_end
from tests.browser.players.top_race import take_turn
from tests.browser.scripted_room import ScriptedRoom, played_until
from tests.browser.top_race.helpers import GAME, NAMES, active_card, at, expect_in_sight
from tests.support.chromium import LAPTOP, assert_accessible
from tests.support.input_devices import Keyboard, Mouse, Touch

DECISIONS = ["auction", "play", "move", "wild", "special", "bet", "trade"]


@pytest.mark.parametrize("stockmarket", [False, True], ids=["auction", "stock market"])
def test_a_whole_game_is_clicked_through_to_the_accounts(server, open_page, stockmarket):
    room = set_up_room(server, GAME, bots=5, level="easy", stockmarket=stockmarket)
    page = open_page(room.link("Ann"))
    if not stockmarket:
        with deciding(page):
            button(page, "Bid $200k").click()
            confirm(page, "Bid $200,000")
    kinds = play_to_the_end(page, take_turn, Mouse())

    wait_for_results(page)
    assert kinds >= {"play", "bet"}
    account = room.state("Ann")["view"]["accounts"][0]
    assert ("trade" in kinds, account["cash"]) == ((True, 200_000) if stockmarket else (False, 0))
    mine = page.locator(".accounts details[open]")
    expect(mine.locator(".account-score")).to_have_text(dollars(account["total"]))
    entries = account["bets"] + account["prizes"] + account["shares"]
    shown = mine.locator("dd").all_inner_texts()
    amounts = [int(re.sub(r"[$,]", "", text).replace("\N{MINUS SIGN}", "-")) for text in shown]
    assert amounts == [account["cash"], *(entry["amount"] for entry in entries)]
    assert_accessible(page)


def test_the_flags_symbol_shows_owners_and_money_by_hover_and_by_key(open_scripted):
    page, table = open_scripted(at("play"))
    view, owners = table.match.view(0), page.get_by_role("table", name="Owners and money")
    button(page, "Owners and money").hover()
    for car, sale in view["cars"].items():
        row = owners.get_by_role("row").nth(sale["owner"] + 1)
        expect(row.get_by_role("img", name=car)).to_be_visible()
        expect(row).to_contain_text(dollars(view["cash"][sale["owner"]]))
    page.mouse.move(800, 300)
    expect(owners).to_be_hidden()
    Keyboard().press(button(page, "Owners and money"))
    expect(owners).to_be_visible()
    assert_accessible(page)
    page.go_back()
    expect(owners).to_be_hidden()
    expect_decision(page, "play")


@pytest.mark.parametrize(
    ("use", "size"), [(Keyboard(), LAPTOP), (Touch(), (360, 640))], ids=["keyboard", "touch"]
)
def test_each_kind_of_decision_is_accessible_and_fits(open_scripted, use, size):
    page, table = open_scripted(at("auction"), size=size, touch=isinstance(use, Touch))
    for kind in DECISIONS:
        table.cut_to(at(kind))
        expect_decision(page, kind)
        assert_accessible(page)
        expect_in_sight(page, ".tip:visible, .tr-action-bar > :visible, .tr-wild-picker:visible")
        if button(page, "Got it").is_visible():
            use.press(button(page, "Got it"))
        expect_in_sight(page, ".tr-status-flag, .tr-action-bar > :visible, .tr-wild-picker:visible")
        sent = len(table.actions)
        assert take_turn(page, use) == kind
        table.until_sent(sent + 1)
        page.wait_for_selector('.table-headline:not([data-state="pending"])')


def test_a_small_phone_shows_owners_shares_and_cars_that_are_off_or_home(open_scripted):
    def one_off_and_one_home(match):
        cars = match.view(0)["cars"].values()
        return any(car["off"] for car in cars) and any(car["place"] for car in cars)

    page, table = open_scripted(at("play", one_off_and_one_home), size=(320, 550), touch=True)
    button(page, "No tips").tap()
    view, rows = table.match.view(0), page.locator(".tr-race-order li")
    for index, car in enumerate(view["cars"][name] for name in view["order"]):
        expect(rows.nth(index).locator(".name")).to_have_text(["You", *NAMES[1:]][car["owner"]])
        if car["off"] or car["place"]:
            expect(rows.nth(index)).to_contain_text("Off" if car["off"] else "Home")
    expect_in_sight(page, ".tr-race-order :is(.name, .tr-place)")
    assert page.locator(".viewport").bounding_box()["height"] > 550 * 0.45
    assert page.locator(".road").bounding_box()["height"] > 550 * 0.45

    table.cut_to(played_until(GAME, 6, lambda m: m.view(0)["hands"][0] == 5, stockmarket=True))
    view = table.match.view(0)
    expect(rows.locator("b")).to_have_text([str(view["me"]["shares"][c]) for c in view["order"]])
    expect_in_sight(page, ".tr-race-order b")


def test_the_television_names_the_cars_and_keeps_the_card_off_the_track(server, open_page):
    page, match = open_page(), at("move", lambda match: match.view(0)["bets_placed"] == 1)
    ScriptedRoom(page, f"{set_up_room(server, GAME, names=NAMES, bots=0).url}/tv", match)
    view = match.view(None)
    owners = [NAMES[car["owner"]] for car in view["cars"].values()]
    expect(page.locator(".car-name")).to_have_text(owners)
    expect(page.locator(".tr-players small")).to_have_text(
        [
            f"{n} cards · {dollars(cash)}"
            for n, cash in zip(view["hands"], view["cash"], strict=True)
        ]
    )
    expect_in_sight(page, ".tr-active-card, .tr-bet-slip")
    track = page.locator(".viewport").bounding_box()
    assert active_card(page).bounding_box()["y"] >= track["y"] + track["height"]


def test_a_late_overtake_and_the_first_car_home_are_moments(open_scripted):
    def move_that(changes):
        def find(match):
            for action in match.legal_actions(0):
                after = match.copy()
                after.play(0, action)
                if changes(match.view(0), after.view(0)):
                    return action
            return None

        match = at("move", find)
        return match, find(match)

    def leader_is_home(view):
        return view["cars"][view["order"][0]]["place"] == 1

    def overtakes(before, after):
        late = before["bets_placed"] == 2 and not leader_is_home(after)
        return late and before["order"][0] != after["order"][0]

    page, table = open_scripted(at("play"))
    for changes, words in [
        (overtakes, "takes the lead"),
        (lambda before, after: leader_is_home(after) and not leader_is_home(before), "wins"),
    ]:
        match, action = move_that(changes)
        table.cut_to(match)
        expect_decision(page, "move")
        table.play(0, action)
        expect(page.locator(".moment").last).to_contain_text(
            f"{match.view(0)['order'][0].title()} {words}"
        )
