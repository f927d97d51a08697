"""A push service on loopback, with the browsers behind it.

It checks each request's signature (RFC 8292) and decrypts its message (RFC 8291) by itself, without
the library that the server uses.
"""

import hmac
import json
import re
import secrets
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

import jwt
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

LARGEST_BODY = 4096


def encode(data):
    return urlsafe_b64encode(data).rstrip(b"=").decode()


def point(data):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), data)


def hkdf(salt, secret, info, length):
    return hmac.digest(hmac.digest(salt, secret, "sha256"), info + b"\1", "sha256")[:length]


class Device:
    """One browser. `messages` are those that reached it; `statuses` are the next answers."""

    def __init__(self, endpoint, server_key):
        self.messages, self.requests, self.statuses = [], [], []
        self.server_key = server_key
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        public = self._key.public_key()
        self._public = public.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": encode(self._public), "auth": encode(self._auth)}
        self.subscription = {"endpoint": endpoint, "expirationTime": None, "keys": keys}

    @property
    def titles(self):
        return [message["title"] for message in self.messages]

    def receive(self, headers, body):
        self.requests.append(headers)
        token, key = re.fullmatch(r"vapid t=(\S+), k=(\S+)", headers["authorization"]).groups()
        assert key == self.server_key
        signer = point(urlsafe_b64decode(key + "="))
        claims = jwt.decode(token, signer, ["ES256"], audience="http://127.0.0.1")
        assert re.fullmatch(r"mailto:\S+@\S+", claims["sub"])
        assert headers["content-encoding"] == "aes128gcm"
        assert len(body) <= LARGEST_BODY
        if self.statuses:
            return self.statuses.pop(0)
        self.messages.append(json.loads(self._decrypt(body)))
        return 201

    def _decrypt(self, body):
        salt, sender, sealed = body[:16], body[21:86], body[86:]
        shared = self._key.exchange(ec.ECDH(), point(sender))
        secret = hkdf(self._auth, shared, b"WebPush: info\0" + self._public + sender, 32)
        key = hkdf(salt, secret, b"Content-Encoding: aes128gcm\0", 16)
        nonce = hkdf(salt, secret, b"Content-Encoding: nonce\0", 12)
        padded = AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0")
        assert padded.endswith(b"\2")
        return padded[:-1]


class PushService:
    """It answers only while `answering` is set. `paths` has those of all its requests."""

    def __enter__(self):
        self.paths, self.answering, self._devices = [], Event(), {}
        self.answering.set()
        service = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = self.rfile.read(int(self.headers.get("content-length", 0)))
                service.paths.append(self.path)
                service.answering.wait()
                self.send_response(service._devices[self.path].receive(self.headers, body))
                self.send_header("location", "/elsewhere")
                self.end_headers()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        Thread(target=self._server.serve_forever, args=[0.02]).start()
        return self

    def __exit__(self, *_):
        self.answering.set()
        self._server.shutdown()
        self._server.server_close()

    def new_device(self, server_key):
        path = f"/push/{secrets.token_urlsafe()}"
        self._devices[path] = Device(self.origin + path, server_key)
        return self._devices[path]
