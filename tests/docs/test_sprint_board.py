"""The board of docs/adding-a-game.md, in a browser, with the engine of the same page."""

from playwright.sync_api import expect

import engines
from tests.support.examples import example_file
from tests.support.sprint import registered

FILE = "static/games/sprint/index.js"
SHOW = """async (scene) => {
  const folder = new URL("..", document.querySelector("link[rel=stylesheet]").href);
  const { createBoard } = await import(`${folder}games/sprint/index.js`);
  const controls = document.createElement("div");
  document.body.replaceChildren(controls);
  window.board = createBoard({
    controls,
    viewport: { show: (content) => document.body.append(content) },
    act: (action) => (window.played = action),
  });
  window.board.render(scene);
}"""


def test_the_example_board_offers_the_prompt_and_reports_the_choice(server, open_page):
    with registered():
        match = engines.new_match("sprint", players=3, seed=1)
    actions = match.legal_actions(0)
    prompt = {"actions": actions, "previews": [match.preview(0, action) for action in actions]}
    code = example_file("docs/adding-a-game.md", FILE, "js").code

    page = open_page(f"{server.url}/replays")
    page.route(
        "**/games/sprint/index.js",
        lambda route: route.fulfill(body=code, content_type="text/javascript"),
    )
    page.evaluate(SHOW, {"view": match.view(0), "prompt": prompt})
    expect(page.get_by_role("progressbar")).to_have_count(3)
    expect(page.get_by_role("button")).to_have_count(len(actions))

    page.evaluate("(action) => board.preselect(action)", actions[-1])
    page.keyboard.press("Enter")
    assert page.evaluate("played") == actions[-1]
