import copy
import re

import pytest
from playwright.sync_api import expect

from engines.top_race.money import BET_PAYOUTS, PRIZES, dollars
from tests.browser.pages import (
    button,
    confirm,
    expect_decision,
    expect_toast,
    set_up_room,
    wait_for_results,
)
from tests.browser.players import deciding, play_to_the_end
from tests.browser.players.top_race import commit, flags, take_turn
from tests.browser.scripted_room import ScriptedRoom, played_until
from tests.browser.socket_proxy import open_with_proxy
from tests.support.chromium import LAPTOP, PHONE, assert_accessible
from tests.support.input_devices import Keyboard, Mouse, Touch

GAME = "top-race"
NAMES = ["Ann", *(letter * 20 for letter in "WMHOD")]
RED, WHITE, GREEN = "rgb(240, 40, 30)", "rgb(255, 255, 255)", "rgb(47, 211, 107)"
DECISIONS = ["auction", "play", "move", "wild", "special", "bet", "trade"]


def at(phase, wanted=lambda match: True, **options):
    """Six players, and Ann has a decision of this kind."""

    def reached(match):
        return match.state.phase == phase and wanted(match)

    return played_until(GAME, 6, reached, "easy", stockmarket=phase == "trade", **options)


def card_that(match, first, choices):
    """Ann's card whose preview starts so, and offers more than one of `choices`."""
    for card in match.view(0)["me"]["hand"]:
        preview = match.preview(0, {"type": "play", "card": card["id"]})
        if preview["first"] == first and len(preview[choices]) > 1:
            return card["id"], preview
    return None


def slot(page, card):
    return page.locator(f'.tr-hand-row [data-key="{card}"]')


def active_card(page):
    return page.locator(".tr-active-card")


def expect_in_sight(page, parts):
    for part in page.locator(parts).all():
        expect(part).to_be_in_viewport(ratio=0.99)


@pytest.fixture
def open_scripted(server, open_page):
    def open_(match, **options):
        room = set_up_room(server, GAME, names=NAMES, bots=0)
        page = open_page(**options)
        table = ScriptedRoom(page, room.link("Ann"), match)
        expect_decision(page, match.state.phase)
        return page, table

    return open_


@pytest.fixture
def card_in_hand(open_scripted):
    """Ann is to play, and holds a card for which `card_that` is true."""

    def open_(first="move", choices="destinations", **options):
        match = at("play", lambda match: card_that(match, first, choices))
        return (*open_scripted(match, **options), *card_that(match, first, choices))

    return open_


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
    expect(page.locator(".tr-lot-car")).to_contain_text(table.match.state.lot.car, ignore_case=True)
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
    page, _ = open_scripted(match)
    expect(page.locator(".tr-bid-buttons .numeral")).to_have_text([f"${n}0k" for n in range(1, 7)])
    usable = page.locator('.tr-bid-buttons [aria-disabled="false"]')
    expect(usable).to_have_text(["Pass", "$40k", "$50k", "$60k"])


def test_a_right_click_shows_the_cards_during_the_auction(open_scripted):
    page, _ = open_scripted(at("auction"))
    page.locator(".tr-current-lot").click(button="right")
    cards = page.get_by_role("dialog", name="Your cards")
    expect(cards.locator(".card")).to_have_count(8)
    assert_accessible(page)
    cards.click(button="right")
    expect(cards).to_be_hidden()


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


def test_the_hand_opens_under_the_mouse(open_scripted):
    page, _ = open_scripted(at("play"))
    card = page.locator(".tr-hand-row .card").first
    expect(card).not_to_be_in_viewport(ratio=0.95)
    page.locator(".tr-hand-card").last.hover()
    expect(card).to_be_in_viewport(ratio=0.95)


