"""A page's WebSocket, routed through the test so that it can go wrong in chosen ways."""

import json


class SocketProxy:
    """`upstream` and `downstream` may change a frame, or return None to lose it."""

    def __init__(self, page):
        self.page = page
        self.sent, self.received, self.sockets = [], [], []
        self.upstream = self.downstream = lambda frame: frame
        self._dead = 0
        page.route_web_socket("**/ws/*", self._connect)

    def commands(self, kind):
        return [frame for frame in self.sent if frame["type"] == kind]

    def drop_silently(self):
        """As on a change of network: the open sockets carry nothing more, but nobody is told."""
        self._dead = len(self.sockets)

    def send_to_page(self, frame):
        self.sockets[-1].send(json.dumps(frame))

    def close_socket(self, code=1001):
        self.sockets[-1].close(code=code)

    def lose_next(self, kind):
        def lose(frame):
            if frame["type"] != kind:
                return frame
            self.downstream = lambda frame: frame
            return None

        self.downstream = lose

    def until(self, condition):
        # Playwright delivers frames only while it is being called.
        for _ in range(600):
            if condition():
                return
            self.page.wait_for_timeout(50)
        raise AssertionError(f"Gave up after {self.sent[-3:]} and {self.received[-3:]}")

    def _connect(self, socket):
        number, server = len(self.sockets), socket.connect_to_server()
        self.sockets.append(socket)

        def carry(text, seen, change, to):
            frame = json.loads(text)
            seen.append(frame)
            if number >= self._dead and (frame := change(frame)):
                to.send(json.dumps(frame))

        socket.on_message(lambda text: carry(text, self.sent, self.upstream, server))
        server.on_message(lambda text: carry(text, self.received, self.downstream, socket))


def open_with_proxy(page, url):
    """Open the page with its socket routed through a proxy."""
    proxy = SocketProxy(page)
    page.goto(url)
    proxy.until(lambda: any(frame["type"] == "presence" for frame in proxy.received))
    return proxy
