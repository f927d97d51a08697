"""The static files and templates, and the build id that versions them."""

import gzip
from dataclasses import dataclass
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path

from fastapi import Request, Response

_PACKAGE = Path(__file__).parents[1]
# A checkout has the two folders beside the package; the wheel has them inside it.
_HOME = _PACKAGE if (_PACKAGE / "static").is_dir() else _PACKAGE.parent
STATIC = _HOME / "static"
TEMPLATES = _HOME / "templates"

CACHE_IMMUTABLE = "public, max-age=31536000, immutable"
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}


@dataclass(frozen=True, slots=True)
class Packed:
    """A body, compressed once."""

    gzipped: bytes
    media_type: str

    @classmethod
    def of(cls, body: bytes, media_type: str) -> "Packed":
        return cls(gzip.compress(body, mtime=0), media_type)

    def response(self, request: Request, cache_control: str, status: int = 200) -> Response:
        headers = {"cache-control": cache_control, "vary": "accept-encoding"}
        if "gzip" not in request.headers.get("accept-encoding", ""):
            return Response(gzip.decompress(self.gzipped), status, headers, self.media_type)
        headers["content-encoding"] = "gzip"
        return Response(self.gzipped, status, headers, self.media_type)


@cache
def build_id() -> str:
    """A digest of all that a browser may have cached or be running against."""
    digest = sha256()
    sources = [(STATIC, "*.*"), (TEMPLATES, "*.*"), (_PACKAGE, "*.py"), (_PACKAGE, "*.po*")]
    for folder, pattern in [*sources, (_PACKAGE.parent / "engines", "*.py")]:
        for path in sorted(folder.rglob(pattern)):
            digest.update(path.relative_to(folder).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:10]


def static_file(name: str) -> Packed | None:
    try:
        path = (STATIC / name).resolve()
        if path.suffix in _TYPES and path.is_relative_to(STATIC.resolve()):
            return _read(path, path.stat().st_mtime_ns)
    except (OSError, ValueError):
        pass
    return None


@lru_cache(maxsize=1024)
def _read(path: Path, _modified: int) -> Packed:
    return Packed.of(path.read_bytes(), _TYPES[path.suffix])
