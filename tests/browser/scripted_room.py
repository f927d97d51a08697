"""A room's page, playing a match that the test holds. A real room deals at random."""

import engines
from tests.browser.pages import wait_for_table
from tests.browser.socket_proxy import SocketProxy


def played_until(game, players, wanted, level="normal", **options):
    """The first match, as bots play them, that comes to `wanted(match)` with seat 0 to move."""
    for seed in range(200):
        match, bot = engines.new_match(game, players, seed, options), engines.Bot(level, seed)
        while not match.over:
            if 0 in match.waiting and wanted(match):
                return match
            seat = match.waiting[-1]
            match.play(seat, bot.choose(match.view(seat), match.legal_actions(seat)))
    raise AssertionError("No match came to that")


class ScriptedRoom:
    """The page sits in seat 0 of a started room, and its moves are collected in `actions`."""

    def __init__(self, page, url, match):
        self.match, self.actions, self.hint = match, [], None
        self._proxy, self._frame, self._takes = SocketProxy(page), None, 0
        self._answered, self.room_changes = set(), {}
        self._proxy.upstream, self._proxy.downstream = self._answer, self._replace
        page.goto(url)
        wait_for_table(page)

    @property
    def seats(self):
        return self._frame["room"]["seats"]

    def play(self, seat, action):
        self._proxy.send_to_page(self._state(events=self.match.play(seat, action)))

    def cut_to(self, match, log=()):
        self.match = match
        self._takes += 1
        self._proxy.send_to_page(self._state(log=list(log)))

    def until_sent(self, count):
        self._proxy.until(lambda: len(self.actions) >= count)
        return self.actions

    def _replace(self, frame):
        if frame["type"] == "state":
            self._frame = frame
            return self._state(log=[])
        if frame["type"] == "heartbeat" and self._frame:
            # Without them, the page would take a quiet connection for dead and reconnect.
            return {**frame, "revision": self._frame["revision"]}
        return None if frame["type"] == "patch" else frame

    def _answer(self, frame):
        if frame["type"] not in ("act", "withdraw", "hint"):
            return frame
        # The page sends a command again if the test is slow to answer.
        fresh = frame["id"] not in self._answered
        self._answered.add(frame["id"])
        if fresh and frame["type"] == "act" and frame["prompt"] == self._prompt_id():
            self.actions.append(frame["action"])
            self.play(0, frame["action"])
        elif fresh and frame["type"] == "withdraw":
            self._proxy.send_to_page(self._state(events=self.match.withdraw(0)))
        return self._proxy.send_to_page({"type": "ack", "id": frame["id"], "action": self.hint})

    def _prompt_id(self):
        return f"{self._takes}.{len(self.actions)}"

    def _state(self, events=(), **fresh):
        match, seat = self.match, self._frame["seat"]
        prompt = None
        if seat in match.waiting:
            actions = match.legal_actions(seat)
            previews = [match.preview(seat, action) for action in actions]
            prompt = {"id": self._prompt_id(), "actions": actions, "previews": previews}
            if extra_actions := match.extra_actions(seat):
                prompt["extra_actions"] = extra_actions
                prompt["extra_previews"] = [match.preview(seat, a) for a in extra_actions]
        return {
            **{key: value for key, value in self._frame.items() if key != "log"},
            "room": {**self._frame["room"], **self.room_changes},
            "view": match.view(seat),
            "prompt": prompt,
            "sealed": seat is not None and match.can_withdraw(seat),
            "events": [event for event in events if seat in event.get("audience", [seat])],
            **fresh,
        }
