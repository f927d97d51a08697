"""Giving a standing order in a game over days."""

from playwright.sync_api import expect

from tests.browser.pages import button, set_up_room, wait_for_table


def open_order(open_page, server, game):
    room = set_up_room(server, game, ("Ann", "Ben"), started=False)
    room.do(None, "configure", slow=True)
    room.do(None, "start")
    room.do("Ben", "ready")
    page = open_page(room.link("Ann"))
    wait_for_table(page)
    page.get_by_title("Give a standing order").click()
    return room, page


def saved_order(room, page):
    button(page, "Follow this from now on").click()
    expect(page.get_by_title("Change your standing order")).to_be_visible()
    state = room.state("Ann")
    return state["order"], state["view"]


def test_a_highest_bid_opens_the_bidding_with_one_step(open_page, server):
    room, page = open_order(open_page, server, "top-race")
    page.get_by_role("dialog").get_by_role("combobox").first.select_option("$60,000")
    order, view = saved_order(room, page)
    assert order["limits"] == {view["grid"][0]: 60_000}
    expect(page.locator(".tr-high-bid")).to_contain_text("$10,000")


def test_an_order_for_the_end_of_turns_takes_the_place_of_auto_end(open_page, server):
    room, page = open_order(open_page, server, "dynamic-racing")
    page.get_by_label("Whenever I would not spin").check()
    page.get_by_label("0, 1", exact=True).check()
    order, _ = saved_order(room, page)
    assert (order["extra_spaces"], order["discard"]) == ("no_spin", ["0", "1"])
    expect(button(page, "Auto end")).to_be_hidden()


def test_gifts_are_put_in_order_and_the_order_can_be_removed(open_page, server):
    room, page = open_order(open_page, server, "black-friday")
    button(page, "Move white ring up").click()
    order, _ = saved_order(room, page)
    assert order["colours"] == ["yellow", "magenta", "green", "white", "blue"]
    page.get_by_title("Change your standing order").click()
    button(page, "Remove the order").click()
    expect(page.get_by_title("Give a standing order")).to_be_visible()