def test_a_chosen_card_can_be_put_back_until_it_is_played(card_in_hand):
    page, table, card, preview = card_in_hand()
    for put_back in (button(page, "Put back").click, lambda: page.keyboard.press("Escape")):
        slot(page, card).click()
        expect(flags(page)).to_have_count(len(preview["destinations"]))
        put_back()
        expect(flags(page)).to_have_count(0)
        expect(active_card(page)).to_be_hidden()

    slot(page, card).click()
    commit(page).click()
    expect_decision(page, "move")
    assert table.actions == [{"type": "play", "card": card}]
    expect(button(page, "Put back")).to_be_hidden()


def test_a_flag_is_red_under_the_pointer_and_a_click_plays_the_card_and_moves(card_in_hand):
    page, table, card, preview = card_in_hand()
    expect(page.locator(".tr-status-flag .tr-flag-cloth")).to_have_css("fill", GREEN)
    slot(page, card).click()
    flags(page).last.hover()
    expect(flags(page).last.locator(".tr-flag-cloth")).to_have_css("fill", RED)
    expect(flags(page).first.locator(".tr-flag-cloth")).to_have_css("fill", WHITE)
    flags(page).last.click()
    to = preview["destinations"][-1]
    assert table.until_sent(2) == [{"type": "play", "card": card}, {"type": "move", "to": to}]


def test_on_touch_the_board_zooms_to_the_flags_and_a_tap_is_confirmed(card_in_hand):
    page, table, card, preview = card_in_hand(size=PHONE, touch=True)
    slot(page, card).tap()
    for flag in flags(page).all():
        expect(flag).to_be_in_viewport(ratio=0.9)
        box = flag.bounding_box()
        assert min(box["width"], box["height"]) >= 42

    flags(page).first.tap()
    flags(page).last.tap()
    expect(flags(page).last.locator(".tr-flag-cloth")).to_have_css("fill", RED)
    assert not table.actions
    button(page, re.compile(f"^Move {preview['car'].title()}")).last.tap()
    assert table.until_sent(2)[1] == {"type": "move", "to": preview["destinations"][-1]}


def test_the_magnified_card_marks_its_line_and_moves_by_drag_and_by_key(open_scripted):
    page, table = open_scripted(at("move", lambda match: match.state.line == 2))
    lines = active_card(page).locator(".tr-card-line")
    expect(lines.nth(table.match.state.line)).to_have_attribute("data-state", "current")
    start = active_card(page).bounding_box()
    page.mouse.move(start["x"] + 20, start["y"] + 20)
    page.mouse.down()
    page.mouse.move(start["x"] + 520, start["y"] - 80, steps=3)
    page.mouse.up()
    page.keyboard.press("ArrowRight")
    end = active_card(page).bounding_box()
    assert (end["x"] - start["x"], end["y"] - start["y"]) == pytest.approx((532, -100), abs=1)
    expect(active_card(page)).to_be_in_viewport(ratio=1)


def test_a_wilds_colour_replaces_the_white_car(card_in_hand):
    page, table, card, preview = card_in_hand("wild", "cars")
    slot(page, card).click()
    expect(active_card(page).locator('[data-car="wild"]')).to_be_visible()
    expect(page.locator(".tr-wild-picker small")).to_have_text(
        [car.title() for car in preview["cars"]]
    )
    car = preview["cars"][-1]
    button(page, car.title()).click()
    expect(active_card(page).locator(f'[data-state="current"] [data-car="{car}"]')).to_be_visible()
    expect(active_card(page).locator('[data-car="wild"]')).to_have_count(0)
    commit(page).click()
    assert table.until_sent(2) == [{"type": "play", "card": card}, {"type": "wild", "car": car}]


def test_a_special_forces_the_leader_onto_the_verge_or_brings_the_other_up(card_in_hand):
    page, table, card, preview = card_in_hand("special")
    before = table.match.copy()
    slot(page, card).click()
    flags(page).last.click()
    assert table.until_sent(2)[1] == {"type": "catch_up", "to": preview["destinations"][-1]}

    table.cut_to(before)
    slot(page, card).click()
    flags(page).and_(button(page, f"Force {preview['leader'].title()} off")).click()
    assert table.until_sent(4)[3] == {"type": "force_off"}
    expect(page.locator(f'.road [data-car="{preview["leader"]}"] .tr-hazard')).to_be_visible()


