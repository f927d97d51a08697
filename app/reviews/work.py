"""What is done with a gzipped record in another process. It imports nothing of the server."""

import gzip
from dataclasses import asdict

from app.processes import Progress
from engines import Bot, Match, codec
from engines.game import Json
from engines.records import UnreadableRecord, read_record, resume_record
from engines.records.writing import Views, opening_at_position
from engines.review import review_record

LARGEST_POSITION_BYTES = 64 << 10
"""Several times any saved match or prompt of a real game."""


def review(packed: bytes, seat: int, progress: Progress) -> bytes:
    """The seat's review, as JSON."""
    record = read_record(gzip.decompress(packed))
    return codec.encode(asdict(review_record(record, seat, on_progress=progress))).encode()


def resume(
    packed: bytes, step: int, seat: int, uploaded: bool, _: Progress
) -> tuple[Match, Json, list[str]]:
    """The match to play on, its record's `start`, and the pieces' colours if the record has any."""
    record = read_record(gzip.decompress(packed))
    if uploaded and "position" in record["start"]:
        # Anybody can write a position, and a room would run the rules on it in the event loop.
        message = "This game began at a position, so it can be played on only from its replay."
        raise UnreadableRecord(message, "position")
    match = resume_record(record, step, seat)
    if uploaded:
        _try_out(match.copy())
    colours = [player["colour"] for player in record["players"] if "colour" in player]
    return match, opening_at_position(match, Views.of(match)), colours


def _try_out(match: Match) -> None:
    """Play to the end, to refuse what a series could never have carried, such as endless money."""
    bot = Bot("random", seed=0)
    while not match.over:
        seat = match.waiting[0]
        actions = match.legal_actions(seat)
        if len(codec.encode([actions, match.snapshot()])) > LARGEST_POSITION_BYTES:
            raise UnreadableRecord("This game is too large to be played on.", "too_large")
        match.play(seat, bot.choose({}, actions))
