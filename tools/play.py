"""Check a running server by playing on it: python -m tools.play URL [GAME]"""

import json
import os
import re
import sys
from typing import Any
from urllib.parse import urljoin

import httpx
from websockets.sync.client import ClientConnection, connect

import engines
from engines.records import verify_record

_TIMEOUT_SECONDS = 120
_LINKED_FILE = re.compile(r'(?:src|href)="([^"]*static/[^"]+)"')


def play_game(url: str, game: str = "black-friday", level: str = "normal") -> str:
    """Open a room and its page, play a whole game against bots, and verify the record."""
    site = url.rstrip("/") + "/"
    with httpx.Client(base_url=site, trust_env=False, timeout=_TIMEOUT_SECONDS) as http:
        wanted = {"game": game, "password": os.environ.get("RACENIGHT_ROOM_PASSWORD", "")}
        room = http.post("api/rooms", json=wanted).raise_for_status().json()
        page = http.get(room["url"]).raise_for_status()
        for link in _LINKED_FILE.findall(page.text):
            http.get(urljoin(room["url"], link)).raise_for_status()
        with connect(f"ws{site.removeprefix('http')}ws/{room['code']}", proxy=None) as socket:
            _start(socket, room["token"], engines.GAMES[game].min_players - 1, level)
            (replay,) = _play_to_the_end(socket)["replays"]
        verdict = verify_record(http.get(f"api/replays/{replay}").raise_for_status().content)
    if not (verdict and verdict.finished):
        raise RuntimeError(f"The game's record is not sound: {verdict}")
    return f"Played {game} to its end in {verdict.steps} moves, and its record verifies."


def _start(socket: ClientConnection, token: str, bots: int, level: str) -> None:
    socket.send(json.dumps({"type": "hello", "token": token}))
    commands = [{"type": "join", "name": "Host"}, *[{"type": "add_bot", "level": level}] * bots]
    for number, command in enumerate([*commands, {"type": "start"}]):
        socket.send(json.dumps({"id": f"set-up {number}", **command}))


def _play_to_the_end(socket: ClientConnection) -> Any:
    bot, state, awaited = engines.Bot("normal", seed=1), None, None
    while state is None or state["room"]["status"] != "finished":
        frame = json.loads(socket.recv(_TIMEOUT_SECONDS))
        # In an open auction a bot's move can get in first, so only moves may be refused.
        if frame["type"] == "error" and not (awaited and frame["id"] == awaited):
            raise RuntimeError(f"The server said: {frame['message']}")
        if frame["type"] == "state":
            state = frame
        elif frame["type"] in ("ack", "error") and frame["id"] == awaited:
            awaited = None
        if state and (prompt := state["prompt"]) and awaited is None:
            action = bot.choose(state["view"], prompt["actions"])
            awaited = f"move {state['version']}"
            move = {"id": awaited, "type": "act", "prompt": prompt["id"], "action": action}
            socket.send(json.dumps(move))
    return state["room"]


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    print(play_game(*sys.argv[1:]))
