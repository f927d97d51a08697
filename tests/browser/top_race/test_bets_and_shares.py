import re

from playwright.sync_api import expect

from engines.top_race.money import BET_PAYOUTS, PRIZES, dollars
from tests.browser.pages import (
    button,
)
from tests.browser.top_race.helpers import GAME, at
from tests.support.input_devices import Keyboard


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


def test_the_whole_slip_fits_its_dialog_on_a_small_phone(open_scripted):
    page, _ = open_scripted(at("play"), size=(360, 640), touch=True)
    button(page, "Got it").tap()
    button(page, "Slip").tap()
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
