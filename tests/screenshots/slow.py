"""A game over days: its lobby, coming back to it, and waiting."""

from itertools import count

import engines
from tests.browser.pages import button, set_up_room, wait_for_results, wait_for_table
from tests.screenshots.capture import NAMES, tour

ME, RIVAL, _ = PEOPLE = NAMES[0], NAMES[3], NAMES[2]


def play_until_my_move(room, moves_first):
    """Everybody makes a bot's moves, and I make mine last."""
    bot = engines.Bot("easy", 1)
    for moves in count():
        waiting = room.state()["view"]["waiting"]
        if moves >= moves_first and 0 in waiting:
            return
        with room.client(room.tokens[PEOPLE[max(waiting)]]) as mover:
            view, prompt = mover.state["view"], mover.state["prompt"]
            mover.do("act", prompt=prompt["id"], action=bot.choose(view, prompt["actions"]))


def each_game(open_page, server):
    for game in engines.GAMES:
        room = set_up_room(server, game, PEOPLE, started=False)
        room.do(None, "configure", slow=True, timer=86400)
        room.do(None, "start")
        room.do(ME, "ready")
        play_until_my_move(room, moves_first=16)
        room.do(RIVAL, "chat", text="Your go. I am off to bed!")
        page = open_page(room.link(ME))
        wait_for_table(page)
        recap = button(page, "Show all").or_(button(page, "New"))
        recap.wait_for()
        yield f"{game}-back", page
        recap.click()
        yield f"{game}-all", page
        page.keyboard.press("Escape")
        while prompt := room.state(ME)["prompt"]:
            room.do(ME, "act", prompt=prompt["id"], action=prompt["actions"][0])
        page.locator(".leaving-note").wait_for()
        yield f"{game}-waiting", page
        page.goto("about:blank")
        room.finish()
        page.goto(room.url)
        wait_for_results(page)
        recap.wait_for()
        yield f"{game}-ended", page


def lobby(open_page, server):
    room = set_up_room(server, "black-friday", (ME, RIVAL), started=False)
    room.do(None, "configure", slow=True, timer=86400)
    page = open_page(room.link(ME))
    page.get_by_text("Played over days").scroll_into_view_if_needed()
    yield "host", page


SETS = {"slow-games": tour(each_game), "slow-lobby": tour(lobby)}
