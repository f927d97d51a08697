"""A browser that has been to some rooms, without the cost of opening each."""

from tests.browser.pages import set_up_room

REMEMBER = """async ([module, rooms]) => {
    const { rememberRoom } = await import(module);
    for (const { token, ...room } of rooms) {
        localStorage.setItem(`racenight:token:${room.id}`, JSON.stringify(token));
        rememberRoom(room);
    }
}"""


def have_visited(page, server, rooms, name="Ann"):
    """In that order, and under that name."""
    visits = []
    for room in rooms:
        state = room.state(name)["room"]
        visit = {"id": room.code, "game": state["game"], "players": state["seats"]}
        visits.append({**visit, "token": room.tokens[name]})
    page.goto(f"{server.url}/healthz")
    page.evaluate(REMEMBER, [f"{server.url}/static/any/lib/recent.js", visits])


def stopped_game(server):
    room = set_up_room(server, "black-friday", ("Ann", "Fay"))
    room.stop_after_a_move()
    return room