def test_a_special_with_one_effect_shows_it_before_the_card_is_played(open_scripted):
    def forcing_card(match):
        previews = {a["card"]: match.preview(0, a) for a in match.legal_actions(0)}
        return next(((card, p) for card, p in previews.items() if "only_effect" in p), None)

    page, table = open_scripted(at("play", forcing_card))
    card, preview = forcing_card(table.match)
    slot(page, card).click()
    expect(commit(page)).to_have_text(f"Force {preview['leader'].title()} off")
    assert not table.actions
    commit(page).click()
    assert table.until_sent(1) == [{"type": "play", "card": card}]
    expect(page.locator(f'.road [data-car="{preview["leader"]}"] .tr-hazard')).to_be_visible()


def test_one_press_plays_a_card_and_finishes_it(card_in_hand):
    page, table, card, _ = card_in_hand()
    slot(page, card).click()
    button(page, "Finish for me").click()
    assert table.until_sent(2) == [{"type": "play", "card": card}, {"type": "finish_card"}]
    assert table.match.view(0)["card"] is None


def test_undo_takes_a_car_back_and_offers_its_flags_again(open_scripted):
    def card_goes_on(match):
        after = match.copy()
        after.play(0, match.legal_actions(0)[0])
        return after.state.phase == "move" and not match.extra_actions(0)[1:]

    page, table = open_scripted(at("move", card_goes_on))
    before, offered = table.match.view(0)["cars"], len(table.match.legal_actions(0))
    expect(button(page, "Undo")).to_be_hidden()
    flags(page).first.click()
    button(page, "Undo").click()
    assert table.until_sent(2)[1] == {"type": "undo"}
    assert table.match.view(0)["cars"] == before
    expect(flags(page)).to_have_count(offered)
    expect(button(page, "Undo")).to_be_hidden()


def test_long_odds_show_on_each_car_and_multiply_the_slip(open_scripted):
    page, table = open_scripted(at("bet", lambda match: match.state.sections == 1, long_odds=True))
    last = table.match.view(0)["order"][-1]
    button(page, f"{last.title()} 6th \N{MULTIPLICATION SIGN}6").click()
    expect(page.locator(".tr-bet-slip tbody tr").first).to_contain_text("540k60k")


def test_share_prices_show_what_a_trade_costs(open_scripted):
    page, table = open_scripted(at("trade", share_prices=True))
    first, *_, last = table.match.view(0)["order"]
    for name in 2 * [f"Buy {first.title()}", f"Sell {last.title()}"]:
        page.get_by_role("button", name=name).click()
    preview = table.match.preview(0, {"type": "trade", "buy": [first] * 2, "sell": [last] * 2})
    assert preview["cost"] > 0
    expect(page.locator("#tr-trade-summary")).to_contain_text(f"You pay {dollars(preview['cost'])}")


def test_the_slip_shows_earlier_bets_and_a_rivals_bet_leaves_the_choice_alone(open_scripted):
    page, table = open_scripted(at("bet", lambda match: match.state.sections == 2))
    view, rows = table.match.view(0), page.locator(".tr-bet-slip tbody tr")
    expect(rows).to_have_count(3)
    expect(rows.first.get_by_role("img", name=view["me"]["bets"][0])).to_be_visible()
    expect(rows.last).to_contain_text("30k20k10k")

    car = view["order"][-1]
    choice = button(page, f"{car.title()} 6th")
    Keyboard().press(choice)
    table.play(1, {"type": "bet", "car": car})
    expect(choice).to_be_focused()
    button(page, f"Bet on {car.title()}").click()
    button(page, "Take back").click()
    expect(button(page, f"Bet on {car.title()}")).to_be_enabled()
    assert table.actions == [{"type": "bet", "car": car}]


