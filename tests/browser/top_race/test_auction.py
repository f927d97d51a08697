import copy

from playwright.sync_api import expect

from tests.browser.pages import (
    button,
    confirm,
    expect_decision,
    expect_toast,
    set_up_room,
)
from tests.browser.socket_proxy import open_with_proxy
from tests.browser.top_race.helpers import (
    GAME,
    NAMES,
    at,
)
from tests.support.chromium import PHONE, assert_accessible


def test_two_bids_at_once_give_one_winner_and_one_clear_outbid(server, open_page):
    room = set_up_room(server, GAME, names=("Ann", "Bo"))
    ann, bo = open_page(), open_page(room.link("Bo"))
    proxy = open_with_proxy(ann, room.link("Ann"))
    expect_decision(ann, "auction")
    # Ann's bid is still on its way when Bo's arrives; her page then sends it again.
    proxy.upstream = lambda frame: None if frame["type"] == "act" else frame
    button(ann, "Bid $20k").click()
    button(bo, "Bid $20k").click()
    expect(bo.locator(".table-line")).to_contain_text("You hold the high bid")
    proxy.upstream = lambda frame: frame

    expect_toast(ann, "Outbid")
    expect(ann.locator(".toast")).to_have_count(1)
    expect(ann.locator(".tr-high-bid")).to_have_text("$20,000Bo")
    expect(button(ann, "Bid $30k")).to_be_enabled()
    expect(bo.locator(".toast")).to_have_count(0)


def test_a_rivals_bid_moves_no_button_and_takes_no_focus(open_scripted):
    page, table = open_scripted(at("auction", lambda match: len(match.waiting) == 6), size=PHONE)
    sums, aimed_at = page.locator(".tr-bid-buttons button"), button(page, "Bid $20k")
    places = "all => all.map((it) => [it.textContent, it.getBoundingClientRect().toJSON()])"
    page.keyboard.press("Tab")
    aimed_at.focus()
    before = sums.evaluate_all(places)

    table.play(1, {"type": "bid", "car": table.match.state.lot.car, "amount": 50_000})
    table.play(2, {"type": "pass", "car": table.match.state.lot.car})
    expect(page.locator('.tr-bidders [data-state="passed"]')).to_contain_text(NAMES[2])

    assert sums.evaluate_all(places) == before
    expect(aimed_at).to_be_focused()
    page.keyboard.press("Enter")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    assert [action["amount"] for action in table.until_sent(1)] == [60_000]


def test_the_fixed_price_is_shown_as_soon_as_a_car_is_reserved(open_scripted):
    def reserves_the_next_car(match):
        after = copy.deepcopy(match)
        after.play(0, match.legal_actions(0)[0])
        lots = [each.view(0)["auction"] for each in (match, after)]
        return lots[1] and lots[1]["car"] != lots[0]["car"] and lots[1]["fixed_price"]

    page, table = open_scripted(at("auction", reserves_the_next_car))
    table.play(0, table.match.legal_actions(0)[0])
    expect(page.locator(".tr-current-lot h2")).to_contain_text(
        table.match.state.lot.car, ignore_case=True
    )
    expect(page.locator(".tr-high-bid")).to_contain_text("If all pass")


def test_a_bid_far_above_the_least_is_asked_about_first(open_scripted):
    page, table = open_scripted(at("auction", lambda match: len(match.waiting) == 6))
    button(page, "Bid $150k").click()
    confirm(page, "Cancel")
    button(page, "Bid $90k").click()
    confirm(page, "Bid $90,000")
    assert [action["amount"] for action in table.until_sent(1)] == [90_000]


def test_the_bid_buttons_are_made_from_the_bids_on_offer(open_scripted):
    match = at("auction", lambda match: match.state.lot.bid == 30_000)
    match.state.cash[0] = 60_000
    page, table = open_scripted(match, size=PHONE)
    expect(page.locator(".tr-bid-buttons .numeral")).to_have_text([f"${n}0k" for n in range(1, 7)])
    usable = page.locator('.tr-bid-buttons [aria-disabled="false"]')
    expect(usable).to_have_text(["Pass", "$40k", "$50k", "$60k"])

    # Late in a series, the least bid may be far down the list. The next car starts from the top.
    match.state.cash[:] = [1_050_000] * len(match.state.cash)
    match.state.lot.bid = 990_000
    table.cut_to(match)
    expect(usable).to_have_text(["Pass", "$1M", *(f"$1.0{n}M" for n in range(1, 6))])
    expect(button(page, "Bid $1M")).to_be_in_viewport(ratio=0.9)
    expect(button(page, "Pass")).to_be_in_viewport(ratio=0.9)
    car = match.state.lot.car
    while match.state.lot.car == car:
        table.play(match.waiting[0], {"type": "pass", "car": car})
    expect(button(page, "Bid $10k")).to_be_in_viewport(ratio=0.9)


def test_a_right_click_shows_the_cards_during_the_auction(open_scripted):
    page, _ = open_scripted(at("auction"))
    page.locator(".tr-current-lot").click(button="right")
    cards = page.get_by_role("dialog", name="Your cards")
    expect(cards.locator(".card")).to_have_count(8)
    assert_accessible(page)
    cards.click(button="right")
    expect(cards).to_be_hidden()


def test_the_auction_sums_a_hands_steps_and_tells_cash_from_bids(open_scripted):
    match = at("auction", lambda match: len(match.waiting) == 6)
    page, table = open_scripted(match)
    view = match.view(0)
    lines = [line for card in view["me"]["hand"] for line in card["lines"]]
    totals = [sum(line["steps"] for line in lines if line["car"] == car) for car in view["grid"]]
    expect(page.locator(".tr-lot-steps-long")).to_have_text([f"{n} steps" for n in totals])

    table.play(1, {"type": "bid", "car": view["grid"][0], "amount": 50_000})
    expect(page.locator(".tr-bidder-status")).to_have_text(
        ["Has $200k", "Bids $50k", *4 * ["Has $200k"]]
    )


def test_the_auction_opens_once_everybody_has_seen_their_cards(server, open_page):
    room = set_up_room(server, GAME, names=("Ann", "Bo"), bots=2, started=False)
    room.do(None, "start")
    page = open_page(room.link("Ann"), size=(320, 550))
    cards = page.locator(".tr-laid-out-hand .card")
    expect(cards).to_have_count(12)
    expect(cards.last).to_be_in_viewport(ratio=1)
    button(page, "Ready to bid").click()
    expect(page.locator(".table-line")).to_contain_text("Bo")
    assert room.state()["view"]["auction"]["bid"] == 0
    room.do("Bo", "ready")
    expect_decision(page, "auction")
