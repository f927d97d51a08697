"""Each game's standing order, in a game over days."""

import engines
from tests.browser.pages import set_up_room, wait_for_table
from tests.screenshots.capture import NAMES, tour


def each_order(open_page, server):
    for game in engines.GAMES:
        room = set_up_room(server, game, NAMES[:3], started=False)
        room.do(None, "configure", slow=True, timer=86400)
        room.do(None, "start")
        for name in NAMES[:3]:
            room.do(name, "ready")
        prompt = room.state(NAMES[0])["prompt"]
        room.do(NAMES[0], "act", prompt=prompt["id"], action=prompt["actions"][0])
        page = open_page(room.link(NAMES[0]))
        wait_for_table(page)
        page.get_by_title("Give a standing order").wait_for()
        yield f"{game}-table", page
        page.get_by_title("Give a standing order").click()
        yield f"{game}-order", page


SETS = {"orders": tour(each_order)}
