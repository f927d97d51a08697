"""The lists of this device's games and replays."""

from playwright.sync_api import expect

from tests.browser import pages
from tests.browser.own_games import REMEMBER, have_visited, stopped_game
from tests.browser.pages import button, set_up_room
from tests.support.chromium import PHONE, assert_accessible


def listed(page, name="Your games"):
    return page.get_by_role("region", name=name).get_by_role("listitem")


def test_a_first_visit_shows_no_list_and_asks_for_none(server, open_page):
    page, asked = open_page(), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(server.url)
    expect(page.locator(".game-cover > *").first).to_be_visible()
    expect(page.get_by_role("region")).to_have_count(0)
    assert not [url for url in asked if "api/summaries" in url]


def test_games_that_wait_for_me_come_first_and_those_that_are_gone_drop_out(server, open_page):
    waiting = set_up_room(server, "black-friday", ("Ann", "Cat"))
    prompt = waiting.state("Ann")["prompt"]
    waiting.do("Ann", "act", prompt=prompt["id"], action=prompt["actions"][0])
    slow = set_up_room(server, "black-friday", ("Ann", "Bo"))
    slow.do(None, "configure", slow=True, timer=6 * 3600)
    left = set_up_room(server, "black-friday", ("Dee", "Ann"), started=False)
    stopped, bots = stopped_game(server), set_up_room(server, "black-friday")
    page, asked = open_page(size=PHONE), []
    have_visited(page, server, [slow, waiting, stopped, left])
    left.do("Dee", "remove", member=left.state("Ann")["you"])
    page.goto(bots.link("Ann"))
    pages.wait_for_table(page)
    page.on("request", lambda request: asked.append(request.url))
    page.get_by_role("link", name="Race Night").click()

    statuses = ["Your move: 5 hours left", "Your move", "Waiting for \u2068Cat\u2069", "Finished"]
    expect(page.locator("#own-rooms .recent-status")).to_have_text(statuses[:3])
    button(page, "Show all").click()
    expect(page.locator("#own-rooms .recent-status")).to_have_text(statuses)
    expect(listed(page).first.get_by_role("link")).to_have_attribute("href", slow.url)
    expect(listed(page).nth(1)).to_contain_text("Against bots")
    assert not [url for url in asked if slow.tokens["Ann"] in url]
    pages.assert_fits(page)
    assert_accessible(page)

    button(listed(page).nth(1), "Take off this list").click()
    expect(listed(page)).to_have_count(3)
    expect(listed(page).nth(1).get_by_role("link")).to_be_focused()

    page.get_by_role("link", name="Replays").click()
    replays = listed(page, "Your recent replays")
    link = f"{server.url}/replays/{stopped.state()['room']['replay']}"
    expect(replays.get_by_role("link")).to_have_attribute("href", link)
    button(replays, "Take off this list").click()
    with page.expect_response("**/summaries"):
        page.go_back()
    expect(page.locator("#own-rooms .recent-status")).to_have_text([statuses[0], *statuses[2:]])
    expect(replays).to_have_count(0)


def test_games_against_bots_never_push_a_friends_game_off_the_list(server, open_page):
    friends = {"id": "friends", "players": [{"name": "Ann"}, {"name": "Bo"}]}
    alone = [{"name": "Ann"}, {"name": "Axle", "bot": "easy"}]
    rooms = [friends, *({"id": f"bots {n}", "players": alone} for n in range(40))]
    page = open_page(f"{server.url}/healthz")
    page.evaluate(REMEMBER, [f"{server.url}/static/any/lib/recent.js", rooms])
    kept = page.evaluate("JSON.parse(localStorage['racenight:recent-rooms']).map(({id}) => id)")
    assert kept == [*(f"bots {n}" for n in range(39, 10, -1)), "friends"]
