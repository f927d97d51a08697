"""A game over days: its lobby, coming back to it, and waiting."""

import engines
from tests.browser.pages import button, set_up_room, wait_for_results, wait_for_table
from tests.screenshots.capture import NAMES, tour

ME, RIVAL = NAMES[0], NAMES[3]


def play_until(room, wanted):
    """Both people make a bot's moves, the rival first, until `wanted(state, moves)` for me."""
    bot, moves = engines.Bot("easy", 1), 0
    with room.client(room.tokens[ME]) as me, room.client(room.tokens[RIVAL]) as rival:
        while True:
            me.do("sync")
            state = me.until(lambda state: {0, 1} & {*state["view"]["waiting"]})
            if wanted(state, moves):
                return
            mover = rival if 1 in state["view"]["waiting"] else me
            mover.do("sync")
            prompt = mover.state["prompt"]
            action = bot.choose(mover.state["view"], prompt["actions"])
            mover.do("act", prompt=prompt["id"], action=action)
            moves += 1


def each_game(open_page, server):
    for game in engines.GAMES:
        room = set_up_room(server, game, (ME, RIVAL), started=False)
        room.do(None, "configure", slow=True, timer=86400)
        room.do(None, "start")
        play_until(room, lambda state, moves: moves > 16 and state["prompt"])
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
    page = open_page(room.link(ME))
    page.get_by_label("Move timer").select_option("1 day")
    page.get_by_text("Played over days").scroll_into_view_if_needed()
    yield "host", page


SETS = {"slow-games": tour(each_game), "slow-lobby": tour(lobby)}
