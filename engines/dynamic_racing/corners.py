"""Step 7, the corner check: what a move's corners cost, and whether the driver pays or spins.

Play, legal actions, previews and bots all ask these two functions.
"""

from dataclasses import dataclass
from functools import lru_cache

from engines.dynamic_racing.course import LOWEST_LIMIT, Course


@dataclass(frozen=True, slots=True)
class Crossing:
    """One corner of a move, with the limit that applied and the Turbo that it costs."""

    at: int
    limit: int
    cost: int


@dataclass(frozen=True, slots=True)
class Move:
    """All of a turn's movement, as the corner check sees it."""

    end: int
    speed: int
    corners: tuple[Crossing, ...]
    cost: int
    """The Turbo that all its corners cost together."""


@lru_cache(maxsize=32768)
def price_move(course: Course, start: int, end: int, speed: int, limit_change: int) -> Move:
    """Charge a Turbo for each point of speed over the limit of each corner that is crossed."""
    corners, total = [], 0
    for corner in course.corners_ahead[start]:
        if corner.at > end:
            break
        limit = max(corner.limit + limit_change, LOWEST_LIMIT)
        cost = speed - limit + corner.overheat if speed > limit else 0
        corners.append(Crossing(corner.at, limit, cost))
        total += cost
    return Move(end, speed, tuple(corners), total)


def pay_or_spin(move: Move, turbo: int) -> tuple[int, Crossing | None]:
    """Pay for the corners in order. Returns the Turbo left, and the corner of a spin or None.

    The car spins at the first corner that it cannot pay for, and loses the rest of its Turbo.
    """
    for corner in move.corners:
        turbo -= corner.cost
        if turbo < 0:
            return 0, corner
    return turbo, None
