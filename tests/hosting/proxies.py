"""Real nginx and Caddy on loopback, with the shipped examples changed only in names and ports."""

import socket
import socketserver
import ssl
import struct
import subprocess
import threading
from contextlib import contextmanager

import httpx

from tests.support.processes import ROOT, Process, require

NAME = "games.test"


def example(name, changes):
    text = (ROOT / "deploy" / name).read_text()
    for old, new in changes.items():
        assert old in text, f"deploy/{name} no longer says {old}"
        text = text.replace(old, new)
    return text


def make_certificate(folder):
    certificate, key = folder / "fullchain.pem", folder / "privkey.pem"
    subprocess.run(
        [
            *(
                require("openssl", "apt-get install openssl"),
                "req",
                "-x509",
                "-nodes",
                "-days",
                "2",
            ),
            *("-newkey", "rsa:2048", "-subj", f"/CN={NAME}"),
            *("-addext", f"subjectAltName=DNS:{NAME}", "-out", certificate, "-keyout", key),
        ],
        check=True,
        capture_output=True,
    )
    return certificate, key


class Proxy(Process):
    """`url` is the site's root as a browser knows it, without the last slash."""

    def __init__(self, folder, path):
        super().__init__(folder)
        self.path = path
        self.url = f"https://{NAME}:{self.port}{path}"
        self.certificate, self.key = make_certificate(self.folder)

    def request(self, method, path, *, source="127.0.0.1", headers=(), **options):
        """As if NAME led to loopback. The certificate is verified."""
        trust = ssl.create_default_context(cafile=self.certificate)
        transport = httpx.HTTPTransport(verify=trust, local_address=source)
        with httpx.Client(transport=transport, trust_env=False, timeout=60) as http:
            return http.request(
                method,
                f"https://127.0.0.1:{self.port}{self.path}{path}",
                headers={"host": f"{NAME}:{self.port}", **dict(headers)},
                extensions={"sni_hostname": NAME},
                **options,
            )

    def answers(self):
        try:
            return self.request("GET", "/healthz").is_success
        except httpx.TransportError:
            return False


class Nginx(Proxy):
    def __init__(self, folder, server_port, path=""):
        self.program = require("nginx", "apt-get install nginx-light")
        super().__init__(folder, path)
        site = example(
            "sub-path.nginx.conf" if path else "nginx.conf",
            {
                "listen 443": f"listen 127.0.0.1:{self.port}",
                "/etc/ssl/example.com": str(self.folder),
                "example.com": NAME,
                "127.0.0.1:8000": f"127.0.0.1:{server_port}",
            },
        )
        buffers = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        (self.folder / "nginx.conf").write_text(
            "daemon off; master_process off; pid nginx.pid; events {}\n"
            f"http {{ access_log off; {' '.join(f'{b}_temp_path {b};' for b in buffers)}\n{site}}}"
        )

    def command(self):
        return [self.program, "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"]


class Caddy(Proxy):
    _ALONE = "{\n\tadmin off\n\tauto_https off\n\tskip_install_trust\n\tgrace_period 1s\n}\n"

    def __init__(self, folder, server_port, path="", resolver_port=None):
        """At the root it is compose's Caddyfile, which finds the servers by asking a resolver."""
        self.program = require("caddy", "apt-get install caddy")
        super().__init__(folder, path)
        own = f"{{\n\tbind 127.0.0.1\n\ttls {self.certificate} {self.key}"
        if path:
            name = "sub-path.Caddyfile"
            changes = {
                "example.com {": f"{NAME}:{self.port} {own}",
                "127.0.0.1:8000": f"127.0.0.1:{server_port}",
            }
        else:
            name = "Caddyfile"
            resolver = f"resolvers udp/127.0.0.1:{resolver_port}"
            changes = {
                "{$RACENIGHT_DOMAIN} {": f"{{$RACENIGHT_DOMAIN}} {own}",
                "replica 8000 {": f"replica. {server_port} {{\n\t\t\t{resolver}",
            }
        (self.folder / "Caddyfile").write_text(self._ALONE + example(name, changes))
        self.environment["RACENIGHT_DOMAIN"] = f"{NAME}:{self.port}"
        self.environment |= dict.fromkeys(("XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(self.folder))

    def command(self):
        return [self.program, "run", "--config", self.folder / "Caddyfile"]


@contextmanager
def resolver(*addresses):
    """Stands in for Docker's name server: every name has these addresses. Gives its port."""

    class Answer(socketserver.BaseRequestHandler):
        def handle(self):
            query, line = self.request
            question = query[12 : query.index(b"\0", 12) + 5]
            found = addresses if question.endswith(b"\0\1\0\1") else ()
            header = query[:2] + struct.pack("!5H", 0x8580, 1, len(found), 0, 0)
            record = struct.pack("!3HIH", 0xC00C, 1, 1, 60, 4)
            records = b"".join(record + socket.inet_aton(address) for address in found)
            line.sendto(header + question + records, self.client_address)

    with socketserver.UDPServer(("127.0.0.1", 0), Answer) as server:
        threading.Thread(target=server.serve_forever, args=[0.05]).start()
        try:
            yield server.server_address[1]
        finally:
            server.shutdown()