def test_a_hand_too_long_for_a_phone_offers_all_its_cards(server, open_page):
    match = played_until(GAME, 2, lambda match: match.state.phase == "play")
    page, cards = open_page(size=(360, 640), touch=True), match.view(0)["me"]["hand"]
    ScriptedRoom(page, set_up_room(server, GAME, bots=1).link("Ann"), match)
    button(page, f"All {len(cards)}").tap()
    page.get_by_role("dialog").locator(".tr-hand-card").last.tap()
    expect(page.locator('.tr-hand-row [aria-pressed="true"]')).to_be_in_viewport(ratio=0.9)


def test_an_empty_hand_says_so_and_offers_nothing(open_scripted):
    page, _ = open_scripted(at("move", lambda match: not match.view(0)["me"]["hand"]))
    expect(page.locator(".tr-hand")).to_have_text(
        "You have played all your cards.", use_inner_text=True
    )


def test_the_whole_slip_fits_its_dialog_on_a_small_phone(open_scripted):
    page, _ = open_scripted(at("play"), size=(360, 640), touch=True)
    button(page, "Got it").tap()
    button(page, "Bet slip").tap()
    slip = page.get_by_role("dialog").locator(".tr-bet-slip")
    assert slip.evaluate("slip => slip.scrollWidth <= slip.clientWidth")


def test_ok_waits_for_two_shares_up_and_two_down(open_scripted):
    page, table = open_scripted(at("trade"))
    for name in ("Buy Red", "Buy Red", "Sell Blue"):
        button(page, name).click()
        expect(button(page, "OK")).to_be_disabled()
    expect(button(page, "Buy Green")).to_be_disabled()
    button(page, "Sell Green").click()
    button(page, "OK").click()
    assert table.until_sent(1) == [
        {"type": "trade", "buy": ["red", "red"], "sell": ["green", "blue"]}
    ]


def test_a_hint_picks_a_card_without_playing_it(card_in_hand):
    page, table, card, _ = card_in_hand()
    table.hint = {"type": "play", "card": card}
    button(page, "Hint").click()
    expect(slot(page, card)).to_have_attribute("aria-pressed", "true")
    assert not table.actions


@pytest.mark.parametrize(
    ("use", "size"), [(Keyboard(), LAPTOP), (Touch(), (360, 640))], ids=["keyboard", "touch"]
)
def test_each_kind_of_decision_is_accessible_and_fits(open_scripted, use, size):
    page, table = open_scripted(at("auction"), size=size, touch=isinstance(use, Touch))
    for kind in DECISIONS:
        table.cut_to(at(kind))
        expect_decision(page, kind)
        assert_accessible(page)
        expect_in_sight(page, ".tip:visible, .tr-action-bar > *, .tr-wild-picker:visible")
        # On a small phone the tip stands in the status window's place, until it has been read.
        if button(page, "Got it").is_visible():
            use.press(button(page, "Got it"))
        expect_in_sight(page, ".tr-status, .tr-action-bar > *, .tr-wild-picker:visible")
        sent = len(table.actions)
        assert take_turn(page, use) == kind
        table.until_sent(sent + 1)
        page.wait_for_selector('.table-headline:not([data-state="pending"])')


def test_the_rules_page_states_the_engines_payouts(server, open_page):
    page = open_page(f"{server.url}/rules/{GAME}")
    expect(page.locator(".tr-bet-slip")).to_be_visible()

    def numbers(cells):
        texts = page.locator(cells).all_inner_texts()
        return [int(re.sub(r"[,k]", "", text).replace("\N{MINUS SIGN}", "-")) for text in texts]

    by_place = zip(*BET_PAYOUTS, PRIZES, strict=True)
    assert numbers("#payouts td") == [amount for place in by_place for amount in place]
    in_thousands = [amount // 1000 for bet in BET_PAYOUTS for amount in bet]
    assert numbers(".tr-bet-slip td:not(:has(.tr-bet-slip-car))") == in_thousands
