"""The static files and templates, and the build id that versions them."""

import asyncio
import gzip
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from hashlib import sha256
from pathlib import Path

import brotli
from fastapi import Request, Response

from app.refusal import Refusal
from app.web.stylesheets import inline_imports

_PACKAGE = Path(__file__).parents[1]
# A checkout has the two folders beside the package; the wheel has them inside it.
_HOME = _PACKAGE if (_PACKAGE / "static").is_dir() else _PACKAGE.parent
STATIC = _HOME / "static"
TEMPLATES = _HOME / "templates"

CACHE_IMMUTABLE = "public, max-age=31536000, immutable"
_MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}
# In order of preference. Browsers accept Brotli only over https and on localhost.
_ENCODERS: dict[str, Callable[[bytes], bytes]] = {
    "br": brotli.compress,
    "gzip": partial(gzip.compress, mtime=0),
    "identity": bytes,
}
# Brotli at its best takes about 10 ms a file, and a page asks for all its files at once. With a
# thread of its own, that delays neither the event loop nor the work in the loop's default pool.
_ENCODING_THREAD = ThreadPoolExecutor(max_workers=1, thread_name_prefix="static-files")


@dataclass(frozen=True, slots=True)
class GzippedBody:
    """A response body that is kept gzipped, and unpacked for a client that cannot take that."""

    gzipped: bytes
    media_type: str

    @classmethod
    def of(cls, body: bytes, media_type: str) -> "GzippedBody":
        return cls(_ENCODERS["gzip"](body), media_type)

    def response(self, request: Request, cache_control: str, status: int = 200) -> Response:
        encoding = "gzip" if "gzip" in _accepted_encodings(request) else "identity"
        body = self.gzipped if encoding == "gzip" else gzip.decompress(self.gzipped)
        return Response(body, status, _headers(encoding, cache_control), self.media_type)


@cache
def build_id() -> str:
    """Hash everything that a browser may have cached or be running against."""
    digest = sha256()
    sources = [(STATIC, "*.*"), (TEMPLATES, "*.*"), (_PACKAGE, "*.py"), (_PACKAGE, "*.po*")]
    for folder, pattern in [*sources, (_PACKAGE.parent / "engines", "*.py")]:
        for path in sorted(folder.rglob(pattern)):
            digest.update(path.relative_to(folder).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:10]


async def static_response(request: Request, name: str, cache_control: str) -> Response:
    """Serve a file of the static folder, in the best encoding that the client accepts."""
    accepted = _accepted_encodings(request)
    encoding = next((each for each in _ENCODERS if each in accepted), "identity")
    loop = asyncio.get_running_loop()
    try:
        body, media_type = await loop.run_in_executor(_ENCODING_THREAD, _load, name, encoding)
    except (OSError, ValueError):
        raise no_such_file() from None
    return Response(body, headers=_headers(encoding, cache_control), media_type=media_type)


def no_such_file() -> Refusal:
    return Refusal("not_found", "There is no such file.")


def _load(name: str, encoding: str) -> tuple[bytes, str]:
    """Return a static file's encoded content and its media type."""
    path = (STATIC / name).resolve()
    if path.suffix not in _MEDIA_TYPES or not path.is_relative_to(STATIC.resolve()):
        raise FileNotFoundError(name)
    content = inline_imports(path).encode() if path.suffix == ".css" else path.read_bytes()
    return _encode(content, encoding), _MEDIA_TYPES[path.suffix]


@lru_cache(maxsize=2048)
def _encode(content: bytes, encoding: str) -> bytes:
    return _ENCODERS[encoding](content)


def _accepted_encodings(request: Request) -> set[str]:
    """Name the encodings in Accept-Encoding, but for those that it refuses with `q=0`."""
    header = request.headers.get("accept-encoding", "").lower().replace(" ", "")
    entries = (entry.partition(";") for entry in header.split(","))
    return {name for name, _, weight in entries if weight.rstrip("0.") != "q="}


def _headers(encoding: str, cache_control: str) -> dict[str, str]:
    headers = {"cache-control": cache_control, "vary": "accept-encoding"}
    return headers if encoding == "identity" else {**headers, "content-encoding": encoding}
