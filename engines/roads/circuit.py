"""A closed centre line, made of arcs of circles and the tangents that join them.

Coordinates are the screen's: x grows rightwards and y downwards, so a positive turn is to the
right. Distances along the road are whole numbers, so that whatever is counted from them comes out
the same on every platform.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from engines.game import Json

BOARD = (1640, 940)
"""The width and height that every circuit is laid out in."""


class Bend(NamedTuple):
    """A circle that the road goes round: to the right, or with a negative radius to the left."""

    x: int
    y: int
    radius: int


class Piece(NamedTuple):
    """A straight or an arc. It leaves `x`, `y` on `heading`, and turns by `turn` radians."""

    start: int
    end: int
    x: float
    y: float
    heading: float
    turn: float

    @property
    def length(self) -> int:
        return self.end - self.start

    @property
    def side(self) -> int:
        """1 for a bend to the right, -1 for one to the left, 0 for a straight."""
        return (self.turn > 0) - (self.turn < 0)


@dataclass(frozen=True)
class Circuit:
    """A lap through `bends` in order. It starts `run_up` before the first one begins to turn."""

    bends: Sequence[Bend]
    run_up: int

    @cached_property
    def pieces(self) -> tuple[Piece, ...]:
        """Alternating straights and arcs, with a straight at each end. A straight may be empty."""
        pieces: list[Piece] = []
        for length, x, y, heading, turn in self._unrounded_pieces():
            if round(length) < 0:
                raise ValueError(f"A run-up of {self.run_up} is longer than its straight.")
            start = pieces[-1].end if pieces else 0
            pieces.append(Piece(start, start + round(length), x, y, heading, turn))
        return tuple(pieces)

    @property
    def arcs(self) -> tuple[Piece, ...]:
        """The piece that goes round each bend."""
        return self.pieces[1::2]

    @property
    def length(self) -> int:
        return self.pieces[-1].end

    def drawing(self) -> Json:
        """The part of a track's geometry that all racing games have."""
        return {
            "size": list(BOARD),
            "road": [
                [p.length, round(p.x, 1), round(p.y, 1), round(p.heading, 4), round(p.turn, 4)]
                for p in self.pieces
                if p.length
            ],
        }

    def _unrounded_pieces(self) -> Iterator[tuple[float, float, float, float, float]]:
        """The length, starting point, heading and turn of each piece."""
        tangents = [_tangent(self.bends[i - 1], bend) for i, bend in enumerate(self.bends)]
        start_heading, start_length = tangents[0]
        x, y = _tangent_point(self.bends[0], start_heading)
        line = x - self.run_up * math.cos(start_heading), y - self.run_up * math.sin(start_heading)
        yield self.run_up, *line, start_heading, 0.0
        exits = [*tangents[1:], (start_heading, start_length - self.run_up)]
        for bend, (heading_in, _), (heading_out, length) in zip(
            self.bends, tangents, exits, strict=True
        ):
            turn = (heading_out - heading_in) % math.copysign(math.tau, bend.radius)
            yield turn * bend.radius, *_tangent_point(bend, heading_in), heading_in, turn
            yield length, *_tangent_point(bend, heading_out), heading_out, 0.0


def _tangent(first: Bend, second: Bend) -> tuple[float, float]:
    """The heading and length of the straight from one bend to the next."""
    dx, dy, shift = second.x - first.x, second.y - first.y, second.radius - first.radius
    square = dx * dx + dy * dy - shift * shift
    if square < 0:
        raise ValueError(f"No straight can join {first} and {second}: they are too close.")
    length = math.sqrt(square)
    return math.atan2(dy, dx) - math.atan2(shift, length), length


def _tangent_point(bend: Bend, heading: float) -> tuple[float, float]:
    """The point at which the road round a bend has this heading."""
    return bend.x + bend.radius * math.sin(heading), bend.y - bend.radius * math.cos(heading)
