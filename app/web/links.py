"""Reading links as chat apps and phone keyboards pass them on."""

import re
from unicodedata import normalize

from app.rooms.codes import is_replay_id, read_code
from engines import GAMES

# Some apps escape a link's "#", which brings its fragment to the server.
_SEAT = re.compile(r"(?:#|%23)seat(?:=|%3D)([\w-]*)", re.ASCII | re.IGNORECASE)
_WITHOUT_PUNCTUATION_AROUND = re.compile(r"[^\W_](?:.*[^\W_])?")
_REPLAY = re.compile(r"/replays/([0-9a-f]{20})", re.IGNORECASE)
_ROOM_PAGES: tuple[list[str], ...] = ([], ["tv"], ["history"])


def seat_fragment(link: str) -> str:
    """The private part of a seat's link, or nothing."""
    seat = _SEAT.search(link)
    return f"#seat={seat[1]}" if seat else ""


def replay_in(text: str) -> str | None:
    """The id in a replay's link."""
    link = _REPLAY.search(text)
    return link[1].lower() if link else None


def tidy_link(path: str) -> str | None:
    """The page that a path was meant to be, from the site's root."""
    plain = normalize("NFKC", _SEAT.split(path)[0]).lower()
    words = (_WITHOUT_PUNCTUATION_AROUND.search(part) for part in plain.split("/"))
    match [word[0] for word in words if word]:
        case ["r", typed, *rest] if rest in _ROOM_PAGES and (code := read_code(typed)):
            return "/".join(["r", code, *rest])
        case ["replays", replay_id] if is_replay_id(replay_id):
            return f"replays/{replay_id}"
        case ["rules" | "learn" as section, game] if game in GAMES:
            return f"{section}/{game}"
        case [] | ["replays" | "learn"] as segments:
            return "/".join(segments)
    return None
