"""Getting people into a room: by pressing what they would press, or quickly over the socket."""

import json
import secrets
from contextlib import contextmanager
from dataclasses import dataclass, field

from playwright.sync_api import expect
from websockets.sync.client import connect

import engines
from tests.support.input_devices import Mouse

MOUSE = Mouse()


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def game_card(page, game):
    return page.locator(".game", has=page.locator(f'[data-cover="{game}"]'))


def create_room(page, server, game, use=MOUSE):
    """From the home page to the lobby. Returns the room's link."""
    page.goto(server.url)
    use.press(button(game_card(page, game), "Create a room"))
    expect(page.get_by_label("Your name")).to_be_visible()
    return page.url


def join(page, name, use=MOUSE):
    page.get_by_label("Your name").fill(name)
    use.press(button(page, "Join"))
    expect(page.get_by_label("Your name")).to_be_hidden()


def seats(page):
    """The names in the list of players, in the lobby or the open menu."""
    return page.get_by_role("list", name="Players").locator(".name")


def person(page, name):
    return page.locator(".person", has=page.get_by_text(name, exact=True))


def add_bot(page, level="normal", use=MOUSE):
    before = seats(page).count()
    page.get_by_label("Bot level").select_option(level)
    use.press(button(page, "Add bot"))
    expect(seats(page)).to_have_count(before + 1)


def start(page, use=MOUSE):
    use.press(button(page, "Start the game"))
    wait_for_table(page)


def wait_for_table(page):
    expect(page.locator("#table .table")).to_be_visible()


def expect_decision(page, kind):
    expect(page.locator(f'[data-decision="{kind}"]')).to_be_visible()


def wait_for_results(page):
    expect(page.get_by_role("region", name="Results")).to_be_visible()


def open_menu(page, use=MOUSE):
    use.press(button(page, "Menu"))
    menu = page.get_by_role("dialog", name="Menu")
    expect(menu).to_be_visible()
    return menu


def open_chat(page, use=MOUSE):
    """Returns the message field."""
    toggle = page.locator("#tools [aria-expanded]")
    if toggle.get_attribute("aria-expanded") == "false":
        use.press(toggle)
    return page.get_by_role("textbox", name="Message")


def say(page, text):
    message = open_chat(page)
    message.fill(text)
    message.press("Enter")


class BlockingClient:
    """A blocking socket, which can be used beside Playwright."""

    def __init__(self, socket, token):
        self.socket = socket
        socket.send(json.dumps({"type": "hello", "token": token}))
        self.token = self._next("welcome")["token"]
        self.state = self._next("state")

    def do(self, kind, **fields):
        self.socket.send(json.dumps({"id": secrets.token_hex(4), "type": kind, **fields}))
        answer = self._next("ack", "error")
        assert answer["type"] == "ack", answer
        return answer

    def until(self, condition):
        while not condition(self.state):
            self._next("state")
        return self.state

    def _next(self, *kinds):
        while True:
            frame = json.loads(self.socket.recv(timeout=60))
            if frame["type"] == "state":
                self.state = frame
            if frame["type"] in kinds:
                return frame


@dataclass
class Room:
    """A room that was set up without a browser. The first name is the host's."""

    server: object
    code: str
    host_token: str
    tokens: dict = field(default_factory=dict)

    @property
    def url(self):
        return f"{self.server.url}/r/{self.code}"

    def link(self, name):
        """The private link that opens the page as this player: `open_page(room.link("Ann"))`."""
        return f"{self.url}#seat={self.tokens[name]}"

    @contextmanager
    def client(self, token):
        address = f"{self.server.url.replace('http', 'ws', 1)}/ws/{self.code}"
        with connect(address, proxy=None, max_size=None, max_queue=None) as socket:
            yield BlockingClient(socket, token)

    def do(self, name, kind, **fields):
        """One command, as that player; as the host if the name is None."""
        with self.client(self.tokens[name] if name else self.host_token) as client:
            return client.do(kind, **fields)

    def state(self, name=None):
        with self.client(self.tokens.get(name)) as client:
            return client.state

    def seat(self, name):
        with self.client(None if self.tokens else self.host_token) as client:
            client.do("join", name=name)
            self.tokens[name] = client.token

    def watch(self, name):
        with self.client(None) as client:
            client.do("watch", name=name)
            self.tokens[name] = client.token

    def stop_after_a_move(self):
        """End the game early. Without a move, it would have no replay."""
        name = next(iter(self.tokens))
        if prompt := self.state(name)["prompt"]:
            self.do(name, "act", prompt=prompt["id"], action=prompt["actions"][0])
        self.do(None, "end_game")

    def finish(self):
        """Have bots play the game to its end."""
        for token in self.tokens.values():
            with self.client(token) as client:
                if client.state["seat"] is not None:
                    client.do("autopilot", on=True)
        with self.client(None) as client:
            client.until(lambda state: state["room"]["status"] == "finished")


def set_up_room(server, game, names=("Ann",), bots=None, started=True, level="normal", **options):
    """People, then bots: by default as few as the game needs. All are ready to play."""
    made = server.create_room(game, **options)
    room = Room(server, made["code"], made["token"])
    for name in names:
        room.seat(name)
    if bots is None:
        bots = engines.GAMES[game].min_players - len(names)
    with room.client(room.host_token) as host:
        for _ in range(bots):
            host.do("add_bot", level=level)
        if started:
            host.do("start")
    for seat in host.state["room"]["unready"]:
        room.do(names[seat], "ready")
    return room


def open_record_file(page, text):
    """On the page of replays."""
    with page.expect_file_chooser() as chooser:
        button(page, "Choose a record file").click()
    file = {"name": "game.json", "mimeType": "application/json", "buffer": text.encode()}
    chooser.value.set_files(file)


def manage(page, name):
    """The dialog of what can be done about a person, from the lobby or the open menu."""
    page.get_by_role("button", name=f"Options for \u2068{name}\u2069").click()
    return page.get_by_role("dialog").last


def confirm(page, yes):
    button(page.get_by_role("dialog", name="Are you sure?"), yes).click()


def expect_toast(page, text):
    expect(page.locator(".toast").filter(has_text=text)).to_be_visible()


def hold_cheers(page):
    """Keep cheers on show until the page calls `endCheers()`, however slow the test is."""
    page.add_init_script(
        """{
          const [later, held, SHOWN_MS] = [setTimeout, [], 2800];
          window.setTimeout = (work, wait, ...rest) =>
            wait === SHOWN_MS ? held.push(work) : later(work, wait, ...rest);
          window.endCheers = () => held.splice(0).forEach((work) => work());
        }"""
    )
    return page


def ignore_console_errors(page, text):
    """The browser logs every failed request as an error."""
    page.problems[:] = [problem for problem in page.problems if text not in problem]


def assert_fits(page):
    """Nothing scrolls sideways, or sticks out of a box that hides the overflow."""
    too_wide = page.evaluate(
        """[document.documentElement, ...document.querySelectorAll(
            "body > header, #lobby, #banner, .surface, .chat-history, .dialog-body")]
        .filter((box) => box.scrollWidth > box.clientWidth + 1)
        .map((box) => box.id || box.className || box.tagName)"""
    )
    assert not too_wide
